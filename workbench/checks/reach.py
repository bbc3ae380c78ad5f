"""Where `rules` lead from a scenario's set-up: which cards get played, where counters get to, and who can be hit.

This is an upper bound on real play, which is what keeps an error from being a false alarm. Both sides cooperate, and
nothing once possible is taken away: a counter may be on all of its tiles at once. Where a draft names something
unknown, it gets the benefit of the doubt. Whatever is left out here, no legal game contains.
"""

from collections import defaultdict
from collections.abc import Collection
from itertools import repeat
from typing import NamedTuple

from workbench.checks.facts import ON_TILES, Fact, Word
from workbench.checks.forces import Cue, Force, Machine, Placed, Soldier
from workbench.checks.geography import Tiles
from workbench.checks.laws import bonus
from workbench.checks.rule import Rule, Use
from workbench.checks.rules import DRIVING, Rules
from workbench.editing.decks import copies_left
from workbench.engine.goals import UNBOUNDED
from workbench.model.event import Trigger
from workbench.model.scenario import may_demolish
from workbench.model.unit import ON_EVENT, ON_PLAY


class Piles(NamedTuple):
    """The copies of a card."""

    in_play: int
    spare: int
    boxed: int


class Reachable:
    """Each fact is worked out when it is first asked about.

    The counters and structures `lost` have fallen before the start, and the modifiers among them touch nobody.
    """

    first_round = 1
    """The first that is still to be played, or under way."""
    under_way = False
    """Whether a game has begun, in which a hand may hold any number of cards."""

    def __init__(self, rules: Rules, last_round: int, lost: Collection[object] = ()) -> None:
        self.rules, self.last_round, self._lost = rules, last_round, lost
        self.scenario, self.geography, self.forces = rules.scenario, rules.geography, rules.forces
        self._known: dict[Fact, int] = {}
        self._agenda: list[tuple[Rule, Fact]] = []
        self._waiting: defaultdict[Fact, dict[Rule, Fact]] = defaultdict(dict)

    def where(self, word: Word, *about: object) -> int:
        """The tiles on which a fact could ever hold. One that is not on tiles holds on all, or on none."""
        return self._settled((word, *about))

    def ever(self, word: Word, *about: object) -> bool:
        return bool(self._settled((word, *about)))

    def _settled(self, fact: Fact) -> int:
        known, agenda, everywhere = self._known, self._agenda, self.geography.everywhere
        if fact not in known:
            self._ask(fact)
        while agenda and known[fact] != everywhere:
            self._apply(*agenda.pop())
        return known[fact]

    def grant(self, fact: Fact, tiles: int) -> None:
        """Add to what is known, and look again at the rules that wait on it."""
        known = self._known.get(fact, 0)
        if tiles & ~known:
            self._known[fact] = known | tiles if fact[0] in ON_TILES else self.geography.everywhere
            if fact in self._waiting:
                self._agenda += self._waiting.pop(fact).items()

    def _ask(self, fact: Fact) -> int:
        self._known[fact] = tiles = self._at_first(fact)
        if tiles != self.geography.everywhere and (rules := self.rules.giving(fact)):
            self._agenda += zip(reversed(rules), repeat(fact))
        return tiles

    def _apply(self, rule: Rule, fact: Fact) -> None:
        """Its needs are asked about in turn, and only as far as they could hold. It waits on those that may grow."""
        known, everywhere = self._known, self.geography.everywhere
        tiles = rule.on & everywhere
        if not tiles & ~known[fact]:
            return
        needs = rule.rough or rule.needs
        for need in (*needs, rule.before) if rule.before else needs:
            if (held := known.get(need)) is None:
                held = self._ask(need)
            if held != everywhere:
                self._waiting[need][rule] = fact
                tiles &= self.geography.spread(held, tiles) if held and need is rule.before else held
                if not tiles:
                    return
        self.grant(fact, tiles)

    def _comes(self, counter: Placed) -> bool:
        return counter.first_round <= self.last_round and counter not in self._lost

    def _starts_in(self, man: Soldier, vehicle: Machine) -> bool:
        return man in vehicle.crew.values() and self._comes(man) and self._comes(vehicle)

    def _is_aboard(self, man: Soldier, vehicle: Machine) -> bool:
        return self._starts_in(man, vehicle) and vehicle.placement.enters != ON_EVENT

    def carrier(self, man: Soldier) -> Machine | None:
        """The vehicle in which he starts."""
        return next((each for each in reversed(man.force.vehicles.values()) if self._starts_in(man, each)), None)

    def _is_awaited(self, counter: Placed) -> bool:
        return counter.placement.enters == ON_EVENT and self._comes(counter) and self._comes(counter.host)

    def _is_placed(self, counter: Placed) -> bool:
        """At set-up, or by the last round, without any card being played or event firing."""
        return self._comes(counter) and counter.placement.enters != ON_PLAY and not self._is_awaited(counter)

    def _is_exposed(self, counter: Placed) -> bool:
        return self._is_placed(counter) and not (isinstance(counter, Soldier) and self.carrier(counter))

    def _at_first(self, fact: Fact) -> int:
        word, subject = fact[0], fact[1]
        match word:
            case "afoot" | "parked":
                return self.rules.home(subject) * self._is_exposed(subject)
            case "aboard":
                return self.rules.home(fact[2]) * self._is_aboard(subject, fact[2])
            case "scouted":
                tiles = self.geography.mask((*subject.side.scouted, *subject.side.controlled))
                for counter in subject.counters.values():
                    tiles |= self.rules.home(counter) * (counter.placement.scouted and self._is_placed(counter))
                return tiles
            case "plays":
                holds = sum(subject.side.deck.values()) > 1
            case "card" | "spare":
                pile = subject.force.side.deck if word == "card" else subject.force.side.supply
                holds = bool(pile.get(subject.id)) and subject not in self._lost
            case "awake" | "asleep":
                suppressed = getattr(subject.placement, "suppressed", False)
                holds = self._is_placed(subject) and suppressed == (word == "asleep")
            case "offstage":
                holds = self._comes(subject)
            case "exposed":
                holds = self._is_exposed(subject)
            case "seated":
                holds = fact[2][0].crew.get(fact[2][1]) is subject and self._is_aboard(subject, fact[2][0])
            case "free":
                holds = (sitter := subject[0].crew.get(subject[1])) is None or sitter in self._lost
            case "out":
                holds = not self._starts_in(subject, fact[2])
            case "mobile":
                holds = subject.placement.damage < subject.kind.immobilised_at
            case "controls":
                holds = fact[2] in subject.side.controlled
            case "off":
                stays = subject.placement.enters is None and not self.rules.exits(subject)
                holds = not (stays and subject.placement.tiles == (fact[2],) and self._comes(subject))
            case "standing":
                holds = subject not in self._lost
            case "riding":
                holds = self._is_aboard(subject, fact[2])
            case "hit":
                holds = subject in self._lost
            case "demolishes":
                holds = fact[2] in self._lost and may_demolish(self.scenario, subject.name, fact[2].structure)
            case _:
                return self._special_at_first(fact)
        return self.geography.everywhere * holds

    def _special_at_first(self, fact: Fact) -> int:
        subject = fact[1]
        match fact[0]:
            case "lies":
                return self.geography.spot(subject.token.tile)
            case "uncontrolled":
                return self.geography.everywhere & ~self.geography.mask(subject.side.controlled)
            case "damaged":
                holds = subject.placement.damage > 0
            case "boxed":
                holds = self.piles(subject.force, subject.id).boxed > 0 and subject not in self._lost
            case "awaited":
                holds = self._is_awaited(subject)
            case "joins":
                holds = self._is_placed(subject)
            case "unspent" | "unladen":
                holds = True
            case "spared" | "clear":
                holds = subject in self._lost
            case _:
                return 0  # The other facts follow from these.
        return self.geography.everywhere if holds else 0

    def tiles(self, word: Word, *about: object) -> Tiles:
        return self.geography.names(self.where(word, *about))

    def possible(self, use: Use) -> bool:
        return all(map(self._settled, use.needs))

    def givers(self, force: Force, action: str) -> dict[str, int]:
        """The cards that can take an action, each with its best value."""
        values: dict[str, int] = {}
        for use in filter(self.possible, self.rules.uses(force, action)):
            value = (use.action.value or 0) + (bonus(use.actor, action) if force.laws else 0)
            values[use.actor.id] = max(values.get(use.actor.id, 0), value)
        return values

    def able_to(self, force: Force, action: str) -> list[Soldier]:
        givers = self.givers(force, action)
        return [man for name, man in force.soldiers.items() if name in givers]

    def drivers(self, vehicle: Machine) -> set[str]:
        return {use.actor.id for use in self.rules.drivers(vehicle, *DRIVING) if self.possible(use)}

    def rides(self, man: Soldier) -> list[Machine]:
        """The vehicles that he can be in."""
        return [vehicle for vehicle in self.rules.rides(man) if self.ever("riding", man, vehicle)]

    def comes_to_hand(self, force: Force, card: str) -> bool:
        return card in force.cards and self.ever("card", force.cards[card])

    def bolsters(self, force: Force, card: str) -> bool:
        """Whether a card can be taken from the supply."""
        return card in force.army.cards and self.ever("bolsters", force, force.army.cards[card].squad)

    def piles(self, force: Force, card: str) -> Piles:
        left = copies_left(self.scenario, force.name, card)
        return Piles(force.side.deck.get(card, 0), force.side.supply.get(card, 0), UNBOUNDED if left is None else left)

    def origin(self, counter: Placed) -> tuple[tuple[str, ...], int]:
        """The tiles from which it may set out, and the first round in which it can."""
        return counter.placement.tiles, counter.first_round

    def times(self, cue: Cue) -> int:
        """How often an event can fire."""
        when = cue.event.when
        if not self.ever("fires", cue):
            return 0
        if not cue.event.repeat:
            return 1
        if isinstance(when, Trigger):
            return len(cue.pieces) if when.action == ("flee",) else UNBOUNDED
        return self.last_round - self.first_round + 1

    def copies(self, force: Force, card: str) -> int:
        """How many copies of a card can ever be in play."""
        in_play, spare, boxed = self.piles(force, card)
        gained = 0
        for source, copies in self.rules.gains[force].get(card, ()):
            gained += copies * (self.times(source[1]) if source[0] == "fires" else self.ever(*source))
        return in_play + (spare if spare and self.bolsters(force, card) else 0) + max(0, min(gained, boxed))
