"""What differs between two revisions of a scenario, in the game's words."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest

from workbench.balance.rule_changes import rule_changes
from workbench.game.tables import gained_cards
from workbench.model.base import Model
from workbench.model.exit import Exit
from workbench.model.names import (
    counter_name,
    piece_name,
    seat_name,
    side_name,
    structure_name,
    terrain_name,
    tile_name,
)
from workbench.model.scenario import Scenario, first_holder, may_demolish
from workbench.model.sentences import goal_phrase, limit_sentence
from workbench.model.unit import ON_EVENT, ON_PLAY, Unit, VehicleUnit
from workbench.text.messages import Listing, Message, all_of, msg, one_of, plural

Sentences = Iterator[Message]


def changes(old: Scenario, new: Scenario) -> list[Message]:
    """One sentence for each difference. Each says how things stand in `new`."""
    found = [*_rules(old, new), *_tiles(old, new), *_prizes(old, new), *_exits(old, new)]
    for side in (side for side in new.sides if side in old.sides):
        for find in (_piles, _soldiers, _vehicles, _markers, _goals, _roster):
            found += find(old, new, side)
    found += rule_changes(old, new)
    if not found and old != new:
        found.append(msg("Only names, texts or other details that play no part in the game differ."))
    return found


def _both(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    return list(dict.fromkeys([*old, *new]))


def _tile_names(scenario: Scenario, tiles: list[str]) -> Listing:
    return all_of(tile_name(scenario, tile) for tile in tiles)


def _rules(old: Scenario, new: Scenario) -> Sentences:
    first = [first_holder(each) for each in (old, new)]
    if first[0] != first[1]:
        yield msg("{side} starts with the initiative.", side=side_name(new, first[1]))
    if old.round_limit != new.round_limit:
        yield msg("The last round is round {new} instead of {old}.", new=new.round_limit, old=old.round_limit)
    if old.at_limit != new.at_limit:
        yield limit_sentence(new)
    if old.stagger != new.stagger:
        yield msg("The tiles are staggered the other way.")


def _tiles(old: Scenario, new: Scenario) -> Sentences:
    if added := [tile for tile in new.tiles if tile not in old.tiles]:
        yield msg("The map gains {tiles}.", tiles=_tile_names(new, added))
    if removed := [tile for tile in old.tiles if tile not in new.tiles]:
        yield msg("The map loses {tiles}.", tiles=_tile_names(old, removed))
    kept = [tile for tile in new.tiles if tile in old.tiles]
    if moved := [tile for tile in kept if old.tiles[tile].at != new.tiles[tile].at]:
        yield plural("{tiles} lies elsewhere.", "{tiles} lie elsewhere.", len(moved), tiles=_tile_names(new, moved))
    access = {
        "all": msg("open to all vehicles"),
        "tracked": msg("open to tracked vehicles only"),
        "none": msg("closed to vehicles"),
    }
    for tile in kept:
        was, now, name = old.ground(tile), new.ground(tile), tile_name(new, tile)
        if was.terrain != now.terrain:
            terrains = [
                terrain_name(scenario, ground.terrain) if ground.terrain else msg("no terrain")
                for scenario, ground in ((old, was), (new, now))
            ]
            yield msg("The terrain of {tile} is {new} instead of {old}.", tile=name, old=terrains[0], new=terrains[1])
        if was.cover != now.cover:
            yield msg("The cover of {tile} is {new} instead of {old}.", tile=name, new=now.cover, old=was.cover)
        if was.terrain == now.terrain and (was.low_cover, was.low_cover_from) != (now.low_cover, now.low_cover_from):
            yield msg("The lower cover of {tile} is different.", tile=name)
        if was.vehicles != now.vehicles:
            yield msg("The tile {tile} is {access}.", tile=name, access=access[now.vehicles])


def _worth(what: object, old: int, new: int) -> Message:
    words = {"what": what, "old": old}
    return plural(
        "{what} is worth {n} point instead of {old}.", "{what} is worth {n} points instead of {old}.", new, **words
    )


def _prizes(old: Scenario, new: Scenario) -> Sentences:
    for each in _both(old.structures, new.structures):
        was, now = old.structures.get(each), new.structures.get(each)
        name = structure_name(new if now else old, each)
        if now is None:
            yield msg("The structure {name} is gone.", name=name)
        elif was is None:
            yield msg("There is a new structure, {name}, on {tile}.", name=name, tile=tile_name(new, now.tile))
        else:
            if was.tile != now.tile:
                tiles = {"new": tile_name(new, now.tile), "old": tile_name(old, was.tile)}
                yield msg("The structure {name} stands on {new} instead of {old}.", name=name, **tiles)
            if (before := was.defence) != (after := now.defence):
                yield msg("The defence of {name} is {new} instead of {old}.", name=name, new=after, old=before)
            if was.points != now.points:
                yield _worth(msg("The structure {name}", name=name), was.points, now.points)
            if was.demolishers != now.demolishers:
                yield from _demolishers(old, new, each)
    for tile in _both(old.objectives, new.objectives):
        before, after = old.objectives.get(tile, 0), new.objectives.get(tile, 0)
        if before != after:
            name = tile_name(new if tile in new.tiles else old, tile)
            yield _worth(msg("Control of {tile}", tile=name), before, after)


def _demolishers(old: Scenario, new: Scenario, structure: str) -> Sentences:
    for side in new.sides:
        words = {"side": side_name(new, side), "name": structure_name(new, structure)}
        before, after = (may_demolish(each, side, structure) for each in (old, new))
        if after and not before:
            yield msg("{side} may now demolish {name}.", **words)
        if before and not after:
            yield msg("{side} may no longer demolish {name}.", **words)


def _exit_words(scenario: Scenario, way: Exit) -> Message:
    named = all_of(piece_name(scenario, way.side, each) for each in way.units)
    who = msg("everyone") if way.units == "all" else named if way.units else msg("nobody")
    words = msg("on {tile}, for {who}", tile=tile_name(scenario, way.tile), who=who)
    if way.opens is None:
        return words
    return msg("{exit} (to open it: {goal})", exit=words, goal=goal_phrase(scenario, way.side, way.opens))


def _exits(old: Scenario, new: Scenario) -> Sentences:
    for way in (way for way in old.exits if way not in new.exits):
        yield msg("{side} loses its exit {exit}.", side=side_name(old, way.side), exit=_exit_words(old, way))
    for way in (way for way in new.exits if way not in old.exits):
        yield msg("{side} gains an exit {exit}.", side=side_name(new, way.side), exit=_exit_words(new, way))


def _piles(old: Scenario, new: Scenario, side: str) -> Sentences:
    was, now = old.sides[side], new.sides[side]
    for card in _both(was.deck | was.supply, now.deck | now.supply):
        deck = was.deck.get(card, 0), now.deck.get(card, 0)
        supply = {"old": was.supply.get(card, 0), "new": now.supply.get(card, 0)}
        names = {"side": side_name(new, side), "card": piece_name(new, side, card)}
        if deck[0] != deck[1]:
            start = plural(
                "{side} starts with {n} {card} card in its deck instead of {old}",
                "{side} starts with {n} {card} cards in its deck instead of {old}",
                deck[1],
                old=deck[0],
                **names,
            )
            if supply["old"] == supply["new"]:
                yield msg("{start}.", start=start)
            else:
                yield msg("{start}, and {new} in its supply instead of {old}.", start=start, **supply)
        elif supply["old"] != supply["new"]:
            yield plural(
                "{side} has {n} {card} card in its supply instead of {old}.",
                "{side} has {n} {card} cards in its supply instead of {old}.",
                supply["new"],
                old=supply["old"],
                **names,
            )


def _when(placement: Unit | VehicleUnit) -> Message:
    if placement.enters == ON_PLAY:
        return msg("when his card is played")
    if placement.enters == ON_EVENT:
        return msg("on an event")
    return msg("in round {round}", round=placement.enters) if placement.enters else msg("at set-up")


def _where(scenario: Scenario, side: str, piece: str) -> tuple[tuple[str, str] | set[str], Message]:
    """A counter's place, as a seat or tiles to compare, and as words."""
    placed = scenario.sides[side]
    for name, vehicle in placed.vehicles.items():
        for seat in (seat for seat, who in vehicle.crew.items() if who == piece):
            names = {"vehicle": piece_name(scenario, side, name), "seat": seat_name(scenario, side, name, seat)}
            return (name, seat), msg("aboard {vehicle} ({seat})", **names)
    placement = placed.units.get(piece) or placed.vehicles[piece]
    tiles = one_of(tile_name(scenario, tile) for tile in placement.tiles)
    if placement.is_chosen:
        return set(placement.tiles), msg("on {tiles}, as its side chooses", tiles=tiles)
    return {placement.home}, msg("on {tile}", tile=tiles)


