"""The jobs that a goal breaks into, who would do each, and how long that would take."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, final

from mypy_extensions import i64

from workbench.bots.compiled.routes import Atlas
from workbench.bots.compiled.style import CROWD, NEVER, OTHERS_DOING, ROUND
from workbench.bots.compiled.troops import Agent, Asset, Rig, Troops, faces
from workbench.engine import codes as c
from workbench.engine.combat import ANTITANK, ATTACK
from workbench.engine.goals import Goal
from workbench.engine.markers import Token
from workbench.engine.pieces import Counter, Side, Structure, Tile, Vehicle
from workbench.engine.special import Event, Modifier

if TYPE_CHECKING:
    from workbench.bots.compiled.planner import Planner

# An agent's task is one of these, or the verb CONTROL, DEMOLISH, REPAIR, FLEE, PICKUP or USE.
HOLD: Final = -2
HUNT: Final = -3
VISIT: Final = -4  # to end a journey on a tile
WALK_IN: Final = -5  # to do so on foot
AN_AGE: Final = 40 * ROUND


def is_deed(task: i64) -> bool:
    """Whether it is done with one card, on the spot, by one who then stays."""
    return task in (c.CONTROL, c.DEMOLISH, c.PICKUP, c.USE)


@final
class Site:
    """A structure to demolish or, without one, a tile to control."""

    def __init__(self, tile: Tile, structure: Structure | None, allowed: bool = True) -> None:
        self.tile = tile
        self.structure = structure
        self.allowed = allowed  # O2, D5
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

    def is_held(self, side: Side) -> bool:
        return self.verb == c.CONTROL and self.tile.controller == side.index

    def suits(self, agent: Agent) -> bool:
        return agent.able and (agent.controls if self.verb == c.CONTROL else agent.demolish > 0 and self.allowed)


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
        self.goal: Goal | None = None  # the victory entry, if it serves one
        self.errands: list[Errand] = []
        self.sites: list[Site] = []
        self.other_sites: list[Site] = []  # that would serve as well
        self.prey: list[Asset] = []
        self.other_prey: list[Asset] = []
        self.held: list[Site] = []  # that must be kept
        self.tokens: list[Token] = []  # to pick up
        self.bearers: list[Agent] = []  # of those that it has
        self.events: list[Event] = []  # that must fire
        self.lifted: list[Modifier] = []  # that must end
        self.takes_tokens_out = False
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
        if self.held or self.tokens or self.bearers or self.events or self.lifted:
            self.held, self.tokens, self.bearers, self.events, self.lifted = [], [], [], [], []
        self.needs_casualties = self.counts_points = self.takes_tokens_out = False
        self.shooting = self.waiting = 0

    def add(self, agent: Agent, task: i64, tile: Tile, ride: Rig | None, sole: bool, done: i64) -> None:
        self.errands.append(Errand(agent, task, tile, ride, sole))
        agent.busy, agent.at, agent.last_task = done, tile, task

    def share_out(self) -> None:
        """Note how much of its time each errand's soldier is busy for, once it is planned."""
        longest = self.shooting + 1
        for errand in self.errands:
            longest = max(longest, errand.agent.busy)
        for errand in self.errands:
            errand.share = 100 * errand.agent.busy // longest


@final
class Bookmark:
    """A point in the planning of a project, to go back to after trying something."""

    def __init__(self, planner: Planner) -> None:
        self.planner = planner
        self.project = project = planner.project
        self.sizes = (len(project.errands), len(project.sites), len(project.other_sites), len(project.held))
        self.hunts = (len(project.prey), len(project.other_prey), project.needs_casualties)
        self.rules = (len(project.tokens), len(project.bearers), len(project.events), len(project.lifted))
        self.times = (project.shooting, project.waiting, len(planner.opening))
        self.soldiers = [(agent.busy, agent.at, agent.last_task) for agent in planner.troops.soldiers]

    def time_if(self, possible: bool) -> i64:
        """The time that the project takes with what has been tried since, which is then taken back."""
        time = min(NEVER - 1, self.planner.time()) if possible else i64(NEVER)
        self.go_back()
        return time

    def go_back(self) -> None:
        project = self.project
        errands, sites, other_sites, held = self.sizes
        prey, other_prey, project.needs_casualties = self.hunts
        tokens, bearers, events, lifted = self.rules
        project.shooting, project.waiting, opening = self.times
        while len(project.sites) > sites:
            project.sites.pop().chosen = False
        _cut(project.errands, errands)
        _cut(project.other_sites, other_sites)
        _cut(project.held, held)
        _cut(project.prey, prey)
        _cut(project.other_prey, other_prey)
        _cut(project.tokens, tokens)
        _cut(project.bearers, bearers)
        _cut(project.events, events)
        _cut(project.lifted, lifted)
        _cut(self.planner.opening, opening)
        for index, agent in enumerate(self.planner.troops.soldiers):
            agent.busy, agent.at, agent.last_task = self.soldiers[index]


def _cut(items: list[Any], size: int) -> None:
    while len(items) > size:
        items.pop()


def next_to(counter: Counter, side: Side) -> Tile:
    """The handiest tile for it to step to, or its own if there is none."""
    reach = counter.reach if isinstance(counter, Vehicle) else i64(c.FOOT)
    best, highest = counter.tile, i64(c.NONE)
    for tile in counter.tile.neighbours:
        appeal = 100 * i64(tile.scouted & side.bit != 0) + tile.cover - 2 * tile.access + 10
        if tile.access <= reach and not counter.influence.closes(tile.index) and appeal > highest:
            best, highest = tile, appeal
    return best


def steps_for(atlas: Atlas, piece: Asset, start: Tile, end: Tile) -> i64:
    """Around closed tiles or, if they leave no way, through those that may yet open. NONE if it cannot get there."""
    steps = atlas.steps(piece.counter.influence, start, end)
    return atlas.steps(piece.lasting, start, end) if steps == c.NONE else steps


def travel_time(troops: Troops, atlas: Atlas, agent: Agent, end: Tile) -> i64:
    """From where his earlier errands leave him."""
    start = agent.at
    steps = troops.state.range_between(end, start)
    if steps <= 0:
        return 0 if steps == 0 else NEVER
    time: i64 = NEVER
    walk = steps_for(atlas, agent, start, end) if agent.card.influence.hinders else steps
    if walk != c.NONE and (agent.walks_freely or (agent.gait == c.MOVE and atlas.connects(start, end, c.FOOT))):
        time = (walk + agent.speed - 1) // agent.speed * agent.pace
        if not agent.walks_freely and not end.scouted & troops.side.bit:
            time += walk * ROUND // 3
    seat = agent.card.seat
    if seat is not None:
        rig = troops.rigs[seat.vehicle.index]
        driver = rig.driver
        if rig.vehicle.influence.hinders:
            steps = steps_for(atlas, rig, start, end)
        if driver is not None and steps != c.NONE and (time < NEVER or atlas.connects(start, end, rig.vehicle.reach)):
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
    if not counter.remains() or target.lasting.protected:
        return NEVER
    each = hit_time(troops, target)
    if each >= NEVER:
        return NEVER
    time = target.hits * each + OTHERS_DOING * i64(counter.influence.protected)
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
