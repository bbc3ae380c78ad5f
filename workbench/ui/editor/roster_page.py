"""The Roster tab: tables of cards, vehicles, terrain and physical tiles."""

from collections.abc import Callable, Mapping

from workbench.editing import rosters
from workbench.editing.fields import value_at
from workbench.model.action import ACTION_NAMES
from workbench.model.names import side_name
from workbench.render.cards import action_words
from workbench.text.errors import KeyPath
from workbench.text.language import LANGUAGES, current_language
from workbench.text.messages import Message, all_of, msg
from workbench.ui.common.markup import Act, Html, act, h, join, key_of
from workbench.ui.editor import controls as c
from workbench.ui.editor import filing
from workbench.ui.editor.gestures import apply_removal
from workbench.ui.editor.inspector import ACCESS, LOW_COVER_FROM, set_low_cover, terrain_options
from workbench.ui.editor.state import EditorState

Cell = Callable[[EditorState, KeyPath, Message], Html]
"""Draws the field of one column, from an entry's path and the column's heading."""

_NAME, _ID = msg("Name"), msg("Id")


def _text(field: str) -> Cell:
    return lambda state, path, label: c.text_at(
        state.doc, (*path, field), state.nav.names_language or current_language(), label
    )


def _number(field: str) -> Cell:
    return lambda state, path, label: c.number_at(state.doc, (*path, field), label, placeholder="—")


def _menu(field: str, options: c.Options) -> Cell:
    return lambda state, path, label: c.menu_at(state.doc, (*path, field), options, label)


def _actions(state: EditorState, path: KeyPath, label: Message) -> Html:
    words = ", ".join(map(action_words, value_at(state.scenario, (*path, "actions"))))
    return c.kept_line(state.doc, words, state.doc.edit(rosters.type_actions, path), label, title=words)


def _low_cover(state: EditorState, path: KeyPath, label: Message) -> Html:
    cover = value_at(state.scenario, (*path, "low_cover"))
    return c.number(cover, state.doc.edit(set_low_cover, path), label, placeholder="—")


_NAMED = {_NAME: _text("name")}
_SHORT = _NAMED | {msg("Short name"): _text("short")}
_ACTING: dict[Message, Cell] = {
    msg("Squad"): lambda state, path, label: c.line_at(state.doc, (*path, "squad"), label),
    msg("Actions"): _actions,
}
_CARD = {msg("Initiative"): _number("initiative"), msg("Defence"): _number("defence"), msg("Copies"): _number("copies")}
_VEHICLE: dict[Message, Cell] = {
    msg("Defence"): _number("defence"),
    msg("Armour"): _number("armour"),
    msg("Critical"): _number("critical"),
    msg("Integrity"): _number("integrity"),
    msg("Tracked"): lambda state, path, label: c.tick_at(state.doc, (*path, "tracked"), None, aria_label=label),
}
_GROUND = {
    msg("Cover"): _number("cover"),
    msg("Low cover"): _low_cover,
    msg("Applies from"): _menu("low_cover_from", {"": "—", **LOW_COVER_FROM}),
    msg("Open to"): _menu("vehicles", {"": "—", **ACCESS}),
}
_SCORING = {"control": msg("Controlling them"), "demolish": msg("Demolishing them")}
_ARMY = {
    msg("Scores structures by"): _menu("scores_structures_by", _SCORING),
    msg("Fog of War cards"): _number("fog_copies"),
}


def _remove_entry(state: EditorState, path: KeyPath) -> None:
    apply_removal(state, rosters.remove_entry(state.scenario, path))


def _table(state: EditorState, kind: str, table: KeyPath, columns: Mapping[Message, Cell], key: Message = _ID) -> Html:
    def row(path: KeyPath) -> Html:
        cells = (cell(state, path, label) for label, cell in columns.items())
        remove = c.icon_button("remove", msg("Remove"), act(_remove_entry, state, path))
        return h("tr", (h("td", each) for each in (c.id_at(state.doc, path), *cells, remove)))

    head = h("tr", (h("th", each) for each in (key, *columns, None)))
    rows = (row((*table, entry)) for entry in value_at(state.scenario, table))
    return h(f"table.grid.{kind}", h("thead", head), h("tbody", rows))


