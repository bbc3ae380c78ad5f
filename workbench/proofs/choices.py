"""Which legal move, and which draw, serves a plan best. Both sides play for the same end."""

from collections.abc import Iterator
from typing import NamedTuple

from workbench.checks.rules import JOURNEYS, SCOUTING, WEAPONS
from workbench.engine import codes as c
from workbench.engine.combat import Shot
from workbench.engine.legal import legal_moves
from workbench.engine.markers import Token
from workbench.engine.movement import Journey, route_tiles
from workbench.engine.moves import card_of, first_of, second_of, verb_of
from workbench.engine.pieces import Card, Counter, Side, Structure, Tile, Vehicle, find_action
from workbench.engine.special import Event
from workbench.engine.state import State
from workbench.engine.verbs import rule_of
from workbench.proofs.strategy import Plan, Wish

SCOUTS = tuple(JOURNEYS[name].number for name in SCOUTING)
SHOTS = tuple(shot.number for shot in WEAPONS.values())
AT_SOLDIERS = tuple(shot.number for shot in WEAPONS.values() if not shot.armour)


class Manner(NamedTuple):
    thins: bool = True
    """Hunker down the cards that the plan has no use for, so that the others come round sooner."""
    yields: bool = True
    """Hunker down the cards of a soldier who is to be eliminated, so that one hit will do."""
    waits: bool = False
    """Hold fire until he has, or if casualties are wanted, until he has all of his cards in play."""
    leader: int = c.NONE
    """The side that bids high."""
    turn: int = 0
    """Which tile of its choice a counter takes, where the plan has no use for it."""


