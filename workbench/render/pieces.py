"""What stands on each tile, at set-up or in a position, as plain values that are ready to draw."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from workbench.model.names import piece_name, seat_name, side_name, structure_name
from workbench.model.scenario import Scenario
from workbench.model.unit import ON_PLAY, Unit, VehicleUnit
from workbench.render.glyphs import role_of, silhouette_of
from workbench.render.palette import NO_SIDE, SideStyle, side_style
from workbench.render.twins import counters_told_apart, short_name
from workbench.text.messages import plural, tr, word

Position = Mapping[str, Any]
"""A game's snapshot, or a player's view of it."""


class Piece(NamedTuple):
    """Names a soldier, a vehicle, a structure, an objective (by its tile) or an exit (by its index)."""

    kind: str
    id: str
    side: str = ""

    @property
    def key(self) -> str:
        """As in the `data-piece` attribute: `soldier lrdg scout`, `structure depot`, `exit 0`."""
        return " ".join(filter(None, (self.kind, self.side, self.id)))

    @classmethod
    def from_key(cls, key: str) -> "Piece":
        kind, *side, name = key.split(" ")
        return cls(kind, name, *side)


def piece_of(scenario: Scenario, side: str, name: str) -> Piece:
    """A structure, or else one of a side's counters."""
    if name in scenario.structures:
        return Piece("structure", name)
    return Piece("vehicle" if name in scenario.sides[side].vehicles else "soldier", name, side)


class CounterFace(NamedTuple):
    piece: Piece
    name: str
    tip: str
    glyph: str
    style: SideStyle = NO_SIDE
    status: str = "ready"
    enters: int | str | None = None
    defence: int | None = None
    points: int = 0
    damage: int = 0
    integrity: int = 0
    crew: tuple["CounterFace", ...] = ()


def setup_position(scenario: Scenario) -> Position:
    """The board's part of a snapshot before the first round, for any draft, even one that no game would accept."""
    sides: dict[str, dict[str, object]] = {}
    for name, side in scenario.sides.items():
        units: dict[str, dict[str, Any]] = {}
        vehicles = {}
        for key, placed in side.vehicles.items():
            kind = scenario.army(name).vehicles.get(key)
            status = "immobilised" if kind and placed.damage >= kind.immobilised_at else "ready"
            status = "waiting" if placed.enters else status
            vehicles[key] = {"tile": placed.tile, "damage": placed.damage, "status": status}
        for key, unit in side.units.items():
            status = "waiting" if unit.enters else "suppressed" if unit.suppressed else "ready"
            units[key] = {"tile": unit.tile, "aboard": None, "status": status}
        # P5: tiles under a side's soldiers and vehicles start scouted.
        placements: list[Unit | VehicleUnit] = [*side.units.values(), *side.vehicles.values()]
        scouted = {*side.scouted, *(each.tile for each in placements if each.scouted and not each.enters)}
        sides[name] = {"units": units, "vehicles": vehicles, "scouted": scouted, "controlled": side.controlled}
        sides[name]["crews"] = {key: placed.crew for key, placed in side.vehicles.items()}
    return {"structures": {}, "sides": sides, "exits": [way.opens is None for way in scenario.exits]}


def arrival_words(enters: int | str) -> str:
    return tr("arrives when its card is played") if enters == ON_PLAY else tr("arrives in round {n}", n=enters)


def _tip(scenario: Scenario, side: str, key: str, facts: list[object]) -> str:
    heading = f"{word(piece_name(scenario, side, key))} · {word(side_name(scenario, side))}"
    return "\n".join(filter(None, [heading, ", ".join(word(fact) for fact in facts if fact)]))


def soldier_counter(scenario: Scenario, side: str, key: str, status: str = "ready", seat: str = "") -> CounterFace:
    card = scenario.army(side).cards.get(key)
    placed = scenario.sides[side].units.get(key) if side in scenario.sides else None
    enters = placed.enters if placed and status == "waiting" else None
    defence = card.defence if card else None
    facts: list[object] = [
        defence is not None and tr("defence {n}", n=defence),
        seat and tr("seat: {seat}", seat=seat),
        status == "suppressed" and tr("suppressed"),
        enters and arrival_words(enters),
    ]
    piece, name, tip = Piece("soldier", key, side), short_name(scenario, side, key), _tip(scenario, side, key, facts)
    return CounterFace(piece, name, tip, role_of(card), side_style(scenario, side), status, enters, defence)