def _adder(state: EditorState, table: KeyPath, label: Message, example: object = None) -> Html:
    def add(name: str) -> None:
        state.doc.apply(rosters.add_entry(state.scenario, table, name, state.nav.names_language))

    key = key_of(rosters.add_entry, table)
    does, refused = (
        Act(key, lambda form: state.doc.keeping(Act(key, add)).run(form["name"])),
        state.doc.refused.get(key),
    )
    field = c.line(refused, None, label, name="name", placeholder=example or _NAME, aria_invalid=refused and "true")
    return h("form.adder", field, c.button(label, does, sign="add", type="submit"), data_clears=True)


def _action_guide() -> Html:
    example = f"{ACTION_NAMES['move']} 1, {ACTION_NAMES['control']}, {ACTION_NAMES['bolster']} 2 A"
    actions = all_of(ACTION_NAMES.values())
    return h("p.faint", msg("Type actions like this: {example}. They are {actions}.", example=example, actions=actions))


def _seats(state: EditorState, vehicle: KeyPath) -> Html:
    return join(
        h("h4", msg("Seats: {vehicle}", vehicle=value_at(state.scenario, (*vehicle, "name")) or vehicle[-1])),
        _table(state, "seats", (*vehicle, "seats"), _NAMED | _ACTING),
        _adder(state, (*vehicle, "seats"), msg("Add a seat")),
    )


def _army(state: EditorState, army: KeyPath) -> Html:
    cards, vehicles = (*army, "cards"), (*army, "vehicles")
    return join(
        h("h4", msg("Cards")),
        _table(state, "cards", cards, _SHORT | _CARD | _ACTING),
        _adder(state, cards, msg("Add a card")),
        h("p.faint", msg("A card without a defence has no counter, like a leader or an aircraft.")),
        _action_guide(),
        h("h4", msg("Vehicles")),
        _table(state, "vehicles", vehicles, _SHORT | _VEHICLE),
        _adder(state, vehicles, msg("Add a vehicle")),
        (_seats(state, (*vehicles, each)) for each in value_at(state.scenario, vehicles)),
    )


def _terrain(state: EditorState) -> Html:
    table = ("roster", "terrain")
    return join(_table(state, "terrain", table, _NAMED | _GROUND), _adder(state, table, msg("Add a terrain")))


def _physical_tiles(state: EditorState) -> Html:
    table, terrain = ("roster", "tiles"), {msg("Terrain"): _menu("terrain", terrain_options(state.scenario))}
    guide = msg(
        "List the tiles in your box, and the tray offers those still unused. 12A and 12B are one tile's two faces."
    )
    return join(
        h("p.faint", guide),
        bool(state.scenario.roster.tiles) and _table(state, "faces", table, _NAMED | terrain | _GROUND, msg("Label")),
        _adder(state, table, msg("Add tiles"), "1A 1B 2A 2B"),
    )


def _general(state: EditorState) -> Html:
    stand_ins = msg("These values are stand-ins, not the printed ones")
    return join(
        c.row(_NAME, _NAMED[_NAME](state, ("roster",), _NAME)),
        c.row("", c.tick_at(state.doc, ("roster", "stand_in"), stand_ins)),
        h("h4", msg("Armies")),
        _table(state, "armies", ("roster", "sides"), _NAMED | _ARMY),
        _adder(state, ("roster", "sides"), msg("Add an army")),
    )


def roster_page(state: EditorState) -> Html:
    scenario = state.scenario
    pages: dict[str, object] = {f"army {army}": side_name(scenario, army) for army in scenario.roster.sides}
    pages |= {"terrain": msg("Terrain"), "tiles": msg("Printed tiles"), "general": msg("General")}
    page = state.nav.roster_page if state.nav.roster_page in pages else next(iter(pages))
    kind, _, army = page.partition(" ")
    body = (
        _army(state, ("roster", "sides", army))
        if army
        else {"terrain": _terrain, "tiles": _physical_tiles, "general": _general}[kind](state)
    )
    language = state.nav.names_language or current_language()
    head = h(
        "header",
        c.switch([(label, act(state.nav.show_page, key), key == page) for key, label in pages.items()]),
        h("span.faint.push", msg("Names in")),
        c.switch([(code.upper(), act(state.nav.show_names, code), code == language) for code in LANGUAGES]),
        c.button(msg("Use another…"), act(filing.ask_roster, state)),
        c.button(msg("Save as a file…"), act(filing.ask_roster_name, state)),
    )
    note = h("p.faint", msg("Changes are saved with this scenario. Save the roster as a file to use it in others."))
    return h(
        "section.sheet.roster", head, h("div.notes", c.stand_in_note(scenario), note), h("div", body, data_key=page)
    )
