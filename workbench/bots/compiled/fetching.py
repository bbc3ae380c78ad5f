"""Planning for tokens: who picks each up, and takes it off the board."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from workbench.bots.compiled.errands import kill_time
from workbench.bots.compiled.style import NEVER
from workbench.bots.compiled.troops import Agent
from workbench.engine import codes as c
from workbench.engine.goals import Condition, GoalState
from workbench.engine.markers import Token
from workbench.engine.pieces import Counter, Tile, among

if TYPE_CHECKING:
    from workbench.bots.compiled.planner import Planner


@final
class Fetcher:
    def __init__(self, planner: Planner) -> None:
        self.planner = planner
        self.side = planner.side
        self.troops = planner.troops

    def meet(self, condition: Condition) -> bool:
        """G2, G3."""
        leaving = condition.state is GoalState.RECOVERED
        short = condition.need - (condition.have() if leaving else i64(0))
        return self.fetch(condition.tokens, short, self.troops.soldiers, leaving)

    def fetch(self, tokens: list[Token], short: i64, agents: list[Agent], leaving: bool) -> bool:
        """Have so many of the tokens in these soldiers' hands, the quickest first. Then, perhaps, they leave."""
        planner, project = self.planner, self.planner.project
        bearers: list[Counter] = []
        left = [token for token in tokens if token.status != c.RECOVERED]
        for _ in range(short):
            best: Token | None = None
            doer: Agent | None = None
            lowest: i64 = NEVER
            able: i64 = 0
            for token in left:
                for agent in agents:
                    time = self._time(token, agent, leaving)
                    if time < NEVER:
                        able |= 1 << (agent.card.piece & 31)
                        if agent.task == c.PICKUP and agent.post is token.place():
                            time -= time // 6
                    if time < lowest:
                        best, doer, lowest = token, agent, time
            if best is None or doer is None:
                return False
            left.remove(best)
            carrier = best.carrier
            if carrier is doer.card:
                project.bearers.append(doer)
            elif not among(best, project.tokens):
                if carrier is not None and not planner.hunt([carrier], 1):
                    return False
                project.tokens.append(best)
                done = planner.arrival(doer, best.place()) + doer.pace
                planner.assign(doer, c.PICKUP, best.place(), None, able & able - 1 == 0, done)
            if not among(doer.card, bearers):
                bearers.append(doer.card)
        project.takes_tokens_out = project.takes_tokens_out or leaving
        return not leaving or planner.flee(bearers, len(bearers), None)

    def _time(self, token: Token, agent: Agent, leaving: bool) -> i64:
        """Until he has it, or has reached an exit with it."""
        planner, carrier = self.planner, token.carrier
        if not agent.card.remains():
            return NEVER
        if carrier is agent.card:
            return self.way_out(agent, agent.at) if leaving else i64(0)
        may_take = token.takers & self.side.bit != 0 and not agent.lasting.forbids(c.PICKUP)
        if token.side == self.side.index or not may_take or not agent.able:
            return NEVER
        time = planner.arrival(agent, token.place()) + agent.pace
        if carrier is not None:
            time += kill_time(self.troops, planner.enemy, planner.enemy.agents[carrier.piece])
        return time + (self.way_out(agent, token.place()) if leaving else i64(0))

    def way_out(self, agent: Agent, start: Tile) -> i64:
        """Roughly, the time from there to an exit that names him."""
        soonest: i64 = NEVER
        if agent.able and not agent.lasting.forbids(c.FLEE):
            for way in self.planner.exits:
                if among(agent.card, way.counters) and not way.opens.lost():
                    steps = self.planner.state.range_between(way.tile, start)
                    if steps != c.NONE:
                        soonest = min(soonest, steps * agent.pace // max(1, agent.speed))
        return soonest