def vehicle_counter(
    scenario: Scenario, side: str, key: str, status: str = "ready", damage: int = 0, crew: tuple[CounterFace, ...] = ()
) -> CounterFace:
    kind = scenario.army(side).vehicles.get(key)
    placed = scenario.sides[side].vehicles.get(key) if side in scenario.sides else None
    enters = placed.enters if placed and status == "waiting" else None
    facts: list[object] = [
        kind and kind.defence is not None and tr("defence {n}", n=kind.defence),
        kind and kind.armour is not None and tr("armour {n}", n=kind.armour),
        kind and tr("damage {damage} of {integrity}", damage=damage, integrity=kind.integrity),
        status == "immobilised" and tr("immobilised"),
        status == "destroyed" and tr("destroyed"),
        enters and arrival_words(enters),
    ]
    piece, name, tip = Piece("vehicle", key, side), short_name(scenario, side, key), _tip(scenario, side, key, facts)
    counter = CounterFace(piece, name, tip, silhouette_of(kind), side_style(scenario, side), status, enters, crew=crew)
    return counter._replace(damage=damage, integrity=kind.integrity) if kind else counter


def structure_counter(scenario: Scenario, key: str, status: str = "standing") -> CounterFace:
    structure, name = scenario.structures[key], word(structure_name(scenario, key))
    facts = [tr("defence {n}", n=structure.defence), _points(structure.points)]
    tip = f"{name}\n{', '.join([*facts, tr('destroyed')] if status == 'destroyed' else facts)}"
    counter = CounterFace(Piece("structure", key), name, tip, "structure", status=status)
    return counter._replace(defence=structure.defence, points=structure.points)


def objective_counter(tile: str, points: int) -> CounterFace:
    tip = f"{tr('Objective marker')}\n{_points(points)}"
    return CounterFace(Piece("objective", tile), "", tip, "command", points=points)


def _points(points: int) -> str:
    return word(plural("{n} objective point", "{n} objective points", points))


def _forces(scenario: Scenario, side: str, state: Position) -> Iterator[tuple[str | None, CounterFace]]:
    placed, units = scenario.sides[side], state["units"]
    for key, vehicle in state["vehicles"].items():
        status, tile, seats = vehicle["status"], vehicle["tile"], state["crews"].get(key, {})
        if status == "waiting" and key in placed.vehicles:
            tile, seats = placed.vehicles[key].tile, seats or placed.vehicles[key].crew
        crew = []
        for seat, who in seats.items():
            fit = "waiting" if status == "waiting" else units.get(who, {}).get("status", "ready")
            crew.append(soldier_counter(scenario, side, who, fit, word(seat_name(scenario, side, key, seat))))
        yield tile, vehicle_counter(scenario, side, key, status, vehicle["damage"], tuple(crew))
    for key, unit in units.items():
        if unit["status"] == "waiting":
            if key in placed.units:
                yield placed.units[key].tile, soldier_counter(scenario, side, key, "waiting")
        elif not unit["aboard"]:
            yield unit["tile"], soldier_counter(scenario, side, key, unit["status"])


def counters_by_tile(scenario: Scenario, position: Position) -> dict[str, list[CounterFace]]:
    """The counters on each tile that has any. One that is waiting is shown on the tile where it will arrive."""
    scenario = counters_told_apart(scenario)
    placed: list[tuple[str | None, CounterFace]] = [
        (structure.tile, structure_counter(scenario, key, position["structures"].get(key, "standing")))
        for key, structure in scenario.structures.items()
    ]
    placed += [(tile, objective_counter(tile, points)) for tile, points in scenario.objectives.items()]
    for side in scenario.sides:
        placed += _forces(scenario, side, position["sides"][side])
    result: dict[str, list[CounterFace]] = {}
    for tile, counter in placed:
        if tile is not None and tile in scenario.tiles:
            result.setdefault(tile, []).append(counter)
    return result
