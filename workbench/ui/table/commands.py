"""What each control does. One that does not fit the moment does nothing: its key may be pressed at any time."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Literal

from workbench.files.writing import record_text
from workbench.game import journal
from workbench.game.choices import Aim
from workbench.game.move import UMPIRE, Move
from workbench.game.views import OPEN_PILES
from workbench.render.journal import journal_csv
from workbench.text.errors import IllegalMoveError
from workbench.text.messages import msg
from workbench.ui.board.gesture import Gesture
from workbench.ui.common.markup import Act, act
from workbench.ui.table import aiming, opening
from workbench.ui.table.players import player_for
from workbench.ui.table.state import PACES, Chances, TableState, Unveiling
from workbench.ui.table.view import View
from workbench.ui.table.viewer import Viewer


def gesture(table: TableState, made: Gesture) -> None:
    piece = made.at.piece
    if made.kind == "context" and table.aim:
        table.run(partial(back, table))
    elif made.kind == "drag" and table.umpiring and piece and piece.side and made.to and made.to.tile:
        table.run(partial(table.viewer.submit, UMPIRE, Move(f"umpire place {piece.side} {piece.id} {made.to.tile}")))
    elif made.kind == "click" and table.umpiring and not table.aim:
        table.ruling.point_at(made.at)
    elif made.kind == "click" and (choice := aiming.clicked(View(table), made.at)):
        table.run(choosing(table, choice).run)


def choosing(table: TableState, choice: aiming.Choice) -> Act:
    return act(play, table, choice) if isinstance(choice, Move) else act(pick, table, choice)


# Moves


def _legal(table: TableState) -> dict[Move, int]:
    return table.game.legal(table.viewer.acting)


def play(table: TableState, text: str) -> None:
    move = Move(text)
    if move.side == table.viewer.acting:
        table.viewer.submit(move.side, move)
        table.sheet = ""


def finish(table: TableState) -> None:
    if move := next((move for move in _legal(table) if move.verb in ("end", "done")), None):
        table.viewer.submit(move.side, move)


def aim(table: TableState, side: str, card: str, verb: str) -> None:
    if side != table.viewer.acting:
        return
    before, table.aim, table.hint = table.aim, None, None
    table.reason = table.game.session.why_not(side, card, verb)
    if table.reason is None and not (before and (before.card, before.verb) == (card, verb)):
        _advance(table, Aim(side, card, verb))


def pick(table: TableState, option: str) -> None:
    if aim := table.aim:
        if option not in aim.options(_legal(table)):
            table.game.session.code_of(Move(aim.then(option).text))  # which says why not
        _advance(table, aim.then(option))


def _advance(table: TableState, aim: Aim) -> None:
    """Make the move once nothing is left to pick. A target or a tile is picked even if it is the only one."""
    options = aim.options(_legal(table))
    if not options:
        table.viewer.submit(aim.side, Move(aim.text))
    elif len(options) == 1 and aim.wants not in ("target", "tile", "route"):
        _advance(table, aim.then(options[0]))
    else:
        table.aim = aim


def back(table: TableState) -> None:
    if table.unveiling:
        table.unveiling = None
    elif table.sheet:
        table.sheet = ""
    elif table.aim:
        earlier = table.aim.back()
        picked = earlier and (earlier.wants == "route" or len(earlier.options(_legal(table))) > 1)
        table.aim = earlier if picked else None
    else:
        table.hint, table.hinting = None, False


def answer(table: TableState, outcome: str) -> None:
    if not table.viewer.curtained:
        table.game.answer(outcome)


def lift(table: TableState, side: str) -> None:
    table.viewer.lift_curtain(side)


def unveil(table: TableState) -> None:
    if table.unveiling:
        table.unveiling.proceed()


# Bots


def hint(table: TableState) -> None:
    if table.viewer.acting:
        table.aim, table.hinting = None, not table.hint


def forecast(table: TableState) -> None:
    if not View(table).position["over"]:
        table.forecast = table.forecast or Chances({}, 0, done=False)


def pause(table: TableState) -> None:
    table.viewer.paused = True


def continue_(table: TableState) -> None:
    table.viewer.paused = table.umpiring = False
    table.game.timeline.undone.clear()


def pace(table: TableState, chosen: str) -> None:
    table.pace = chosen if chosen in PACES else table.pace


# Time


def undo(table: TableState) -> None:
    if table.aim:
        table.aim = None
    else:
        table.viewer.undo()


def redo(table: TableState) -> None:
    table.viewer.redo()


def go(table: TableState, cursor: int | str) -> None:
    if not table.game.entering:
        table.viewer.go(int(cursor))


def step(table: TableState, by: int) -> None:
    go(table, table.viewer.cursor + by)


def branch(table: TableState) -> None:
    viewer = table.viewer
    if not viewer.live and not View(table).position["over"]:
        table.viewer = Viewer(viewer.game.branch(viewer.cursor), open_hands=viewer.open_hands, original=viewer)
        table.deals_afresh = False


def original(table: TableState) -> None:
    _sit(table, table.viewer.original or table.viewer)


def pin(table: TableState, form: Mapping[str, str]) -> None:
    """A note goes to the move that was shown when it was begun, unless its writer is looking back at another."""
    move = table.viewer.cursor
    if text := form["text"].strip():
        following = table.viewer.at_end and not table.game.replaying
        table.game.timeline.pin(text, min(int(form.get("begun", move)), move) if following else move)


def unpin(table: TableState, index: int) -> None:
    table.game.timeline.unpin(index)


# The umpire


def umpire(table: TableState, wanted: Literal["on", "off"] | None = None) -> None:
    table.umpiring, table.aim = wanted == "on" if wanted else not table.umpiring, None


def rule(table: TableState) -> None:
    if move := table.ruling.move(table.game.tables):
        # Whether this is refused would tell what the pile holds.
        if move.verb == "card" and move.arguments[2] not in OPEN_PILES and move.arguments[0] not in table.viewer.known:
            raise IllegalMoveError(msg("That pile is secret. Seat people on both sides and open both hands first."))
        table.viewer.submit(UMPIRE, move)


# Seats and settings


def seat(table: TableState, side: str, chosen: str) -> None:
    viewer, game = table.viewer, table.game
    player = player_for(chosen) if chosen else table.own_bots[side]
    if table.deals_afresh and not (game.moved or game.timeline.undone or game.table_mode):
        # One hand has been on the screen, and perhaps it is now the other player's.
        viewer.seat(side, player)
        game.deal_afresh()
        viewer.go(None)
    elif sides := viewer.uncovered_by(side, player):
        why = msg("There is no curtain for a person who plays against a bot, or with open hands.")
        table.unveiling = Unveiling(sides, why, partial(viewer.seat, side, player), (side, player))
    else:
        viewer.seat(side, player)


def name(table: TableState, side: str, typed: str) -> None:
    if side in table.game.people:
        table.viewer.seat(side, replace(table.game.seats[side], name=typed.strip()))


def hands(table: TableState, shown: bool) -> None:
    table.viewer.show_hands(shown)
    table.viewer.veiled = False


def box(table: TableState, wanted: bool) -> None:
    if table.viewer.live:
        table.game.set_table_mode(wanted)
        table.sheet = ""


def sheet(table: TableState, chosen: str) -> None:
    table.sheet = "" if table.sheet == chosen else chosen
    table.journal = journal.journal(table.scenario) if table.sheet == "journal" else None


# Other games


def _sit(table: TableState, viewer: Viewer) -> None:
    table.viewer, table.sheet, table.umpiring = viewer, "", False
    viewer.show_hands(viewer.open_hands)


def new(table: TableState) -> None:
    before = table.game
    fits = before.sides == list(table.scenario.sides) and not before.replaying
    game = opening.new_game(table.scenario, before.seats if fits else opening.usual_seats(table.scenario))
    if before.table_mode and fits:
        game.set_table_mode(True)
    table.offer, table.deals_afresh = None if before.begun else table.offer, True
    _sit(table, Viewer(game, open_hands=table.viewer.open_hands))


def _open(table: TableState, entry: journal.Entry, *, replaying: bool) -> None:
    # The game may have gone on since it was listed. If not, the entry also has the notes of its copies.
    latest = journal.read_entry(entry.path).record
    listed = latest.moves == entry.record.moves and set(latest.notes) <= set(entry.record.notes)
    before, viewer = table.viewer, opening.viewer_of_record(entry.record if listed else latest, replaying=replaying)
    for side, own in table.own_bots.items():
        if viewer.game.recorded.get(side, "").endswith(own.label):
            viewer.game.seats[side] = own

    def sit() -> None:
        table.offer, table.deals_afresh, viewer.veiled = None, False, False
        _sit(table, viewer)

    wanted, sides = viewer.open_hands or before.open_hands, viewer.game.sides
    already_shown = before.game.keeper.path == entry.path and len(before.known) == 2
    viewer.open_hands = wanted and (replaying or already_shown)
    if viewer.veiled and not already_shown:
        table.unveiling = Unveiling(sides, msg("This game is not over, and its replay hides nothing."), sit)
        return
    sit()
    if wanted and viewer.curtained:
        why = msg("Hands were open on this table, but this game may have been played with the curtain.")
        table.unveiling = Unveiling(sides, why, partial(viewer.show_hands, True))


def open_(table: TableState, number: int, how: Literal["replay", "resume"]) -> None:
    if table.journal:
        _open(table, table.journal.entries[number], replaying=how == "replay")


def offer(table: TableState, reply: Literal["resume", "decline"]) -> None:
    offered, table.offer = table.offer, None
    if offered and reply == "resume":
        _open(table, offered, replaying=False)


def review(table: TableState) -> None:
    if table.game.over:
        table.game.review()
        table.viewer.veiled = False
        table.viewer.go(0)


def resume(table: TableState) -> None:
    table.game.replaying = table.game.over


def download(table: TableState) -> None:
    game = table.game
    if game.over or len(table.viewer.known) == 2:
        stem = game.keeper.path.stem if game.keeper.path else "game"
        table.host.download(f"{stem}.yaml", record_text(game.record(), as_json=False))


def csv(table: TableState) -> None:
    if table.journal:
        table.host.download("journal.csv", journal_csv(table.journal, local=True).encode())


SHORTCUTS = {
    "ctrl+z": undo,
    "ctrl+y": redo,
    "ctrl+shift+z": redo,
    "escape": back,
    "e": finish,
    "h": hint,
    "w": forecast,
    "j": lambda table: step(table, -1),
    "k": lambda table: step(table, 1),
    "u": umpire,
}
