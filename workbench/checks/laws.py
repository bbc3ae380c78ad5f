"""What modifiers can take from a piece, and add to it: M1 to M7. Those that might help are taken to."""

from workbench.checks.forces import Actor, Law, Placed
from workbench.model.action import Action


def laws_on(piece: Actor | Placed) -> list[Law]:
    """Those that could touch it."""
    return [law for law in piece.force.laws if law.fits(piece)]


def bonus(actor: Actor, action: str) -> int:
    """The most that they could add to the value of an action."""
    return sum(max(0, law.modifier.actions.get(action, 0)) for law in laws_on(actor))


def forbidding(actor: Actor, verb: str) -> tuple[Law, ...]:
    return tuple(law for law in laws_on(actor) if verb in law.modifier.forbid)


def barring(actor: Actor, action: Action) -> tuple[Law, ...]:
    """Those under any of which the card lacks the action, whatever the others add."""
    if not actor.force.laws:
        return ()
    cuts = {law: cut for law in laws_on(actor) if (cut := -law.modifier.actions.get(action.name, 0)) > 0}
    left = (action.value or 0) + bonus(actor, action.name) - sum(cut for law, cut in cuts.items() if law.is_standing)
    fatal = (law for law, cut in cuts.items() if left <= (0 if law.is_standing else cut))
    return tuple(dict.fromkeys((*forbidding(actor, action.name), *fatal)))


def protecting(target: Placed) -> tuple[Law, ...]:
    return tuple(law for law in laws_on(target) if law.modifier.protected)


def closing(mover: Placed) -> list[Law]:
    return [law for law in laws_on(mover) if law.modifier.closed]


def shortening(actor: Actor) -> list[Law]:
    return [law for law in laws_on(actor) if law.modifier.max_range is not None]
