"""Reading many records quickly, for the journal.

A kept record is a scenario that other games share, and long lists of plain words. Whatever is unusual, or wrong, is
left to `load_record` and `replay`, which have the last word on what a record means.
"""

import dataclasses
import hashlib
import json
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from workbench.engine import rounds
from workbench.engine.building import build
from workbench.engine.chance import SEED_RANGE, ChanceError
from workbench.engine.playing import play
from workbench.files import disk
from workbench.files.documents import load_record
from workbench.files.plain import plain
from workbench.files.reading import read
from workbench.files.source import Source
from workbench.game import notation, umpire
from workbench.game.game import replay, session_of
from workbench.game.move import UMPIRE, Move
from workbench.game.odds import odds_of
from workbench.game.setup import tables_of
from workbench.game.summary import REPORTED, Luck, Summary, summarise, summary_at
from workbench.model import limits
from workbench.model.base import origin_of, with_origin
from workbench.model.origin import Origin
from workbench.model.record import Record, Result
from workbench.model.roster import Roster
from workbench.model.scenario import Scenario
from workbench.model.values import FrozenMap
from workbench.text.errors import InputError, WorkbenchError
from workbench.text.messages import msg, one_of

_SCENARIO = re.compile(r"format: 1\nscenario:\n(?:(?: .*)?\n)++")
_ROSTER = re.compile(r"^  roster:\n(?:(?:   .*)?\n)++", re.MULTILINE)
_PLAY = re.compile(
    r"(?P<seed>seed: -?\d+\n)?"
    r"draws:\n(?P<draws>(?:  [\w-]+: \[[\w, -]*\]\n)++)"
    r"(?:dice: \[(?P<dice>(?:10|[1-9])(?:, (?:10|[1-9]))*+)\]\n)?"
    r"moves:\n(?P<moves>(?:  - \w[\w .-]*+(?<! )\n)++)"
    r"(?P<rest>(?:players|notes|answers):(?s:.*))?"
)

Skimmed = tuple[Record, str, Summary]
"""With its revision."""


class _UnusualError(Exception):
    """The record needs a closer reading."""


def revision_of(scenario: Scenario) -> str:
    """A few characters that change with any value of the scenario or its roster, but not with comments or layout."""
    content = json.dumps([[*scenario.sides, *scenario.events], plain(scenario)], sort_keys=True)
    return hashlib.sha256(content.encode()).hexdigest()[:6]


@lru_cache(maxsize=8)
def _roster(text: str) -> Roster:
    """It is most of a scenario's text, and most revisions leave it alone."""
    roster = read(Record, Source(f"scenario:\n{text}")).scenario.roster
    if origin_of(roster).base:
        raise _UnusualError  # another file may change it
    return roster


class _Revision:
    """What all the games of one scenario share."""

    def __init__(self, text: str) -> None:
        written = _ROSTER.search(text)
        if not written:
            raise _UnusualError
        roster, rest = _roster(written[0]), text.replace(written[0], "  roster: shared\n", 1)
        self.scenario = read(Record, Source(rest), known={"shared": roster}).scenario
        if self.scenario.roster is not roster:
            raise _UnusualError
        self.name, self.tables = revision_of(self.scenario), tables_of(self.scenario)
        self._moves: dict[str, tuple[int, int, list[int]]] = {}

    def summary(self, record: Record) -> Summary:
        """What `summarise` says of the replay, without the history that a table needs."""
        tables, state = self.tables, build(self.tables.layout)
        for name, cards in record.draws.items():
            side = tables.side_numbers[name]
            state.chance.draws[side].listed = [tables.card_numbers[side][card] for card in cards]
        state.chance.dice.listed = list(record.dice)
        rounds.start(state, (record.seed or 0) % SEED_RANGE)
        chances: list[list[float]] = [[], []]
        hits, rulings, tiles = [0, 0], list[Move](), state.tiles
        for text in record.moves:
            if text not in self._moves:
                if (move := Move(text)).side == UMPIRE:
                    rulings.append(umpire.rule(tables, state, move))
                    continue
                side, code, route = notation.read(tables, state, move)
                self._moves[text] = side, code, [tile.index for tile in route]
            side, code, places = self._moves[text]
            legal = notation.find_legal(state, side, code, [tiles[place] for place in places] if places else [])
            if legal is None:
                raise _UnusualError
            odds = odds_of(tables, state, legal)
            play(state, legal)
            if odds:
                chances[side].append(odds.chance)
                hits[side] += state.hit
        luck = {name: Luck(tuple(chances[side]), hits[side]) for side, name in enumerate(tables.sides)}
        return summary_at(tables, state, luck, rulings)


_revision = lru_cache(maxsize=32)(_Revision)


def _shared(words: Iterable[str]) -> tuple[str, ...]:
    """A thousand games hold the same few words."""
    shared = tuple(map(sys.intern, words))
    if len(shared) > min(limits.MOVES, limits.CHANCES):
        raise _UnusualError
    return shared


def _quickly(path: Path) -> Skimmed:
    text = disk.read_text(path)
    head = _SCENARIO.match(text)
    game = head and _PLAY.fullmatch(text, head.end())
    if not head or not game:
        raise _UnusualError
    revision = _revision(head[0])
    tree = Source(f"format: 1\n{game['seed'] or ''}{game['rest'] or ''}").parse()
    rest, lines = tree.data(tree.root), game["draws"].splitlines()
    scenario = with_origin(revision.scenario, dataclasses.replace(origin_of(revision.scenario), path=path))
    draws = {
        side.strip(): _shared(cards[:-1].split(", ") if cards != "]" else ())
        for side, cards in (line.split(": [") for line in lines)
    }
    if tree.slips or len(draws) < len(lines) or not rest.keys() <= {"format", "seed", "players", "notes", "answers"}:
        raise _UnusualError
    lists = {
        "draws": FrozenMap(draws),
        "dice": tuple(map(int, _shared(game["dice"].split(", ") if game["dice"] else ()))),
        "moves": _shared(game["moves"][4:-1].split("\n  - ")),
    }
    record = Record(scenario=revision.scenario, **rest).model_copy(update=lists | {"scenario": scenario})
    if not record.players.keys() <= scenario.sides.keys():
        raise _UnusualError
    return with_origin(record, Origin(path)), revision.name, revision.summary(record)


def _reported(record: Record, result: Result) -> Summary:
    origin, sides = origin_of(record), record.scenario.sides
    if record.moves:
        raise InputError([origin.problem(msg("A game has moves or a result, but not both."), ("result",))])
    if result.winner not in (*sides, None):
        words = msg("The winner is {sides}, or nobody.", sides=one_of(sides))
        raise InputError([origin.problem(words, ("result", "winner"))])
    return Summary(result.winner, REPORTED, None, result.rounds, umpired=False, luck={})


def skim(path: Path) -> Skimmed:
    """Raises `InputError`."""
    with suppress(_UnusualError, WorkbenchError, ChanceError, KeyError):
        return _quickly(path)
    record = load_record(path)
    if result := record.result:
        return record, result.revision or revision_of(record.scenario), _reported(record, result)
    return record, revision_of(record.scenario), summarise(session_of(replay(record)))
