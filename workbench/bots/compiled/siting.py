"""Where a counter should start or arrive, when its side may choose: D3 and D4."""

from mypy_extensions import i64

from workbench.bots.compiled import style
from workbench.bots.compiled.errands import HUNT
from workbench.bots.compiled.marching import Marching
from workbench.bots.compiled.troops import Agent, Asset, Rig, chance
from workbench.engine import codes as c
from workbench.engine.pieces import Tile


def regret(marching: Marching, piece: Asset, tile: Tile) -> i64:
    """How much worse a tile is than the best of its choices."""
    best = own = _rate(marching, piece, tile)
    for other in piece.counter.choices:
        best = max(best, _rate(marching, piece, other))
    return best - own


def _rate(marching: Marching, piece: Asset, tile: Tile) -> i64:
    loss = piece.bounty * style.RISK + piece.hunted * style.TIMID
    score = tile.cover - marching.danger(piece, tile) * loss // 10_000
    if isinstance(piece, Rig):
        for soldier in piece.vehicle.crew():
            score += _rate_outlook(marching, marching.own.agents[soldier.piece], tile)
        return score
    assert isinstance(piece, Agent)
    return score + _rate_outlook(marching, piece, tile)


def _rate_outlook(marching: Marching, agent: Agent, tile: Tile) -> i64:
    """His best shot from there, less the way to his errand, or to another site that would do as well."""
    orders, card = marching.orders, agent.card
    home, card.tile = card.tile, tile
    shot: i64 = 0
    for target in orders.targets:
        total = orders.needed(agent, target)
        shot = max(shot, target.bounty * chance(total, agent.volley) // 100 - max(0, total - 10))
    card.tile = home
    if agent.task == HUNT:
        return 2 * shot
    steps = _steps(marching, agent, tile, agent.post)
    for site in orders.forecast.sites:
        if site.verb == agent.task and site.value >= agent.weight * 2 // 3 and site.is_open(orders.own.side):
            steps = min(steps, _steps(marching, agent, tile, site.tile) + 1)
    return shot - steps * orders.step * agent.weight // (100 * max(1, agent.speed))


def _steps(marching: Marching, agent: Agent, start: Tile, end: Tile) -> i64:
    steps = marching.atlas.steps(agent.lasting, start, end)
    return i64(len(marching.state.tiles)) if steps == c.NONE else steps
