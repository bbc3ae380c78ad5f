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
from workbench.ui.editor import controls as c
from workbench.ui.editor import filing
from workbench.ui.editor.desk import Desk
from workbench.ui.editor.gestures import apply_removal
from workbench.ui.editor.inspector import ACCESS, LOW_COVER_FROM, set_low_cover, terrain_options
from workbench.ui.editor.markup import Act, Html, act, h, join, key_of

_NAME, _SHORT, _ID = msg("Name"), msg("Short name"), msg("Id")
_GROUND = [msg("Cover"), msg("Low cover"), msg("Applies from"), msg("Open to")]


def _show_page(desk: Desk, page: str) -> None:
    desk.roster_page = page


def _show_names(desk: Desk, language: str) -> None:
    desk.names_language = language


def _remove_entry(desk: Desk, path: KeyPath) -> None:
    apply_removal(desk, rosters.remove_entry(desk.scenario, path))


def _name(desk: Desk, path: KeyPath, label: Message = _NAME, field: str = "name") -> Html:
    return c.text_at(desk, (*path, field), desk.names_language or current_language(), label)


def _actions(desk: Desk, path: KeyPath) -> Html:
    words = ", ".join(map(action_words, value_at(desk.scenario, (*path, "actions"))))
    return c.kept_line(desk, words, desk.edit(rosters.type_actions, path), msg("Actions"), title=words)


def _row(desk: Desk, path: KeyPath, *cells: object) -> Html:
    remove = c.icon_button("remove", msg("Remove"), act(_remove_entry, desk, path))
    return h("tr", (h("td", cell) for cell in (c.id_at(desk, path), *cells, remove)))


def _adder(desk: Desk, table: KeyPath, label: Message, example: object = None) -> Html:
    def add(name: str) -> None:
        desk.apply(rosters.add_entry(desk.scenario, table, name, desk.names_language))

    key = key_of(rosters.add_entry, table)
    does, refused = Act(key, lambda form: c.keeping(desk, Act(key, add)).run(form["name"])), desk.refused.get(key)
    field = c.line(refused, None, label, name="name", placeholder=example or _NAME, aria_invalid=refused and "true")
    return h("form.adder", field, c.button(label, does, sign="add", type="submit"), data_clears=True)


def _table(kind: str, headings: Sequence[object], rows: Iterable[Html]) -> Html:
    head = h("tr", (h("th", each) for each in (*headings, None)))
    return h(f"table.grid.{kind}", h("thead", head), h("tbody", iter(rows)))


def _entries(desk: Desk, table: KeyPath) -> list[KeyPath]:
    return [(*table, key) for key in value_at(desk.scenario, table)]


def _numbers(desk: Desk, path: KeyPath, fields: dict[str, Message]) -> list[Html]:
    return [c.number_at(desk, (*path, field), label, placeholder="—") for field, label in fields.items()]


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


def _cards(desk: Desk, army: KeyPath) -> Html:
    numbers = {"initiative": msg("Initiative"), "defence": msg("Defence"), "copies": msg("Copies")}
    rows = (
        _row(
            desk,
            path,
            _name(desk, path),
            _name(desk, path, _SHORT, "short"),
            *_numbers(desk, path, numbers),
            c.line_at(desk, (*path, "squad"), msg("Squad")),
            _actions(desk, path),
        )
        for path in _entries(desk, (*army, "cards"))
    )
    return join(
        _table("cards", [_ID, _NAME, _SHORT, *numbers.values(), msg("Squad"), msg("Actions")], rows),
        _adder(desk, (*army, "cards"), msg("Add a card")),
        h("p.faint", msg("A card without a defence has no counter, like a leader or an aircraft.")),
    )


def _vehicles(desk: Desk, army: KeyPath) -> Html:
    numbers = {
        "defence": msg("Defence"),
        "armour": msg("Armour"),
        "critical": msg("Critical"),
        "integrity": msg("Integrity"),
    }
    vehicles = _entries(desk, (*army, "vehicles"))
    rows = (
        _row(
            desk,
            path,
            _name(desk, path),
            _name(desk, path, _SHORT, "short"),
            *_numbers(desk, path, numbers),
            c.tick_at(desk, (*path, "tracked"), None, aria_label=msg("Tracked")),
        )
        for path in vehicles
    )
    return join(
        _table("vehicles", [_ID, _NAME, _SHORT, *numbers.values(), msg("Tracked")], rows),
        _adder(desk, (*army, "vehicles"), msg("Add a vehicle")),
        (_seats(desk, path) for path in vehicles),
    )


