"""What each control does. One that does not fit the moment does nothing: its key may be pressed at any time."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Literal

from workbench.files.writing import record_text
from workbench.game import journal
from workbench.game.choices import Aim
from workbench.game.move import CONCEDE, UMPIRE, Move
from workbench.game.review import Review
from workbench.game.views import OPEN_PILES
from workbench.render.journal import journal_csv
from workbench.render.replay import replay_page
from workbench.text.errors import IllegalMoveError
from workbench.text.messages import msg
from workbench.ui.common.markup import Step
from workbench.ui.table import opening
from workbench.ui.table.authority import Authority
from workbench.ui.table.desk import Desk
from workbench.ui.table.players import player_for
from workbench.ui.table.state import PACES, Chances, Risk, TableState, Unveiling
from workbench.ui.table.viewer import Viewer


class Commands:
    def __init__(self, table: TableState) -> None:
        self.table = table

    @property
    def viewer(self) -> Viewer:
        return self.table.viewer

    @property
    def game(self) -> Authority:
        return self.table.game

    def _legal(self) -> dict[Move, int]:
        return self.game.legal(self.viewer.acting)

    def _shows_the_end(self) -> bool:
        return self.game.over and self.viewer.at_end

    def shortcuts(self) -> dict[str, Step]:
        time: dict[str, Step] = {"ctrl+z": self.undo, "ctrl+y": self.redo, "ctrl+shift+z": self.redo}
        time |= {"j": partial(self.step, -1), "k": partial(self.step, 1)}
        time["r"] = self.rules
        return time | {"escape": self.back, "e": self.finish, "h": self.hint, "w": self.forecast, "u": self.umpire}

    # Moves

    def _make(self, move: Move) -> None:
        """Unless its side must be warned first."""
        code = self._legal().get(move)
        risks = [] if code is None else self.game.risks(code)
        if unheeded := [event for event in risks if (move.side, event) not in self.table.heeded]:
            self.table.risk = Risk(move, unheeded)
        else:
            self.viewer.submit(move.side, move)

    def dare(self, text: str, how: Literal["once", "always"]) -> None:
        if (risk := self.table.risk) and risk.move == text:
            self.table.heeded |= {(risk.move.side, event) for event in risk.events if how == "always"}
            self.viewer.submit(risk.move.side, risk.move)

    def play(self, text: str) -> None:
        move = Move(text)
        if move.side == self.viewer.acting:
            self._make(move)
            self.table.sheet = ""

    def finish(self) -> None:
        if move := next((move for move in self._legal() if move.verb in ("end", "done")), None):
            self.viewer.submit(move.side, move)

    def aim(self, side: str, card: str, verb: str, *picked: str) -> None:
        if side != self.viewer.acting:
            return
        before, self.table.aim, self.table.hint = self.table.aim, None, None
        self.table.reason = self.game.why_not(Aim(side, card, verb, picked))
        if self.table.reason is None and not (before and (before.card, before.verb) == (card, verb)):
            self._advance(Aim(side, card, verb, picked))

    def pick(self, option: str) -> None:
        if aim := self.table.aim:
            if option not in aim.options(self._legal()):
                self.game.session.code_of(Move(aim.then(option).text))  # which says why not
            self._advance(aim.then(option))

    def _advance(self, aim: Aim) -> None:
        """Make the move once nothing is left to pick. A target or a tile is picked even if it is the only one."""
        options = aim.options(self._legal())
        if not options:
            self._make(Move(aim.text))
        elif len(options) == 1 and aim.wants not in ("target", "tile", "route"):
            self._advance(aim.then(options[0]))
        else:
            self.table.aim = aim

    def back(self) -> None:
        if self.table.unveiling:
            self.table.unveiling = None
        elif self.table.sheet:
            self.table.sheet = ""
        elif self.table.risk:
            self.table.risk = None
        elif self.table.aim:
            earlier = self.table.aim.back()
            picked = earlier and (earlier.wants == "route" or len(earlier.options(self._legal())) > 1)
            self.table.aim = earlier if picked else None
        else:
            self.table.hint, self.table.hinting = None, False

    def answer(self, outcome: str) -> None:
        if not self.viewer.curtained:
            self.game.answer(outcome)

    def concede(self, side: str) -> None:
        if self.game.hopeless and side in (*self.game.hopeless, "both"):
            self.viewer.submit(UMPIRE, Move(f"{UMPIRE} {CONCEDE} {side}"))

    def play_on(self, wanted: bool) -> None:
        self.table.played_on = (self.game, tuple(self.game.hopeless)) if wanted else None
        self.table.sheet, self.table.aim, self.table.umpiring = "", None, False

    def lift(self, side: str) -> None:
        self.viewer.lift_curtain(side)

    def unveil(self) -> None:
        if self.table.unveiling:
            self.table.unveiling.proceed()

    # Bots

    def hint(self) -> None:
        if self.viewer.acting:
            self.table.aim, self.table.hinting = None, not self.table.hint

    def forecast(self) -> None:
        if not self._shows_the_end():
            self.table.forecast = self.table.forecast or Chances({}, 0, done=False)

    def pause(self) -> None:
        self.viewer.paused = True

    def continue_(self) -> None:
        self.viewer.paused = self.table.umpiring = False
        self.game.timeline.undone.clear()

    def pace(self, chosen: str) -> None:
        self.table.pace = chosen if chosen in PACES else self.table.pace

    # Time

    def undo(self) -> None:
        if self.table.aim or self.table.risk:
            self.table.aim = None
        else:
            self.viewer.undo()

    def redo(self) -> None:
        self.viewer.redo()

    def go(self, cursor: int | str) -> None:
        if not self.game.entering:
            self.viewer.go(int(cursor))

    def step(self, by: int) -> None:
        self.go(self.viewer.cursor + by)

    def branch(self) -> None:
        viewer = self.viewer
        if not viewer.live and not self._shows_the_end():
            self.table.viewer = Viewer(viewer.game.branch(viewer.cursor), open_hands=viewer.open_hands, original=viewer)
            self.table.deals_afresh = False

    def original(self) -> None:
        self._sit(self.viewer.original or self.viewer)

    def pin(self, form: Mapping[str, str]) -> None:
        """A note goes to the move that was shown when it was begun, unless its writer is looking back at another."""
        move = self.viewer.cursor
        if text := form["text"].strip():
            following = self.viewer.at_end and not self.game.replaying
            self.game.timeline.pin(text, min(int(form.get("begun", move)), move) if following else move)

    def unpin(self, index: int) -> None:
        self.game.timeline.unpin(index)

    # The umpire

    def umpire(self, wanted: Literal["on", "off"] | None = None) -> None:
        self.table.umpiring, self.table.aim = wanted == "on" if wanted else not self.table.umpiring, None
        self.table.reviewing = False

    def place(self, side: str, counter: str, tile: str) -> None:
        self.viewer.submit(UMPIRE, Move(f"umpire place {side} {counter} {tile}"))

    def lay(self, token: str, tile: str) -> None:
        self.viewer.submit(UMPIRE, Move(f"umpire lay {token} {tile}"))

    def rule(self) -> None:
        if move := self.table.ruling.move(self.game.tables):
            # Whether this is refused would tell what the pile holds.
            if (
                move.verb == "card"
                and move.arguments[2] not in OPEN_PILES
                and move.arguments[0] not in self.viewer.known
            ):
                raise IllegalMoveError(msg("That pile is secret. Seat people on both sides and open both hands first."))
            self.viewer.submit(UMPIRE, move)

    # Seats and settings

    def seat(self, side: str, chosen: str) -> None:
        viewer, game = self.viewer, self.game
        player = player_for(chosen) if chosen else self.table.own_bots[side]
        if self.table.deals_afresh and not (game.moved or game.timeline.undone or game.table_mode):
            # One hand has been on the screen, and perhaps it is now the other player's.
            viewer.seat(side, player)
            game.deal_afresh()
            viewer.go(None)
        elif sides := viewer.uncovered_by(side, player):
            why = msg("There is no curtain for a person who plays against a bot, or with open hands.")
            self.table.unveiling = Unveiling(sides, why, partial(viewer.seat, side, player), (side, player))
        else:
            viewer.seat(side, player)

    def name(self, side: str, typed: str) -> None:
        if side in self.game.people:
            self.viewer.seat(side, replace(self.game.seats[side], name=typed.strip()))

    def hands(self, shown: bool) -> None:
        self.viewer.show_hands(shown)
        self.viewer.veiled = False

    def box(self, wanted: bool) -> None:
        if self.viewer.live:
            self.game.set_table_mode(wanted)
            self.table.sheet = ""

    def language(self, chosen: str) -> None:
        self.table.host.switch_language(chosen)

    def sheet(self, chosen: str) -> None:
        self.table.sheet = "" if self.table.sheet == chosen else chosen
        self.table.desk = Desk(journal.journal(self.table.scenario)) if self.table.sheet == "journal" else None

    def rules(self) -> None:
        if self.game.session.state.special.in_use:
            self.sheet("rules")

    # Other games

    def _sit(self, viewer: Viewer) -> None:
        self.table.viewer, self.table.sheet, self.table.umpiring = viewer, "", False
        viewer.show_hands(viewer.open_hands)

    def new(self) -> None:
        before = self.game
        fits = before.sides == list(self.table.scenario.sides) and not before.replaying
        game = opening.new_game(self.table.scenario, before.seats if fits else opening.usual_seats(self.table.scenario))
        if before.table_mode and fits:
            game.set_table_mode(True)
        self.table.offer, self.table.deals_afresh = None if before.begun else self.table.offer, True
        self._sit(Viewer(game, open_hands=self.viewer.open_hands))

    def _open(self, entry: journal.Entry, *, replaying: bool) -> None:
        # The game may have gone on since it was listed. If not, the entry also has the notes of its copies.
        latest = journal.read_entry(entry.path).record
        listed = latest.moves == entry.record.moves and set(latest.notes) <= set(entry.record.notes)
        before, viewer = self.viewer, opening.viewer_of_record(entry.record if listed else latest, replaying=replaying)
        for side, own in self.table.own_bots.items():
            if viewer.game.recorded.get(side, "").endswith(own.label):
                viewer.game.seats[side] = own

        def sit() -> None:
            self.table.offer, self.table.deals_afresh, viewer.veiled = None, False, False
            self._sit(viewer)

        wanted, sides = viewer.open_hands or before.open_hands, viewer.game.sides
        already_shown = before.game.keeper.path == entry.path and len(before.known) == 2
        viewer.open_hands = wanted and (replaying or already_shown)
        if viewer.veiled and not already_shown:
            self.table.unveiling = Unveiling(sides, msg("This game is not over, and its replay hides nothing."), sit)
            return
        sit()
        if wanted and viewer.curtained:
            why = msg("Hands were open on this table, but this game may have been played with the curtain.")
            self.table.unveiling = Unveiling(sides, why, partial(viewer.show_hands, True))

    def open_(self, number: int, how: Literal["replay", "resume", "analyse"]) -> None:
        if self.table.desk:
            self._open(self.table.desk.journal.entries[number], replaying=how != "resume")
            if how == "analyse" and not self.table.sheet:
                self.analyse()

    def offer(self, reply: Literal["resume", "decline"]) -> None:
        offered, self.table.offer = self.table.offer, None
        if offered and reply == "resume":
            self._open(offered, replaying=False)

    def review(self) -> None:
        if self.game.over:
            self.game.review()
            self.viewer.veiled = False
            self.viewer.go(0)

    def analyse(self) -> None:
        """It reads both hands, so it is for a game that is over, or whose replay shows them."""
        table, game = self.table, self.game
        if game.over and not game.replaying:
            self.review()
        if game.replaying and len(self.viewer.known) == 2 and "analyse" not in table.lacks:
            table.review = (
                table.review if table.review and table.review[0] is game else (game, Review(len(game.timeline.steps)))
            )
            table.reviewing, table.umpiring = True, False

    def resume(self) -> None:
        self.game.replaying = self.game.over

    def download(self) -> None:
        game = self.game
        if game.over or len(self.viewer.known) == 2:
            stem = game.keeper.path.stem if game.keeper.path else "game"
            self.table.host.download(f"{stem}.yaml", record_text(game.record(), as_json=False))

    def download_replay(self) -> None:
        stem = self.game.keeper.path.stem if self.game.keeper.path else "game"
        self.table.host.download(f"{stem}.html", replay_page(self.game.record()))

    def csv(self) -> None:
        if self.table.desk:
            self.table.host.download("journal.csv", journal_csv(self.table.desk.journal, local=True).encode())
