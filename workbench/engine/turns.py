"""The decisions of a round, and what a card can do instead of an action. `rounds` has the round itself."""

from typing import Final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine import rounds
from workbench.engine.arrivals import arrive, next_to_place
from workbench.engine.cards import hand_refusal
from workbench.engine.moves import Moves, first_of, pack, second_of
from workbench.engine.pieces import Card, Side, among
from workbench.engine.state import State
from workbench.engine.verb import AimedAt, Decision, UsedBy, Verb, phrase


class Bid(Decision):
    """R1: a side secretly bids one card of its hand."""

    def refusal(self, state: State, side: Side, card: Card) -> str | None:
        return hand_refusal(card)

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        side.bid = card.piece
        rounds.ask_for_bid(state)


class End(Decision):
    """R3: a turn lasts until its side ends it."""

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        rounds.end_turn(state, side)


class Hunker(Verb):
    """R5: instead of acting, a card goes back to the supply."""

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        card.hand -= 1
        card.supply += 1


class Rally(Verb):
    """R6: a suppressed soldier's card rallies him."""

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        card.status = c.READY


_NOT_A_CHOICE: Final = phrase("{target} is not among the tiles to choose from.")


class Place(Decision):
    """D3: before round 1, a side chooses where each counter with a list of tiles starts."""

    def offer(self, side: Side, moves: Moves) -> None:
        counter = next_to_place(side)
        assert counter is not None
        for tile in counter.choices:
            moves.append(pack(self.number, 0, tile.index, counter.piece))

    def aim_refusal(self, state: State, side: Side, card: Card, move: i64) -> str | None:
        counter = side.counter(second_of(move))
        if counter is not next_to_place(side):
            return phrase("It is {next} that {side} must place now.")
        return None if among(state.tiles[first_of(move)], counter.choices) else _NOT_A_CHOICE

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        arrive(state, side, side.counter(second_of(move)), state.tiles[first_of(move)])
        rounds.go_on_setting_up(state)


class Enter(Verb):
    """S2: playing his card places him, and he may then act. D4: where he has a list of tiles, the move names one."""

    def offer(self, card: Card, moves: Moves) -> None:
        for tile in card.choices:
            moves.append(pack(self.number, card.piece, tile.index + 1, 0))
        if not card.choices:
            moves.append(pack(self.number, card.piece, 0, 0))

    def aim_refusal(self, state: State, side: Side, card: Card, move: i64) -> str | None:
        if not first_of(move):
            return phrase("Name the tile on which {card} arrives.") if card.choices else None
        if not card.choices:
            return phrase("{card} has no choice of tile: leave the tile out.")
        return None if among(state.tiles[first_of(move) - 1], card.choices) else _NOT_A_CHOICE

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        arrive(state, side, card, state.tiles[first_of(move) - 1] if first_of(move) else card.home)
        state.ask(c.FOLLOWING, self.number, card.piece)


class Done(Decision):
    """S2, V3: the action after arriving or changing seats is optional. A8, A10: so is each card after the first."""

    def refusal(self, state: State, side: Side, card: Card) -> str | None:
        return phrase("Take at least one card first.") if state.phase == c.TAKING and not state.taken else None

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        state.resume_turn()


class Resign(Decision):
    """S8: the side to move may resign. It is never offered."""

    def play(self, state: State, side: Side, card: Card, move: i64) -> None:
        rounds.finish(state, 1 - side.index, c.BY_RESIGNING)


_ALWAYS: Final = [c.PLACING, c.BIDDING, c.PLAYING, c.FOLLOWING, c.TAKING, c.ASSIGNING]
PLACE: Final = Place(c.PLACE, "place", phrase("{side} places {piece} on {tile}"), [c.PLACING], AimedAt.COUNTER_AND_TILE)
BID: Final = Bid(c.BID, "bid", phrase("{side} bids {card}"), [c.BIDDING], AimedAt.CARD)
END: Final = End(c.END, "end", phrase("{side} ends the turn"), [c.PLAYING])
DONE: Final = Done(c.DONE, "done", phrase("{side} does no more with this card"), [c.FOLLOWING, c.TAKING])
RESIGN: Final = Resign(c.RESIGN, "resign", phrase("{side} resigns"), _ALWAYS)
HUNKER: Final = Hunker(
    c.HUNKER, "hunker", phrase("Hunker down"), phrase("{card} hunkers down"), UsedBy.ANY_CARD, AimedAt.NOTHING, "helmet"
)
RALLY: Final = Rally(
    c.RALLY, "rally", phrase("Rally"), phrase("{card} rallies"), UsedBy.SUPPRESSED, AimedAt.NOTHING, "pinned"
)
ENTER: Final = Enter(
    c.ENTER, "enter", phrase("Arrive"), phrase("{card} is brought on"), UsedBy.WAITING, AimedAt.ARRIVAL, "card"
)
