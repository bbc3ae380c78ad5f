"""The jobs that a goal breaks into, who would do each, and how long that would take."""

from typing import Final, final

from mypy_extensions import i64

from workbench.bots.compiled.routes import Atlas
from workbench.bots.compiled.style import CROWD, NEVER, ROUND
from workbench.bots.compiled.troops import Agent, Asset, Rig, Troops, faces
from workbench.engine import codes as c
from workbench.engine.combat import ANTITANK, ATTACK
from workbench.engine.pieces import Side, Structure, Tile

# An agent's task is one of these, or the verb CONTROL, DEMOLISH, REPAIR or FLEE.
HOLD: Final = -2
HUNT: Final = -3
AN_AGE: Final = 40 * ROUND


@final
class Site:
    """A structure to demolish or, without one, a tile to control."""

    def __init__(self, tile: Tile, structure: Structure | None) -> None:
        self.tile = tile
        self.structure = structure
        self.verb: i64 = c.CONTROL if structure is None else c.DEMOLISH
        self.buildings: list[Structure] = []  # those that score for whoever controls the tile
        self.leaning: i64 = 0  # time added, which varies from game to game
        self.value: i64 = 0  # how much the side wants it
        self.chosen = False

    def points(self) -> i64:
        structure = self.structure
        if structure is not None:
            return structure.points
        total = self.tile.points
        for each in self.buildings:
            if each.standing:
                total += each.points
        return total

    def is_open(self, side: Side) -> bool:
        structure = self.structure
        return self.tile.controller != side.index if structure is None else structure.standing

    def suits(self, agent: Agent) -> bool:
        return agent.able and (agent.controls if self.verb == c.CONTROL else agent.demolish > 0)


@final
class Errand:
    def __init__(self, agent: Agent, task: i64, tile: Tile, ride: Rig | None, sole: bool) -> None:
        self.agent = agent
        self.task = task
        self.tile = tile
        self.ride = ride
        self.sole = sole  # whether nobody could take his place
        self.share: i64 = 0


@final
class Project:
    """One way to win, as errands in the order of their doing."""

    def __init__(self) -> None:
        self.errands: list[Errand] = []
        self.sites: list[Site] = []
        self.other_sites: list[Site] = []  # that would serve as well
        self.prey: list[Asset] = []
        self.other_prey: list[Asset] = []
        self.needs_casualties = False
        self.counts_points = False
        self.shooting: i64 = 0  # the time that its kills take
        self.waiting: i64 = 0  # the time before it can be won at all
        self.time: i64 = 0
        self.weight: i64 = 0  # 100 for the side's nearest

    def clear(self) -> None:
        if self.errands:
            self.errands = []
        if self.sites:
            self.sites, self.other_sites = [], []
        if self.prey or self.other_prey:
            self.prey, self.other_prey = [], []
        self.needs_casualties = self.counts_points = False
        self.shooting = self.waiting = 0

    def add(self, agent: Agent, task: i64, tile: Tile, ride: Rig | None, sole: bool, done: i64) -> None:
        self.errands.append(Errand(agent, task, tile, ride, sole))
        agent.busy, agent.at, agent.last_task = done, tile, task


def travel_time(troops: Troops, atlas: Atlas, agent: Agent, end: Tile) -> i64:
    """From where his earlier errands leave him."""
    start = agent.at
    steps = troops.state.range_between(end, start)
    if steps <= 0:
        return 0 if steps == 0 else NEVER
    time: i64 = NEVER
    if agent.walks_freely:
        time = (steps + agent.speed - 1) // agent.speed * agent.pace
    elif agent.gait == c.MOVE and atlas.connects(start, end, c.FOOT):
        time = (steps + agent.speed - 1) // agent.speed * agent.pace
        if not end.scouted & troops.side.bit:
            time += steps * ROUND // 3
    seat = agent.card.seat
    if seat is not None:
        rig = troops.rigs[seat.vehicle.index]
        driver = rig.driver
        if driver is not None and (time < NEVER or atlas.connects(start, end, rig.vehicle.reach)):
            last_step = agent.pace + ROUND if end.access > rig.vehicle.reach else i64(0)
            time = min(time, driving_time(troops, rig, driver, steps, end) + last_step)
    return time


def driving_time(troops: Troops, rig: Rig, driver: Agent, steps: i64, end: Tile) -> i64:
    speed = rig.speed if end.scouted & troops.side.bit else max(1, rig.speed - 1)
    return (steps + speed - 1) // speed * driver.pace


def hit_time(troops: Troops, target: Asset) -> i64:
    """The time for all of a side's guns to hit a counter once, from nearby."""
    counter = target.counter
    rate = troops.fire * faces(ATTACK.total_against(counter, counter.tile, None, 2))
    if counter.armour != c.NONE:
        rate = max(rate, troops.heavy_fire * faces(ANTITANK.total_against(counter, counter.tile, None, 2)))
    return 130 * ROUND // rate + 1 if rate else i64(NEVER)


def kill_time(troops: Troops, enemy: Troops, target: Asset) -> i64:
    counter = target.counter
    if not counter.remains():
        return NEVER
    each = hit_time(troops, target)
    if each >= NEVER:
        return NEVER
    time = target.hits * each
    if isinstance(target, Agent):
        time += target.spare * each * 2 // 3 + target.delay
        seat = target.card.seat
        if seat is not None:
            # Its owner will put the hits on someone else for as long as he can.
            rig = enemy.rigs[seat.vehicle.index]
            time += min(AN_AGE, min(rig.hits, target.hits + 1) * hit_time(troops, rig))
    nearest: i64 = NEVER
    shooters: i64 = 0
    for agent in troops.soldiers:
        if shooters == CROWD:
            break
        if agent.able and agent.dice + agent.antitank:
            shooters += 1
            steps = troops.state.range_between(counter.tile, agent.card.tile)
            if steps != c.NONE:
                nearest = min(nearest, steps)
    return time + (i64(AN_AGE) if nearest == NEVER else nearest * ROUND // 3)
