"""Findings about events, their effects, and tokens."""

from collections.abc import Iterator
from functools import partial

from workbench.checks import fixes
from workbench.checks.causes import Cause, nearest_miss
from workbench.checks.finding import Finding, Fix
from workbench.checks.forces import Force
from workbench.checks.goals import explained
from workbench.checks.obstacles import why_never_fired
from workbench.checks.prospects import Prospects
from workbench.checks.triggers import why_not_picked_up
from workbench.editing.arrivals import placement_path, set_arrival
from workbench.model.event import IT, Effect, Event, Trigger
from workbench.model.names import event_name, piece_name, token_name
from workbench.model.roster import FOG
from workbench.model.scenario import effect_sides
from workbench.model.unit import ON_EVENT
from workbench.text.messages import msg


def unfired_events(prospects: Prospects) -> Iterator[Finding]:
    for name, incident in prospects.rules.incidents.items():
        if incident.cues and not prospects.ever("fired", incident):
            yield explained("event-never-fires", None, why_never_fired(prospects, incident), ("events", name))


def unreachable_tokens(prospects: Prospects) -> Iterator[Finding]:
    forces = prospects.forces
    for name, item in prospects.rules.items.items():
        allowed = [forces[item.token.side]] if item.token.side in forces else forces.values()
        if allowed and not any(prospects.ever("carried", force, item) for force in allowed):
            lead = msg("Nobody can ever pick up {token}.", token=token_name(prospects.scenario, name))
            cause = nearest_miss([why_not_picked_up(prospects, force, item) for force in allowed])
            yield explained("token-unreachable", lead, cause, ("tokens", name), item.token.tile)


def _why_none_gained(prospects: Prospects, force: Force, card: str, copies: int) -> Cause | None:
    """F2."""
    if not copies or (piles := prospects.piles(force, card)).boxed > 0:
        return None
    message = msg(
        "The box has no card of {card} left to give: {side} starts with them all.",
        card=piece_name(prospects.scenario, force.name, card),
        side=force.title,
    )
    excess = copies - piles.boxed
    fix = fixes.trimming(force.name, card, excess) if excess <= piles.spare else None
    return Cause(message, msg("Take some out of the supply or the deck."), fix=fix)


def _why_no_arrival(prospects: Prospects, force: Force, name: str) -> Cause | None:
    """F1."""
    scenario, counter = prospects.scenario, force.counters.get(name)
    if counter is None or (counter.host is counter and counter.placement.enters == ON_EVENT):
        return None
    if counter.host is not counter:
        message = msg("{who} comes only with {vehicle}.", who=counter.name, vehicle=counter.host.name)
        return Cause(message, msg("Name the vehicle instead."), counter.placement.tiles)
    wait = partial(set_arrival, path=placement_path(scenario, force.name, name), enters=ON_EVENT)
    fix = Fix(msg("Have {who} wait for an event", who=counter.name), wait)
    message = msg("{who} does not wait for an event.", who=counter.name)
    return Cause(message, msg("Have it wait for one, or take it off the list."), counter.placement.tiles, fix)


def _why_idle(prospects: Prospects, event: Event, effect: Effect, forces: list[Force]) -> Iterator[Cause]:
    """Each part of an effect that does nothing, whichever side it happens to."""
    if effect.who == IT and not isinstance(event.when, Trigger):
        message = msg("It is aimed at the counter that brought the event up, but no move brings this one up.")
        yield Cause(message, msg("Aim it at some counters, or at some tiles."))
    if effect.fog and not any(force.side.supply.get(FOG) for force in forces):
        yield Cause(msg("The supply holds no Fog of War to give."), msg("Put some Fog of War in the supply."))
    parts = [
        [_why_no_arrival(prospects, force, name) for force in forces if name in force.counters]
        for name in effect.arrive or ()
    ]
    for card, copies in (effect.gain or {}).items():
        owners = (force for force in forces if card == FOG or card in force.cards)
        parts.append([_why_none_gained(prospects, force, card, copies) for force in owners])
    yield from (causes[0] for causes in parts if causes and causes[0] and all(causes))


def idle_effects(prospects: Prospects) -> Iterator[Finding]:
    scenario = prospects.scenario
    for name, event in scenario.events.items():
        lead = msg('An effect of "{event}" can do nothing.', event=event_name(scenario, name))
        for index, effect in enumerate(event.do):
            sides = effect_sides(scenario, event, effect)
            forces = [prospects.forces[side] for side in sides if side in prospects.forces]
            for cause in _why_idle(prospects, event, effect, forces) if forces else ():
                yield explained("idle-effect", lead, cause, ("events", name, "do", index))
    for force in prospects.forces.values():
        for name, placement in force.side.placements.items():
            for card, copies in placement.cards.items():
                if missing := _why_none_gained(prospects, force, card, copies):
                    lead = msg("{who} cannot bring its cards.", who=piece_name(scenario, force.name, name))
                    path = (*placement_path(scenario, force.name, name), "cards", card)
                    yield explained("idle-effect", lead, missing, path)
