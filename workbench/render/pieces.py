"""What stands on each tile, at set-up or in a position, as plain values that are ready to draw."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from workbench.model.names import piece_name, seat_name, side_name, structure_name, token_name
from workbench.model.rule_sentences import demolishers_sentence, placement_sentence, token_sentence
from workbench.model.scenario import Scenario
from workbench.model.unit import ON_EVENT, ON_PLAY
from workbench.render.glyphs import role_of, silhouette_of
from workbench.render.palette import NO_SIDE, SideStyle, side_style
from workbench.render.twins import counters_told_apart, short_name
from workbench.text.messages import all_of, plural, tr, word

Position = Mapping[str, Any]
"""A game's snapshot, or a player's view of it."""


class Piece(NamedTuple):
    """Names a soldier, a vehicle, a structure, a token, an objective (by its tile) or an exit (by its index)."""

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
    """A structure or a token, or else one of a side's counters."""
    if name in scenario.tokens:
        return Piece("token", name)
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
    chosen: bool = False
    """Whether this is one of the tiles that its side has yet to choose from."""
    carrying: bool = False


def setup_position(scenario: Scenario) -> Position:
    """The board's part of a snapshot before the first round, for any draft, even one that no game would accept."""
    sides: dict[str, dict[str, object]] = {}
    for name, side in scenario.sides.items():
        units: dict[str, dict[str, Any]] = {}
        vehicles = {}
        for key, placed in side.vehicles.items():
            kind = scenario.army(name).vehicles.get(key)
            status = "immobilised" if kind and placed.damage >= kind.immobilised_at else "ready"
            status = "waiting" if placed.enters or placed.is_chosen else status
            vehicles[key] = {"tile": placed.home, "damage": placed.damage, "status": status}
        for key, unit in side.units.items():
            status = "waiting" if unit.enters or unit.is_chosen else "suppressed" if unit.suppressed else "ready"
            units[key] = {"tile": unit.home, "aboard": None, "status": status}
        # P5: tiles under a side's soldiers and vehicles start scouted.
        present = (each for each in side.placements.values() if not (each.enters or each.is_chosen))
        scouted = {*side.scouted, *(each.home for each in present if each.scouted)}
        sides[name] = {"units": units, "vehicles": vehicles, "scouted": scouted, "controlled": side.controlled}
        sides[name]["crews"] = {key: placed.crew for key, placed in side.vehicles.items()}
    return {
        "structures": {},
        "sides": sides,
        "exits": [way.opens is None for way in scenario.exits],
        "tracks": {key: track.start for key, track in scenario.tracks.items()},
        "tokens": {key: {"tile": token.tile, "side": None, "carrier": None} for key, token in scenario.tokens.items()},
    }


def arrival_words(enters: int | str) -> str:
    if enters == ON_EVENT:
        return tr("arrives with an event")
    return tr("arrives when its card is played") if enters == ON_PLAY else tr("arrives in round {n}", n=enters)


def _lines(*lines: object) -> str:
    return "\n".join(filter(None, map(word, lines)))


def _tip(scenario: Scenario, side: str, key: str, facts: list[object]) -> str:
    heading = f"{word(piece_name(scenario, side, key))} · {word(side_name(scenario, side))}"
    return _lines(heading, ", ".join(word(fact) for fact in facts if fact))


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
    tip = _lines(tip, demolishers_sentence(scenario, key))
    counter = CounterFace(Piece("structure", key), name, tip, "structure", status=status)
    return counter._replace(defence=structure.defence, points=structure.points)


def token_counter(scenario: Scenario, key: str) -> CounterFace:
    name = word(token_name(scenario, key))
    return CounterFace(Piece("token", key), name, _lines(name, token_sentence(scenario, key)), "token", status="lying")


def objective_counter(tile: str, points: int) -> CounterFace:
    tip = f"{tr('Objective marker')}\n{_points(points)}"
    return CounterFace(Piece("objective", tile), "", tip, "command", points=points)


def _points(points: int) -> str:
    return word(plural("{n} objective point", "{n} objective points", points))


def _awaited(scenario: Scenario, counter: CounterFace) -> Iterator[tuple[str, CounterFace]]:
    """A counter that is waiting, on each tile where it may arrive. Its crew is shown only on the first."""
    side, key = counter.piece.side, counter.piece.id
    placed = scenario.sides[side].placements[key]
    counter = counter._replace(
        tip=_lines(counter.tip, placement_sentence(scenario, side, key)), chosen=placed.is_chosen
    )
    return ((tile, counter if tile == placed.home else counter._replace(crew=())) for tile in placed.tiles)


def _laden(scenario: Scenario, soldier: CounterFace, position: Position) -> CounterFace:
    owner = soldier.piece.side, soldier.piece.id
    tokens = [key for key, token in position["tokens"].items() if (token["side"], token["carrier"]) == owner]
    if not tokens:
        return soldier
    load = tr("Carries {tokens}", tokens=all_of(token_name(scenario, key) for key in tokens))
    return soldier._replace(carrying=True, tip=_lines(soldier.tip, load))


def _forces(scenario: Scenario, side: str, position: Position) -> Iterator[tuple[str | None, CounterFace]]:
    state = position["sides"][side]
    placed, units = scenario.sides[side], state["units"]
    for key, vehicle in state["vehicles"].items():
        status, seats = vehicle["status"], state["crews"].get(key, {})
        if awaited := status == "waiting" and key in placed.vehicles:
            seats = seats or placed.vehicles[key].crew
        crew = []
        for seat, who in seats.items():
            fit = "waiting" if status == "waiting" else units.get(who, {}).get("status", "ready")
            soldier = soldier_counter(scenario, side, who, fit, word(seat_name(scenario, side, key, seat)))
            crew.append(_laden(scenario, soldier, position))
        counter = vehicle_counter(scenario, side, key, status, vehicle["damage"], tuple(crew))
        yield from _awaited(scenario, counter) if awaited else [(vehicle["tile"], counter)]
    for key, unit in units.items():
        if unit["status"] == "waiting":
            if key in placed.units:
                yield from _awaited(scenario, soldier_counter(scenario, side, key, "waiting"))
        elif not unit["aboard"]:
            yield unit["tile"], _laden(scenario, soldier_counter(scenario, side, key, unit["status"]), position)


def counters_by_tile(scenario: Scenario, position: Position) -> dict[str, list[CounterFace]]:
    """The counters on each tile that has any. One that is waiting is shown where it may arrive."""
    scenario = counters_told_apart(scenario)
    placed: list[tuple[str | None, CounterFace]] = [
        (structure.tile, structure_counter(scenario, key, position["structures"].get(key, "standing")))
        for key, structure in scenario.structures.items()
    ]
    placed += [(tile, objective_counter(tile, points)) for tile, points in scenario.objectives.items()]
    lying = {key: token["tile"] for key, token in position["tokens"].items() if token["side"] is None}
    placed += [(tile, token_counter(scenario, key)) for key, tile in lying.items()]
    for side in scenario.sides:
        placed += _forces(scenario, side, position)
    result: dict[str, list[CounterFace]] = {}
    for tile, counter in placed:
        if tile is not None and tile in scenario.tiles:
            result.setdefault(tile, []).append(counter)
    return result