class Chooser:
    def __init__(self, state: State, plan: Plan, manner: Manner, hero: Side) -> None:
        self.state, self.plan, self.manner, self.hero = state, plan, manner, hero

    def _fodder(self, side: Side, card: Card) -> bool:
        return self.plan.wants_casualties and side is not self.hero and card.remains()

    def _sheds(self, card: Card) -> bool:
        return self.manner.yields and card in self.plan.doomed and not self.plan.demand[card]

    def _worth_bolstering(self, side: Side, card: Card) -> int:
        if self._fodder(side, card) and not self._sheds(card):
            return 1
        shoots = any(play.card is card and play.step.verb in SHOTS for play in self.plan.plays)
        needed = self.plan.demand[card] + 2 * (shoots and bool(self.plan.doomed or self.plan.wants_casualties))
        return max(0, needed - card.in_use())

    def _helps(self, side: Side, card: Card) -> bool:
        """Whether a card that the plan does not name could speed it up."""
        if card.status not in (c.READY, c.COUNTERLESS):
            return False
        ours = [play for play in self.plan.plays if play.card in side.cards]
        for action in card.actions:
            takes = [each for each in side.cards[1:] if action.squad in (c.NONE, each.squad)]
            if (
                (action.verb == c.BOLSTER and any(each.supply and self._worth_bolstering(side, each) for each in takes))
                or (action.verb == c.INSPIRE and any(self.plan.demand[each] and not each.inspires for each in takes))
                or (action.verb == c.COMMAND and action.value > 1 and ours)
                or (action.verb == c.MANEUVER and any(p.step.end and isinstance(p.step.subject, Card) for p in ours))
                or (action.verb in AT_SOLDIERS and any(play.step.verb in AT_SOLDIERS for play in ours))
            ):
                return True
        return False

    def _urgency(self, side: Side, card: Card, copy: int) -> float:
        """How much the hand wants a `copy`th copy of a card. Below 0, it would be better drawn later."""
        costs = sorted(play.cost for play in self.plan.plays if play.card is card)
        if costs and card.status == c.WAITING and card.enters != c.ON_PLAY:
            return -1
        if copy <= len(costs):
            wished = any(wish.play.card is card for wish in self.plan.wishes)
            return 2 + 2 * wished + 1 / (1 + costs[copy - 1]) if wished or costs[copy - 1] < 2 else -0.5
        if self._sheds(card):
            return 3
        return 1 if costs or self._helps(side, card) else 0

    def draw(self, side: Side) -> Card:
        """The next card to draw from a side's deck."""
        deck = [card for card in side.cards if card.deck]
        # The last card of a new hand goes to the bid, unless the hand has one to spare already.
        hand = [self._urgency(side, card, card.hand) for card in side.cards if card.hand]
        if sum(card.hand for card in side.cards) == 3 and 0 not in hand and not any(card.played for card in side.cards):
            return min(deck, key=lambda card: abs(self._urgency(side, card, card.hand + 1)))
        return max(deck, key=lambda card: (self._urgency(side, card, card.hand + 1), card is not side.fog))

    def _advance(self, side: Side, move: int, wish: Wish) -> float:
        """How many tiles of a wished path a move covers."""
        rule, card = rule_of(move), side.cards[card_of(move)]
        if not isinstance(rule, Journey):
            return 0
        man = rule.traveller(side, card, move)
        if (man.seat.vehicle if man.seat else man) is not wish.play.step.subject:
            return 0
        if rule.number in SCOUTS:
            route = route_tiles(card.tile, first_of(move))
            # Going on past the path is a last resort, for a tile on which stopping would end the game.
            return len(route) if route == wish.path[: len(route)] else 0.5 * (route[0] is wish.path[0])
        end = self.state.tiles[first_of(move)]
        steps = wish.path.index(end) + 1 if end in wish.path else 0
        scouting = wish.play.step.verb in SCOUTS
        return 0 if scouting and not all(tile.scouted & side.bit for tile in wish.path[:steps]) else steps

    def _holds_fire(self, side: Side, target: object) -> bool:
        enemy = self.state.enemy(side)
        crew = target.crew() if isinstance(target, Vehicle) else [target] if isinstance(target, Card) else []
        if not self.manner.waits:
            return False
        if self.plan.wants_casualties:
            return any(man.supply and not man.in_use() for man in crew) and any(
                card.in_use() and self._helps(enemy, card) for card in enemy.cards
            )
        return any(man.in_use() and (self._sheds(man) or target in self.plan.doomed) for man in crew) and (
            sum(card.in_use() for card in enemy.cards) > 1
        )

    @staticmethod
    def _is_aimed(move: int, wish: Wish) -> bool:
        target = wish.play.step.subject
        return isinstance(target, Counter | Structure) and first_of(move) == target.piece

    def misses(self, move: int) -> int:
        """The dice of a shot that is fired only to bring an event up."""
        if not isinstance(rule := rule_of(move), Shot):
            return 0
        wishes = (each for each in self.plan.wishes if self._is_aimed(move, each))
        if any(each.play.fact[0] != "does" for each in wishes):
            return 0
        return self.state.sides[self.state.to_move].cards[card_of(move)].action(rule.number).value

    def _spot(self, counter: Counter) -> Tile:
        return self.plan.spots.get(counter) or counter.choices[self.manner.turn % len(counter.choices)]

    def _merit(self, side: Side, move: int, wish: Wish) -> float:
        """How well a move grants a wish; 0 if it does not."""
        step, verb, card = wish.play.step, verb_of(move), side.cards[card_of(move)]
        own = card is wish.play.card
        if step.end:
            steps = self._advance(side, move, wish)
            # A card with no other work goes first, and a move that brings no Fog.
            return steps and steps + 0.2 * (not self.plan.demand[card]) + 0.1 * (verb not in SCOUTS)
        if isinstance(rule_of(move), Shot) and wish.play.fact[0] == "does":
            return own and verb == step.verb and self._is_aimed(move, wish)
        if step.verb in SHOTS:
            aimed = verb in SHOTS and self._is_aimed(move, wish)
            free = own or not any(other.play.card is card for other in self.plan.wishes)
            return (1 + own) * (aimed and free and not self._holds_fire(side, step.subject))
        if not own or verb != step.verb:
            return 0
        if isinstance(step.subject, Token | Event):
            return first_of(move) == step.subject.index
        if verb == c.ENTER and first_of(move):
            return 1 + (self.state.tiles[first_of(move) - 1] is self._spot(card))
        if isinstance(step.subject, Vehicle) and verb in (c.BOARD, c.REPAIR):
            if first_of(move) != step.subject.index:
                return 0
            if verb == c.BOARD:
                seat = step.subject.seats[second_of(move)]
                return seat is step.seat if step.seat else 1 + any(each.rule.drives() for each in seat.actions)
        return 1

    def _granting(self, side: Side, legal: list[int]) -> Iterator[int]:
        acts = [move for move in legal if rule_of(move).spends_card]
        for wish in self.plan.wishes:
            if wish.play.card in side.cards:
                merits = {move: merit for move in acts if (merit := self._merit(side, move, wish))}
                yield from sorted(merits, key=merits.__getitem__, reverse=True)

    def _wanted_back(self, card: Card) -> bool:
        return bool(card.played) and not card.inspires and any(wish.play.card is card for wish in self.plan.wishes)

    def _housekeeping(self, side: Side, legal: list[int]) -> Iterator[int]:
        """The plays that only improve the hand and the deck."""
        by_verb: dict[int, list[tuple[int, Card]]] = {}
        for move in legal:
            by_verb.setdefault(verb_of(move), []).append((move, side.cards[card_of(move)]))
        for verb in (c.INSPIRE, c.BOLSTER):
            for move, card in by_verb.get(verb, ()):
                action = find_action(card.actions, verb)
                takes = (each for each in side.cards[1:] if action and action.squad in (c.NONE, each.squad))
                if any(self._take_merit(side, each, verb) for each in takes):
                    yield move
        if busy := any(play.card in side.cards for play in self.plan.plays):
            yield from (move for move, _ in reversed(by_verb.get(c.COMMAND, ())))
            yield from (move for move, card in by_verb.get(c.RECON, ()) if self.plan.demand[card])
        idle = [card for card in side.cards if not self.plan.demand[card] and not self._helps(side, card)]
        for move, card in by_verb.get(c.HUNKER, ()):
            # One idle card stays, for the bid.
            spare = card in idle and sum(card.in_use() for card in idle) > 1 and not self._fodder(side, card)
            if self._sheds(card) or (spare and self.manner.thins and (busy or self.plan.doomed)):
                yield move

    def _take_merit(self, side: Side, card: Card, verb: int) -> int:
        if verb == c.INSPIRE:
            return self._wanted_back(card)
        fetched = any(play.step.verb == c.BOLSTER and play.step.subject is card for play in self.plan.plays)
        return card.supply and self._worth_bolstering(side, card) + 100 * fetched

    def moves(self) -> Iterator[int]:
        """Legal moves, best first. The last is always one that lets the game go on."""
        state, legal = self.state, legal_moves(self.state)
        side = state.sides[state.to_move]

        def named(move: int) -> Card:
            return side.cards[card_of(move)]

        if state.phase == c.BIDDING:
            high = 1 if self.manner.leader == side.index else -1
            yield min(
                legal, key=lambda m: (max(0, self._urgency(side, named(m), named(m).hand)), -high * named(m).initiative)
            )
        elif state.phase == c.PLACING:
            yield from sorted(legal, key=lambda m: first_of(m) != self._spot(side.counter(second_of(m))).index)
        elif state.phase == c.ASSIGNING:
            yield from sorted(legal, key=lambda m: (named(m) not in self.plan.doomed, -named(m).in_use()))
        elif state.phase == c.TAKING:
            yield max(legal, key=lambda m: 0.5 if m == c.DONE else self._take_merit(side, named(m), state.pending_verb))
        else:
            yield from self._granting(side, legal)
            if state.phase == c.PLAYING:
                yield from self._housekeeping(side, legal)
            yield legal[-1]
