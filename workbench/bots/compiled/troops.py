"""What the tactician makes of each side's cards and counters. It reads only totals, never a single secret pile."""

from typing import Final, final

from mypy_extensions import i64

from workbench.bots.compiled.routes import Route
from workbench.bots.compiled.style import NEVER, OTHERS_DOING, ROUND
from workbench.engine import codes as c
from workbench.engine.combat import FACES, NO_SHOT, Shot, lowest_hit
from workbench.engine.influence import UNTOUCHED, Influence
from workbench.engine.layout import EffectKind
from workbench.engine.moves import FIRST_VEHICLE, card_of, first_of
from workbench.engine.pieces import Action, Card, Counter, Side, Vehicle, VehicleSeat, among, find_action, modified
from workbench.engine.special import Event, Special
from workbench.engine.state import State

MOST_DICE: Final = 20
CHANCES: Final = bytes(
    [100 - 100 * misses**dice // FACES**dice for dice in range(MOST_DICE + 1) for misses in range(FACES)]
)


def chance(total: i64, dice: i64) -> i64:
    """Of a hit, as a percentage."""
    return CHANCES[min(dice, MOST_DICE) * FACES + lowest_hit(total) - 1]


def odds_of(state: State, side: Side, shot: Shot, move: i64) -> i64:
    """Of a legal shot's hit, as a percentage."""
    card = side.cards[card_of(move)]
    return chance(shot.total_of(state, side, card, first_of(move)), card.action(shot.number).value)


def faces(total: i64) -> i64:
    """How many faces of a die hit."""
    return i64(0) if 2 * total > NO_SHOT else FACES + 1 - lowest_hit(total)


def value_of(actions: list[Action], verb: i64) -> i64:
    action = find_action(actions, verb)
    return i64(0) if action is None else max(1, action.value)


def driving_speed(actions: list[Action]) -> i64:
    speed: i64 = 0
    for action in actions:
        if action.rule.drives():
            speed = max(speed, action.value)
    return speed


def _lasting(special: Special, counter: Counter) -> Influence:
    """The sum of the modifiers that touch it always and everywhere."""
    found = UNTOUCHED
    for each in special.modifiers:
        if each.anywhere and each.token is None and not each.condition.conditions and among(counter, each.counters):
            found = (special.untouched if found is UNTOUCHED else found).plus(each.index, each.changes)
    return found


def _summons(event: Event, counter: Counter) -> bool:
    for effect in event.effects:
        if effect.kind is EffectKind.ARRIVE and among(counter, effect.counters):
            return True
    return False


class Asset:
    def __init__(self, counter: Counter, special: Special) -> None:
        self.counter = counter
        self.lasting = _lasting(special, counter)  # plans reckon with these, and expect the others to pass
        self.summons = [event for event in special.events if _summons(event, counter)]
        self.speed: i64 = 0
        self.route = Route(counter)
        self.hits: i64 = 0  # that it can take
        self.stake: i64 = 0  # how much its own side's goals need it
        self.hunted: i64 = 0  # how much the enemy's goals need it gone
        self.bounty: i64 = 0  # what a hit on it is worth
        self.time: i64 = 0  # scratch for picking the quickest


@final
class Agent(Asset):
    """A card, with its soldier if it has one."""

    def __init__(self, card: Card, special: Special) -> None:
        super().__init__(card, special)
        self.card = card
        self.gait: i64 = c.NONE  # the freest way in which he walks
        on_foot = self._for_good(card.on_foot)
        for verb in (c.MOVE, c.SCOUT, c.STALK):
            if value_of(on_foot, verb):
                self.gait, self.speed = verb, value_of(on_foot, verb)
        self.walks_freely: bool = self.gait in (c.SCOUT, c.STALK)  # over tiles that nobody has scouted
        self.scouts: bool = value_of(on_foot, c.SCOUT) > 0
        self.own_dice = value_of(on_foot, c.ATTACK)
        self.actions = card.actions  # when they were last read
        self.abilities = card.actions  # with those that he lacks only for now
        self.dice: i64 = 0
        self.strafe: i64 = 0
        self.antitank: i64 = 0
        self.demolish: i64 = 0
        self.controls = False
        self.repairs = False
        self.recons = False
        self.leads = False
        self.commands = False
        self.drives = False
        self.bolster: Action | None = None
        self.copies: i64 = 0  # outside the supply
        self.spare: i64 = 0  # in the supply, if they can be bolstered
        self.able = False  # whether his cards can ever be played
        self.absent = False  # whether he waits for an event to bring him on
        self.pace: i64 = 0  # the time from one of his plays to the next
        self.plays: i64 = 0  # in ten rounds
        self.volley: i64 = 0  # the dice of the shot last considered
        self.delay: i64 = 0  # before he can act
        # While one goal is being planned.
        self.busy: i64 = 0
        self.at = card.tile
        self.last_task: i64 = c.NONE
        # His orders.
        self.task: i64 = c.NONE
        self.post = card.tile
        self.weight: i64 = 0
        self.ride: Rig | None = None  # the vehicle that must go there too
        self.prey: Asset | None = None
        self.share: i64 = 0  # of the time that his goal takes, the percentage for which he is busy
        self.shot: i64 = 0  # the worth of his best one
        self.worth: i64 = 0  # of drawing one of his cards
        # Where he is heading now, which for a hunter or a guide changes from move to move.
        self.aim = card.tile
        self.aimed: i64 = 0
        self.urge: i64 = 0
        self.rank: i64 = 0  # whose aim a shared vehicle or the guide serves first

    def _for_good(self, actions: list[Action]) -> list[Action]:
        return modified(actions, self.lasting) if self.lasting.alters_actions else actions

    def value(self, verb: i64) -> i64:
        return value_of(self.abilities, verb)

    def read_actions(self) -> None:
        card = self.card
        actions = self.actions = card.actions
        if actions is not card.unmodified:
            actions = actions + self._for_good(card.unmodified)
        self.abilities = actions
        self.dice, self.strafe = value_of(actions, c.ATTACK), value_of(actions, c.STRAFE)
        self.antitank, self.demolish = value_of(actions, c.ANTITANK), value_of(actions, c.DEMOLISH)
        self.controls, self.repairs = value_of(actions, c.CONTROL) > 0, value_of(actions, c.REPAIR) > 0
        self.recons, self.commands = value_of(actions, c.RECON) > 0, value_of(actions, c.COMMAND) > 0
        self.drives, self.bolster = driving_speed(actions) > 0, find_action(actions, c.BOLSTER)
        self.leads = self.commands or self.bolster is not None or value_of(actions, c.INSPIRE) > 0


@final
class Rig(Asset):
    """A vehicle."""

    def __init__(self, vehicle: Vehicle, special: Special) -> None:
        super().__init__(vehicle, special)
        self.vehicle = vehicle
        self.wheel: VehicleSeat | None = None  # the seat that drives it
        self.navigates = False
        self.dice: i64 = 0  # of its best gun
        for seat in vehicle.seats:
            self.dice = max(self.dice, value_of(seat.actions, c.ATTACK))
            if driving_speed(seat.actions) > self.speed:
                self.wheel, self.speed = seat, driving_speed(seat.actions)
                self.navigates = value_of(seat.actions, c.NAVIGATE) > 0
        self.driver: Agent | None = None  # who is at the wheel, or aboard and free to take it


@final
class Troops:
    def __init__(self, state: State, side: Side) -> None:
        self.state = state
        self.side = side
        self.agents = [Agent(card, state.special) for card in side.cards]
        self.soldiers = [agent for agent in self.agents if agent.card.defence != c.NONE]
        self.rigs = [Rig(vehicle, state.special) for vehicle in side.vehicles]
        self.pieces: list[Asset] = [*self.soldiers, *self.rigs]
        self.bringers = [piece for piece in self.pieces if piece.counter.gains]  # D2
        for agent in self.agents:
            agent.read_actions()
        self.size: i64 = 0  # of the deck, hand, play area and discard together
        self.fire: i64 = 0  # tenths of a die a round, against standard defence
        self.heavy_fire: i64 = 0  # and against armour
        self.guide: Agent | None = None  # who scouts the way for the others
        self.guide_ride: Rig | None = None
        self.guide_reach: i64 = c.NONE

    def piece(self, number: i64) -> Asset:
        return self.agents[number] if number < FIRST_VEHICLE else self.rigs[number - FIRST_VEHICLE]

    def survey(self) -> None:
        size: i64 = 0
        for agent in self.agents:
            card = agent.card
            if card.actions is not agent.actions:
                agent.read_actions()
            agent.copies = card.in_use()
            agent.spare = agent.stake = agent.hunted = 0
            size += agent.copies
        self.size = size
        for agent in self.agents:
            bolster = agent.bolster
            if bolster is not None and agent.copies and not agent.card.banned:
                for other in self.agents:
                    if bolster.squad in (c.NONE, other.card.squad):
                        other.spare = other.card.supply
        for piece in self.bringers:
            if piece.counter.status == c.WAITING:
                for gain in piece.counter.gains:
                    self.agents[gain.card].spare += gain.copies
        self.fire = self.heavy_fire = 0
        for agent in self.agents:
            self._survey_agent(agent)
        for rig in self.rigs:
            rig.stake = rig.hunted = 0
            rig.hits = rig.vehicle.integrity - rig.vehicle.damage
            rig.driver = self.driver_of(rig)
        self._find_guide()

    def _survey_agent(self, agent: Agent) -> None:
        card = agent.card
        in_game = card.remains() or (card.status == c.COUNTERLESS and card.piece != 0)
        agent.able = in_game and agent.copies + agent.spare > 0 and not card.banned
        agent.hits = agent.copies + 1
        agent.delay, agent.absent = 0, False
        if card.status == c.WAITING:
            agent.delay = max(0, card.enters - self.state.round) * ROUND
            if card.enters == c.ON_EVENT:
                agent.delay, agent.absent = OTHERS_DOING, True
                agent.able = agent.able and self.may_come(card.mover())
        if not agent.able:
            agent.pace = NEVER
            return
        # About three and a half cards are played in a round, and half of his spare cards will come in.
        agent.pace = max(1, ROUND * 4 * (max(self.size, 4) + agent.spare) // (14 * agent.copies + 7 * agent.spare))
        if card.status == c.SUPPRESSED:
            agent.delay = agent.pace
        plays = agent.plays = max(1, 10 * ROUND // agent.pace)
        self.fire += plays * max(agent.dice, agent.strafe)
        self.heavy_fire += plays * max(agent.antitank, agent.demolish // 2)

    def may_come(self, counter: Counter) -> bool:
        """D1: false if it waits for an event, and none is left to bring it."""
        for event in self.piece(counter.piece).summons:
            if not event.spent():
                return True
        return not counter.awaits(c.ON_EVENT)

    def driver_of(self, rig: Rig) -> Agent | None:
        wheel = rig.wheel
        if wheel is None or not rig.vehicle.remains() or rig.vehicle.immobilised():
            return None
        for seat in rig.vehicle.seats:
            soldier = seat.soldier
            if soldier is not None and (seat is wheel or (wheel.soldier is None and wheel.suits(soldier))):
                if self.agents[soldier.piece].able:
                    return self.agents[soldier.piece]
        return None

    def _find_guide(self) -> None:
        self.guide = self.guide_ride = None
        self.guide_reach = c.NONE
        soonest: i64 = NEVER
        for agent in self.soldiers:
            if agent.scouts and agent.able and agent.delay + agent.pace < soonest:
                self.guide, self.guide_reach, soonest = agent, c.FOOT, agent.delay + agent.pace
        for rig in self.rigs:
            if rig.navigates and rig.vehicle.reach > self.guide_reach and self.may_come(rig.vehicle):
                driver = rig.driver or self.volunteer(rig)
                if driver is not None:
                    self.guide, self.guide_ride, self.guide_reach = driver, rig, rig.vehicle.reach

    def volunteer(self, rig: Rig) -> Agent | None:
        """The nearest soldier who could come and take an empty wheel."""
        wheel, vehicle = rig.wheel, rig.vehicle
        if wheel is None or wheel.soldier is not None or not vehicle.remains() or vehicle.immobilised():
            return None
        best: Agent | None = None
        soonest: i64 = NEVER
        for agent in self.soldiers:
            if agent.able and wheel.suits(agent.card):
                steps = self.state.range_between(vehicle.tile, agent.card.tile)
                # Without a guide, a soldier who needs scouted tiles is sure only of the next one.
                walks = agent.walks_freely or (agent.gait == c.MOVE and steps == 1)
                time = agent.delay + (steps + 1) * agent.pace
                if (steps == 0 or (steps > 0 and walks)) and time < soonest:
                    best, soonest = agent, time
        return best
