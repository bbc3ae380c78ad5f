"""Breaking a goal into errands, and giving each to whoever would do it soonest."""

from __future__ import annotations

from typing import assert_never, final

from mypy_extensions import i64

from workbench.bots.compiled.errands import (
    AN_AGE,
    HOLD,
    Project,
    Site,
    driving_time,
    hit_time,
    kill_time,
    steps_for,
    travel_time,
)
from workbench.bots.compiled.fetching import Fetcher
from workbench.bots.compiled.routes import Atlas
from workbench.bots.compiled.schemes import Schemer
from workbench.bots.compiled.situation import contested_tiles
from workbench.bots.compiled.style import NEVER, ROUND
from workbench.bots.compiled.troops import Agent, Asset, Rig, Troops, chance
from workbench.engine import codes as c
from workbench.engine.goals import Condition, Goal, GoalState, demolishers
from workbench.engine.moves import FIRST_STRUCTURE
from workbench.engine.pieces import Counter, Tile, among
from workbench.engine.state import Exit


@final
class Planner:
    """`open` starts a project, and the other methods add to it and say whether that can be done."""

    def __init__(self, troops: Troops, enemy: Troops) -> None:
        self.state = state = troops.state
        self.troops = troops
        self.enemy = enemy
        self.side = side = troops.side
        self.atlas = Atlas(state, side)
        self.structures = [Site(each.tile, each, each.demolishers & side.bit != 0) for each in state.structures]
        by_tile = {int(tile.index): Site(tile, None) for tile in state.markers}
        for each in state.structures:
            if not side.demolishes:
                by_tile.setdefault(each.tile.index, Site(each.tile, None)).buildings.append(each)
        self.scoring = (self.structures if side.demolishes else []) + list(by_tile.values())
        self.sites = self.scoring + [site for site in self.structures if site.allowed and not side.demolishes]
        self.sites += [Site(tile, None) for tile in contested_tiles(state) if int(tile.index) not in by_tile]
        self.exits = [way for way in state.exits if way.side is side]
        self.project = Project()
        self.opening: list[Exit] = []  # the shut exits that the project already works to open
        self.schemer: Schemer = Schemer(self)
        self.fetcher: Fetcher = Fetcher(self)

    def open(self, project: Project) -> None:
        self.project = project
        project.clear()
        self.schemer.effort = 0
        if self.opening:
            self.opening = []
        for agent in self.troops.soldiers:
            agent.busy, agent.at, agent.last_task = agent.delay, agent.card.tile, c.NONE

    def time(self) -> i64:
        """Soldiers work side by side, but they share one deck."""
        longest = total = self.project.shooting
        for agent in self.troops.soldiers:
            if agent.last_task != c.NONE:
                longest = max(longest, agent.busy)
                total += agent.busy
        return max(self.project.waiting, longest + (total - longest) // 3)

    def digest(self, digest: i64) -> i64:
        """A number that changes when plans are out of date: a counter, a site or an exit is lost or gained."""
        for agent in self.troops.soldiers:
            card = agent.card
            idle = card.in_use() == 0
            digest = digest * 11 + (max(card.status, c.SUPPRESSED) + 4 * i64(idle)) & 0xFFFFFFFFFFFF
        for rig in self.troops.rigs:
            digest = digest * 11 + 2 * rig.vehicle.status + i64(rig.vehicle.immobilised()) & 0xFFFFFFFFFFFF
        for site in self.sites:
            digest = digest * 3 + i64(site.is_open(self.side)) & 0xFFFFFFFFFFFF
        for way in self.exits:
            digest = digest * 3 + i64(way.opens.holds()) & 0xFFFFFFFFFFFF
        return digest

    def meet(self, goal: Goal) -> bool:
        """Plan a goal's conditions, and say whether all can be met. Leaving and standing still come last."""
        for condition in goal.conditions:
            if not self._work_at(condition):
                return False
        for condition in goal.conditions:
            if condition.state is GoalState.RECOVERED and condition.side is self.side:
                if not self.fetcher.meet(condition):
                    return False
        for condition in goal.conditions:
            if condition.state is GoalState.ESCAPED and condition.side is self.side:
                if not self.flee(condition.counters, condition.need - condition.have(), goal):
                    return False
        for condition in goal.conditions:
            if condition.state is GoalState.ON_TILE and condition.side is self.side and not self._occupy(condition):
                return False
        return True

    def _work_at(self, condition: Condition) -> bool:
        state = condition.state
        if condition.side is not self.side:
            return self.schemer.bring_about(condition)
        if state is GoalState.ESCAPED or state is GoalState.RECOVERED or state is GoalState.ON_TILE:
            return True  # `meet` plans these later
        if state is GoalState.LOST:
            return True  # denial is planned by `spoil`
        short = condition.need - condition.have()
        if state is GoalState.SCORED:
            return self.earn(short)
        if state is GoalState.CONTROLLED:
            tiles = [site for site in self.sites if site.verb == c.CONTROL and among(site.tile, condition.tiles)]
            self.project.held += [site for site in tiles if site.is_held(self.side)]
            return self.score(tiles, short, False)
        if state is GoalState.CARRIED:
            return self.fetcher.meet(condition)
        if state is GoalState.MET or state is GoalState.UNMET or state is GoalState.FIRED or state is GoalState.RAISED:
            return self.schemer.bring_about(condition)
        if short <= 0:
            return True
        if state is GoalState.DEMOLISHED:
            sites = [self.structures[each.piece - FIRST_STRUCTURE] for each in condition.structures]
            return self.score(sites, short, False)
        if state is GoalState.ELIMINATED:
            return self.hunt(condition.counters, short)
        if state is GoalState.INFLICTED:
            return self._inflict(short)
        if state is GoalState.ENDED or state is GoalState.BEGUN:
            return self.schemer.bring_about(condition)
        assert_never(state)

    def earn(self, short: i64) -> bool:
        return self.schemer.earn(short) if self.state.special.awards_points else self.score(self.scoring, short, True)

    def spoil(self, condition: Condition) -> bool:
        """S6: leave one of the enemy's conditions needing more than is left."""
        state, margin = condition.state, condition.most() - condition.need + 1
        if not condition.losable:
            return False
        if state is GoalState.ELIMINATED:
            return self.flee(condition.counters, margin, None)
        if state is GoalState.ESCAPED or state is GoalState.ON_TILE:
            return self.hunt(condition.counters, margin)
        if state is GoalState.SCORED or state is GoalState.DEMOLISHED:
            if not condition.side.demolishes and not _may_demolish(condition):
                return self.score(self.structures, margin, True)
            standing: i64 = 0
            for each in self.state.structures:
                if each.standing:
                    standing += each.points
            wreckers = demolishers(condition.side)
            return (state is GoalState.DEMOLISHED or standing >= margin) and self.hunt(wreckers, len(wreckers))
        raise NotImplementedError(f"The planner cannot spoil a goal of the kind {state.name}.")

    def score(self, sites: list[Site], short: i64, by_points: bool) -> bool:
        """Take the site that is quickest for what it brings, again and again."""
        project = self.project
        project.counts_points = project.counts_points or sites is self.scoring
        for site in sites:
            site.chosen = not site.is_open(self.side)
            if not site.chosen and among(site, project.sites):
                site.chosen = True
                short -= site.points() if by_points else i64(1)
        if short <= 0:
            return True
        while short > 0:
            best: Site | None = None
            doer: Agent | None = None
            lowest: i64 = NEVER * NEVER
            finish: i64 = 0
            able: i64 = 0
            for site in sites:
                gain = i64(0) if site.chosen else min(short, site.points()) if by_points else i64(1)
                if gain <= 0:
                    continue
                clearing = self._clearing_time(site, False)
                for agent in self.troops.soldiers:
                    if site.suits(agent):
                        done = agent.busy + travel_time(self.troops, self.atlas, agent, site.tile)
                        if done < NEVER:
                            done += _acting_time(site, agent)
                            cost = (done + clearing + site.leaning) * 8 // gain
                            if agent.post is site.tile and agent.task == site.verb:
                                # He is already on his way, and should not be turned about for a trifle.
                                cost -= cost // 6
                            able |= 1 << (agent.card.piece & 31)
                            if cost < lowest:
                                best, doer, lowest, finish = site, agent, cost, done
            if best is None or doer is None:
                return False
            best.chosen = True
            short -= best.points() if by_points else i64(1)
            project.sites.append(best)
            project.shooting += self._clearing_time(best, True)
            self.assign(doer, best.verb, best.tile, None, able & able - 1 == 0, finish)
        for site in sites:
            if not site.chosen and (not by_points or site.points() > 0):
                project.other_sites.append(site)
        return True

    def assign(self, agent: Agent, task: i64, tile: Tile, ride: Rig | None, sole: bool, done: i64) -> None:
        """Add an errand, after whatever special rules make it wait for."""
        if self.state.special.in_use:
            before = agent.busy
            ready = self.schemer.prepare(agent, task, tile)
            if ride is not None:
                ready = max(ready, self.schemer.prepare(ride, HOLD, tile))
            done += max(ready, agent.busy) - before
        self.project.add(agent, task, tile, ride, sole, done)

    def _clearing_time(self, site: Site, commit: bool) -> i64:
        """A6: the enemy's soldiers on a tile that they control must go first."""
        time: i64 = 0
        if site.verb == c.CONTROL and site.tile.controller != c.NONE:
            for blocker in self.enemy.soldiers:
                if blocker.card.tile is site.tile and blocker.card.on_board():
                    time += min(AN_AGE, kill_time(self.troops, self.enemy, blocker))
                    if commit:
                        self.project.prey.append(blocker)
        return time

    def hunt(self, counters: list[Counter], short: i64) -> bool:
        project = self.project
        targets = [self.enemy.piece(counter.piece) for counter in counters if counter.remains()]
        for target in targets:
            target.time = i64(0) if among(target, project.prey) else kill_time(self.troops, self.enemy, target)
        for _ in range(short):
            best: Asset | None = None
            for target in targets:
                if target.time < (i64(NEVER) if best is None else best.time):
                    best = target
            if best is None:
                return False
            project.prey.append(best)
            project.shooting += best.time
            best.time = NEVER
            if best.counter.influence.protected:
                self.schemer.expose(best.counter)
        for target in targets:
            if target.time < NEVER:
                project.other_prey.append(target)
        return True

    def _inflict(self, short: i64) -> bool:
        quickest: i64 = NEVER
        left: i64 = 0
        for soldier in self.enemy.soldiers:
            if soldier.card.remains():
                seat = soldier.card.seat
                target: Asset = soldier if seat is None else self.enemy.rigs[seat.vehicle.index]
                quickest = min(quickest, hit_time(self.troops, target) + soldier.delay // short)
                left += soldier.hits + soldier.spare
        self.project.needs_casualties = True
        self.project.shooting = max(self.project.shooting, short * min(AN_AGE, quickest) + ROUND)
        return self.troops.fire + self.troops.heavy_fire > 0 and left >= short

    def traveller(self, piece: Asset) -> Agent | None:
        """Who would take a counter somewhere."""
        if isinstance(piece, Agent):
            return piece if piece.able else None
        assert isinstance(piece, Rig)
        if not self.troops.may_come(piece.vehicle):
            return None
        return piece.driver or self.troops.volunteer(piece) or self._mender(piece)

    def _mender(self, rig: Rig) -> Agent | None:
        if rig.vehicle.immobilised():
            for agent in self.troops.soldiers:
                if agent.able and agent.repairs:
                    return agent
        return None

    def arrival(self, piece: Asset, tile: Tile) -> i64:
        """When one of the side's own counters could be on a tile."""
        agent = self.traveller(piece)
        if agent is None:
            return 0 if piece.counter.tile is tile else NEVER
        if not isinstance(piece, Rig):
            return agent.busy + travel_time(self.troops, self.atlas, agent, tile)
        vehicle = piece.vehicle
        steps = steps_for(self.atlas, piece, vehicle.tile, tile)
        if steps == c.NONE or not self.atlas.connects(vehicle.tile, tile, vehicle.reach):
            return NEVER
        time = agent.busy + driving_time(self.troops, piece, agent, steps, tile)
        if agent.card.seat is None:
            time += travel_time(self.troops, self.atlas, agent, vehicle.tile)
        return time + (2 * agent.pace if vehicle.immobilised() else i64(0))

    def send(self, piece: Asset, task: i64, tile: Tile, sole: bool, done: i64) -> None:
        agent = self.traveller(piece)
        if agent is None:
            return
        if not isinstance(piece, Rig):
            self.assign(agent, task, tile, None, sole, done)
        elif not piece.vehicle.immobilised():
            self.assign(agent, task, tile, piece, sole, done)
        elif task == c.FLEE or piece.vehicle.tile is not tile:
            self.assign(agent, c.REPAIR, piece.vehicle.tile, None, sole, done)

    def flee(self, counters: list[Counter], short: i64, goal: Goal | None) -> bool:
        if short <= 0:
            return True
        pieces = [self.troops.piece(counter.piece) for counter in counters if counter.remains()]
        sole = len(pieces) <= short
        while short:
            best: Asset | None = None
            door: Exit | None = None
            lowest: i64 = NEVER
            for piece in pieces:
                agent = self.traveller(piece)
                if agent is None or (piece is agent and agent.gait == c.NONE and agent.card.seat is None):
                    continue
                if agent.lasting.forbids(c.FLEE):
                    continue
                for way in self.exits:
                    named = among(piece.counter, way.counters) and among(agent.card, way.counters)
                    if named and not way.opens.lost():
                        cost = self.arrival(piece, way.tile) + (0 if way.opens.holds() else 3 * ROUND)
                        cost += _needed_to_stay(piece.counter, goal)
                        if cost < lowest:
                            best, door, lowest = piece, way, cost
            if best is None or door is None:
                return False
            if not door.opens.holds() and not among(door, self.opening):
                self.opening.append(door)
                if not self.meet(door.opens):
                    return False
            done = min(AN_AGE, self.arrival(best, door.tile)) + ROUND
            self.send(best, c.FLEE, door.tile, sole, done)
            pieces = [piece for piece in pieces if piece is not best]
            short -= 1
        return True

    def _occupy(self, condition: Condition) -> bool:
        pieces = [self.troops.piece(counter.piece) for counter in condition.counters if counter.remains()]
        sole = len(pieces) <= condition.need
        for piece in pieces:
            piece.time = self.arrival(piece, condition.tiles[0])
            if isinstance(piece, Agent) and piece.last_task == c.FLEE:
                piece.time += AN_AGE
        for _ in range(condition.need):
            best: Asset | None = None
            for piece in pieces:
                if piece.time < (i64(NEVER) if best is None else best.time):
                    best = piece
            if best is None:
                return False
            self.send(best, HOLD, condition.tiles[0], sole, best.time)
            best.time = NEVER
        return True


def _may_demolish(condition: Condition) -> bool:
    """D5: whether a side that scores by control may all the same destroy what a `demolish` goal names."""
    for each in condition.structures:
        if condition.state is GoalState.DEMOLISHED and each.demolishers & condition.side.bit:
            return True
    return False


def _acting_time(site: Site, agent: Agent) -> i64:
    structure = site.structure
    return agent.pace if structure is None else agent.pace * 100 // chance(structure.defence, agent.demolish)


def _needed_to_stay(counter: Counter, goal: Goal | None) -> i64:
    """A reason to send someone else away: the same goal could use this counter on a tile."""
    if goal is not None:
        for condition in goal.conditions:
            if condition.state is GoalState.ON_TILE and among(counter, condition.counters):
                return AN_AGE
    return 0
