"""Why a counter cannot get somewhere or do something, in the game's words."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator
from math import inf
from typing import NamedTuple

from workbench.checks import fixes
from workbench.checks.facts import Fact, Word
from workbench.checks.finding import Fix
from workbench.checks.forces import Force, Machine, Placed, Prize, Soldier
from workbench.checks.prospects import Prospects
from workbench.checks.rules import DRIVING, LEADING, WITHOUT_COUNTER, weapons_against
from workbench.editing.decks import copies_used
from workbench.engine.verbs import ACTIONS
from workbench.model.action import ACTION_NAMES, Action
from workbench.model.names import event_name, modifier_name, piece_name, structure_name, tile_name
from workbench.model.roster import may_sit
from workbench.model.scenario import Scenario, may_demolish
from workbench.model.unit import ON_EVENT
from workbench.text.messages import Message, msg, one_of


class Cause(NamedTuple):
    message: Message
    mend: Message
    tiles: tuple[str, ...] = ()
    fix: Fix | None = None


def after(lead: Message, cause: Cause) -> Cause:
    return cause._replace(message=msg("{lead} {cause}", lead=lead, cause=cause.message))


def _deeper(lack: Cause, causes: Iterable[Cause]) -> Cause:
    """A side that already has what it seems to lack is told what holds that back, and not to add another."""
    if not (found := list(causes)):
        return lack
    cause = after(lack.message, nearest_miss(found))
    return cause._replace(tiles=(*lack.tiles, *cause.tiles), fix=lack.fix or cause.fix)


def blaming(prospects: Prospects, is_mended: Callable[[Prospects], object]) -> Cause | None:
    """The modifier that stands in the way of something, if it could happen with none."""
    laws = prospects.rules.laws
    if not laws or is_mended(prospects) or not is_mended(prospects.unmodified(len(laws))):
        return None
    law = laws[bisect_left(range(1, len(laws)), True, key=lambda count: bool(is_mended(prospects.unmodified(count))))]
    name, modifier = modifier_name(prospects.scenario, law.id), law.modifier
    tiles = (*modifier.closed, *(modifier.tiles or ()))
    if modifier.condition is None:
        message = msg('The rule "{rule}" prevents it.', rule=name)
        return Cause(message, msg("Narrow that rule, or make it last only while some goal holds."), tiles)
    message = msg('The rule "{rule}" prevents it, and nothing ever lifts that rule.', rule=name)
    return Cause(message, msg("Narrow that rule, or change its condition."), tiles)


def blamed(prospects: Prospects, word: Word, *about: object) -> Cause | None:
    return blaming(prospects, lambda each: each.ever(word, *about))


def _has(actions: Iterable[Action], name: str) -> bool:
    return any(each.name == name for each in actions)


def why_unused(prospects: Prospects, force: Force, action: str, tile: str) -> Iterator[Cause]:
    """What keeps each card and seat that has an action from using it on a tile. Nothing, if the side has none."""
    scenario = prospects.scenario
    if able := prospects.able_to(force, action)[:5]:
        yield from (why_not_there(prospects, man, tile) for man in able)
        return
    for name, card in force.army.cards.items():
        if not _has(card.actions, action) or not (card.is_soldier or action in WITHOUT_COUNTER):
            continue
        if name in force.soldiers:
            yield from filter(None, [why_idle(prospects, force.soldiers[name])])
        elif card.is_soldier and copies_used(scenario, force.name, name):
            yield why_homeless(scenario, force, name)
        elif name in force.cards and (
            copies_used(scenario, force.name, name) or prospects.rules.gains[force].get(name)
        ):
            yield why_unplayed(prospects, force, name, ())
    if not prospects.givers(force, action) and ACTIONS[action].from_seat:
        for vehicle in force.vehicles.values():
            if any(_has(seat.actions, action) for seat in vehicle.kind.seats.values()):
                yield _why_unmanned(prospects, vehicle, {action})


def _why_unmanned(prospects: Prospects, vehicle: Machine, actions: Collection[str]) -> Cause:
    """Why nobody takes one of the seats that give some actions."""
    if idle := why_idle(prospects, vehicle):
        return idle
    seats = [seat for seat in vehicle.kind.seats.values() if any(each.name in actions for each in seat.actions)]
    message = msg(
        "No soldier whose cards come into play can take a seat of {who} that gives {actions}.",
        who=vehicle.name,
        actions=one_of(name for key, name in ACTION_NAMES.items() if key in actions),
    )
    mend = msg("Seat a soldier of the right squad in it, with cards in the deck.")
    lack = Cause(message, mend, vehicle.placement.tiles)
    suited = (man for man in vehicle.force.soldiers.values() if any(may_sit(man.card, seat) for seat in seats))
    crew = (man for man in suited if man.id in vehicle.force.side.vehicles[vehicle.id].crew.values())
    return _deeper(lack, filter(None, (why_idle(prospects, man) for man in crew)))


def why_homeless(scenario: Scenario, force: Force, card: str) -> Cause:
    who = piece_name(scenario, force.name, card)
    message = msg("{side} has cards of {who}, but no such counter.", side=force.title, who=who)
    return Cause(message, msg("Place the counter, now or as an arrival, or take those cards out."))


def why_idle(prospects: Prospects, counter: Placed) -> Cause | None:
    """Why a counter never comes onto the map, or a soldier's card is never played."""
    who, tiles = counter.name, counter.placement.tiles
    if counter.first_round > prospects.last_round:
        message = msg(
            "{who} arrives in round {round}, but the game is over by the end of round {last}.",
            who=who,
            round=counter.first_round,
            last=prospects.last_round,
        )
        return Cause(message, msg("Bring the arrival forward, or make the game longer."), tiles)
    if counter.placement.enters == ON_EVENT and not prospects.ever("arrives", counter):
        return _why_awaited(prospects, counter.host)
    if not isinstance(counter, Soldier) or prospects.ever("acts", counter):
        return None
    return why_unplayed(prospects, counter.force, counter.id, tiles)


