"""What each control does. A command is a method's name and its words; a field's value comes last."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from workbench.files.writing import record_text
from workbench.game import journal
from workbench.game.choices import ROUTES, SHOTS, Aim
from workbench.game.move import Move
from workbench.game.views import OPEN_PILES
from workbench.render.journal import journal_csv
from workbench.text.errors import IllegalMoveError, MalformedMoveError
from workbench.text.messages import msg
from workbench.ui.board.gesture import Gesture
from workbench.ui.common.shell import Shell
from workbench.ui.table import aiming, opening
from workbench.ui.table.desk import PACES, Desk, Forecast, Sight, Unveiling
from workbench.ui.table.players import player_for
from workbench.ui.table.sitting import Sitting


class Commands:
    """A command that does not fit the moment does nothing: it may have been clicked just before a redraw."""

    def __init__(self, desk: Desk, shell: Shell) -> None:
        self._desk, self._shell = desk, shell

    @property
    def _sitting(self) -> Sitting:
        return self._desk.sitting

    def run(self, command: str, *values: str) -> None:
        name, *words = command.split(" ")
        method: Callable[..., None] = getattr(self, f"do_{name}")
        self._desk.reason = None
        if name not in ("unveil", "back"):
            self._desk.unveiling = None
        try:
            method(*words, *values)
        except (IllegalMoveError, MalformedMoveError) as error:
            self._desk.reason = error.message

    def gesture(self, gesture: Gesture) -> None:
        desk, piece = self._desk, gesture.at.piece
        if gesture.kind == "context" and desk.aim:
            self.run("back")
        elif gesture.kind == "drag" and desk.umpiring and piece and piece.side and gesture.to and gesture.to.tile:
            self.run("place", piece.side, piece.id, gesture.to.tile)
        elif gesture.kind == "click" and desk.umpiring and not desk.aim:
            desk.ruling.point_at(gesture.at)
        elif gesture.kind == "click" and (command := aiming.clicked(Sight(desk), gesture.at)):
            self.run(command)

    # Moves

    def do_play(self, *words: str) -> None:
        if words[0] == self._sitting.acting:
            self._sitting.play(Move(" ".join(words)))
            self._desk.sheet = ""

    def do_finish(self) -> None:
        legal = Sight(self._desk).legal
        if move := next((move for move in legal if move.verb in ("end", "done")), None):
            self._sitting.play(move)

    def do_aim(self, side: str, card: str, verb: str) -> None:
        desk = self._desk
        if side != self._sitting.acting:
            return
        before, desk.aim, desk.hint = desk.aim, None, None
        desk.reason = self._sitting.session.why_not(side, card, verb)
        if desk.reason is None and not (before and (before.card, before.verb) == (card, verb)):
            self._advance(Aim(side, card, verb))

    def do_pick(self, option: str) -> None:
        if aim := self._desk.aim:
            if option not in aim.options(Sight(self._desk).legal):
                self._sitting.session.code_of(Move(aim.then(option).text))  # which says why not
            self._advance(aim.then(option))

    def _advance(self, aim: Aim) -> None:
        """Make the move once nothing is left to pick. A target or a tile is picked even if it is the only one."""
        options = aim.options(Sight(self._desk).legal)
        if not options:
            self._sitting.play(Move(aim.text))
        elif len(options) == 1 and aim.verb not in SHOTS and not aiming.picks_a_tile(aim):
            self._advance(aim.then(options[0]))
        else:
            self._desk.aim = aim

    def do_back(self) -> None:
        desk = self._desk
        if desk.unveiling:
            desk.unveiling = None
        elif desk.sheet:
            desk.sheet = ""
        elif desk.aim:
            earlier = desk.aim.back()
            picked = earlier and (earlier.verb in ROUTES or len(earlier.options(Sight(desk).legal)) > 1)
            desk.aim = earlier if picked else None
        else:
            desk.hint, desk.hinting = None, False

    def do_answer(self, outcome: str) -> None:
        self._sitting.answer(outcome)

    def do_lift(self, side: str) -> None:
        self._sitting.lift_curtain(side)

    def do_unveil(self) -> None:
        asked, self._desk.unveiling = self._desk.unveiling, None
        if asked:
            asked.proceed()

    # Bots

    def do_hint(self) -> None:
        if self._sitting.acting:
            self._desk.aim, self._desk.hinting = None, not self._desk.hint

    def do_forecast(self) -> None:
        if not Sight(self._desk).position["over"]:
            self._desk.forecast = self._desk.forecast or Forecast({}, 0, done=False)

    def do_pause(self) -> None:
        self._sitting.paused = True

    def do_continue(self) -> None:
        self._sitting.paused = self._desk.umpiring = False
        self._sitting.timeline.undone.clear()

    def do_pace(self, pace: str) -> None:
        self._desk.pace = pace if pace in PACES else self._desk.pace

    # Time

    def do_undo(self) -> None:
        if self._desk.aim:
            self._desk.aim = None
        else:
            self._sitting.undo()

    def do_redo(self) -> None:
        self._sitting.redo()

    def do_go(self, cursor: str) -> None:
        if not self._sitting.entering:
            self._sitting.timeline.go(int(cursor))

    def do_step(self, by: str) -> None:
        self.do_go(str(self._sitting.timeline.cursor + int(by)))

    def do_branch(self) -> None:
        if not self._sitting.live and not Sight(self._desk).position["over"]:
            self._desk.sitting, self._desk.deals_afresh = self._sitting.branch(), False

    def do_original(self) -> None:
        self._sit(self._sitting.original or self._sitting)

    def do_pin(self, *words: str) -> None:
        """A note goes to the move that was shown when it was begun, unless its writer is looking back at another."""
        timeline, (*begun, text) = self._sitting.timeline, words
        if text.strip():
            following = begun and timeline.at_end and not self._sitting.replaying
            timeline.pin(text.strip(), min(int(begun[0]), timeline.cursor) if following else timeline.cursor)

    def do_unpin(self, index: str) -> None:
        self._sitting.timeline.unpin(int(index))

    # The umpire

    def do_umpire(self, wanted: str = "") -> None:
        self._desk.umpiring = wanted == "on" if wanted else not self._desk.umpiring
        self._desk.aim = None

    def do_ruling(self, verb: str) -> None:
        self._desk.ruling.verb = verb

    def do_blank(self, blank: str, value: str) -> None:
        self._desk.ruling.wanted[blank] = value

    def do_rule(self) -> None:
        if move := self._desk.ruling.move(self._sitting.tables):
            # Whether this is refused would tell what the pile holds.
            if (
                move.verb == "card"
                and move.arguments[2] not in OPEN_PILES
                and move.arguments[0] not in self._sitting.known
            ):
                raise IllegalMoveError(msg("That pile is secret. Seat people on both sides and open both hands first."))
            self._sitting.play(move)

    def do_place(self, side: str, counter: str, tile: str) -> None:
        self._sitting.play(Move(f"umpire place {side} {counter} {tile}"))

    # Seats and settings

    def do_seat(self, side: str, player: str) -> None:
        desk, sitting = self._desk, self._sitting
        seat = player_for(player) if player else desk.own_bots[side]
        if desk.deals_afresh and not (sitting.moved or sitting.timeline.undone or sitting.table_mode):
            # One hand has been on the screen, and perhaps it is now the other player's.
            sitting.seat(side, seat)
            sitting.deal_afresh()
        elif sides := sitting.uncovered_by(side, seat):
            why = msg("There is no curtain for a person who plays against a bot, or with open hands.")
            desk.unveiling = Unveiling(sides, why, partial(sitting.seat, side, seat), (side, seat))
        else:
            sitting.seat(side, seat)

    def do_name(self, side: str, name: str) -> None:
        if side in self._sitting.people:
            self._sitting.seat(side, replace(self._sitting.seats[side], name=name.strip()))

    def do_hands(self, wanted: str) -> None:
        self._sitting.show_hands(wanted == "on")
        self._sitting.veiled = False

    def do_box(self, wanted: str) -> None:
        if self._sitting.live:
            self._sitting.set_table_mode(wanted == "on")
            self._desk.sheet = ""

    def do_language(self, language: str) -> None:
        self._shell.switch_language(language)

    def do_sheet(self, sheet: str) -> None:
        desk = self._desk
        desk.sheet = "" if desk.sheet == sheet else sheet
        desk.journal = journal.journal(desk.scenario) if desk.sheet == "journal" else None

    # Other games

    def _sit(self, sitting: Sitting) -> None:
        desk = self._desk
        desk.sitting, desk.sheet, desk.umpiring = sitting, "", False
        sitting.show_hands(sitting.open_hands)

    def do_new(self) -> None:
        desk, before = self._desk, self._sitting
        fits = before.sides == list(desk.scenario.sides) and not before.replaying
        fresh = opening.new_sitting(desk.scenario, before.seats if fits else opening.usual_seats(desk.scenario))
        fresh.open_hands, desk.deals_afresh = before.open_hands, True
        if before.table_mode and fits:
            fresh.set_table_mode(True)
        if before.begun:
            desk.offer = None
        self._sit(fresh)

    def _open(self, entry: journal.Entry, *, replaying: bool) -> None:
        desk, before = self._desk, self._sitting
        # The game may have gone on since it was listed. If not, the entry also has the notes of its copies.
        latest = journal.read_entry(entry.path).record
        listed = latest.moves == entry.record.moves and set(latest.notes) <= set(entry.record.notes)
        sitting = opening.sitting_of_record(entry.record if listed else latest, replaying=replaying)
        for side, own in desk.own_bots.items():
            if sitting.recorded.get(side, "").endswith(own.label):
                sitting.seats[side] = own

        def sit() -> None:
            desk.offer, desk.deals_afresh, sitting.veiled = None, False, False
            self._sit(sitting)

        wanted = sitting.open_hands or before.open_hands
        already_shown = before.keeper.path == entry.path and len(before.known) == 2
        sitting.open_hands = wanted and (replaying or already_shown)
        if sitting.veiled and not already_shown:
            desk.unveiling = Unveiling(sitting.sides, msg("This game is not over, and its replay hides nothing."), sit)
            return
        sit()
        if wanted and sitting.curtained:
            why = msg("Hands were open on this table, but this game may have been played with the curtain.")
            desk.unveiling = Unveiling(sitting.sides, why, partial(sitting.show_hands, True))

    def do_open(self, number: str, how: str) -> None:
        if self._desk.journal:
            self._open(self._desk.journal.entries[int(number)], replaying=how == "replay")

    def do_offer(self, answer: str) -> None:
        offer, self._desk.offer = self._desk.offer, None
        if offer and answer == "resume":
            self._open(offer, replaying=False)

    def do_review(self) -> None:
        if self._sitting.over:
            self._sitting.review()

    def do_resume(self) -> None:
        self._sitting.replaying = self._sitting.over

    def do_download(self) -> None:
        sitting = self._sitting
        if sitting.over or len(sitting.known) == 2:
            name = sitting.keeper.path.stem if sitting.keeper.path else "game"
            self._shell.download(f"{name}.yaml", record_text(sitting.record(), as_json=False))

    def do_csv(self) -> None:
        if self._desk.journal:
            self._shell.download("journal.csv", journal_csv(self._desk.journal, local=True).encode())
