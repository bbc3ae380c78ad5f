"""What a shot, a Control or a flight is worth to the tactician."""

from typing import Final

from mypy_extensions import i64

from workbench.bots.compiled import style
from workbench.bots.compiled.errands import HUNT, Project
from workbench.bots.compiled.marching import POINTLESS, Marching
from workbench.bots.compiled.orders import Orders
from workbench.bots.compiled.style import NEVER, STEP
from workbench.bots.compiled.troops import Agent, Rig, chance
from workbench.engine import codes as c
from workbench.engine import combat
from workbench.engine.markers import Token
from workbench.engine.moves import FIRST_STRUCTURE, first_of, verb_of
from workbench.engine.pieces import among
from workbench.engine.verbs import shot_of

FLEEING: Final = 30 * STEP


def rate_shot(orders: Orders, agent: Agent, shot: combat.Shot, dice: i64, piece: i64) -> i64:
    odds = chance(shot.total_of(orders.state, orders.own.side, agent.card, piece), dice)
    if piece >= FIRST_STRUCTURE:
        site = orders.forecast.structures[piece - FIRST_STRUCTURE]
        return (odds + 30) * (site.value + 5) * style.ACT * orders.step // 1_300_000
    target = orders.enemy.piece(piece)
    if shot.harms:
        return odds * target.bounty // 100 + 1
    if isinstance(target, Rig):
        cheapest: i64 = NEVER
        for soldier in combat.candidates(target.vehicle, c.SUPPRESS):
            cheapest = min(cheapest, _nuisance(orders, orders.enemy.agents[soldier.piece]))
        return odds * cheapest // 100
    return odds * _nuisance(orders, orders.enemy.agents[piece]) // 100


def _nuisance(orders: Orders, enemy: Agent) -> i64:
    """The worth of making an enemy spend a card on rallying."""
    if not enemy.able or not enemy.copies:
        return 0
    return style.SUPPRESS * (50 + 25 * enemy.dice + enemy.stake * orders.threat // 100) // 100


def rate_control(orders: Orders, agent: Agent) -> i64:
    value: i64 = 0
    for site in orders.forecast.sites:
        if site.tile is agent.card.tile and site.verb == c.CONTROL:
            value = max(site.value, 10)
    for site in orders.enemy_forecast.sites:
        if site.tile is agent.card.tile and site.verb == c.CONTROL:
            value = max(value, site.value * orders.threat // 200)
    if agent.task == c.CONTROL and agent.post is agent.card.tile:
        value = max(value, agent.weight)
    return orders.deed(value)


def rate_pickup(orders: Orders, agent: Agent, token: Token) -> i64:
    """Nobody takes a token that must leave the board, unless he can leave with it."""
    weight: i64 = 0
    for project in orders.forecast.projects + orders.chores.projects:
        if among(token, project.tokens):
            if not project.takes_tokens_out or _is_fit_to_carry(orders, project, agent):
                weight = max(weight, project.weight)
            elif project.weight > weight:
                return POINTLESS
    return orders.deed(weight)


def _is_fit_to_carry(orders: Orders, project: Project, agent: Agent) -> bool:
    """It is his errand, or he would be out before the soldier whose errand it is."""
    fetcher, tile = orders.forecast.planner.fetcher, agent.card.tile
    for errand in project.errands:
        other = errand.agent
        if errand.task == c.PICKUP and errand.tile is tile:
            coming = orders.state.range_between(tile, other.card.tile) * other.pace // max(1, other.speed)
            return other is agent or fetcher.way_out(agent, tile) < min(NEVER, coming + fetcher.way_out(other, tile))
    return False


def with_sequel(orders: Orders, agent: Agent, move: i64, score: i64) -> i64:
    """Add what an action brings up (E4). That may put him off any but those that his goals need."""
    verb, first = verb_of(move), first_of(move)
    sequel = orders.prospects.of_action(agent, verb)
    needed = shot_of(move) is None or first >= FIRST_STRUCTURE
    if sequel < 0 and not needed:
        needed = orders.enemy.piece(first).hunted == 100 or orders.casualties_wanted == 100
    return max(score + sequel, score // 2) if needed and score > 0 else score + sequel


def rate_flight(marching: Marching, agent: Agent) -> i64:
    seat = agent.card.seat
    marching.brief_guide()
    if seat is None:
        return FLEEING if _is_free_to_go(marching, agent) and _wants_to_go(agent, None) else POINTLESS
    rig = marching.own.rigs[seat.vehicle.index]
    wanted = False
    for soldier in rig.vehicle.crew():
        other = marching.own.agents[soldier.piece]
        if not _is_free_to_go(marching, other):
            return POINTLESS
        wanted = wanted or _wants_to_go(other, rig)
    return FLEEING if wanted else POINTLESS


def _is_free_to_go(marching: Marching, agent: Agent) -> bool:
    if marching.is_guiding(agent) and agent.rank >= 290:
        return False
    return agent.task == c.FLEE or agent.weight < 100


def _wants_to_go(agent: Agent, rig: Rig | None) -> bool:
    if agent.task == c.FLEE:
        return agent.weight >= 90 and (agent.ride is None or agent.ride is rig)
    # A soldier whom only the enemy's goal needs saves himself.
    return rig is None and agent.task == HUNT and agent.hunted == 100 and agent.copies <= 2 and agent.stake < 50
