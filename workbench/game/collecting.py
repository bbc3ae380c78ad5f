"""Games that were played elsewhere, on their way into a journal."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from workbench.files import disk
from workbench.files.documents import load_record
from workbench.files.encoding import decode
from workbench.files.returned import read_code, read_returned
from workbench.game.game import replay
from workbench.game.keeping import Keeper, leads_to
from workbench.game.skimming import revision_of
from workbench.model import limits
from workbench.model.names import side_name
from workbench.model.record import PERSON, Answers, Record, Result
from workbench.model.scenario import Scenario
from workbench.model.values import shown
from workbench.text.envelope import codes_in
from workbench.text.errors import InputError, Problem, refusal
from workbench.text.language import LANGUAGES
from workbench.text.messages import Message, msg, one_of, plural, word

_RECORD = re.compile(r'\A\s*\{|^moves\s*:|"moves"\s*:', re.MULTILINE)
_DRAW = ("", "draw", "nul", "égalité")


def keep_new(folder: Path, record: Record) -> Path:
    (keeper := Keeper(folder)).keep(record)
    assert keeper.path
    return keeper.path


def _side(scenario: Scenario, given: object) -> str:
    """By its id or its name, in either language."""
    for side in scenario.sides:
        names = (side, *(word(side_name(scenario, side), language) for language in LANGUAGES))
        if str(given).strip().casefold() in map(str.casefold, names):
            return side
    raise refusal(msg("The sides are {sides}, not {value}.", sides=one_of(scenario.sides), value=shown(given)))


def result_record(
    scenario: Scenario, winner: str | None, rounds: int, players: Mapping[str, str], note: str, revision: str | None
) -> Record:
    """Raises `InputError`."""
    if not isinstance(players, Mapping):
        raise refusal(msg("Name the players by side, as in {example}.", example='{"italy": "Anne"}'))
    code = str(revision or "").strip().lower()
    if code and not re.fullmatch(r"[0-9a-f]{6}", code):
        raise refusal(msg("A sheet's code has six signs, such as {example}.", example=revision_of(scenario)))
    drawn = winner is None or (winner not in scenario.sides and str(winner).strip().casefold() in _DRAW)
    result = Result(
        winner=None if drawn else _side(scenario, winner),
        rounds=rounds or 0,
        revision=None if code in ("", revision_of(scenario)) else code,
        note=note or "",
    )
    named = {_side(scenario, side): str(name).strip() or PERSON for side, name in players.items()}
    return Record(scenario=scenario, players=dict.fromkeys(scenario.sides, PERSON) | named, result=result)


def _is_akin(one: Scenario, other: Scenario) -> bool:
    """Whether they could be revisions of one scenario."""
    same_title = bool(one.title) and any(word(one.title, each) == word(other.title, each) for each in LANGUAGES)
    shared = len(one.tiles.keys() & other.tiles.keys())
    return same_title or 3 * shared >= 2 * max(len(one.tiles), len(other.tiles))


def _together(kept: Record, sent: Record) -> Record:
    """Each of two players may send their game, and one may send it again with more moves or other answers."""
    answers: dict[str | None, Answers] = {each.side: each for each in (*kept.answers, *sent.answers)}
    named = {side: who for side, who in sent.players.items() if kept.players.get(side, PERSON) == PERSON}
    return (sent if len(sent.moves) > len(kept.moves) else kept).replace(
        players={**kept.players, **named},
        answers=list(answers.values()),
        notes=sorted(dict.fromkeys([*kept.notes, *sent.notes]), key=lambda note: note.move),
    )


@dataclass
class Taken:
    added: list[Path] = field(default_factory=list)
    known: int = 0
    """How many the journal had already."""
    problems: list[Problem] = field(default_factory=list)

    @property
    def words(self) -> Message:
        added = plural("{n} game added.", "{n} games added.", len(self.added))
        known = plural("{n} was in the journal already.", "{n} were in the journal already.", self.known)
        return msg("{lead} {cause}", lead=added, cause=known) if self.known else added


class Collector:
    """It goes on past what it cannot use. Each method returns all that it has `taken` so far."""

    def __init__(self, scenario: Scenario, folder: Path, kept: Mapping[Path, Record]) -> None:
        self.scenario, self.folder, self.kept = scenario, folder, dict(kept)
        self.taken = Taken()

    def take(self, given: disk.StrPath) -> Taken:
        """A file, a folder, or else a text."""
        if isinstance(given, str) and not os.path.lexists(given) and re.search(r"\n|\{|(?i:WB\d+(GAME|TURN))", given):
            return self.take_text(given)
        path = disk.named(given).expanduser()
        for file in sorted(each for each in path.glob("[!.]*") if each.is_file()) if os.path.isdir(path) else [path]:  # noqa: PTH112
            self._attempt(partial(self._read_file, file), os.fspath(file))
        return self.taken

    def take_uploads(self, files: Iterable[tuple[str, bytes | None]]) -> Taken:
        """Each with its name. One that was too large to send has no content."""
        for name, data in files:
            self._attempt(partial(self._read_bytes, data, name), name)
        return self.taken

    def take_text(self, text: str) -> Taken:
        self._attempt(partial(self._read_text, text, None), None)
        return self.taken

    def _attempt(self, step: Callable[[], None], place: str | None) -> None:
        try:
            step()
        except InputError as error:
            self.taken.problems += (replace(each, file=place) for each in error.problems[:3])

    def _read_file(self, path: Path) -> None:
        self._read_bytes(disk.read_bytes(path), os.fspath(path))

    def _read_bytes(self, data: bytes | None, name: str) -> None:
        if data is None:
            raise refusal(msg("It is too large, alone or with the files before it."))
        self._read_text(decode(data, name), name)

    def _read_text(self, text: str, name: str | None) -> None:
        if _RECORD.search(text):
            return self._file(read_returned(text))
        codes = codes_in(text)
        if not codes:
            raise refusal(msg("There is no game here: neither a record, nor a code that starts with WB1GAME."))
        if len(codes) > limits.CODES:
            raise refusal(msg("A text holds at most {limit} codes.", limit=limits.CODES))
        for number, code in enumerate(codes, 1):
            place = ", ".join(filter(None, [name, word(msg("code {n}", n=number)) if len(codes) > 1 else None]))
            self._attempt(partial(self._read_code, code), place or None)
        return None

    def _read_code(self, code: str) -> None:
        self._file(read_code(code))

    def _file(self, sent: Record) -> None:
        if not any(
            _is_akin(sent.scenario, each) for each in (self.scenario, *(e.scenario for e in self.kept.values()))
        ):
            raise refusal(msg('This is a game of another scenario, "{title}".', title=word(sent.scenario.title)[:80]))
        if sent.result or not sent.moves:
            raise refusal(msg("This game has no moves, so it cannot be replayed."))
        # Written out in full, so that it no longer hangs on its seed.
        sent = replay(sent).record().replace(seed=sent.seed)
        for path, kept in self.kept.items():
            if kept.moves and kept.seed == sent.seed and (leads_to(kept, sent) or leads_to(sent, kept)):
                if (whole := _together(kept, sent)) != kept:
                    Keeper(path.parent, resumed=kept).keep(whole)
                    self.kept[path] = load_record(path)
                self.taken.known += 1
                return
        path = keep_new(self.folder, sent)
        self.kept[path] = load_record(path)
        self.taken.added.append(path)
