"""Why a counter cannot get somewhere or do something, in the game's words."""

from typing import NamedTuple

import networkx as nx

from workbench.checks import fixes
from workbench.checks.finding import Fix
from workbench.checks.prospects import Prize, Prospects
from workbench.checks.reach import WALKING, Counter, Force, Machine, Soldier
from workbench.model.action import ACTION_NAMES
from workbench.model.names import piece_name, side_name, tile_name
from workbench.text.messages import Message, msg


class Cause(NamedTuple):
    message: Message
    mend: Message
    tiles: tuple[str, ...] = ()
    fix: Fix | None = None


def why_idle(prospects: Prospects, force: Force, counter: Counter) -> Cause | None:
    """Why a counter never comes onto the map, or a soldier's card is never played."""
    scenario = prospects.scenario
    who, tiles = piece_name(scenario, force.name, counter.id), (counter.placement.tile,)
    if counter.first_round > force.last_round:
        return Cause(
            msg(
                "{who} arrives in round {round}, but the game is over by the end of round {last}.",
                who=who,
                round=counter.first_round,
                last=force.last_round,
            ),
            msg("Bring the arrival forward, or make the game longer."),
            tiles,
        )
    if not isinstance(counter, Soldier) or counter.plays:
        return None
    deal = fixes.dealing(scenario, force, counter.id)
    if counter.id in force.cards:
        message = msg(
            "The deck of {side} has one card, which always goes to the bid.", side=side_name(scenario, force.name)
        )
        return Cause(message, msg("Add cards to the deck."), tiles)
    if force.side.supply.get(counter.id):
        message = msg("The cards of {who} are all in the supply, and no Bolster can bring one in.", who=who)
        return Cause(message, msg("Start one in the deck, or add a card that can Bolster it."), tiles, deal)
    return Cause(
        msg("{who} has no card, and so never acts.", who=who), msg("Put one of those cards in the deck."), tiles, deal
    )


def why_stranded(prospects: Prospects, force: Force, vehicle: Machine) -> Cause | None:
    """Why a vehicle cannot drive at all, whatever the ground."""
    who, tiles = piece_name(prospects.scenario, force.name, vehicle.id), (vehicle.placement.tile,)
    if not vehicle.actions:
        message = msg("No soldier whose cards come into play can reach {who} and take a seat that drives it.", who=who)
        return Cause(message, msg("Seat a soldier of the right squad in it, with cards in the deck."), tiles)
    if not vehicle.mobile:
        path = ("sides", force.name, "vehicles", vehicle.id, "damage")
        return Cause(
            msg("{who} starts immobilised, and nobody with Repair can get to it.", who=who),
            msg("Lower its damage, or add a soldier who has Repair."),
            tiles,
            fixes.setting(msg("Lower its damage"), path, vehicle.kind.immobilised_at - 1),
        )
    return None


def _unscouted_way(prospects: Prospects, force: Force, counter: Counter, tile: str) -> list[str] | None:
    """The fewest tiles to scout for a counter to get to a tile; `None` if the ground itself bars it."""
    layout = prospects.layout
    ground = layout.open_to[counter.kind.tracked] if isinstance(counter, Machine) else layout.tiles

    def cost(_: str, to: str, __: object) -> int | None:
        return None if to not in ground else 1 if to in force.scouted else len(ground)

    start = counter.placement.tile
    if start not in layout.tiles:
        return None
    if counter.ways is None:
        before, _ = nx.dijkstra_predecessor_and_distance(layout.graph, start, weight=cost)
        counter.ways = {to: others[0] for to, others in before.items() if to != start}
    if tile != start and tile not in counter.ways:
        return None
    back = []
    while tile != start:
        back.append(tile)
        tile = counter.ways[tile]
    return [each for each in reversed(back) if each not in force.scouted]


def why_not_there(prospects: Prospects, force: Force, counter: Counter, tile: str) -> Cause:
    scenario, start = prospects.scenario, counter.placement.tile
    who, where, ends = piece_name(scenario, force.name, counter.id), tile_name(scenario, tile), (start, tile)
    if not counter.arrives and (idle := why_idle(prospects, force, counter)):
        return idle
    if tile in counter.tiles:
        return Cause(
            msg(
                "{who} starts {distance} tiles from {tile}, too far for any cards by the end of round {last}.",
                who=who,
                distance=prospects.layout.ranges(start)[tile],
                tile=where,
                last=force.last_round,
            ),
            msg("Start closer, add cards that move, or make the game longer."),
            ends,
        )
    if tile not in prospects.layout.island_of.get(start, ()):
        message = msg(
            "No path joins {start}, where {who} starts, to {tile}.",
            start=tile_name(scenario, start),
            who=who,
            tile=where,
        )
        return Cause(message, msg("Lay tiles between them."), ends)
    if isinstance(counter, Machine) and (stranded := why_stranded(prospects, force, counter)):
        return stranded
    if isinstance(counter, Soldier) and not (
        counter.afoot and ("move" in counter.actions or force.is_maneuvered(counter))
    ):
        return why_idle(prospects, force, counter) or Cause(
            msg(
                "{who} has no Move, Scout or Stalk, and nobody can carry or maneuver that counter to {tile}.",
                who=who,
                tile=where,
            ),
            msg("Start it there, or add a vehicle or a card with Maneuver."),
            ends,
        )
    missing = _unscouted_way(prospects, force, counter, tile)
    if not missing:
        message = msg("Ground that is closed to {who} bars every way to {tile}.", who=who, tile=where)
        return Cause(message, msg("Open a lane for vehicles, or move one end of the journey."), ends)
    return Cause(
        msg(
            "{who} can only enter scouted tiles, and nobody can scout {tiles} for {side}.",
            who=who,
            tiles=fixes.tile_list(scenario, missing),
            side=side_name(scenario, force.name),
        ),
        msg("Mark the way as scouted, or add a soldier who has Scout."),
        (*missing, tile),
        fixes.scouting(scenario, force.name, missing),
    )


