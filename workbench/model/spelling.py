"""References typed in another letter case, put right where only one thing can be meant."""

from collections.abc import Collection

from workbench.model.record import Record
from workbench.model.references import Reference, candidates, rewrite_references
from workbench.model.roster import FOG, Army, Card, Roster, Seat
from workbench.model.scenario import Scenario


def same_but_for_case(typed: str, ids: Collection[str]) -> str:
    """The one id that differs from `typed` by letter case alone, or else `typed` itself."""
    if typed in ids:
        return typed
    folded = typed.casefold()
    matches = [each for each in ids if each.casefold() == folded]
    return matches[0] if len(matches) == 1 else typed


def respelt_scenario(scenario: Scenario) -> Scenario:
    known: dict[tuple[str, str, str], tuple[set[str], dict[str, str | None]]] = {}

    def respell(reference: Reference) -> str:
        scope = reference.kind, reference.side, reference.vehicle
        if scope not in known:
            known[scope] = _index(candidates(scenario, reference))
        ids, folded = known[scope]
        return reference.id if reference.id in ids else folded.get(reference.id.casefold()) or reference.id

    # A seat is looked up by its vehicle, and a vehicle by its side, so one pass may open the way for the next.
    while (better := rewrite_references(scenario, respell)) is not scenario:
        scenario = better
        known.clear()
    faces, folded = _index(scenario.roster.tiles)
    relabelled = {
        name: tile.replace(label=label)
        for name, tile in scenario.tiles.items()
        if tile.label and tile.label not in faces and (label := folded.get(tile.label.casefold()))
    }
    return scenario.replace(tiles=scenario.tiles | relabelled) if relabelled else scenario


def _index(ids: Collection[str]) -> tuple[set[str], dict[str, str | None]]:
    folded: dict[str, str | None] = {}
    for each in set(ids):
        folded[each.casefold()] = None if each.casefold() in folded else each
    return set(ids), folded


def respelt_roster(roster: Roster) -> Roster:
    tiles = {
        label: face.replace(terrain=terrain)
        for label, face in roster.tiles.items()
        if face.terrain and (terrain := same_but_for_case(face.terrain, roster.terrain)) != face.terrain
    }
    sides = {name: _respelt_army(army) for name, army in roster.sides.items()}
    return roster.replace(tiles=roster.tiles | tiles, sides=sides) if tiles or sides != roster.sides else roster


def _respelt_army(army: Army) -> Army:
    squads = {card.squad for card in army.cards.values() if card.squad}

    def changes(holder: Card | Seat) -> dict[str, object]:
        actions = tuple(
            action.replace(squad=same_but_for_case(action.squad, squads)) if action.squad else action
            for action in holder.actions
        )
        squad = holder.squad and same_but_for_case(holder.squad, squads)
        return {} if (actions, squad) == (holder.actions, holder.squad) else {"actions": actions, "squad": squad}

    cards = {name: card.replace(**new) for name, card in army.cards.items() if (new := changes(card))}
    vehicles = {}
    for name, vehicle in army.vehicles.items():
        if seats := {key: seat.replace(**new) for key, seat in vehicle.seats.items() if (new := changes(seat))}:
            vehicles[name] = vehicle.replace(seats=vehicle.seats | seats)
    return army.replace(cards=army.cards | cards, vehicles=army.vehicles | vehicles) if cards or vehicles else army


def respelt_record(record: Record) -> Record:
    scenario = record.scenario

    def side(typed: str, table: Collection[str]) -> str:
        name = same_but_for_case(typed, scenario.sides)
        return typed if sum(each.casefold() == name.casefold() for each in table) > 1 else name

    draws = {}
    for typed, cards in record.draws.items():
        name = side(typed, record.draws)
        ids = {card: same_but_for_case(card, [*scenario.army(name).cards, FOG]) for card in set(cards)}
        draws[name] = tuple(ids[card] for card in cards)
    players = {side(typed, record.players): player for typed, player in record.players.items()}
    return (
        record if (draws, players) == (record.draws, record.players) else record.replace(draws=draws, players=players)
    )