def _seats(desk: Desk, vehicle: KeyPath) -> Html:
    rows = (
        _row(desk, path, _name(desk, path), c.line_at(desk, (*path, "squad"), msg("Squad")), _actions(desk, path))
        for path in _entries(desk, (*vehicle, "seats"))
    )
    return join(
        h("h4", msg("Seats: {vehicle}", vehicle=value_at(desk.scenario, (*vehicle, "name")) or vehicle[-1])),
        _table("seats", [_ID, _NAME, msg("Squad"), msg("Actions")], rows),
        _adder(desk, (*vehicle, "seats"), msg("Add a seat")),
    )


def _army(desk: Desk, army: KeyPath) -> Html:
    return join(
        h("h4", msg("Cards")), _cards(desk, army), _action_guide(), h("h4", msg("Vehicles")), _vehicles(desk, army)
    )


def _ground(desk: Desk, path: KeyPath) -> list[Html]:
    cover, low, source, access = _GROUND
    return [
        c.number_at(desk, (*path, "cover"), cover, placeholder="—"),
        c.number(value_at(desk.scenario, (*path, "low_cover")), desk.edit(set_low_cover, path), low, placeholder="—"),
        c.menu_at(desk, (*path, "low_cover_from"), {"": "—", **LOW_COVER_FROM}, source),
        c.menu_at(desk, (*path, "vehicles"), {"": "—", **ACCESS}, access),
    ]


def _terrain(desk: Desk) -> Html:
    table = ("roster", "terrain")
    rows = (_row(desk, path, _name(desk, path), *_ground(desk, path)) for path in _entries(desk, table))
    return join(_table("terrain", [_ID, _NAME, *_GROUND], rows), _adder(desk, table, msg("Add a terrain")))


def _physical_tiles(desk: Desk) -> Html:
    table, terrains = ("roster", "tiles"), terrain_options(desk.scenario)
    rows = [
        _row(
            desk,
            path,
            _name(desk, path),
            c.menu_at(desk, (*path, "terrain"), terrains, msg("Terrain")),
            *_ground(desk, path),
        )
        for path in _entries(desk, table)
    ]
    guide = msg(
        "List the tiles in your box, and the tray offers those still unused. 12A and 12B are one tile's two faces."
    )
    return join(
        h("p.faint", guide),
        _table("faces", [msg("Label"), _NAME, msg("Terrain"), *_GROUND], rows) if rows else None,
        _adder(desk, table, msg("Add tiles"), "1A 1B 2A 2B"),
    )


def _general(desk: Desk) -> Html:
    table, scoring = ("roster", "sides"), {"control": msg("Controlling them"), "demolish": msg("Demolishing them")}
    headings = [_ID, _NAME, msg("Scores structures by"), msg("Fog of War cards")]
    rows = (
        _row(
            desk,
            path,
            _name(desk, path),
            c.menu_at(desk, (*path, "scores_structures_by"), scoring, headings[2]),
            c.number_at(desk, (*path, "fog_copies"), headings[3], placeholder="—"),
        )
        for path in _entries(desk, table)
    )
    return join(
        c.row(_NAME, _name(desk, ("roster",))),
        c.row("", c.tick_at(desk, ("roster", "stand_in"), msg("These values are stand-ins, not the printed ones"))),
        h("h4", msg("Armies")),
        _table("armies", headings, rows),
        _adder(desk, table, msg("Add an army")),
    )


def roster_page(desk: Desk) -> Html:
    scenario = desk.scenario
    pages: dict[str, object] = {f"army {army}": side_name(scenario, army) for army in scenario.roster.sides}
    pages |= {"terrain": msg("Terrain"), "tiles": msg("Printed tiles"), "general": msg("General")}
    page = desk.roster_page if desk.roster_page in pages else next(iter(pages))
    kind, _, army = page.partition(" ")
    body = (
        _army(desk, ("roster", "sides", army))
        if army
        else {"terrain": _terrain, "tiles": _physical_tiles, "general": _general}[kind](desk)
    )
    language = desk.names_language or current_language()
    head = h(
        "header",
        c.switch([(label, act(_show_page, desk, key), key == page) for key, label in pages.items()]),
        h("span.faint.push", msg("Names in")),
        c.switch([(code.upper(), act(_show_names, desk, code), code == language) for code in LANGUAGES]),
        c.button(msg("Use another…"), act(filing.ask_roster, desk)),
        c.button(msg("Save as a file…"), act(filing.ask_roster_name, desk)),
    )
    note = h("p.faint", msg("Changes are saved with this scenario. Save the roster as a file to use it in others."))
    return h(
        "section.sheet.roster", head, h("div.notes", c.stand_in_note(scenario), note), h("div", body, data_key=page)
    )
