"""From both sides' forecasts to each soldier's orders, and to what each hit and each card is worth."""

from typing import final

from mypy_extensions import i64

from workbench.bots.compiled import stakes, style
from workbench.bots.compiled.chores import Chores
from workbench.bots.compiled.errands import HOLD, HUNT, VISIT, WALK_IN, Errand, Project, Site, next_to, travel_time
from workbench.bots.compiled.forecast import Forecast
from workbench.bots.compiled.prospects import Prospects
from workbench.bots.compiled.situation import branches
from workbench.bots.compiled.style import CROWD, NEVER, PATIENCE, ROUND, STEP
from workbench.bots.compiled.troops import Agent, Asset, Troops, chance
from workbench.engine import codes as c
from workbench.engine.combat import ANTITANK, ATTACK, FACES, NO_SHOT, STRAFE
from workbench.engine.pieces import Side, Tile
from workbench.engine.state import State


@final
class Orders:
    def __init__(self, state: State, side: Side) -> None:
        self.state = state
        self.own = Troops(state, side)
        self.enemy = Troops(state, state.enemy(side))
        self.forecast = Forecast(self.own, self.enemy)
        self.enemy_forecast = Forecast(self.enemy, self.own)
        self.ruled = state.special.in_use
        self.prospects = Prospects(self.forecast, self.enemy_forecast)
        self.chores = Chores(self.prospects)
        self.branches = branches(state)
        self.goal_changes: i64 = c.NONE  # the state's count when the orders were given
        self.situation: i64 = c.NONE
        self.round: i64 = 0
        self.step: i64 = STEP  # what a step of an errand is worth, which rises as the end nears
        self.threat: i64 = 0  # 100 in an even race, and up to 200 when the enemy is nearer to winning
        self.casualties_wanted: i64 = 0
        self.targets: list[Asset] = []
        self.average: i64 = 0  # the worth of a card drawn

    def begin(self, seed: i64) -> None:
        self.goal_changes = self.situation = c.NONE
        self.forecast.begin(seed)
        self.enemy_forecast.begin(seed)
        for piece in self.own.pieces:
            piece.route.terms = c.NONE
        for agent in self.own.soldiers:
            agent.task = HUNT

    def update(self) -> bool:
        """Give orders once a round, and again after any turn of events. Plans last a few rounds if there is none.

        Returns whether there are new orders.
        """
        state = self.state
        if self.goal_changes == state.goal_changes:
            return False
        self.goal_changes = state.goal_changes
        situation = self.enemy_forecast.planner.digest(self.forecast.planner.digest(self._digest()))
        changed = situation != self.situation
        if not changed and state.round == self.round:
            return False
        self.situation, self.round = situation, state.round
        self.own.survey()
        self.enemy.survey()
        afresh = changed or state.round >= self.forecast.round + PATIENCE
        if afresh:
            self.forecast.assess()
        if changed or state.round >= self.enemy_forecast.round + PATIENCE + 1:
            self.enemy_forecast.assess()
        ours, theirs = self.forecast.time + ROUND, self.enemy_forecast.time + ROUND
        self.threat = i64(0) if theirs > NEVER else 200 * ours // (ours + theirs)
        left = (state.round_limit + 1 - state.round) * ROUND
        for project in self.enemy_forecast.projects:
            if project.waiting:
                left = min(left, max(project.time, project.waiting))
        self.step = style.ERRAND_STEP + style.FINISH * 2 * ROUND // ours + style.HASTE * min(ours, left) // left
        self.casualties_wanted = stakes.weigh(self.forecast)
        casualties_feared = stakes.weigh(self.enemy_forecast)
        stakes.set_bounties(self.enemy, self.casualties_wanted, self.threat)
        stakes.set_bounties(self.own, casualties_feared, 100)
        self.targets = [piece for piece in self.enemy.pieces if is_target(piece)]
        if len(self.targets) > CROWD:
            self.targets = sorted(self.targets, key=_cheapness)[:CROWD]
        for agent in self.own.soldiers:
            agent.task, agent.weight, agent.ride = HUNT, 0, None
            agent.at = agent.card.tile
            self._choose_prey(agent)
        for project in self.forecast.projects:
            self._hand_out(project)
        if self.ruled:
            self._heed_rules(afresh)
        self._guard()
        return True

    def _digest(self) -> i64:
        """As the planner's, for special rules."""
        digest: i64 = 0
        for condition in self.branches:
            digest = digest * 3 + i64(condition.holds()) & 0xFFFFFFFFFFFF
        if self.ruled:
            special = self.state.special
            for event in special.events:
                digest = digest * 5 + 2 * min(1, event.fired.value) + i64(event.condition.holds()) & 0xFFFFFFFFFFFF
            for modifier in special.modifiers:
                digest = digest * 3 + i64(modifier.in_force) & 0xFFFFFFFFFFFF
            for token in special.tokens:
                digest = (digest * 13 + 4 * token.status + token.side + 1) * 31 + token.tile.index & 0xFFFFFFFFFFFF
        return digest

    def _heed_rules(self, afresh: bool) -> None:
        prospects = self.prospects
        prospects.update(self.threat)
        for project in self.forecast.projects:
            prospects.want(project.events, self.deed(project.weight))
        if afresh:
            self.chores.plan()
            for agent in self.own.soldiers:
                agent.at = agent.card.tile
        for chore in self.chores.projects:
            prospects.want(chore.events, self.deed(chore.weight) // 2)
            for site in chore.sites + chore.held:
                site.value = max(site.value, chore.weight)
            for target in chore.prey:
                target.bounty += chore.weight * style.KILL // 100
            self._hand_out(chore)
        prospects.mark_ground()

    def deed(self, weight: i64) -> i64:
        """The worth of doing on the spot what a project of this weight needs."""
        return weight * style.ACT * self.step // 10_000

    def needed(self, agent: Agent, target: Asset) -> i64:
        """The total defence against an agent's best weapon for a target, which is left in `agent.volley`."""
        counter, card = target.counter, agent.card
        steps, origin = self.state.range_between(counter.tile, card.tile), card.tile if card.on_board() else None
        if steps > card.influence.max_range:
            # M3: as for Demolish below.
            agent.volley = agent.antitank if counter.defence == c.NONE else agent.dice
            return FACES + steps - card.influence.max_range
        agent.volley = i64(0) if steps == c.NONE or counter.defence == c.NONE else agent.dice
        if steps != c.NONE and counter.armour != c.NONE:
            if agent.antitank and (not agent.volley or counter.armour - agent.antitank <= counter.defence - agent.dice):
                agent.volley = agent.antitank
                return ANTITANK.total_against(counter, counter.tile, origin, steps)
            if agent.demolish and not agent.volley:
                # He must get there first, so it counts as one die that needs a 10, and more with each step.
                agent.volley = 1
                return FACES + steps
        return ATTACK.total_against(counter, counter.tile, origin, steps)

    def _choose_prey(self, agent: Agent) -> None:
        """His prey is the best target once he has gone a little nearer."""
        agent.prey, agent.shot = None, 0
        if agent.able and agent.dice + agent.antitank + agent.demolish:
            highest: i64 = 0
            shot: i64 = 0
            for target in self.targets:
                total = self.needed(agent, target)
                shot = max(shot, target.bounty * chance(total, agent.volley))
                appeal = target.bounty * chance(total - 2, agent.volley)
                if total > 12:
                    appeal = appeal * 4 // (total - 8)
                if appeal > highest:
                    agent.prey, highest = target, appeal
            agent.shot = shot // 100
        self.take_aim(agent)

    def take_aim(self, agent: Agent) -> None:
        """Set where he is heading, and what a step that way is worth."""
        agent.aim, agent.urge, agent.rank = agent.card.tile, 0, 0
        prey = agent.prey
        if agent.absent:
            return
        if agent.task != HUNT:
            agent.aim = agent.post
            if agent.task <= VISIT and agent.post is agent.card.tile and agent.ride in (None, self._ride_of(agent)):
                agent.aim = next_to(agent.card if agent.task == WALK_IN else agent.card.mover(), self.own.side)
            agent.urge = self.step * (agent.weight + 25) * (agent.share + 250) // (125 * 350)
            agent.rank = 3 * agent.weight
        elif prey is not None and prey.counter.remains():
            total = self.needed(agent, prey)
            hardest = min(total, FACES)
            gain = chance(hardest - 1, agent.volley) - chance(hardest, agent.volley)
            counter, reach = prey.counter, agent.card.influence.max_range
            if self.state.range_between(counter.tile, agent.card.tile) > reach:  # M3: he gains the whole shot
                gain = chance(ATTACK.total_against(counter, counter.tile, None, reach), agent.volley)
            agent.aim = prey.counter.tile
            agent.urge = gain * prey.bounty * style.CLOSE * 6 // (10_000 * (6 + total - hardest))
            agent.rank = min(agent.urge, 250)

    def _ride_of(self, agent: Agent) -> Asset:
        return self.own.piece(agent.card.mover().piece)

    def _order(self, agent: Agent, task: i64, post: Tile, weight: i64) -> bool:
        """Give him a task, unless he has something better to do."""
        if weight <= agent.weight:
            return False
        if agent.task == HUNT and weight < 100 and self.step * weight < style.STRAY * agent.urge:
            return False
        agent.task, agent.post, agent.weight, agent.ride, agent.share = task, post, weight, None, 80
        self.take_aim(agent)
        return True

    def _hand_out(self, project: Project) -> None:
        # Each soldier's first errand is the one that counts, but a vehicle must not be left behind.
        for errand in project.errands:
            agent = errand.agent
            if errand.task == c.FLEE and self._must_fight_first(project, errand):
                continue
            leaving = agent.task == errand.task and agent.weight == project.weight and agent.ride is None
            if self._order(agent, errand.task, errand.tile, project.weight) or (leaving and errand.ride is not None):
                agent.post, agent.ride, agent.share = errand.tile, errand.ride, errand.share
                self.take_aim(agent)
        weight = project.weight * style.BACKUP // 100
        if project.sites:
            for agent in self.own.soldiers:
                if agent.weight < weight and (agent.controls or agent.demolish):
                    site = self._nearest(agent, project.sites + project.other_sites)
                    if site is not None:
                        self._order(agent, site.verb, site.tile, weight)

    def _must_fight_first(self, project: Project, errand: Errand) -> bool:
        """Whether the goal needs kills that those who stay behind could not well make."""
        if not project.shooting or errand.agent.dice + errand.agent.antitank == 0:
            return False
        staying: i64 = 0
        for agent in self.own.soldiers:
            if agent.able:
                staying += agent.dice
        for other in project.errands:
            if other.task == c.FLEE:
                staying -= 2 * other.agent.dice
        return staying <= 0 or errand.agent.antitank > 0

    def _nearest(self, agent: Agent, sites: list[Site]) -> Site | None:
        best: Site | None = None
        lowest: i64 = NEVER
        for site in sites:
            if site.suits(agent):
                time = travel_time(self.own, self.forecast.atlas, agent, site.tile)
                if time < lowest:
                    best, lowest = site, time
        return best

    def _guard(self) -> None:
        """Take, hold or blow up the tiles that the enemy would score by controlling."""
        side = self.own.side
        for wanted in self.enemy_forecast.sites:
            if wanted.verb != c.CONTROL or not wanted.value:
                continue
            worth = wanted.value * self.threat * style.GUARD // 10_000
            tile = wanted.tile
            for site in self.forecast.sites:
                if site.tile is tile:
                    if site.verb == c.CONTROL and tile.controller == side.index:
                        worth += site.value // 2
                    site.value = max(site.value, worth)
                    if site.verb == c.DEMOLISH and site.is_open(side):
                        self._post(site, c.DEMOLISH, worth)
            self._post(wanted, HOLD if tile.controller == side.index else c.CONTROL, worth)

    def _post(self, site: Site, task: i64, worth: i64) -> None:
        best: Agent | None = None
        highest: i64 = 0
        for agent in self.own.soldiers:
            if (
                agent.weight < worth
                and not agent.absent
                and (agent.card.remains() if task == HOLD else site.suits(agent))
            ):
                time = travel_time(self.own, self.forecast.atlas, agent, site.tile)
                weight = min(99, worth * 6 * ROUND // (6 * ROUND + time))
                if weight > max(highest, agent.weight):
                    best, highest = agent, weight
        if best is not None:
            self._order(best, task, site.tile, highest)

    def value_cards(self, guiding: i64) -> None:
        """`guiding` is the urge of whoever waits for the guide."""
        own = self.own
        fog = own.agents[0].copies
        for agent in own.soldiers:
            agent.worth = agent.shot
            there = agent.aim is agent.card.tile
            if agent is own.guide and guiding:
                agent.worth = max(agent.shot, guiding * style.GUIDE // 100)
                agent.stake = max(agent.stake, 100 * guiding // self.step)
            elif agent.task != HUNT and (agent.task != HOLD or not there):
                need = (style.ERRAND + style.SOLE * agent.stake // 200) * (style.SLACK + agent.share)
                agent.worth = max(agent.shot, agent.urge * need // (100 * (style.SLACK + 100)))
            elif not there:
                agent.worth = max(agent.shot, (agent.shot + agent.urge) // 2)
        for rig in own.rigs:
            driver = rig.driver
            if driver is not None:
                for seat in rig.vehicle.seats:
                    soldier = seat.soldier
                    if soldier is not None and own.agents[soldier.piece].aim is not soldier.tile:
                        passenger = own.agents[soldier.piece]
                        driver.worth = max(driver.worth, passenger.urge * style.DRIVE // 100)
                        if passenger.task != HUNT:
                            driver.stake = max(driver.stake, passenger.stake // 2)
        total: i64 = 0
        for agent in own.agents:
            if agent.card.status == c.COUNTERLESS:
                agent.worth = i64(style.LEADER) if agent.leads else self._strafing_worth(agent)
            if self.ruled:
                agent.worth = max(agent.worth, self.prospects.best_use(agent) // 2)
            if not agent.able or agent.absent:
                agent.worth = 0
            elif agent.recons and fog:
                agent.worth += style.RECON * min(own.size, 2 * fog) // own.size
            total += agent.worth * agent.copies
        self.average = total // max(1, own.size)

    def _strafing_worth(self, agent: Agent) -> i64:
        best: i64 = 0
        if agent.strafe:
            for target in self.targets:
                total = STRAFE.total_against(target.counter, target.counter.tile, None, 0)
                if total != NO_SHOT:
                    best = max(best, target.bounty * chance(total, agent.strafe) // 100)
        return best


def _cheapness(piece: Asset) -> int:
    return -piece.bounty


def is_target(piece: Asset) -> bool:
    if piece.counter.influence.protected:
        return False
    return piece.counter.on_board() and not (isinstance(piece, Agent) and piece.card.seat is not None)