def _why_awaited(prospects: Prospects, counter: Placed) -> Cause:
    who, tiles = counter.name, counter.placement.tiles
    if cues := prospects.rules.bringing(counter):
        events = one_of(event_name(prospects.scenario, name) for name in dict.fromkeys(cue.id for cue in cues))
        message = msg("{who} waits for the event {events}, which can never bring it on.", who=who, events=events)
        return Cause(message, msg("Mend that event first."), tiles)
    message = msg("{who} waits for an event, but no event brings it on.", who=who)
    return Cause(message, msg("Add an event that brings it on, or have it arrive in some round."), tiles)


def why_unplayed(prospects: Prospects, force: Force, card: str, tiles: tuple[str, ...]) -> Cause:
    scenario = prospects.scenario
    who, deal = piece_name(scenario, force.name, card), fixes.dealing(prospects, force, card)
    if prospects.comes_to_hand(force, card):
        message = msg("The deck of {side} has one card, which always goes to the bid.", side=force.title)
        return Cause(message, msg("Add cards to the deck."), tiles)
    if force.side.supply.get(card):
        message = msg("The cards of {who} are all in the supply, and no Bolster can bring one in.", who=who)
        return Cause(message, msg("Start one in the deck, or add a card that can Bolster it."), tiles, deal)
    if prospects.rules.gains[force].get(card):
        message = msg("The cards of {who} come only with an event or an arrival that never brings them.", who=who)
        return Cause(message, msg("Put one of those cards in the deck."), tiles, deal)
    message = msg("{who} has no card, and so never acts.", who=who)
    return Cause(message, msg("Put one of those cards in the deck."), tiles, deal)


def why_stranded(prospects: Prospects, vehicle: Machine) -> Cause | None:
    """Why a vehicle cannot drive at all, whatever the ground."""
    who, tiles = vehicle.name, vehicle.placement.tiles
    if not prospects.drivers(vehicle):
        if cause := blaming(prospects, lambda each: each.drivers(vehicle)):
            return cause
        if any(each.name in DRIVING for seat in vehicle.kind.seats.values() for each in seat.actions):
            return _why_unmanned(prospects, vehicle, DRIVING)
        message = msg("No seat of {who} gives Drive or Navigate.", who=who)
        return Cause(message, msg("Add one of them to a seat in the roster."), tiles)
    if not prospects.ever("mobile", vehicle):
        if cause := blamed(prospects, "mobile", vehicle):
            return cause
        path = ("sides", vehicle.force.name, "vehicles", vehicle.id, "damage")
        message = msg("{who} starts immobilised, and nobody with Repair can get to it.", who=who)
        mend = msg("Lower its damage, or add a soldier who has Repair.")
        fix = fixes.setting(msg("Lower its damage"), path, vehicle.kind.immobilised_at - 1)
        lack = Cause(message, mend, tiles, fix)
        return _deeper(lack, why_unused(prospects, vehicle.force, "repair", vehicle.placement.home))
    return None


def _nearest_start(prospects: Prospects, counter: Placed, tile: str) -> str:
    starts = counter.placement.tiles
    ranges = prospects.geography.ranges(tile) if starts[1:] and tile in prospects.geography.tiles else {}
    return min(starts, key=lambda start: ranges.get(start, inf))


