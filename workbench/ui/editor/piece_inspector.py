"""The inspector for a soldier, a vehicle, a structure, an objective marker or an exit."""

from workbench.editing import decks, pieces
from workbench.editing.fields import set_fields, set_value, value_at
from workbench.editing.renaming import rename
from workbench.model import limits
from workbench.model.names import piece_name, seat_name, structure_name, tile_name, token_name
from workbench.model.scenario import Scenario, Side
from workbench.model.unit import ON_PLAY
from workbench.render.pieces import Piece
from workbench.text.errors import KeyPath
from workbench.text.messages import msg
from workbench.ui.common.markup import Html, act, h, join
from workbench.ui.editor import controls as c
from workbench.ui.editor.arrival_fields import arrival_fields
from workbench.ui.editor.deck_page import pile_field
from workbench.ui.editor.gestures import remove_selection
from workbench.ui.editor.goal_builder import goal_builder
from workbench.ui.editor.rules_page import token_fields
from workbench.ui.editor.selection import path_of
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.working_copy import WorkingCopy


def piece_inspector(state: EditorState, piece: Piece) -> Html:
    scenario = state.scenario
    if (path := path_of(scenario, piece)) is None:
        return Html()
    title: object
    match piece.kind:
        case "soldier" | "vehicle":
            title = piece_name(scenario, piece.side, piece.id)
            body = (_soldier if piece.kind == "soldier" else _vehicle)(state, piece.side, piece.id, path)
        case "structure":
            title, body = structure_name(scenario, piece.id), _structure(state, piece.id, path)
        case "token":
            name = c.row(msg("Name"), c.texts_at(state.doc, (*path, "name"), msg("Name"), default=piece.id))
            title, body = token_name(scenario, piece.id), [name, token_fields(state, piece.id)]
        case "exit":
            title = msg("Exit on {tile}", tile=tile_name(scenario, scenario.exits[int(piece.id)].tile))
            body = _exit(state, int(piece.id), path)
        case _:
            title, body = msg("Objective marker"), [_count(state.doc, path, msg("Points"))]
    remove = c.icon_button("remove", msg("Remove (Delete)"), act(remove_selection, state))
    return join(h("header", h("h3", title), remove), body)


def _count(doc: WorkingCopy, path: KeyPath, label: object, least: int = 0, most: int = limits.COUNT) -> Html:
    return c.row(label, c.stepper(c.number_at(doc, path, label, least=least, max=most)))


def _cards(doc: WorkingCopy, side: str, soldier: str) -> Html:
    scenario = doc.scenario
    if decks.copies_used(scenario, side, soldier) or decks.copies_later(scenario, side, soldier):
        piles = (("deck", msg("Deck")), ("supply", msg("Supply")))
        return h("div", (c.row(label, pile_field(doc, side, pile, soldier, label)) for pile, label in piles))
    left = decks.copies_left(scenario, side, soldier)
    copies = decks.USUAL_COPIES if left is None else left
    offers = (
        c.button(
            msg("{deck} in deck, {supply} in supply", deck=count, supply=copies - count),
            doc.edit(decks.add_cards, side, soldier, count),
            style="main" if count == 1 else "",
        )
        for count in range(1, min(2, copies) + 1)
    )
    return h("div.offer", h("p", msg("He has no cards yet. Add them?")), offers)


def _set_seat(scenario: Scenario, side: str, soldier: str, choice: str) -> Scenario:
    if choice:
        return pieces.seat_soldier(scenario, side, soldier, *choice.split(" "))
    return pieces.dismount(scenario, side, soldier)


def _may_take(scenario: Scenario, side: str, soldier: str, vehicle: str) -> list[str]:
    """As `seats_for`, but none where a draft names a soldier or a vehicle that the roster lacks."""
    army = scenario.army(side)
    known = soldier in army.cards and army.cards[soldier].is_soldier and vehicle in army.vehicles
    return pieces.seats_for(scenario, side, soldier, vehicle) if known else []


def _soldier(state: EditorState, side: str, soldier: str, path: KeyPath) -> list[Html]:
    doc, scenario, on_foot = state.doc, state.scenario, path[2] == "units"
    seats = {
        f"{vehicle} {seat}": msg(
            "{seat} ({vehicle})",
            vehicle=piece_name(scenario, side, vehicle),
            seat=seat_name(scenario, side, vehicle, seat),
        )
        for vehicle, placed in scenario.sides[side].vehicles.items()
        for seat in _may_take(scenario, side, soldier, vehicle)
        if placed.crew.get(seat, soldier) == soldier
    }
    seated = "" if on_foot else f"{path[3]} {path[5]}"
    where = c.menu(seated, {"": msg("On foot"), **seats}, doc.edit(_set_seat, side, soldier), msg("Seat"))
    parts = [_cards(doc, side, soldier), c.row(msg("Seat"), where) if seats or seated else Html()]
    if on_foot:
        waits = value_at(scenario, (*path, "enters")) == ON_PLAY
        parts += arrival_fields(state, path)
        parts.append(c.tick_at(doc, (*path, "suppressed"), msg("Starts suppressed"), disabled=waits))
        parts.append(_own_name(doc, side, soldier, path))
    return parts


