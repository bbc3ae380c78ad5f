"""References typed in another letter case, put right where only one thing can be meant."""

from collections.abc import Callable, Iterable

from workbench.model.record import Record
from workbench.model.references import Reference, candidates, rewrite_references
from workbench.model.roster import FOG, Army, Card, Roster, Seat
from workbench.model.scenario import Scenario


def speller(ids: Iterable[str]) -> Callable[[str], str]:
    """Gives the one id that differs from what was typed by letter case alone, or else what was typed."""
    exact = set(ids)
    folded: dict[str, str | None] = {}
    for each in exact:
        folded[each.casefold()] = None if each.casefold() in folded else each
    return lambda typed: typed if typed in exact else folded.get(typed.casefold()) or typed


def respelt_scenario(scenario: Scenario) -> Scenario:
    spellers: dict[tuple[str, str, str], Callable[[str], str]] = {}

    def respell(reference: Reference) -> str:
        scope = reference.kind, reference.side, reference.vehicle
        if scope not in spellers:
            spellers[scope] = speller(candidates(scenario, reference))
        return spellers[scope](reference.id)

    # A seat is looked up by its vehicle, and a vehicle by its side, so one pass may open the way for the next.
    while (better := rewrite_references(scenario, respell)) is not scenario:
        scenario = better
        spellers.clear()
    label = speller(scenario.roster.tiles)
    relabelled = {
        name: tile.replace(label=label(tile.label))
        for name, tile in scenario.tiles.items()
        if tile.label and label(tile.label) != tile.label
    }
    return scenario.replace(tiles=scenario.tiles | relabelled) if relabelled else scenario


def respelt_roster(roster: Roster) -> Roster:
    terrain = speller(roster.terrain)
    tiles = {
        label: face.replace(terrain=terrain(face.terrain))
        for label, face in roster.tiles.items()
        if face.terrain and terrain(face.terrain) != face.terrain
    }
    sides = {name: _respelt_army(army) for name, army in roster.sides.items()}
    return roster.replace(tiles=roster.tiles | tiles, sides=sides) if tiles or sides != roster.sides else roster


def _respelt_army(army: Army) -> Army:
    known = speller(card.squad for card in army.cards.values() if card.squad)

    def changes(holder: Card | Seat) -> dict[str, object]:
        actions = tuple(
            action.replace(squad=known(action.squad)) if action.squad else action for action in holder.actions
        )
        squad = holder.squad and known(holder.squad)
        return {} if (actions, squad) == (holder.actions, holder.squad) else {"actions": actions, "squad": squad}

    cards = {name: card.replace(**new) for name, card in army.cards.items() if (new := changes(card))}
    vehicles = {}
    for name, vehicle in army.vehicles.items():
        if seats := {key: seat.replace(**new) for key, seat in vehicle.seats.items() if (new := changes(seat))}:
            vehicles[name] = vehicle.replace(seats=vehicle.seats | seats)
    return army.replace(cards=army.cards | cards, vehicles=army.vehicles | vehicles) if cards or vehicles else army


def respelt_record(record: Record) -> Record:
    scenario = record.scenario
    side = speller(scenario.sides)
    draws = {
        side(name): tuple(map(speller([*scenario.army(side(name)).cards, FOG]), cards))
        for name, cards in record.draws.items()
    }
    players = {side(name): player for name, player in record.players.items()}
    merges = len(draws) < len(record.draws) or len(players) < len(record.players)
    if merges or (draws, players) == (record.draws, record.players):
        return record
    return record.replace(draws=draws, players=players)
