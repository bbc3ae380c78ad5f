"""What a journey, or a seat, is worth."""

from typing import Final, final

from mypy_extensions import i64

from workbench.bots.compiled import style
from workbench.bots.compiled.errands import HOLD, HUNT, VISIT, WALK_IN, is_deed
from workbench.bots.compiled.orders import Orders
from workbench.bots.compiled.routes import ALL_THE_WAY, THEN_WALK, Route
from workbench.bots.compiled.style import ROUND
from workbench.bots.compiled.troops import Agent, Asset, Rig, faces
from workbench.engine import codes as c
from workbench.engine.combat import ANTITANK, ATTACK, NO_SHOT
from workbench.engine.movement import first_step
from workbench.engine.moves import STEP_BITS
from workbench.engine.pieces import Action, Counter, Tile, VehicleSeat, among

POINTLESS: Final = -50
FAINT: Final = 20
"""An urge below this is not worth a guide's time."""


@final
class Marching:
    """`set_out` gets one traveller ready, and `rate_tile` and `rate_route` then rate his journeys."""

    def __init__(self, orders: Orders) -> None:
        self.orders = orders
        self.state = orders.state
        self.own = orders.own
        self.atlas = orders.forecast.atlas
        self.prospects = orders.prospects
        self.eventful = len(orders.prospects.on_entering) > 0  # whether ending a journey can bring anything up
        self.moment: i64 = 0  # goes up with each decision
        self.turn: i64 = 0  # and this whenever the enemy may have moved
        self.briefed: i64 = 0
        self.guiding: i64 = 0  # the last moment at which the guide left his own aim to scout for another
        self.scouting_wanted_at: i64 = 0  # and at which anyone needed a tile scouted
        # The traveller.
        self.piece: Asset = orders.own.agents[0]
        self.leader = orders.own.agents[0]
        self.route = self.piece.route
        self.roams = False  # whether he may leave his route
        self.loss: i64 = 0
        self.danger_here: i64 = 0

    def take_aim(self, agent: Agent) -> None:
        if agent.aimed != self.moment:
            agent.aimed = self.moment
            self.orders.take_aim(agent)
            ride = agent.ride
            if ride is not None and ride.vehicle.tile is not agent.card.tile:
                agent.aim = ride.vehicle.tile

    def walk(self, agent: Agent) -> Route:
        gait = agent.gait if agent.walks_freely else i64(c.MOVE)
        return self.atlas.follow(agent.route, agent.card.tile, agent.aim, gait, c.FOOT, ALL_THE_WAY)

    def drive(self, rig: Rig, leader: Agent) -> Route:
        must_drive = leader.gait == c.NONE or (leader.ride is rig and not self.is_guiding(leader))
        shortfall = ALL_THE_WAY if must_drive else THEN_WALK
        gait = c.SCOUT if rig.navigates else c.MOVE
        return self.atlas.follow(rig.route, rig.vehicle.tile, leader.aim, gait, rig.vehicle.reach, shortfall)

    def leader_of(self, rig: Rig, aboard: Agent) -> Agent:
        """Whose aim the vehicle serves: the most pressing, and then the nearest."""
        leader = aboard
        for seat in rig.vehicle.seats:
            soldier = seat.soldier
            if soldier is not None and soldier is not aboard.card:
                other = self.own.agents[soldier.piece]
                self.take_aim(other)
                if self._claim(other, rig) > self._claim(leader, rig):
                    leader = other
        return leader

    def _claim(self, agent: Agent, rig: Rig) -> i64:
        claim = 8 * agent.rank - self.state.range_between(agent.aim, rig.vehicle.tile)
        # Those with something to do before leaving go first.
        return 64 * (claim - (40 if agent.task in (c.FLEE, HOLD) and agent.ride is not rig else 0)) - agent.card.piece

    def is_carried(self, agent: Agent, rig: Rig) -> bool:
        """Whether the vehicle that he is in will take him nearer to his aim."""
        driver = self.own.driver_of(rig)
        if driver is None or not driver.copies:
            return False
        leader = self.leader_of(rig, agent)
        route = self.drive(rig, leader)
        if not route.left() or not leader.urge:
            return False
        if leader is agent or agent.task == c.FLEE == leader.task:
            return True
        ahead = route.tiles[route.here + min(route.left(), rig.speed)]
        return self.state.range_between(agent.aim, ahead) < self.state.range_between(agent.aim, agent.card.tile)

    def brief_guide(self) -> None:
        """Mark the tiles that others need scouted, and send the guide to the most pressing."""
        guide = self.own.guide
        if self.briefed == self.moment or guide is None:
            return
        self.briefed = self.moment
        for agent in self.own.soldiers:
            self.take_aim(agent)
        # He finishes a job of his own first, but he does not leave or stand idle while others wait.
        highest = guide.rank if is_deed(guide.task) or guide.task <= VISIT else guide.rank * 2 // 3
        first: Tile | None = None
        urge: i64 = 0
        for agent in self.own.soldiers:
            keen = agent.urge >= FAINT and (agent.task != HUNT or agent.urge > agent.shot)
            if keen and agent.able and (agent.gait == c.MOVE or agent.card.seat is not None):
                gap = self._mark_gaps(agent)
                if gap is not None and agent.rank > highest:
                    first, urge, highest = gap, agent.urge, agent.rank
        if first is not None:
            ride = self.own.guide_ride
            fetching = ride is not None and ride.vehicle.tile is not guide.card.tile
            guide.aim = ride.vehicle.tile if ride is not None and fetching else first
            guide.urge, guide.rank = urge, highest + (-1 if ride is None else 1)
            self.guiding = self.moment

    def _mark_gaps(self, agent: Agent) -> Tile | None:
        seat = agent.card.seat
        if seat is not None and self.is_carried(agent, self.own.rigs[seat.vehicle.index]):
            rig = self.own.rigs[seat.vehicle.index]
            if rig.navigates:
                return None
            route = rig.route
        elif agent.gait == c.MOVE:
            route = self.walk(agent)
        else:
            return None
        first: Tile | None = None
        # A hunter need not go all the way.
        end: i64 = len(route.tiles)
        if agent.task == HUNT:
            end = min(end - 1, route.here + 3)
        for index in range(route.here + 1, end):
            tile = route.tiles[index]
            if not tile.scouted & self.own.side.bit:
                spot = self.atlas.spots[tile.index]
                before = spot.wanted if spot.wanted_at == self.moment else i64(0)
                spot.wanted = max(before, agent.urge) + min(before, agent.urge) // 4
                spot.wanted_at = self.scouting_wanted_at = self.moment
                if first is None:
                    first = tile
        return first

    def danger(self, piece: Asset, tile: Tile) -> i64:
        """The hits that it would take there in a round if every enemy fired at it, in hundredths."""
        counter, spot = piece.counter, self.atlas.spots[tile.index]
        key = (counter.defence + 1) << 12 | counter.armour + 1
        if self.orders.ruled:
            key = counter.piece + 1 << 32
        if spot.danger_key != key or spot.danger_at != self.turn:
            total = self.prospects.peril(counter, tile) if self.orders.ruled else i64(0)
            shelter = self._shelter(counter, tile) if self.orders.ruled else i64(0)
            for enemy in self.orders.enemy.soldiers:
                if not enemy.able or enemy.delay > ROUND or not enemy.dice + enemy.antitank:
                    continue
                # Where he will shoot from is not known, so low cover is left out.
                steps = self.state.range_between(enemy.card.tile, tile)
                if steps > enemy.card.influence.max_range:
                    continue
                shot = enemy.dice * faces(ATTACK.total_against(counter, tile, None, steps) + shelter)
                if enemy.antitank:
                    shot = max(
                        shot, enemy.antitank * faces(ANTITANK.total_against(counter, tile, None, steps) + shelter)
                    )
                total += shot * enemy.plays
            spot.danger, spot.danger_key, spot.danger_at = total, key, self.turn
        return spot.danger

    def _shelter(self, counter: Counter, tile: Tile) -> i64:
        """M4, M5: how much more defence it would have there than it has now."""
        shelter = -counter.influence.defence
        for modifier in self.state.special.modifiers:
            changes = modifier.changes
            if modifier.in_force and (changes.defence or changes.protected) and among(counter, modifier.counters):
                if modifier.would_touch(counter, tile):
                    shelter += i64(NO_SHOT) if changes.protected else i64(changes.defence)
        return shelter

    def set_out(self, agent: Agent) -> None:
        self.take_aim(agent)
        seat = agent.card.seat
        if agent is self.own.guide or agent.scouts:
            self.brief_guide()
        if seat is None:
            self.piece = self.leader = agent
            self.route = self.walk(agent)
        else:
            self.piece = rig = self.own.rigs[seat.vehicle.index]
            self.leader = self.leader_of(rig, agent)
            self.route = self.drive(rig, self.leader)
        self.roams = self.leader.task == HUNT and not self.is_guiding(self.leader)
        self.loss = max(self.piece.bounty, self.leader.bounty) * style.RISK
        self.loss += self.piece.hunted * style.TIMID
        self.danger_here = c.NONE

    def ceiling(self, action: Action) -> i64:
        """No journey by this action is likely to score more, so a better action saves listing them."""
        most = self.leader.urge * min(action.value, self.route.left()) + self.prospects.lure
        if self.scouting_wanted_at == self.moment and action.verb in (c.SCOUT, c.NAVIGATE):
            return most + 10_000
        if not self.roams and not most:
            return 0
        self.danger_here = self.danger(self.piece, self.piece.counter.tile)
        return most + self.danger_here * self.loss // 20_000

    def is_guiding(self, agent: Agent) -> bool:
        return self.guiding == self.moment and agent is self.own.guide

    def rate_tile(self, tile: Tile) -> i64:
        score = self._rate_ground(tile)
        if self.eventful:
            outcome = self.prospects.of_entering(self.piece, tile)
            # He picks where to stop, but only a harm that will pass keeps him from his errand.
            free = self.roams or score <= 0 or self.prospects.is_waited_out(tile)
            floor = score + outcome if free else min(score, self.leader.urge // 2) + outcome // 16
            return max(score + outcome, floor)
        return score

    def _rate_ground(self, tile: Tile) -> i64:
        route, urge, start = self.route, self.leader.urge, self.piece.counter.tile
        place = route.place(tile)
        steps = place - route.here
        if place == c.NONE:
            if not self.roams:
                return POINTLESS - urge
            distance = self.state.range_between(route.aim, start)
            steps = distance - self.state.range_between(route.aim, tile)
            if route.left() != distance:
                steps = min(0, steps)
        if self.danger_here == c.NONE:
            self.danger_here = self.danger(self.piece, start)
        safety = (self.danger_here - self.danger(self.piece, tile)) * self.loss // 10_000
        if not self.roams:
            # No danger keeps him from his errand.
            return urge * steps + max(safety, -urge // 2) if steps > 0 else i64(POINTLESS)
        # Each step nearer gains a hunter less, and the last gains the enemy as much.
        return (urge * steps if steps <= 1 else urge * (steps + 1) // 2) + safety - 5

    def rate_route(self, steps: i64) -> i64:
        """A Scout or a Navigate."""
        side = self.own.side
        start = tile = self.piece.counter.tile
        opened: i64 = 0
        cost: i64 = 0
        while steps:
            tile, steps = first_step(tile, steps), steps >> STEP_BITS
            if not tile.scouted & side.bit:
                spot = self.atlas.spots[tile.index]
                if spot.wanted_at == self.moment:
                    opened += spot.wanted * style.SCOUT_AHEAD // 100
                cost += i64(style.FOG) if side.fog.supply else i64(1)
        if self.is_guiding(self.leader):
            if start is self.leader.aim:
                # His own tile is unscouted, so he must leave it and come back.
                return self.leader.urge // 2 + opened - cost
            if opened and self.route.place(self.leader.aim) != c.NONE and self.route.left() <= self.leader.speed:
                return self.leader.urge + opened - cost + tile.cover
        return self.rate_tile(tile) + opened - cost

    def rate_seat(self, agent: Agent, seat: VehicleSeat | None) -> i64:
        """What it is worth to him to be where he now is, against standing on foot."""
        if seat is None:
            return 0
        self.take_aim(agent)
        if agent is self.own.guide:
            self.brief_guide()
        rig, tile = self.own.rigs[seat.vehicle.index], agent.card.tile
        if agent.task == WALK_IN and self.state.range_between(agent.post, tile) <= 1:
            return -2 * agent.urge
        if (self.own.guide_ride if self.is_guiding(agent) else agent.ride) is rig:
            return 2 * agent.urge + (20 if seat is rig.wheel else 0)
        leader = self.leader_of(rig, agent)
        if leader.ride is rig and leader.task == c.FLEE and not self._may_leave_by(agent, leader.post):
            return -3 * leader.urge
        value = (self.danger(agent, tile) - self.danger(rig, tile)) * agent.bounty * style.RISK // 10_000
        value += style.GUN * max(0, rig.dice - agent.own_dice)
        if self.is_carried(agent, rig):
            value = max(0, value) + agent.urge * style.RIDE // 100
        elif agent.task != HUNT or self.is_guiding(agent):
            value = min(value, agent.urge // 4)
        if leader is not agent and leader.urge and self.own.driver_of(rig) is agent and self.drive(rig, leader).left():
            value += leader.urge // 2
        return value

    def _may_leave_by(self, agent: Agent, tile: Tile) -> bool:
        for way in self.orders.forecast.exits:
            if way.tile is tile and among(agent.card, way.counters):
                return agent.task in (c.FLEE, HUNT)
        return False