def _unscouted_way(prospects: Prospects, counter: Placed, tile: str) -> list[str] | None:
    """The fewest tiles to scout for a counter to get to a tile; `None` if the ground itself bars it."""
    geography = prospects.geography
    ground = geography.open_to[counter.kind.tracked] if isinstance(counter, Machine) else geography.tiles
    start, scouted = _nearest_start(prospects, counter, tile), prospects.tiles("scouted", counter.force)
    if start not in geography.tiles:
        return None
    before = geography.least_scouting(start, ground, scouted)
    if tile != start and tile not in before:
        return None
    back = []
    while tile != start:
        back.append(tile)
        tile = before[tile]
    return [each for each in reversed(back) if each not in scouted]


def _walks(prospects: Prospects, man: Soldier) -> bool:
    led = prospects.ever("awake", man) and any(prospects.ever("led", man, ACTIONS[name]) for name in LEADING)
    return prospects.ever("afoot", man) and (led or man.id in prospects.givers(man.force, "move"))


def why_not_there(prospects: Prospects, counter: Placed, tile: str) -> Cause:
    scenario, start = prospects.scenario, _nearest_start(prospects, counter, tile)
    who, where, ends = counter.name, tile_name(scenario, tile), (start, tile)
    if not prospects.ever("at", counter) and (idle := why_idle(prospects, counter)):
        return idle
    if cause := blamed(prospects, "reaches", counter, tile):
        return cause
    if tile in prospects.tiles("at", counter) and start in prospects.geography.tiles:
        message = msg(
            "{who} starts {distance} tiles from {tile}, too far for any cards by the end of round {last}.",
            who=who,
            distance=prospects.geography.ranges(start)[tile],
            tile=where,
            last=prospects.last_round,
        )
        return Cause(message, msg("Start closer, add cards that move, or make the game longer."), ends)
    if tile not in prospects.geography.island_of.get(start, ()):
        first = tile_name(scenario, start)
        message = msg("No path joins {start}, where {who} starts, to {tile}.", start=first, who=who, tile=where)
        return Cause(message, msg("Lay tiles between them."), ends)
    if isinstance(counter, Machine) and (stranded := why_stranded(prospects, counter)):
        return stranded
    if isinstance(counter, Soldier) and not _walks(prospects, counter):
        return why_idle(prospects, counter) or _why_not_carried(prospects, counter, tile)
    missing = _unscouted_way(prospects, counter, tile)
    if not missing:
        message = msg("Ground that is closed to {who} bars every way to {tile}.", who=who, tile=where)
        return Cause(message, msg("Open a lane for vehicles, or move one end of the journey."), ends)
    message = msg(
        "{who} can only enter scouted tiles, and nobody can scout {tiles} for {side}.",
        who=who,
        tiles=fixes.tile_list(scenario, missing),
        side=counter.force.title,
    )
    mend = msg("Mark the way as scouted, or add a soldier who has Scout.")
    lack = Cause(message, mend, (*missing, tile), fixes.scouting(scenario, counter.force.name, missing))
    return _deeper(lack, why_unused(prospects, counter.force, "scout", missing[0]))


def _why_not_carried(prospects: Prospects, man: Soldier, tile: str) -> Cause:
    message = msg(
        "{who} has no Move, Scout or Stalk, and nobody can carry or maneuver that counter to {tile}.",
        who=man.name,
        tile=tile_name(prospects.scenario, tile),
    )
    lack = Cause(message, msg("Start it there, or add a vehicle or a card with Maneuver."), (man.placement.home, tile))
    # An immobilised vehicle is left out: what keeps its mechanic away may be that very vehicle.
    rides = [each for each in prospects.rides(man) if prospects.ever("mobile", each)][:5]
    causes = [why_not_there(prospects, each, tile) for each in rides]
    if not prospects.givers(man.force, "maneuver"):
        causes += why_unused(prospects, man.force, "maneuver", tile)
    return _deeper(lack, causes)


def nearest_miss(causes: list[Cause]) -> Cause:
    """Of several ways to the same end, the one that is simplest to mend."""
    return min(causes, key=lambda cause: (cause.fix is None, len(cause.tiles)))


def is_barred(prospects: Prospects, side: str, prize: Prize, method: str) -> bool:
    """O2, D5: whether that is to demolish a structure, and the side may not."""
    return method == "demolish" and not may_demolish(prospects.scenario, side, prize.structure or "")