def _placement(
    old: Scenario, new: Scenario, side: str, piece: str, was: Unit | VehicleUnit | None, now: Unit | VehicleUnit | None
) -> Sentences:
    who = counter_name(new if now else old, side, piece)
    if now is None:
        yield msg("{who} no longer takes part.", who=who)
        return
    place, words = _where(new, side, piece)
    if was is None:
        yield msg("{who} joins in, {where}, {when}.", who=who, where=words, when=_when(now))
        return
    old_place, old_words = _where(old, side, piece)
    if place != old_place:
        yield msg("{who} starts {new} instead of {old}.", who=who, new=words, old=old_words)
    if isinstance(place, tuple):  # the rest is said of his vehicle
        return
    if was.enters != now.enters:
        yield msg("{who} arrives {new} instead of {old}.", who=who, new=_when(now), old=_when(was))
    for card in _both(was.cards, now.cards):
        if (before := was.cards.get(card, 0)) != (after := now.cards.get(card, 0)):
            yield plural(
                "{who} brings {n} {card} card on arriving instead of {old}.",
                "{who} brings {n} {card} cards on arriving instead of {old}.",
                after,
                who=who,
                card=piece_name(new, side, card),
                old=before,
            )
    if now.scouted and not was.scouted:
        yield msg("The tile under {who} starts scouted.", who=who)
    if was.scouted and not now.scouted:
        yield msg("The tile under {who} starts unscouted.", who=who)


