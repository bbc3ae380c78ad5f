"""The engine with a history: what `Game` is made of, and what the table, the bots and the prover work with."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from workbench.engine import codes as c
from workbench.engine import refusing, rounds, saving
from workbench.engine.building import build
from workbench.engine.chance import SEED_RANGE, ChanceError, Script
from workbench.engine.legal import legal_moves
from workbench.engine.movement import Journey
from workbench.engine.moves import card_of, kind_of, pack
from workbench.engine.playing import play
from workbench.engine.verb import UsedBy
from workbench.engine.verbs import NAMED, rule_of
from workbench.game import notation, umpire
from workbench.game.events import Event, named_events
from workbench.game.move import UMPIRE, Move
from workbench.game.odds import Odds, odds_of
from workbench.game.refusals import explain
from workbench.game.rolls import Roll, rolls
from workbench.game.tables import Tables
from workbench.model.names import piece_name, side_name
from workbench.model.record import Record
from workbench.text.errors import IllegalMoveError, KeyPath, MalformedMoveError, WorkbenchError, refusal
from workbench.text.messages import Message, msg

Draws = Mapping[str, Iterable[str]]
Moment = tuple[list[int], list[int], list[list[int]]]


class ChanceWantedError(WorkbenchError):
    """In a game played with the box, the move needs one more real outcome. Nothing has changed.

    It is a draw of `side`, from the cards in `deck`, or else a die of `roll`, whose faces are 0 from that die on.
    """

    def __init__(self, side: str | None, deck: Mapping[str, int], roll: Roll | None = None) -> None:
        super().__init__(msg("Enter the card drawn or the die rolled first."))
        self.side, self.deck, self.roll = side, deck, roll


@dataclass(frozen=True)
class Step:
    """A move that was made, and the game as it was just before."""

    move: Move
    code: int | None
    """The engine's int for it. An umpire's ruling has none."""
    round: int
    origin: str | None
    """The tile from which the counter moved or shot."""
    odds: Odds | None
    events: tuple[Event, ...]
    position: list[int]
    chance: list[int]
    lists: list[list[int]]


class Session:
    def __init__(
        self, tables: Tables, seed: int, draws: Draws, dice: Iterable[int], *, listed_only: bool = False
    ) -> None:
        """With `listed_only`, chance never comes from the seed: a move that lacks some raises `ChanceWantedError`."""
        self.tables, self.seed = tables, seed
        self.state = build(tables.layout)
        self.steps: list[Step] = []
        self.state.chance.listed_only = listed_only
        self._list(draws, dice)
        self.opening = self._run(lambda: rounds.start(self.state, seed % SEED_RANGE))

    def _scripts(self) -> list[Script]:
        return [*self.state.chance.draws, self.state.chance.dice]

    def _list(self, draws: Draws, dice: Iterable[int]) -> None:
        """Fix the outcomes that come next."""
        reader, chance = notation.Reader(self.tables), self.state.chance
        for name, cards in draws.items():
            path: KeyPath = ("draws", name)
            try:
                side = reader.side(name)
                for index, card in enumerate(cards):
                    path = ("draws", name, index)
                    chance.draws[side].listed.append(reader.card(side, card))
            except MalformedMoveError as error:
                raise refusal(msg("{reason}", reason=error.message), path) from None
        chance.dice.listed.extend(face or 10 for face in dice)

    def forget_listed(self) -> None:
        """Drop the listed draws and dice that have not come yet, as a new line of play should."""
        for script in self._scripts():
            script.listed = script.listed[: script.used] + [c.NONE] * (script.used - len(script.listed))

    def _run(self, change: Callable[[], object]) -> tuple[Event, ...]:
        state = self.state
        before = self.moment() if state.chance.listed_only else None
        were_in_force = [each.in_force for each in state.special.modifiers]
        log = state.log = []
        try:
            change()
        except ChanceError as error:
            if before and error.side == c.NONE:
                raise ChanceWantedError(None, {}, self._wanted_roll(change, before)) from None
            raise self._draw_refusal(error) from None
        finally:
            state.log = None
        turned = (
            Event("lifted" if was else "in-force", self.tables.sides[each.side.index], special=name)
            for each, was in zip(state.special.modifiers, were_in_force, strict=True)
            if each.in_force != was and (name := self.tables.modifiers[each.index])
        )
        return (*named_events(self.tables, log), *turned)

    def _wanted_roll(self, change: Callable[[], object], before: Moment) -> Roll:
        """The engine says what a die was for only afterwards, so the change is tried again with seeded dice."""
        chance = self.state.chance
        entered = chance.dice.used - 1
        self.restore(*before)
        entered -= chance.dice.used
        log = self.state.log = []
        chance.listed_only = False
        try:
            with suppress(ChanceError):  # a draw listed for later, which these dice have spoilt
                change()
        finally:
            chance.listed_only = True
        for roll in rolls(self.tables.scenario, named_events(self.tables, log)):
            if entered < len(roll.faces):
                break
            entered -= len(roll.faces)
        return roll._replace(faces=roll.faces[:entered] + (0,) * (len(roll.faces) - entered))

    def _draw_refusal(self, error: ChanceError) -> WorkbenchError:
        scenario, side, names = self.tables.scenario, self.tables.sides[error.side], self.tables.cards[error.side]
        if error.card == c.NONE:
            cards = self.state.sides[error.side].cards
            return ChanceWantedError(side, {names[card.piece]: card.deck for card in cards if card.deck})
        number = self.state.chance.draws[error.side].used
        message = msg(
            'Draw {number} of {side} is listed as "{id}", but the deck holds no {card} card then.',
            number=number,
            side=side_name(scenario, side),
            id=names[error.card],
            card=piece_name(scenario, side, names[error.card]),
        )
        return refusal(message, ("draws", side, number - 1))

    def code_of(self, move: Move) -> int:
        """The engine's int for a player's move, which is refused with the reason unless it may be made now."""
        side, code, route = notation.read(self.tables, self.state, move)
        legal = notation.find_legal(self.state, side, code, route)
        if legal is None:
            state = self.state
            why = explain(
                self.tables, state, side, code, lambda: refusing.refusal(state, state.sides[side], code, route)
            )
            assert why, f"The rules neither offer nor refuse {move}."
            raise IllegalMoveError(why)
        return legal

    def why_not(self, side: str, card: str, verb: str) -> Message | None:
        """Why a card has no legal move with this verb, or None if it has one."""
        state, index, rule = self.state, self.tables.side_numbers[side], NAMED[verb]
        owner = state.sides[index]
        played = owner.cards[self.tables.card_numbers[index][card]]
        kind = pack(rule.number, played.piece, 0, 0)

        def why() -> str | None:
            if reason := refusing.verb_refusal(state, owner, played, rule):
                return reason
            return None if kind in map(kind_of, legal_moves(state)) else rule.nothing_to_aim_at()

        return explain(self.tables, state, index, kind, why)

    def play(self, move: str | int, *, draws: Draws | None = None, dice: Iterable[int] | None = None) -> Step:
        """Make a move, given as text or as a legal int of the engine. `draws` and `dice` are its own outcomes."""
        before, now = self.moment(), self.state.round
        try:
            if draws is not None or dice is not None:
                self.forget_listed()
                self._list(draws or {}, dice or ())
            made, code, origin, odds, events = self._make(move)
        except BaseException:
            self.restore(*before)
            raise
        self.steps.append(Step(made, code, now, origin, odds, events, *before))
        return self.steps[-1]

    def _make(self, move: str | int) -> tuple[Move, int | None, str | None, Odds | None, tuple[Event, ...]]:
        state, tables = self.state, self.tables
        if not isinstance(move, int) and Move(move).side == UMPIRE:
            rulings: list[Move] = []
            events = self._run(lambda: rulings.append(umpire.rule(tables, state, Move(move))))
            return rulings[0], None, None, None, events
        code = move if isinstance(move, int) else self.code_of(Move(move))
        side, verb = state.sides[state.to_move], rule_of(code)
        card = side.cards[card_of(code)]
        actor = verb.traveller(side, card, code) if isinstance(verb, Journey) else card
        origin = tables.tiles[actor.tile.index] if verb.users is not UsedBy.SIDE and actor.on_board() else None
        made, odds = notation.spell(tables, state, code), odds_of(tables, state, code)
        return made, code, origin, odds, self._run(lambda: play(state, code))

    def moment(self) -> Moment:
        """The position and its chance, for `restore`."""
        return saving.dump(self.state), self.state.chance.dump(), [script.listed for script in self._scripts()]

    def restore(self, position: list[int], chance: list[int], lists: list[list[int]]) -> None:
        saving.restore(self.state, position)
        self.state.chance.restore(chance)
        for script, listed in zip(self._scripts(), lists, strict=True):
            script.listed = listed

    def undo(self) -> Step:
        if not self.steps:
            raise IllegalMoveError(msg("There is no move to undo."))
        step = self.steps.pop()
        self.restore(step.position, step.chance, step.lists)
        return step

    def record(self) -> Record:
        """The game so far. It lists every draw and die that has come, so it does not depend on the generator."""
        events = [*self.opening, *(event for step in self.steps for event in step.events)]
        return Record(
            scenario=self.tables.scenario,
            seed=self.seed,
            draws={
                side: tuple(e.piece for e in events if e.kind == "draw" and e.side == side and e.piece)
                for side in self.tables.sides
            },
            dice=tuple(e.number for e in events if e.kind == "die" and e.number),
            moves=tuple(str(step.move) for step in self.steps),
        )