def why_unscored(prospects: Prospects, force: Force, prize: Prize, method: str = "") -> Cause:
    """Why a side never takes a prize: by an action, or else by the one that scores it."""
    scenario, method = prospects.scenario, method or prospects.method(force.name, prize)
    side, action = force.title, ACTION_NAMES[method]
    if prize.structure and is_barred(prospects, force.name, prize, method):
        what, named = structure_name(scenario, prize.structure), scenario.structures[prize.structure].demolishers
        path = ("structures", prize.structure, "demolishers")
        allowed = [
            each for each in scenario.sides if each == force.name or may_demolish(scenario, each, prize.structure)
        ]
        fix = fixes.setting(msg("Let {side} demolish {structure}", side=side, structure=what), path, allowed)
        message = msg("{side} is not among those who may demolish {structure}.", side=side, structure=what)
        if named is None:
            message = msg("{side} scores structures by controlling them, and may not demolish them.", side=side)
        return Cause(message, msg("Name it among the structure's demolishers, or change the goal."), (prize.tile,), fix)
    fact: Fact = ("demolishes", force, prize) if method == "demolish" else ("controls", force, prize.tile)
    if cause := blamed(prospects, *fact):
        return cause
    if method == "control" and (guard := prospects.guard_on(force.name, prize.tile)):
        where = tile_name(scenario, prize.tile)
        lead = msg("{who} holds {tile}, and can neither leave nor be hit.", who=guard.name, tile=where)
        return after(lead, why_unhit(prospects, force, guard))
    if causes := list(why_unused(prospects, force, method, prize.tile)):
        return nearest_miss(causes)
    message = msg("No soldier of {side} has {action}.", side=side, action=action)
    return Cause(message, msg("Add a soldier who has {action}.", action=action), (prize.tile,))


def why_unhit(prospects: Prospects, force: Force, target: Placed) -> Cause:
    who, side, tiles = target.name, force.title, target.placement.tiles
    if not prospects.ever("at", target) and (idle := why_idle(prospects, target)):
        return idle
    if cause := blamed(prospects, "hit", target):
        return cause
    if isinstance(target, Soldier) and (carrier := prospects.carrier(target)) and not prospects.ever("afoot", target):
        inner = why_unhit(prospects, force, carrier)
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
        lack = Cause(message, msg("Add a soldier who has Antitank or Demolish, with cards in the deck."), tiles)
    else:
        message = msg("{side} has no Attack in range of {who}, and no Strafe.", side=side, who=who)
        mend = msg("Add a soldier who has Attack, with cards in the deck and a path to the target.")
        lack = Cause(message, mend, tiles)
    weapons = (shot.name for shot in weapons_against(target))
    return _deeper(lack, (cause for each in weapons for cause in why_unused(prospects, force, each, tiles[0])))


def why_no_flight(prospects: Prospects, counter: Placed, index: int) -> Cause:
    """Why a counter cannot flee by an exit that names it and can open."""
    who, tile = counter.name, prospects.scenario.exits[index].tile
    if cause := blamed(prospects, "flees", counter, tile):
        return cause
    if not prospects.ever("reaches", counter, tile):
        return why_not_there(prospects, counter, tile)
    if isinstance(counter, Machine):
        return why_stranded(prospects, counter) or why_left_behind(prospects, counter, index)
    assert isinstance(counter, Soldier)
    if idle := why_idle(prospects, counter):
        return idle
    rides = prospects.rides(counter)
    message = msg(
        "{who} has no Move, Scout or Stalk to flee with, and no vehicle that may flee can carry that counter.", who=who
    )
    mend = msg("Give that card Move, or seat it in a vehicle that may flee.")
    lack = Cause(message, msg("Name a vehicle and its driver on the exit too.") if rides else mend, (tile,))
    named = prospects.named_on(counter.force, tile)
    return _deeper(lack, (why_no_flight(prospects, each, index) for each in rides if each.id in named))


def why_left_behind(prospects: Prospects, vehicle: Machine, index: int) -> Cause:
    """O4: a vehicle flees only if everyone in it is named too."""
    scenario, tile = prospects.scenario, prospects.scenario.exits[index].tile
    ways = [way for way in scenario.exits if (way.side, way.tile) == (vehicle.force.name, tile)]
    named = prospects.named_on(vehicle.force, tile) or {
        who for who in vehicle.force.soldiers if any(way.names(who) for way in ways)
    }
    missing = [who for who in vehicle.force.side.vehicles[vehicle.id].crew.values() if who not in named]
    if not prospects.drivers(vehicle).intersection([*named, *missing]):
        missing += sorted(prospects.drivers(vehicle))[:1]
    message = msg(
        "{vehicle} flees only if the exit names everyone in it, but it does not name {who}.",
        vehicle=vehicle.name,
        who=fixes.piece_list(scenario, vehicle.force.name, missing),
    )
    return Cause(message, msg("Name them on the exit too."), (tile,), fixes.naming(scenario, index, missing))