def _soldiers(old: Scenario, new: Scenario, side: str) -> Sentences:
    before, after = old.sides[side].soldiers, new.sides[side].soldiers
    for soldier in _both(before, after):
        was, now = before.get(soldier), after.get(soldier)
        yield from _placement(old, new, side, soldier, was, now)
        suppressed = [isinstance(each, Unit) and each.suppressed for each in (was, now)]
        if suppressed == [False, True]:
            yield msg("{who} starts suppressed.", who=counter_name(new, side, soldier))
        if now and suppressed == [True, False]:
            yield msg("{who} no longer starts suppressed.", who=counter_name(new, side, soldier))


def _vehicles(old: Scenario, new: Scenario, side: str) -> Sentences:
    before, after = old.sides[side].vehicles, new.sides[side].vehicles
    for vehicle in _both(before, after):
        was, now = before.get(vehicle), after.get(vehicle)
        yield from _placement(old, new, side, vehicle, was, now)
        if was and now and was.damage != now.damage:
            who = counter_name(new, side, vehicle)
            yield msg("{who} starts with damage {new} instead of {old}.", who=who, new=now.damage, old=was.damage)


def _markers(old: Scenario, new: Scenario, side: str) -> Sentences:
    before, after = (
        dict.fromkeys(each.sides[side].scouted, "scouted") | dict.fromkeys(each.sides[side].controlled, "controlled")
        for each in (old, new)
    )
    changed = [tile for tile in _both(before, after) if before.get(tile) != after.get(tile)]
    name = side_name(new, side)
    if tiles := [tile for tile in changed if after.get(tile) == "scouted"]:
        yield msg("{side} starts with a scouted marker on {tiles}.", side=name, tiles=_tile_names(new, tiles))
    if tiles := [tile for tile in changed if after.get(tile) == "controlled"]:
        yield msg("{side} starts in control of {tiles}.", side=name, tiles=_tile_names(new, tiles))
    if tiles := [tile for tile in changed if tile not in after]:
        yield msg("{side} no longer starts with a marker on {tiles}.", side=name, tiles=_tile_names(old, tiles))


def _goals(old: Scenario, new: Scenario, side: str) -> Sentences:
    before, after, name = old.sides[side].victory, new.sides[side].victory, side_name(new, side)
    lost = [goal_phrase(old, side, goal) for goal in before if goal not in after]
    gained = [goal_phrase(new, side, goal) for goal in after if goal not in before]
    for was, now in zip_longest(lost, gained):
        if was and now:
            yield msg("To win, {side} must {new} (before: {old}).", side=name, new=now, old=was)
        elif now:
            yield msg("{side} has a new way to win: {goal}.", side=name, goal=now)
        else:
            yield msg("{side} loses a way to win: {goal}.", side=name, goal=was)


def _printed(value: object) -> object:
    if isinstance(value, Mapping):
        return all_of(msg("{value} ({span})", value=seat, span=_printed(each.actions)) for seat, each in value.items())
    if isinstance(value, tuple) and value:
        return ", ".join(map(str, value))
    if isinstance(value, bool):
        return msg("yes") if value else msg("no")
    return "–" if value is None or value == () else value


def _roster(old: Scenario, new: Scenario, side: str) -> Sentences:
    """The printed values of the pieces that the scenario uses. A terrain's show in its tiles."""
    labels = {
        "initiative": msg("initiative"),
        "defence": msg("defence"),
        "squad": msg("squad"),
        "actions": msg("actions"),
        "armour": msg("armour"),
        "critical": msg("critical threshold"),
        "integrity": msg("integrity"),
        "tracked": msg("tracks"),
        "seats": msg("seats"),
    }
    placed, armies = new.sides[side], (old.army(side), new.army(side))
    if armies[0].scores_structures_by != armies[1].scores_structures_by:
        yield msg("{side} scores structures the other way.", side=side_name(new, side))
    gained = sorted(gained_cards(new, side))
    for piece in dict.fromkeys([*placed.deck, *placed.supply, *gained, *placed.soldiers, *placed.vehicles]):
        entries: list[Model | None] = [army.cards.get(piece) or army.vehicles.get(piece) for army in armies]
        for field, label in labels.items() if all(entries) else ():
            was, now = (getattr(entry, field, None) for entry in entries)
            if was != now:
                yield msg(
                    "In the roster, {who} has {what}: {new} instead of {old}.",
                    who=counter_name(new, side, piece),
                    what=label,
                    new=_printed(now),
                    old=_printed(was),
                )
