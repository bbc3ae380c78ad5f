"""Planning through special rules: making an event fire, a track move, or a goal cease to hold."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from workbench.bots.compiled.errands import AN_AGE, HOLD, VISIT, WALK_IN, Bookmark, Site, next_to
from workbench.bots.compiled.style import NEVER, OTHERS_DOING, ROUND
from workbench.bots.compiled.troops import Agent, Asset, faces
from workbench.engine import codes as c
from workbench.engine.combat import FACES
from workbench.engine.goals import Condition, Goal, GoalState
from workbench.engine.layout import EffectKind
from workbench.engine.markers import Dial
from workbench.engine.pieces import Counter, Side, Tile, among
from workbench.engine.special import Event, Modifier

if TYPE_CHECKING:
    from workbench.bots.compiled.planner import Planner

EFFORT: Final = 150
"""The steps of one plan for which alternatives are compared. As many again take the first that serves."""
DEEPEST: Final = 8
"""The longest chain of events and modifiers that wait for each other."""


@final
class Source:
    """An event, and how much nearer each firing brings a condition."""

    def __init__(self, event: Event, amount: i64, most: i64) -> None:
        self.event = event
        self.amount = amount
        self.most = most  # firings
        self.times: i64 = 0  # those planned

    def batch(self, short: i64) -> i64:
        """The firings to plan next. Each soldier can flee only once, so those go one by one."""
        wanted = i64(1) if c.FLEE in self.event.verbs else (short + self.amount - 1) // self.amount
        return min(wanted, self.most - self.times)


@final
class Schemer:
    """Like the planner's, each method adds to its project and says whether that can be done."""

    def __init__(self, planner: Planner) -> None:
        self.planner = planner
        self.state = planner.state
        self.special = planner.state.special
        self.side = planner.side
        self.effort: i64 = 0
        self.under_way: list[object] = []  # the events and modifiers being planned for, which cannot serve themselves

    def bring_about(self, condition: Condition) -> bool:
        """One that no errand meets directly."""
        state, short = condition.state, condition.need - condition.have()
        if state is GoalState.MET:
            return self._meet_any(condition.goals)
        if state is GoalState.UNMET:
            return self.undo(condition.goals[0])
        if short <= 0:
            return True
        if state is GoalState.FIRED:
            return self._fire(condition.dials, short)
        if state is GoalState.RAISED:
            return self._gather(self._sources(condition.dials[0], None, 1), short, False)
        if state is GoalState.ENDED or state is GoalState.BEGUN:
            project = self.planner.project
            project.waiting = max(project.waiting, short * ROUND)
            return condition.need <= self.state.round_limit
        return not condition.lost() and self._wait(min(3, short) * OTHERS_DOING)

    def earn(self, short: i64) -> bool:
        """Points, from sites and from events."""
        return self._gather(self._sources(None, self.side, 1), short, True)

    def _wait(self, time: i64) -> bool:
        """After all that is planned so far."""
        self.planner.project.waiting = min(NEVER // 2, self.planner.time() + time)
        return True

    def _tires(self) -> bool:
        self.effort += 1
        return self.effort > 2 * EFFORT or len(self.under_way) >= DEEPEST

    def _meet_any(self, goals: list[Goal]) -> bool:
        if self._tires():
            return False
        for goal in goals:
            if goal.holds():
                return self.planner.meet(goal)
        if len(goals) == 1:
            return self.planner.meet(goals[0])
        mark = Bookmark(self.planner)
        best: Goal | None = None
        lowest: i64 = NEVER
        for goal in goals:
            if best is None or self.effort < EFFORT:
                time = mark.time_if(self.planner.meet(goal))
                if time < lowest:
                    best, lowest = goal, time
        return best is not None and self.planner.meet(best)

    def undo(self, goal: Goal) -> bool:
        """Make it cease to hold, by its easiest condition."""
        if not goal.holds():
            return True
        if self._tires():
            return False
        if len(goal.conditions) == 1:
            return self._break(goal.conditions[0])
        mark = Bookmark(self.planner)
        best: Condition | None = None
        lowest: i64 = NEVER
        for condition in goal.conditions:
            time = mark.time_if(self._break(condition))
            if time < lowest:
                best, lowest = condition, time
        return best is not None and self._break(best)

    def _break(self, condition: Condition) -> bool:
        planner, state, margin = self.planner, condition.state, condition.have() - condition.need + 1
        if state is GoalState.MET:
            for goal in condition.goals:
                if not self.undo(goal):
                    return False
            return True
        if state is GoalState.UNMET:
            return planner.meet(condition.goals[0])
        if state is GoalState.RAISED:
            return self._gather(self._sources(condition.dials[0], None, -1), margin, False)
        if state is GoalState.ON_TILE:
            there = [each for each in condition.counters if each.on_board() and each.tile is condition.tiles[0]]
            return self._vacate(there, margin) if condition.side is self.side else planner.hunt(there, margin)
        if condition.side is self.side:
            return False
        if state is GoalState.CARRIED:
            bearers: list[Counter] = []
            for token in condition.tokens:
                carrier = token.carrier
                if carrier is not None and token.side != self.side.index and not among(carrier, bearers):
                    bearers.append(carrier)
            return planner.hunt(bearers, min(margin, len(bearers)))
        theirs = [site for site in planner.sites if site.is_held(condition.side)]
        if state is GoalState.CONTROLLED:
            return planner.score([site for site in theirs if among(site.tile, condition.tiles)], margin, False)
        if state is GoalState.SCORED:
            mark = Bookmark(planner)
            if mark.time_if(planner.score(theirs, margin, True)) < NEVER:
                return planner.score(theirs, margin, True)
            return self._gather(self._sources(None, condition.side, -1), margin, False)
        return False

    def _vacate(self, counters: list[Counter], short: i64) -> bool:
        for counter in counters:
            piece, tile = self.planner.troops.piece(counter.piece), next_to(counter, self.side)
            time = self.planner.arrival(piece, tile)
            if short and tile is not counter.tile and time < NEVER:
                self.planner.send(piece, HOLD, tile, True, time)
                short -= 1
        return short == 0

    def _sources(self, track: Dial | None, scorer: Side | None, sign: i64) -> list[Source]:
        """The events that move a track, or a side's points, up (1) or down (-1)."""
        sources: list[Source] = []
        for event in self.special.events:
            amount: i64 = 0
            for effect in event.effects:
                if (
                    effect.track is track
                    if scorer is None
                    else effect.kind is EffectKind.POINTS and effect.side is scorer
                ):
                    amount += sign * effect.amount
            if amount > 0 and not event.spent():
                sources.append(Source(event, amount, NEVER if event.repeats else 1))
        return sources

    def _fire(self, dials: list[Dial], short: i64) -> bool:
        planned = [event.fired for event in self.planner.project.events]
        unfired = [dial for dial in dials if not dial.value and not among(dial, planned)]
        for dial in dials:
            short -= i64(not dial.value and among(dial, planned))
        sources = [Source(event, 1, 1) for event in self.special.events if among(event.fired, unfired)]
        return self._gather(sources, short, False)

    def _gather(self, sources: list[Source], short: i64, with_sites: bool) -> bool:
        """Take the source that is quickest for what it brings, again and again. Sites are then visited first."""
        planner = self.planner
        if short > 0 and len(sources) == 1 and not with_sites:
            times = (short + sources[0].amount - 1) // sources[0].amount
            return times <= sources[0].most and self.cause(sources[0].event, times)
        start = Bookmark(planner)
        by_sites: i64 = 0
        caused = reordered = False
        while short > 0:
            mark, before = Bookmark(planner), planner.time() - ROUND
            best: Source | None = None
            lowest: i64 = NEVER * NEVER
            for source in sources:
                times = source.batch(short)
                if times > 0 and (best is None or self.effort < EFFORT):
                    time = mark.time_if(self.cause(source.event, times))
                    cost = (time - before) * 8 // min(short, times * source.amount)
                    if time < NEVER and cost < lowest:
                        best, lowest = source, cost
            if with_sites and planner.score(planner.scoring, by_sites + 1, True):
                gain = _points_of(planner.project.sites, planner.scoring) - by_sites
                if (planner.time() - before) * 8 // min(short, gain) <= lowest:
                    by_sites += gain
                    short -= gain
                    reordered = caused
                    continue
            mark.go_back()
            if best is None:
                return False
            times = best.batch(short)
            if not self.cause(best.event, times):
                return False
            short -= times * best.amount
            best.times += times
            caused = True
            for source in sources:
                if source.event.fired is best.event.fired and source is not best and source.most == 1:
                    source.most = 0  # the same rule, for the other side
        if with_sites and planner.scoring and not reordered:
            return True
        start.go_back()
        if with_sites and not planner.score(planner.scoring, by_sites, True):
            return False
        for source in sources:
            if source.times and not self.cause(source.event, source.times):
                return False
        return True

    def cause(self, event: Event, times: i64) -> bool:
        """Make an event fire so many times more."""
        if event.spent() or among(event, self.under_way) or self._tires():
            return False
        self.under_way.append(event)
        tries = min(NEVER // AN_AGE, times) * FACES * 8 // faces(event.roll)  # in eighths
        possible = self.planner.meet(event.condition) and self._bring_up(event, times, tries)
        self.under_way.pop()
        if possible:
            self.planner.project.events.append(event)
        return possible

    def _bring_up(self, event: Event, times: i64, tries: i64) -> bool:
        trigger = event.trigger
        if trigger == c.AS_SOON_AS:
            return True
        if trigger == c.AT_ROUND_START or trigger == c.AT_ROUND_END:
            return times <= self.state.round_limit + 1 - self.state.round and self._wait(tries * ROUND // 8)
        if event.side is not self.side:
            return self._wait(OTHERS_DOING + tries * ROUND // 4)
        if trigger == c.ON_ENTERING:
            return self._visit(event, tries)
        if trigger == c.ON_USE:
            return self._use(event, tries)
        if len(event.verbs) == 1:
            return self._act(event, event.verbs[0], times, tries)
        mark = Bookmark(self.planner)
        best: i64 = c.NONE
        lowest: i64 = NEVER
        for verb in event.verbs:
            time = mark.time_if(self._act(event, verb, times, tries))
            if time < lowest:
                best, lowest = verb, time
        return best != c.NONE and self._act(event, best, times, tries)

    def _is_free(self, piece: Asset) -> bool:
        """Not if it is to have fled by then, or waits for the very event that is being planned."""
        if isinstance(piece, Agent):
            if piece.last_task == c.FLEE:
                return False
            piece = self.planner.troops.piece(piece.card.mover().piece)
        for event in piece.summons:
            if piece.counter.awaits(c.ON_EVENT) and among(event, self.under_way):
                return False
        return True

    def _nearest(self, piece: Asset, tiles: list[Tile]) -> Tile:
        """It leaves the time of arrival in `piece.time`."""
        best, piece.time = piece.counter.tile, NEVER
        for tile in tiles:
            time = self.planner.arrival(piece, tile)
            if time < piece.time:
                best, piece.time = tile, time
        return best

    def _visit(self, event: Event, tries: i64) -> bool:
        planner = self.planner
        best: Asset | None = None
        post = self.state.tiles[0]
        lowest: i64 = NEVER
        able: i64 = 0
        for piece in planner.troops.pieces:
            agent = planner.traveller(piece)
            if agent is not None and self._is_free(agent) and self._is_free(piece) and event.names(piece.counter):
                if piece is agent and agent.gait == c.NONE:
                    continue
                tile = self._nearest(piece, event.tiles)
                # To come to it again, or to the tile that he is on, he must leave and come back.
                time = piece.time + agent.pace * (tries - 8 * i64(tile is not piece.counter.tile)) // 4
                able += i64(time < NEVER)
                if time < lowest:
                    best, post, lowest = piece, tile, time
        if best is not None:
            planner.send(
                best, VISIT if event.anyone or not isinstance(best, Agent) else WALK_IN, post, able == 1, lowest
            )
        return best is not None

    def _use(self, event: Event, tries: i64) -> bool:
        best: Agent | None = None
        post = self.state.tiles[0]
        lowest: i64 = NEVER
        able: i64 = 0
        for agent in self.planner.troops.agents:
            if agent.able and self._is_free(agent) and event.names(agent.card):
                if not agent.card.remains():  # a leader or an aircraft
                    tile, agent.time = post, 0 if event.anywhere else NEVER
                else:
                    tile = self._nearest(agent, [agent.at] if event.anywhere else event.tiles)
                time = agent.time + agent.pace * tries // 8
                able += i64(time < NEVER)
                if time < lowest:
                    best, post, lowest = agent, tile, time
        if best is None:
            return False
        if best.card.remains():
            self.planner.assign(best, c.USE, post, None, able == 1, lowest)
            return True
        return self._wait(lowest)

    def _act(self, event: Event, verb: i64, times: i64, tries: i64) -> bool:
        """E4."""
        planner = self.planner
        actors = [agent for agent in planner.troops.agents if agent.able and self._is_free(agent)]
        actors = [agent for agent in actors if event.names(agent.card)]
        if verb == c.FLEE:
            staying: list[Counter] = [agent.card for agent in actors]
            return planner.flee(staying, times, None)
        if verb == c.PICKUP:
            loose = [token for token in self.special.tokens if token.side != self.side.index]
            return planner.fetcher.fetch(loose, times, actors, False)
        best: Agent | None = None
        for agent in actors:
            if agent.value(verb) and (best is None or agent.pace < best.pace):
                best = agent
        if best is None:
            return False
        if verb == c.DEMOLISH and not event.repeats:
            return planner.score(planner.structures, 1, False)
        if verb == c.CONTROL and best.card.remains():
            tile = best.at if best.at.controller != self.side.index else next_to(best.card, self.side)
            planner.assign(best, verb, tile, None, len(actors) == 1, best.busy + best.pace * tries // 4)
        elif verb == c.REPAIR:
            return self._wait(OTHERS_DOING * tries // 8)
        else:
            planner.project.shooting += best.delay + best.pace * tries // 8
        return True

    def prepare(self, piece: Asset, task: i64, tile: Tile) -> i64:
        """Plan what an errand waits for: the counter's arrival, and an end to what bars it. Returns when that is."""
        counter = piece.counter
        waits = False
        mover = piece.card.mover() if isinstance(piece, Agent) else counter
        if mover.awaits(c.ON_EVENT):
            waits = True
            if not self._fire([event.fired for event in self.planner.troops.piece(mover.piece).summons], 1):
                self._wait(AN_AGE)
        barred = self.planner.atlas.steps(counter.influence, counter.tile, tile) == c.NONE
        if barred or counter.influence.forbids(task):
            for modifier in self.special.touching(counter):
                if int(task) in modifier.changes.forbid or (barred and len(modifier.changes.closed) > 0):
                    waits = self.lift(modifier) or waits
        return self.planner.time() if waits else i64(0)

    def expose(self, target: Counter) -> None:
        """M5."""
        for modifier in self.special.touching(target):
            if modifier.changes.protected and not self.lift(modifier):
                self._wait(OTHERS_DOING)

    def lift(self, modifier: Modifier) -> bool:
        """Bring a modifier to an end. If that cannot be done, the project is left as it was."""
        if among(modifier, self.planner.project.lifted):
            return True
        if among(modifier, self.under_way):
            return False
        mark = Bookmark(self.planner)
        self.under_way.append(modifier)
        possible = self.undo(modifier.condition)
        self.under_way.pop()
        if possible:
            self.planner.project.lifted.append(modifier)
        else:
            mark.go_back()
        return possible


def _points_of(sites: list[Site], scoring: list[Site]) -> i64:
    total: i64 = 0
    for site in scoring:
        if among(site, sites):
            total += site.points()
    return total
