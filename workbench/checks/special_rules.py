"""The rules by which events, their effects, tokens and modifiers bring facts about. `rules` adds the ordinary ones."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from workbench.checks.facts import Fact
from workbench.checks.forces import (
    Actor,
    Cue,
    Force,
    Incident,
    Item,
    Law,
    Machine,
    Placed,
    Soldier,
    forces_of,
    incidents_of,
    rides_of,
)
from workbench.checks.geography import ANYWHERE, Geography
from workbench.checks.laws import forbidding
from workbench.checks.rule import Rule, clear
from workbench.engine import codes as c
from workbench.model.event import ALL, IT, Effect, OnTiles, Trigger
from workbench.model.roster import FOG
from workbench.model.scenario import Scenario
from workbench.model.unit import ON_EVENT


class Outcome(NamedTuple):
    """An effect of an event, and the side that it happens to."""

    cue: Cue
    effect: Effect
    force: Force


class Gain(NamedTuple):
    """D2, F2: so many copies of a card come from the box each time that a fact comes about."""

    source: Fact
    copies: int


class SpecialRules:
    def __init__(self, scenario: Scenario, geography: Geography) -> None:
        self.scenario, self.geography = scenario, geography
        self.forces = forces_of(scenario)
        self.incidents = incidents_of(scenario, self.forces)
        self.items = {name: Item(name, token) for name, token in scenario.tokens.items()}
        self.laws = [law for force in self.forces.values() for law in force.laws]
        self.outcomes: defaultdict[str, list[Outcome]] = defaultdict(list)
        """By the key of their effect."""
        for cue in (cue for incident in self.incidents.values() for cue in incident.cues):
            for effect in cue.event.do:
                self.outcomes[effect.kind].append(Outcome(cue, effect, self.forces.get(effect.side or "", cue.force)))
        self.tracks: dict[str, list[tuple[Cue, int]]] = {name: [] for name in scenario.tracks}
        """The events that move each, and by how much."""
        for cue, effect, _ in self.outcomes["track"]:
            for track, amount in (effect.track or {}).items():
                self.tracks.get(track, []).append((cue, amount))
        self.gains: dict[Force, dict[str, list[Gain]]] = {force: {} for force in self.forces.values()}
        for force, source, card, copies in self._all_gains():
            self.gains[force].setdefault(card, []).append(Gain(source, copies))
        # Not a method: a cache of one is a cycle, which would leave all the rules to the garbage collector.
        self.rides = cache(rides_of)

    def _all_gains(self) -> Iterator[tuple[Force, Fact, str, int]]:
        for cue, effect, force in self.outcomes["gain"]:
            yield from ((force, ("fires", cue), card, copies) for card, copies in (effect.gain or {}).items() if copies)
        for force in self.forces.values():
            for counter in (each for each in force.counters.values() if each.placement.cards and each.host is each):
                cards = counter.placement.cards.items()
                yield from ((force, ("joins", counter), card, copies) for card, copies in cards if copies)

    def home(self, counter: Placed) -> int:
        """The tiles on which it may start."""
        return self.geography.spots(counter.placement.tiles)

    def _ours(self, kind: str, force: Force) -> Iterator[Outcome]:
        return (each for each in self.outcomes[kind] if each.force is force)

    def _places(self, man: Soldier) -> Iterator[tuple[Fact, tuple[Placed, ...]]]:
        """Each way for him to be on a tile, with the counters that it keeps there."""
        yield ("afoot", man), (man,)
        yield from ((("aboard", man, vehicle), (man, vehicle)) for vehicle in self.rides(man))

    # Events: E1 to E8.

    def _fired(self, incident: Incident) -> Iterator[Rule]:
        return (Rule((("fires", cue),)) for cue in incident.cues)

    def _fires(self, cue: Cue) -> Iterator[Rule]:
        if isinstance(cue.event.when, Trigger):
            yield from (Rule((("sets_off", cue, piece),)) for piece in cue.pieces)
        else:
            yield Rule(cue.needs)

    def _sets_off(self, cue: Cue, piece: Actor | Machine) -> Iterator[Rule]:
        when = cue.event.when
        assert isinstance(when, Trigger)
        if when.enters is not None:
            yield Rule((("steps", piece), *cue.needs), on=self.geography.spots(when.enters))
        elif when.action is not None:
            yield from (Rule((("does", piece, verb), *cue.needs)) for verb in dict.fromkeys(when.action))
        elif when.tiles is None:
            yield Rule((("acts", piece), *cue.needs), c.USE, cue)
        elif isinstance(piece, Soldier):
            on = self.geography.spots(when.tiles)
            for there, pins in self._places(piece):
                yield Rule((("acts", piece), there, *cue.needs), c.USE, cue, pins, on=on)

    # Effects: F1 to F8.

    def bringing(self, counter: Placed) -> list[Cue]:
        """Those that name it, or the vehicle that he comes in, in an `arrive`."""
        name = counter.host.id
        return [cue for cue, effect, _ in self._ours("arrive", counter.force) if name in (effect.arrive or ())]

    def _arrives(self, counter: Placed) -> Iterator[Rule]:
        return (Rule((("fires", cue), ("awaited", counter))) for cue in self.bringing(counter))

    def _on_arrival(self, counter: Placed, on: int = ANYWHERE) -> list[Rule]:
        """For what holds of a counter as soon as an event has brought it on."""
        return [Rule((("arrives", counter),), on=on)] if counter.placement.enters == ON_EVENT else []

    def _gaining(self, actor: Actor) -> Iterator[Rule]:
        return (Rule((gain.source, ("boxed", actor))) for gain in self.gains[actor.force].get(actor.id, ()))

    def _swelling(self, force: Force) -> Iterator[Rule]:
        """The ways for a deck to grow without a card being played."""
        yield from (Rule((gain.source,)) for gains in self.gains[force].values() for gain in gains)
        if force.side.supply.get(FOG):
            yield from (Rule((("fires", cue),)) for cue, effect, _ in self._ours("fog", force) if effect.fog)

    def _revealing(self, force: Force) -> Iterator[Rule]:
        for cue, effect, _ in self._ours("scout", force):
            yield Rule((("fires", cue),), on=self.geography.spots(effect.scout or ()))
        for counter in (each for each in force.counters.values() if each.placement.scouted and each.host is each):
            yield from self._on_arrival(counter, self.home(counter))

    def _aiming(self, kind: str, target: Placed) -> Iterator[Rule]:
        """WHO: the ways for an effect to fall on a vehicle, or on a soldier who is on foot."""
        there: Fact = ("afoot" if isinstance(target, Soldier) else "parked", target)
        exposed: Fact = ("exposed", target)
        for cue, effect, force in self.outcomes[kind]:
            who = effect.who
            if isinstance(who, OnTiles):
                if force is target.force or effect.side is None:
                    yield Rule((there, ("fires", cue)), on=self.geography.spots(who.tiles))
            elif who != IT:
                if force is target.force and (who == ALL or target.id in (who or ())):
                    yield Rule((exposed, ("fires", cue)))
            elif cue.force is target.force and isinstance(cue.event.when, Trigger):
                for piece in cue.pieces:
                    if piece is target:
                        yield Rule((exposed, ("sets_off", cue, piece)))
                    elif cue.event.when.enters is None and isinstance(piece, Soldier) and target in self.rides(piece):
                        yield Rule((("riding", piece, target), ("sets_off", cue, piece)))

    def _rallying(self, man: Soldier) -> Iterator[Rule]:
        """Only one who starts suppressed needs this, and he starts on foot. But a game can have him anywhere."""
        for counter in (man, *self.rides(man)) if self.outcomes["rally"] else ():
            aboard: tuple[Fact, ...] = () if counter is man else (("riding", man, counter),)
            yield from (
                Rule((*each.needs, *aboard, ("asleep", man)), on=each.on) for each in self._aiming("rally", counter)
            )
        for cue, effect, _ in self._ours("rally", man.force):
            if isinstance(effect.who, tuple) and man.id in effect.who:  # F7: even aboard
                yield Rule((("fires", cue), ("asleep", man)))

    # Tokens: T1, T2.

    def takers(self, item: Item) -> list[Soldier]:
        forces = [self.forces[item.token.side]] if item.token.side in self.forces else self.forces.values()
        return [man for force in forces for man in force.soldiers.values()]

    def _lies(self, item: Item) -> Iterator[Rule]:
        return (Rule((("carries", man, item), ("at", man), ("dead", man))) for man in self.takers(item))

    def _carries(self, man: Soldier, item: Item) -> Iterator[Rule]:
        allowed = clear(forbidding(man, "pickup"), man)
        for there, pins in self._places(man) if man in self.takers(item) else ():
            yield Rule((("acts", man), ("lies", item), there, *allowed, ("in_time", man)), c.PICKUP, item, pins)

    def _carried(self, force: Force, item: Item) -> Iterator[Rule]:
        return (Rule((("carries", man, item),)) for man in force.soldiers.values())

    def _recovered(self, force: Force, item: Item) -> Iterator[Rule]:
        return (Rule((("carries", man, item), ("fled", man))) for man in force.soldiers.values())

    # Modifiers.

    def _untouched(self, law: Law, piece: Actor | Placed) -> Iterator[Rule]:
        """Wherever it stands."""
        if law.modifier.condition is not None:
            yield Rule((("lifted", law),))
        if law.modifier.carrying is not None:
            yield Rule((("unladen", piece, law),))

    def _spared(self, law: Law, piece: Actor | Placed) -> Iterator[Rule]:
        yield from self._untouched(law, piece)
        if law.modifier.tiles is not None:
            yield Rule((("at", piece),), on=~self.geography.mask(law.modifier.tiles))

    def _clear(self, law: Law, piece: Actor | Placed) -> Iterator[Rule]:
        yield from self._untouched(law, piece)
        if law.modifier.tiles is not None:
            yield Rule((), on=~self.geography.mask(law.modifier.tiles))

    def _passable(self, law: Law, mover: Placed) -> Iterator[Rule]:
        yield Rule((), on=~self.geography.mask(law.modifier.closed))
        yield Rule((("spared", law, mover),))

    def _near(self, law: Law, man: Soldier, target: Placed) -> Iterator[Rule]:
        """Only the prover asks, and it takes the target as near enough once it is."""
        yield Rule((("spared", law, man),))
        yield Rule((("at", target), ("at", man)))
        if law.modifier.max_range:
            yield Rule((("at", target),), before=("at", man))
