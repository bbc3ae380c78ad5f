"""The Roster tab: tables of cards, vehicles, terrain and physical tiles."""

from collections.abc import Iterable, Sequence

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
from workbench.ui.editor.document import Document
from workbench.ui.editor.gestures import apply_removal
from workbench.ui.editor.inspector import ACCESS, LOW_COVER_FROM, set_low_cover, terrain_options
from workbench.ui.editor.state import EditorState

_NAME, _SHORT, _ID = msg("Name"), msg("Short name"), msg("Id")
_GROUND = [msg("Cover"), msg("Low cover"), msg("Applies from"), msg("Open to")]


def _remove_entry(state: EditorState, path: KeyPath) -> None:
    apply_removal(state, rosters.remove_entry(state.scenario, path))


def _name(state: EditorState, path: KeyPath, label: Message = _NAME, field: str = "name") -> Html:
    return c.text_at(state.doc, (*path, field), state.nav.names_language or current_language(), label)


def _actions(doc: Document, path: KeyPath) -> Html:
    words = ", ".join(map(action_words, value_at(doc.scenario, (*path, "actions"))))
    return c.kept_line(doc, words, doc.edit(rosters.type_actions, path), msg("Actions"), title=words)


def _row(state: EditorState, path: KeyPath, *cells: object) -> Html:
    remove = c.icon_button("remove", msg("Remove"), act(_remove_entry, state, path))
    return h("tr", (h("td", cell) for cell in (c.id_at(state.doc, path), *cells, remove)))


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


def _table(kind: str, headings: Sequence[object], rows: Iterable[Html]) -> Html:
    head = h("tr", (h("th", each) for each in (*headings, None)))
    return h(f"table.grid.{kind}", h("thead", head), h("tbody", iter(rows)))


def _entries(doc: Document, table: KeyPath) -> list[KeyPath]:
    return [(*table, key) for key in value_at(doc.scenario, table)]


def _numbers(doc: Document, path: KeyPath, fields: dict[str, Message]) -> list[Html]:
    return [c.number_at(doc, (*path, field), label, placeholder="—") for field, label in fields.items()]


def _action_guide() -> Html:
    example = f"{ACTION_NAMES['move']} 1, {ACTION_NAMES['control']}, {ACTION_NAMES['bolster']} 2 A"
    return h(
        "p.faint",
        msg(
            "Type actions like this: {example}. They are {actions}.",
            example=example,
            actions=all_of(ACTION_NAMES.values()),
        ),
    )


def _cards(state: EditorState, army: KeyPath) -> Html:
    numbers = {"initiative": msg("Initiative"), "defence": msg("Defence"), "copies": msg("Copies")}
    rows = (
        _row(
            state,
            path,
            _name(state, path),
            _name(state, path, _SHORT, "short"),
            *_numbers(state.doc, path, numbers),
            c.line_at(state.doc, (*path, "squad"), msg("Squad")),
            _actions(state.doc, path),
        )
        for path in _entries(state.doc, (*army, "cards"))
    )
    return join(
        _table("cards", [_ID, _NAME, _SHORT, *numbers.values(), msg("Squad"), msg("Actions")], rows),
        _adder(state, (*army, "cards"), msg("Add a card")),
        h("p.faint", msg("A card without a defence has no counter, like a leader or an aircraft.")),
    )


def _vehicles(state: EditorState, army: KeyPath) -> Html:
    numbers = {
        "defence": msg("Defence"),
        "armour": msg("Armour"),
        "critical": msg("Critical"),
        "integrity": msg("Integrity"),
    }
    vehicles = _entries(state.doc, (*army, "vehicles"))
    rows = (
        _row(
            state,
            path,
            _name(state, path),
            _name(state, path, _SHORT, "short"),
            *_numbers(state.doc, path, numbers),
            c.tick_at(state.doc, (*path, "tracked"), None, aria_label=msg("Tracked")),
        )
        for path in vehicles
    )
    return join(
        _table("vehicles", [_ID, _NAME, _SHORT, *numbers.values(), msg("Tracked")], rows),
        _adder(state, (*army, "vehicles"), msg("Add a vehicle")),
        (_seats(state, path) for path in vehicles),
    )


def _seats(state: EditorState, vehicle: KeyPath) -> Html:
    rows = (
        _row(
            state,
            path,
            _name(state, path),
            c.line_at(state.doc, (*path, "squad"), msg("Squad")),
            _actions(state.doc, path),
        )
        for path in _entries(state.doc, (*vehicle, "seats"))
    )
    return join(
        h("h4", msg("Seats: {vehicle}", vehicle=value_at(state.scenario, (*vehicle, "name")) or vehicle[-1])),
        _table("seats", [_ID, _NAME, msg("Squad"), msg("Actions")], rows),
        _adder(state, (*vehicle, "seats"), msg("Add a seat")),
    )


def _army(state: EditorState, army: KeyPath) -> Html:
    return join(
        h("h4", msg("Cards")), _cards(state, army), _action_guide(), h("h4", msg("Vehicles")), _vehicles(state, army)
    )


def _ground(doc: Document, path: KeyPath) -> list[Html]:
    cover, low, source, access = _GROUND
    return [
        c.number_at(doc, (*path, "cover"), cover, placeholder="—"),
        c.number(value_at(doc.scenario, (*path, "low_cover")), doc.edit(set_low_cover, path), low, placeholder="—"),
        c.menu_at(doc, (*path, "low_cover_from"), {"": "—", **LOW_COVER_FROM}, source),
        c.menu_at(doc, (*path, "vehicles"), {"": "—", **ACCESS}, access),
    ]


def _terrain(state: EditorState) -> Html:
    table = ("roster", "terrain")
    rows = (_row(state, path, _name(state, path), *_ground(state.doc, path)) for path in _entries(state.doc, table))
    return join(_table("terrain", [_ID, _NAME, *_GROUND], rows), _adder(state, table, msg("Add a terrain")))


def _physical_tiles(state: EditorState) -> Html:
    table, terrains = ("roster", "tiles"), terrain_options(state.scenario)
    rows = [
        _row(
            state,
            path,
            _name(state, path),
            c.menu_at(state.doc, (*path, "terrain"), terrains, msg("Terrain")),
            *_ground(state.doc, path),
        )
        for path in _entries(state.doc, table)
    ]
    guide = msg(
        "List the tiles in your box, and the tray offers those still unused. 12A and 12B are one tile's two faces."
    )
    return join(
        h("p.faint", guide),
        _table("faces", [msg("Label"), _NAME, msg("Terrain"), *_GROUND], rows) if rows else None,
        _adder(state, table, msg("Add tiles"), "1A 1B 2A 2B"),
    )


def _general(state: EditorState) -> Html:
    table, scoring = ("roster", "sides"), {"control": msg("Controlling them"), "demolish": msg("Demolishing them")}
    headings = [_ID, _NAME, msg("Scores structures by"), msg("Fog of War cards")]
    rows = (
        _row(
            state,
            path,
            _name(state, path),
            c.menu_at(state.doc, (*path, "scores_structures_by"), scoring, headings[2]),
            c.number_at(state.doc, (*path, "fog_copies"), headings[3], placeholder="—"),
        )
        for path in _entries(state.doc, table)
    )
    return join(
        c.row(_NAME, _name(state, ("roster",))),
        c.row(
            "", c.tick_at(state.doc, ("roster", "stand_in"), msg("These values are stand-ins, not the printed ones"))
        ),
        h("h4", msg("Armies")),
        _table("armies", headings, rows),
        _adder(state, table, msg("Add an army")),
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