def _own_name(doc: WorkingCopy, side: str, counter: str, path: KeyPath) -> Html:
    names = c.texts_at(doc, (*path, "name"), msg("Name"), default=piece_name(doc.scenario, side, counter))
    return c.row(msg("Name"), names)


def _set_crew(scenario: Scenario, side: str, vehicle: str, seat: str, soldier: str) -> Scenario:
    if soldier:
        return pieces.seat_soldier(scenario, side, soldier, vehicle, seat)
    sitting = scenario.sides[side].vehicles[vehicle].crew.get(seat)
    return pieces.dismount(scenario, side, sitting) if sitting else scenario


def _vehicle(state: EditorState, side: str, vehicle: str, path: KeyPath) -> list[Html]:
    doc, scenario = state.doc, state.scenario
    army, crew = scenario.army(side), scenario.sides[side].vehicles[vehicle].crew
    kind = army.vehicles.get(vehicle)
    parts = []
    for seat in dict.fromkeys([*(kind.seats if kind else ()), *crew]):
        fit = {
            who: piece_name(scenario, side, who)
            for who in army.cards
            if seat in _may_take(scenario, side, who, vehicle)
        }
        name, does = seat_name(scenario, side, vehicle, seat), doc.edit(_set_crew, side, vehicle, seat)
        parts.append(c.row(name, c.menu(crew.get(seat, ""), {"": msg("Empty seat"), **fit}, does, name)))
    return [
        *parts,
        _count(doc, (*path, "damage"), msg("Damage"), most=kind.integrity - 1 if kind else limits.COUNT),
        *arrival_fields(state, path),
        _own_name(doc, side, vehicle, path),
    ]


def _rename_structure(state: EditorState, structure: str, typed: str) -> None:
    index = list(state.scenario.structures).index(structure)
    state.doc.apply(rename(state.scenario, ("structures", structure), "-".join(typed.split())))
    state.selection.select(piece=Piece("structure", list(state.scenario.structures)[index]))


def _set_demolishers(scenario: Scenario, structure: str, choice: str) -> Scenario:
    """`choice` is empty for the usual rule, or else `only` and the sides."""
    return set_value(scenario, ("structures", structure, "demolishers"), choice.split(" ")[1:] if choice else None)


def _demolishers(doc: WorkingCopy, structure: str) -> Html:
    sides, named = c.side_options(doc.scenario), doc.scenario.structures[structure].demolishers
    options: dict[str, object] = {"": msg("The usual side"), " ".join(["only", *sorted(sides)]): msg("Both sides")}
    options |= {f"only {side}": name for side, name in sides.items()} | {"only": msg("Nobody")}
    chosen, label = "" if named is None else " ".join(["only", *sorted({*named})]), msg("Demolished by")
    return c.row(label, c.menu(chosen, options, doc.edit(_set_demolishers, structure), label))


def _structure(state: EditorState, structure: str, path: KeyPath) -> list[Html]:
    return [
        c.row(msg("Name"), c.texts_at(state.doc, (*path, "name"), msg("Name"), default=structure)),
        _count(state.doc, (*path, "defence"), msg("Defence")),
        _count(state.doc, (*path, "points"), msg("Points")),
        _demolishers(state.doc, structure),
        c.row(msg("Id"), c.id_at(state.doc, path, act(_rename_structure, state, structure))),
    ]


def _let_all_flee(scenario: Scenario, index: int, everyone: bool) -> Scenario:
    return set_value(scenario, ("exits", index, "units"), "all" if everyone else ())


def _set_exit_side(scenario: Scenario, index: int, side: str) -> Scenario:
    """Whom it named, and what opened it, were the other side's."""
    return set_fields(scenario, ("exits", index), side=side, units="all", opens=None)


def _exit(state: EditorState, index: int, path: KeyPath) -> list[Html]:
    doc, scenario = state.doc, state.scenario
    way = scenario.exits[index]
    side, everyone = scenario.sides.get(way.side, Side()), way.units == "all"
    counters = dict.fromkeys([*side.soldiers, *side.vehicles, *(() if everyone else way.units)])
    chips = (
        c.tick(way.names(who), doc.edit(pieces.let_flee, index, who), piece_name(scenario, way.side, who), style="chip")
        for who in counters
    )
    return [
        c.row(msg("Side"), c.menu(way.side, c.side_options(scenario), doc.edit(_set_exit_side, index), msg("Side"))),
        h("h4", msg("Who may flee")),
        c.tick(everyone, doc.edit(_let_all_flee, index), msg("Everyone")),
        h("div.chips", chips),
        h("h4", msg("Open once the side manages to") if way.opens else msg("Open from the start")),
        goal_builder(state, way.side, (*path, "opens"), msg("Open only on a condition…"))
        if way.side in scenario.sides
        else Html(),
    ]
