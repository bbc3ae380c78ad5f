"""Sitting down to a new game, an unfinished one or a replay."""

import contextlib
import copy
from collections.abc import Mapping
from os import PathLike

from workbench.files import disk
from workbench.files.documents import load_either, load_record
from workbench.game.game import Game, replay, session_of
from workbench.game.journal import Entry, journal, journal_folder
from workbench.game.keeping import Keeper
from workbench.game.timeline import Timeline
from workbench.model.record import BOT, Record
from workbench.model.scenario import Scenario
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg
from workbench.ui.table.authority import Authority
from workbench.ui.table.players import BARE_NAMES, USUAL_BOT, Participant, Players, recorded_player, seats_for
from workbench.ui.table.state import Host, TableState
from workbench.ui.table.viewer import Viewer

Playable = Scenario | Game | Record | str | PathLike[str]


def _loaded(source: Playable) -> Scenario | Game | Record:
    if isinstance(source, Scenario | Game | Record):
        return source
    if not isinstance(source, str | PathLike):
        raise WorkbenchError(
            msg("The table takes a scenario, a game, a record, or the path of a scenario or a record.")
        )
    return load_either(source)


def usual_seats(scenario: Scenario) -> dict[str, Participant]:
    return dict(zip(scenario.sides, (Participant(), Participant(USUAL_BOT)), strict=False))


def _recorded_seats(record: Record) -> dict[str, Participant]:
    return {side: recorded_player(record.players.get(side, "")) for side in record.scenario.sides}


def new_game(scenario: Scenario, seats: Mapping[str, Participant], seed: int | None = None) -> Authority:
    timeline = Timeline(session_of(Game(scenario, seed=seed)))
    return Authority(timeline, seats, Keeper(journal_folder(scenario)), players={})


def _viewer_of_game(game: Game) -> Viewer:
    """The table plays on a copy, so the game that it was given stays as it is. A finished one is a replay."""
    record = game.record()
    if game.over:
        return viewer_of_record(record, replaying=True)
    seats = _recorded_seats(record) if record.players else usual_seats(game.scenario)
    timeline = Timeline(session_of(copy.copy(game)), record.notes)
    return Viewer(Authority(timeline, seats, Keeper(journal_folder(game.scenario)), players=record.players))


def viewer_of_record(record: Record, *, replaying: bool) -> Viewer:
    """A record that lies outside the journal is never written to: notes and further moves go to a copy in it."""
    timeline = Timeline(session_of(replay(record)), record.notes, boxed=record.seed is None)
    keeper = Keeper(journal_folder(record.scenario), resumed=record)
    # A simulation's record names its bots bare, and they must not pass for people in the journal.
    players = {side: BOT + who if who in BARE_NAMES else who for side, who in record.players.items()}
    game = Authority(timeline, _recorded_seats(record), keeper, players=players)
    game.session.state.chance.listed_only, game.replaying = record.seed is None, replaying
    viewer = Viewer(game, open_hands=not players, veiled=replaying and not game.over and bool(players and game.people))
    viewer.go(0 if replaying else None)
    return viewer


def _interrupted_game(scenario: Scenario) -> Entry | None:
    """The game of the journal that was last played, if it is unfinished."""
    with contextlib.suppress(OSError):
        latest = max(journal(scenario).entries, key=lambda entry: entry.path.stat().st_mtime_ns, default=None)
        if latest and not latest.over and latest.record.moves:
            return latest
    return None


def set_table(
    host: Host,
    source: Playable,
    players: Players | None = None,
    seed: int | None = None,
    open_hands: bool = False,
    table_mode: bool = False,
) -> TableState:
    """As `wb.play`, with no widget."""
    found = _loaded(source)
    if isinstance(found, Record):
        viewer = viewer_of_record(found, replaying=True)
    elif isinstance(found, Game):
        viewer = _viewer_of_game(found)
    else:
        viewer = Viewer(new_game(found, usual_seats(found), seed))
    game = viewer.game
    if players is not None:
        game.seats = seats_for(players, game.sides)
    elif (open_hands or table_mode) and not game.recorded:
        game.seats = seats_for({}, game.sides)
    viewer.open_hands |= open_hands or (table_mode and players is None)
    viewer.veiled &= not open_hands
    if table_mode and (viewer.live or isinstance(found, Scenario)):
        game.set_table_mode(True)
    table = TableState(host, viewer, game.scenario)
    table.own_bots = {side: each for side, each in game.seats.items() if not isinstance(each.bot, str | None)}
    if isinstance(found, Scenario):
        table.offer, table.deals_afresh = _interrupted_game(found), seed is None
    return table


def resumed_table(host: Host, path: disk.StrPath) -> TableState:
    """A game of a journal, to play on with its curtain down."""
    viewer = viewer_of_record(load_record(path), replaying=False)
    viewer.open_hands = False
    return TableState(host, viewer, viewer.game.scenario)
