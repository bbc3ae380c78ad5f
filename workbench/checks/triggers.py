"""Why nobody ever brings an event up, or picks a token up."""

from workbench.checks import fixes
from workbench.checks.causes import (
    Cause,
    after,
    blamed,
    blaming,
    nearest_miss,
    why_idle,
    why_not_there,
    why_unplayed,
)
from workbench.checks.forces import Actor, Cue, Force, Item, Placed, Soldier
from workbench.checks.prospects import Prospects
from workbench.model.action import ACTION_NAMES, VERB_TITLES
from workbench.model.event import Trigger
from workbench.model.names import token_name
from workbench.text.messages import msg, one_of

MOST_TRIED = 5


def _why_absent(prospects: Prospects, counters: list[Placed], tiles: tuple[str, ...]) -> list[Cause]:
    """For each of a few counters and tiles, why the one never gets to the other."""
    pairs = ((each, tile) for each in counters[:MOST_TRIED] for tile in tiles[:MOST_TRIED])
    return [why_not_there(prospects, each, tile) for each, tile in pairs if not prospects.ever("reaches", each, tile)]


def _why_silent(prospects: Prospects, actor: Actor) -> Cause | None:
    if isinstance(actor, Soldier):
        return why_idle(prospects, actor)
    return None if prospects.ever("acts", actor) else why_unplayed(prospects, actor.force, actor.id, ())


def why_not_picked_up(prospects: Prospects, force: Force, item: Item) -> Cause:
    tile, token = item.token.tile, token_name(prospects.scenario, item.id)
    men = [man for man in prospects.rules.takers(item) if man.force is force]
    if not men:
        message = msg("No soldier of {side} may pick up {token}.", side=force.title, token=token)
        path = ("tokens", item.id, "side")
        fix = fixes.setting(msg("Let either side pick it up"), path, None) if force.soldiers else None
        return Cause(message, msg("Let that side pick it up, and give it a soldier."), (tile,), fix)
    causes = (why_idle(prospects, man) or why_not_there(prospects, man, tile) for man in men[:MOST_TRIED])
    return blamed(prospects, "carried", force, item) or nearest_miss(list(causes))


def _why_never_used(prospects: Prospects, force: Force, actors: list[Actor], verbs: tuple[str, ...]) -> Cause:
    able = [use.actor for verb in verbs if verb in ACTION_NAMES for use in prospects.rules.uses(force, verb)]
    having = [each for each in actors if each in able]
    actions = one_of(VERB_TITLES[verb] for verb in dict.fromkeys(verbs))
    if not having and set(verbs) <= ACTION_NAMES.keys():
        message = msg("No card of {side} that it counts has {actions}.", side=force.title, actions=actions)
        return Cause(message, msg("Name another action, or a card that has this one."))
    if having and all(causes := [_why_silent(prospects, each) for each in having[:MOST_TRIED]]):
        return nearest_miss([cause for cause in causes if cause])
    message = msg("{side} never gets the chance to use {actions}.", side=force.title, actions=actions)
    return Cause(message, msg("Give it something to use that on, or name another action."))


def why_never_set_off(prospects: Prospects, cue: Cue) -> Cause:
    """For an event whose condition can hold."""
    when, force = cue.event.when, cue.force
    assert isinstance(when, Trigger)
    tiles = when.tiles if when.enters is None else when.enters
    if tiles == () or when.action == ():
        return Cause(msg("Its trigger lists nothing yet."), msg("Name the tiles or the actions that bring it up."))
    counters = [each for each in cue.pieces if isinstance(each, Placed)]
    actors = [each for each in cue.pieces if isinstance(each, Actor)]
    if not (counters if tiles else actors):
        message = msg("{side} has nobody in this scenario who could bring it up.", side=force.title)
        return Cause(message, msg("Name other units in its trigger. On a tile, only a counter will do."))
    if cause := blaming(prospects, lambda each: each.ever("fires", cue)):
        return cause
    if when.action:
        return _why_never_used(prospects, force, actors, when.action)
    silent = [_why_silent(prospects, each) for each in actors[:MOST_TRIED] if when.enters is None]
    causes = [cause for cause in silent if cause] + _why_absent(prospects, counters, tiles or ())
    if not tiles:
        return nearest_miss(causes)
    lead = msg("Nobody can bring it up on {tiles}.", tiles=fixes.tile_list(prospects.scenario, tiles))
    if causes:
        return after(lead, nearest_miss(causes))
    return Cause(lead, msg("Only the end of a journey counts, and for those aboard it is the vehicle's."), tiles)
