"""Which cards the tactician wants in its deck, and which it can best spare."""

from mypy_extensions import i64

from workbench.bots.compiled import style
from workbench.bots.compiled.errands import HUNT
from workbench.bots.compiled.marching import POINTLESS
from workbench.bots.compiled.orders import Orders
from workbench.bots.compiled.style import STEP
from workbench.bots.compiled.troops import Agent
from workbench.engine import codes as c


def rate_hunker(orders: Orders, agent: Agent) -> i64:
    """Thinning the deck of a poor card, as long as its soldier can spare it."""
    gain = (orders.average * style.KEEP // 100 - agent.worth) * style.THIN // 100
    if gain <= 5:
        return POINTLESS
    card = agent.card
    if card.remains():
        copies = card.in_use()
        if agent.able and copies == 1 and (agent.stake or agent.task != HUNT or not _could_return(orders, agent)):
            return POINTLESS
        gain -= _rate_life(orders, agent, copies) + style.LAST * i64(copies == 1)
    return gain


def _could_return(orders: Orders, agent: Agent) -> bool:
    for other in orders.own.agents:
        bolster = other.bolster
        if bolster is not None and other is not agent and other.copies:
            if bolster.squad in (c.NONE, agent.card.squad):
                return True
    return False


def _rate_life(orders: Orders, agent: Agent, copies: i64) -> i64:
    """Of the last of so many cards, as a hit that its soldier can take."""
    return (2 * agent.hunted + agent.stake) * style.LIFE * 2 // (100 * (copies + 1))


def rate_take(orders: Orders, agent: Agent) -> i64:
    card = agent.card
    copies = card.in_use()
    score = agent.worth - orders.average * style.TAKE // 100
    if agent.task != HUNT and copies == 0:
        score += STEP
    return score + (_rate_life(orders, agent, copies + 1) if card.remains() else i64(0))


def rate_assigning(orders: Orders, agent: Agent) -> i64:
    """Of letting him suffer the hit on his vehicle."""
    card = agent.card
    if orders.state.pending_verb == c.SUPPRESS:
        return -agent.worth
    left = card.deck + card.hand + card.discard
    loss = (agent.bounty + 2 * agent.worth // (left + 1)) * (1 if left else 3)
    return -loss - agent.worth * i64(card.hand > 0)
