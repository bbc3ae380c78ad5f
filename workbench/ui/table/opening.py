"""Sitting down to a new game, an unfinished one or a replay."""

import contextlib
import copy
from collections.abc import Mapping
from os import PathLike

from workbench.files import disk
from workbench.files.documents import load, load_record
from workbench.files.links import kind_of
from workbench.files.source import Source
from workbench.game.game import Game, replay, session_of
from workbench.game.journal import BOT, Entry, Keeper, journal, journal_folder
from workbench.game.timeline import Timeline
from workbench.model.record import Record
from workbench.model.scenario import Scenario
from workbench.text.errors import InputError, WorkbenchError
from workbench.text.messages import msg
from workbench.ui.table.players import BARE_NAMES, USUAL_BOT, Player, recorded_player
from workbench.ui.table.sitting import Sitting

Playable = Scenario | Game | Record | str | PathLike[str]


def loaded(source: Playable) -> Scenario | Game | Record:
    if isinstance(source, Scenario | Game | Record):
        return source
    if not isinstance(source, str | PathLike):
        raise WorkbenchError(
            msg("The table takes a scenario, a game, a record, or the path of a scenario or a record.")
        )
    try:
        return load(source)
    except InputError:
        if not _is_record(source):
            raise
    return load_record(source)


def _is_record(path: disk.StrPath) -> bool:
    with contextlib.suppress(InputError):
        tree = Source.of_file(path).parse()
        data = tree.data(tree.root)
        return isinstance(data, dict) and ("scenario" in data or kind_of(data) is Record)
    return False


def usual_seats(scenario: Scenario) -> dict[str, Player]:
    return dict(zip(scenario.sides, (Player(), Player(USUAL_BOT)), strict=False))


def _recorded_seats(record: Record) -> dict[str, Player]:
    return {side: recorded_player(record.players.get(side, "")) for side in record.scenario.sides}


def new_sitting(scenario: Scenario, seats: Mapping[str, Player], seed: int | None = None) -> Sitting:
    timeline = Timeline(session_of(Game(scenario, seed=seed)))
    return Sitting(timeline, seats, Keeper(journal_folder(scenario)), players={})


def sitting_of_game(game: Game) -> Sitting:
    """The table plays on a copy, so the game that it was given stays as it is. A finished one is a replay."""
    record = game.record()
    if game.over:
        return sitting_of_record(record, replaying=True)
    seats = _recorded_seats(record) if record.players else usual_seats(game.scenario)
    timeline = Timeline(session_of(copy.copy(game)), record.notes)
    return Sitting(timeline, seats, Keeper(journal_folder(game.scenario)), players=record.players)


def sitting_of_record(record: Record, *, replaying: bool) -> Sitting:
    """A record that lies outside the journal is never written to: notes and further moves go to a copy in it."""
    timeline = Timeline(session_of(replay(record)), record.notes, boxed=record.seed is None)
    keeper = Keeper(journal_folder(record.scenario), resumed=record)
    # A simulation's record names its bots bare, and they must not pass for people in the journal.
    players = {side: BOT + who if who in BARE_NAMES else who for side, who in record.players.items()}
    sitting = Sitting(timeline, _recorded_seats(record), keeper, players=players)
    sitting.open_hands = not players
    sitting.session.state.chance.listed_only = record.seed is None
    sitting.replaying = replaying
    sitting.veiled = replaying and not sitting.over and bool(players and sitting.people)
    timeline.go(0 if replaying else len(timeline.steps))
    return sitting


def interrupted_game(scenario: Scenario) -> Entry | None:
    """The game of the journal that was last played, if it is unfinished."""
    with contextlib.suppress(OSError):
        latest = max(journal(scenario).entries, key=lambda entry: entry.path.stat().st_mtime_ns, default=None)
        if latest and not latest.over and latest.record.moves:
            return latest
    return None