def nearest_miss(causes: list[Cause]) -> Cause:
    """Of several ways to the same end, the one that is simplest to mend."""
    return min(causes, key=lambda cause: (cause.fix is None, len(cause.tiles)))


def why_unscored(prospects: Prospects, force: Force, prize: Prize) -> Cause:
    scenario, method = prospects.scenario, prospects.method(force.name, prize)
    side, action = side_name(scenario, force.name), ACTION_NAMES[method]
    if method == "control" and (guard := prospects.guard_on(force.name, prize.tile)):
        who = piece_name(scenario, scenario.enemy(force.name) or "", guard.id)
        return Cause(
            msg("{who} holds {tile}, and can neither leave nor be hit.", who=who, tile=tile_name(scenario, prize.tile)),
            msg("Give {side} a weapon that can hit that counter.", side=side),
            (prize.tile,),
        )
    if able := force.able_to(method)[:5]:
        return nearest_miss([why_not_there(prospects, force, man, prize.tile) for man in able])
    trained = (man for man in force.soldiers.values() if any(each.name == method for each in man.card.actions))
    idle = [cause for man in trained if (cause := why_idle(prospects, force, man))]
    return (
        nearest_miss(idle)
        if idle
        else Cause(
            msg("No soldier of {side} has {action}.", side=side, action=action),
            msg("Add a soldier who has {action}.", action=action),
            (prize.tile,),
        )
    )


def why_unhit(prospects: Prospects, force: Force, enemy: Force, target: Counter) -> Cause:
    scenario, tiles = prospects.scenario, (target.placement.tile,)
    who, side = piece_name(scenario, enemy.name, target.id), side_name(scenario, force.name)
    if not target.arrives and (idle := why_idle(prospects, enemy, target)):
        return idle
    if isinstance(target, Soldier) and target.carrier and not target.afoot:
        inner = why_unhit(prospects, force, enemy, target.carrier)
        return inner._replace(message=msg("{who} can never leave the vehicle. {cause}", who=who, cause=inner.message))
    if isinstance(target, Machine) and target.kind.defence is None:
        if target.kind.armour is None:
            message = msg("{who} has neither a standard defence nor armour, so nothing can target it.", who=who)
            return Cause(message, msg("Give it one of them in the roster."), tiles)
        message = msg(
            "{who} has only armour, and {side} has no Antitank in range and no Demolish that can get to its tile.",
            who=who,
            side=side,
        )
        return Cause(message, msg("Add a soldier who has Antitank or Demolish, with cards in the deck."), tiles)
    message = msg("{side} has no Attack in range of {who}, and no Strafe.", side=side, who=who)
    return Cause(message, msg("Add a soldier who has Attack, with cards in the deck and a path to the target."), tiles)


def why_no_flight(prospects: Prospects, force: Force, counter: Counter, index: int) -> Cause:
    """Why a counter cannot flee by an exit that names it and can open."""
    scenario, tile = prospects.scenario, prospects.scenario.exits[index].tile
    who = piece_name(scenario, force.name, counter.id)
    if not prospects.gets_to(force, counter, tile):
        return why_not_there(prospects, force, counter, tile)
    if isinstance(counter, Machine):
        return why_stranded(prospects, force, counter) or why_left_behind(prospects, force, counter, index)
    assert isinstance(counter, Soldier)
    assert not counter.actions & WALKING
    return why_idle(prospects, force, counter) or Cause(
        msg(
            "{who} has no Move, Scout or Stalk to flee with, and no vehicle that may flee can carry that counter.",
            who=who,
        ),
        msg("Name a vehicle and its driver on the exit too."),
        (tile,),
    )


def why_left_behind(prospects: Prospects, force: Force, vehicle: Machine, index: int) -> Cause:
    """O4: a vehicle flees only if everyone in it is named too."""
    scenario, tile = prospects.scenario, prospects.scenario.exits[index].tile
    ways = [way for way in scenario.exits if (way.side, way.tile) == (force.name, tile)]
    named = prospects.named_on(force, tile) or {who for who in force.soldiers if any(way.names(who) for way in ways)}
    missing = [who for who in force.side.vehicles[vehicle.id].crew.values() if who not in named]
    if not vehicle.drivers.intersection([*named, *missing]):
        missing += sorted(vehicle.drivers)[:1]
    return Cause(
        msg(
            "{vehicle} flees only if the exit names everyone in it, but it does not name {who}.",
            vehicle=piece_name(scenario, force.name, vehicle.id),
            who=fixes.piece_list(scenario, force.name, missing),
        ),
        msg("Name them on the exit too."),
        (tile,),
        fixes.naming(scenario, index, missing),
    )
