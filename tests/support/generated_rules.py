"""Random special rules for property tests. With them a scenario can still be laid out, though perhaps not won."""

import random

from tests.support.generated import generated, some
from workbench.engine.verbs import FORBIDDABLE, TRIGGERS
from workbench.game.setup import setup_faults
from workbench.model.event import EFFECTS
from workbench.model.modifier import VALUED


class _Writer:
    def __init__(self, scenario, rng):
        self.scenario, self.rng = scenario, rng
        self.tracks = [f"k{index}" for index in range(rng.randint(1, 2))]
        self.tokens = [f"o{index}" for index in range(rng.randint(1, 2))]
        self.events = [f"e{index}" for index in rng.sample(range(9), rng.randint(2, 5))]

    def maybe(self, chance, **fields):
        return fields if self.rng.random() < chance else {}

    def tiles(self, most=3):
        return some(self.rng, self.scenario.tiles, 1, most)

    def side(self):
        return self.rng.choice(list(self.scenario.sides))

    def counters(self, side):
        placed = self.scenario.sides[side]
        return some(self.rng, [*placed.soldiers, *placed.vehicles], 1, 3)

    def cards(self, side):
        return some(self.rng, self.scenario.sides[side].deck, 1, 3)

    def named(self, ids):
        listed = some(self.rng, ids, 1, 2)
        return listed if self.rng.random() < 0.6 else {"of": listed}

    def goal(self, side, depth=2):
        rng = self.rng
        keys = {
            "control": lambda: self.named(self.scenario.tiles),
            "carry": lambda: self.named(self.tokens),
            "recover": lambda: self.named(self.tokens),
            "fired": lambda: self.named(self.events),
            "track": lambda: {track: rng.randint(1, 4) for track in some(rng, self.tracks, 1, 2)},
            "round": lambda: rng.randint(2, 6),
            "points": lambda: rng.randint(1, 3),
            "casualties": lambda: rng.randint(1, 3),
            "occupy": lambda: {"tile": self.tiles()[0], **self.maybe(0.4, of=self.counters(side))},
        }
        if depth:
            keys["not"] = lambda: self.goal(side, depth - 1)
            keys["enemy"] = lambda: self.goal(self.scenario.enemy(side), depth - 1)
            keys["any"] = lambda: [self.goal(side, depth - 1) for _ in range(2)]
        return {key: keys[key]() for key in some(rng, keys, 1, rng.choice([1, 1, 2]))}

    def who(self, side):
        return self.rng.choice(["it", "it", "all", self.counters(side), {"tiles": self.tiles()}])

    def effect(self, side):
        rng, fields = self.rng, self.maybe(0.3, side=self.side())
        side = fields.get("side", side)
        values = {
            "arrive": self.counters(side),
            "gain": {card: rng.randint(1, 2) for card in self.cards(side)},
            "fog": rng.randint(1, 2),
            "points": rng.choice([1, 1, 2, -1]),
            "track": {track: rng.choice([1, 2, -1]) for track in some(rng, self.tracks, 1, 2)},
            "scout": self.tiles(),
            "suppress": self.who(side),
            "rally": self.who(side),
            "attack": {"dice": rng.randint(1, 2), "target": self.who(side)},
        }
        kind = rng.choice(EFFECTS)
        return {kind: values[kind], **fields}

    def event(self, late):
        rng, side = self.rng, self.side()
        when = rng.choice(
            [
                None,
                rng.choice(["round-start", "round-end"]),
                {"enters": self.tiles(5), **self.maybe(0.3, units=self.counters(side))},
                {"action": some(rng, TRIGGERS, 2, 5), **self.maybe(0.3, units=self.cards(side))},
                {"card": rng.choice(["all", self.cards(side)]), **self.maybe(0.5, tiles=self.tiles(5))},
            ]
        )
        event = {"side": None if isinstance(when, dict) and rng.random() < 0.3 else side, "when": when}
        event |= self.maybe(0.4 if when else 1, if_=self.goal(side))
        if when:
            event |= self.maybe(0.3, roll=rng.randint(2, 10)) | self.maybe(0.5, repeat=True)
        effects = [self.effect(side) for _ in range(rng.randint(0, 3))]
        return event | {"do": effects + [{"arrive": [who], "side": own} for own, who in late if rng.random() < 0.4]}

    def modifier(self):
        rng, side = self.rng, self.side()
        changes = {
            "actions": {action: rng.choice([-1, -1, 1, 3]) for action in some(rng, VALUED, 2, 6)},
            "forbid": some(rng, FORBIDDABLE, 1, 4),
            "max_range": rng.randint(0, 2),
            "defence": rng.choice([-3, -1, 2]),
            "protected": True,
            "halt": self.tiles(4),
            "closed": self.tiles(2),
        }
        return (
            {key: changes[key] for key in some(rng, changes, 1, 2)}
            | self.maybe(0.6, side=side)
            | self.maybe(0.3, units=self.counters(side))
            | self.maybe(0.25, tiles=self.tiles(5))
            | self.maybe(0.1, carrying=rng.choice(self.tokens))
            | self.maybe(0.5, while_=self.goal(side))
        )

    def placement(self, side, name, placement):
        rng, card = self.rng, name if name in self.scenario.sides[side].units else self.cards(side)[0]
        if rng.random() < 0.15:
            placement = placement.replace(enters="on-event")
        elif placement.enters in (None, "on-play") and rng.random() < 0.25:
            placement = placement.replace(tile=[placement.tile, *self.tiles(2)][: rng.randint(1, 3)])
        return placement.replace(**self.maybe(0.5, cards={card: 2})) if placement.enters else placement

    def side_with_rules(self, name):
        side = self.scenario.sides[name]
        return side.replace(
            units={who: self.placement(name, who, each) for who, each in side.units.items()},
            vehicles={what: self.placement(name, what, each) for what, each in side.vehicles.items()},
            victory=[*side.victory, *(self.goal(name) for _ in range(self.rng.randint(0, 2)))],
        )

    def scenario_with_rules(self):
        rng, scenario = self.rng, self.scenario
        sides = {name: self.side_with_rules(name) for name in scenario.sides}
        late = [(n, who) for n, side in sides.items() for who, p in side.placements.items() if p.enters == "on-event"]
        starts = [each.home for side in sides.values() for each in side.placements.values()]
        return scenario.replace(
            sides=sides,
            tracks={name: rng.randint(0, 1) for name in self.tracks},
            tokens={
                name: {"tile": rng.choice([*starts, *self.tiles()]), **self.maybe(0.3, side=self.side())}
                for name in self.tokens
            },
            events={name: self.event(late) for name in self.events},
            modifiers={f"m{index}": self.modifier() for index in range(rng.randint(0, 4))},
            structures={
                name: each.replace(**self.maybe(0.3, demolishers=some(rng, sides, 0, 2)))
                for name, each in scenario.structures.items()
            },
            exits=[way.replace(**self.maybe(0.2, opens=self.goal(way.side))) for way in scenario.exits],
        )


def with_rules(scenario, seed):
    """A scenario without special rules, given some. Those that would win at set-up are drawn again."""
    rng = random.Random(seed)
    while faults := setup_faults(ruled := _Writer(scenario, rng).scenario_with_rules()):
        assert {fault.code for fault in faults} == {"already-won"}, faults
    return ruled


def ruled(seed):
    """A random scenario with random rules."""
    return with_rules(generated(seed), seed)
