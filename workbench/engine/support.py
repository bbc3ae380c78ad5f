"""Control, and the actions that work on cards: A6 to A12."""

from abc import abstractmethod
from typing import Final, cast

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.cards import draw, gain_fog
from workbench.engine.moves import Moves, first_of, pack
from workbench.engine.pieces import Action, Card, Side
from workbench.engine.state import State
from workbench.engine.verb import AimedAt, Decision, Printed, Unaimed, UsedBy, phrase

_LEADER: Final = UsedBy.SOLDIER_OR_LEADER


class Control(Unaimed):
    """A6: take control of your tile, unless the enemy both controls it and has a soldier on it."""

    def refusal(self, state: State, side: Side, card: Card) -> str | None:
        if card.tile.controller == side.index:
            return phrase("{side} already controls this tile.")
        if card.tile.controller != c.NONE:
            # A7: a suppressed or seated soldier is enough.
            for soldier in state.enemy(side).soldiers:
                if soldier.tile is card.tile and soldier.on_board():
                    return phrase("The enemy controls this tile and has a soldier on it.")
        return None

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        state.mark_controlled(side, card.tile)


CONTROL: Final = Control(
    c.CONTROL, "control", phrase("Control"), phrase("{card} takes control of the tile"), UsedBy.SOLDIER, valued=False
)


class Taking(Unaimed):
    """A8, A10: an action that takes 1 to X cards, each by a `take` move. With a squad letter, only that squad's."""

    def refusal(self, state: State, side: Side, card: Card) -> str | None:
        action = card.action(self.number)
        for other in side.cards:
            if self.take_refusal(side, action, other) is None:
                return None
        return phrase("There is no card that {action} could take.")

    def take_refusal(self, side: Side, action: Action, card: Card) -> str | None:
        if card is side.fog:  # A8
            return phrase("Fog of War cannot be taken.")
        if not self.copies(card):
            return phrase("There is no {card} card there to take.")
        if self.number == c.INSPIRE and card.inspires:  # A10
            return phrase("Inspire never takes back a card that has Inspire.")
        if action.squad not in (c.NONE, card.squad):
            return phrase("{card} is not in the squad that this action names.")
        return None

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        state.ask(c.TAKING, self.number, card.piece)

    @abstractmethod
    def copies(self, card: Card) -> i64:
        """In the pile that it takes from."""
        raise NotImplementedError

    @abstractmethod
    def take(self, card: Card) -> None:
        """Move one copy."""
        raise NotImplementedError


class Bolster(Taking):
    """A8: from your supply to your discard."""

    def copies(self, card: Card) -> i64:
        return card.supply

    def take(self, card: Card) -> None:
        card.supply -= 1
        card.discard += 1


class Inspire(Taking):
    """A10: from your play area to your hand. V4: no seat gives it."""

    def copies(self, card: Card) -> i64:
        return card.played

    def take(self, card: Card) -> None:
        card.played -= 1
        card.hand += 1


class Take(Decision):
    """One card of a Bolster or an Inspire, which ends by itself after X cards or when none is left."""

    def refusal(self, state: State, side: Side, card: Card) -> str | None:
        action = side.cards[state.pending_piece].action(state.pending_verb)
        return cast(Taking, action.rule).take_refusal(side, action, card)

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        taker = side.cards[state.pending_piece]
        action = taker.action(state.pending_verb)
        cast(Taking, action.rule).take(card)
        state.taken += 1
        if state.taken >= action.value or action.rule.refusal(state, side, taker) is not None:
            state.resume_turn()


BOLSTER: Final = Bolster(c.BOLSTER, "bolster", phrase("Bolster"), phrase("{card} bolsters"), _LEADER, squad=True)
INSPIRE: Final = Inspire(
    c.INSPIRE, "inspire", phrase("Inspire"), phrase("{card} inspires"), _LEADER, squad=True, from_seat=False
)
TAKE: Final = Take(c.TAKE, "take", phrase("{side} takes a card: {card}"), [c.TAKING], AimedAt.CARD)


class Command(Printed):
    """A9: draw 1 to X cards, as far as your deck and discard allow."""

    def most(self, side: Side, action: Action) -> i64:
        return min(action.value, side.drawable())

    def offer(self, state: State, side: Side, card: Card, action: Action, moves: Moves) -> None:
        for count in range(self.most(side, action)):
            moves.append(pack(self.number, card.piece, count + 1, 0))

    def aim_refusal(self, state: State, side: Side, card: Card, move: i64) -> str | None:
        return None if 1 <= first_of(move) <= self.most(side, card.action(self.number)) else self.nothing_to_aim_at()

    def nothing_to_aim_at(self) -> str:
        return phrase("Command {value} draws from 1 to {value} cards, and no more than deck and discard hold.")

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        draw(state, side, first_of(move))


COMMAND: Final = Command(
    c.COMMAND, "command", phrase("Command"), phrase("{card} commands {first}"), _LEADER, AimedAt.COUNT
)


class Recon(Unaimed):
    """A11: put a Fog from your hand out of the game, and draw a card."""

    def refusal(self, state: State, side: Side, card: Card) -> str | None:
        return None if side.fog.hand else phrase("Recon needs a Fog of War card in hand.")

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        side.fog.hand -= 1
        side.fog.removed += 1
        draw(state, side, 1)


RECON: Final = Recon(
    c.RECON, "recon", phrase("Recon"), phrase("{card} uses Recon, and removes a Fog of War"), _LEADER, valued=False
)


class Conceal(Unaimed):
    """A12: the enemy moves a Fog from their supply to their discard."""

    def refusal(self, state: State, side: Side, card: Card) -> str | None:
        return None if state.enemy(side).fog.supply else phrase("The enemy has no Fog of War left in their supply.")

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        gain_fog(state, state.enemy(side), 1)


CONCEAL: Final = Conceal(c.CONCEAL, "conceal", phrase("Conceal"), phrase("{card} conceals"), _LEADER, valued=False)
