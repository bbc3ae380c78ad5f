"""The inspector: the selected tiles or piece, or else the whole map and what is left to do."""

from functools import partial

from workbench.editing import layout
from workbench.editing.fields import set_fields, value_at
from workbench.editing.renaming import rename
from workbench.editing.tiles import lay_physical_tile, paint, set_tiles, unused_labels
from workbench.model.names import terrain_name, tile_name
from workbench.model.scenario import Scenario
from workbench.model.tile import ground_of
from workbench.text.errors import KeyPath
from workbench.text.messages import Message, msg, plural
from workbench.ui.common.markup import Act, Html, act, h, join
from workbench.ui.editor import controls as c
from workbench.ui.editor.gestures import remove_selection
from workbench.ui.editor.icons import icon
from workbench.ui.editor.opening import ask_new, ask_open
from workbench.ui.editor.piece_inspector import piece_inspector
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.tools import SELECT
from workbench.ui.editor.working_copy import WorkingCopy

ACCESS = {"all": msg("All vehicles"), "tracked": msg("Tracked only"), "none": msg("No vehicles")}
LOW_COVER_FROM = {"same-terrain": msg("The same terrain"), "same-tile": msg("The same tile")}


def inspector(state: EditorState) -> Html:
    if piece := state.selection.piece:
        return h("div", piece_inspector(state, piece), data_key="piece")
    if state.selection.tiles:
        return h("div", _tiles(state), data_key="tiles")
    return h("div", _overview(state), data_key="map")


def terrain_options(scenario: Scenario) -> dict[str, object]:
    return {"": "—", **{name: terrain_name(scenario, name) for name in scenario.roster.terrain}}


def set_low_cover(scenario: Scenario, path: KeyPath, cover: int | None) -> Scenario:
    """A lower cover is of no use without a place that it applies from, so one comes and goes with it."""
    source = None if cover is None else value_at(scenario, (*path, "low_cover_from")) or "same-terrain"
    return set_fields(scenario, path, low_cover=cover, low_cover_from=source)


def _set_each(state: EditorState, field: str, value: object) -> None:
    scenario, names, value = state.scenario, state.selection.tiles, None if value == "" else value
    if field == "terrain":
        state.doc.apply(paint(scenario, [scenario.tiles[name].at for name in names], str(value) if value else None))
        return
    if field == "low_cover" and value is not None:
        lacking = [name for name in names if scenario.ground(name).low_cover_from is None]
        scenario = set_tiles(scenario, lacking, low_cover_from="same-terrain")
    state.doc.apply(set_tiles(scenario, names, **{field: value}))


def _set_label(doc: WorkingCopy, tile: str, label: str) -> None:
    known = {each.casefold(): each for each in doc.scenario.roster.tiles}.get(label.strip().casefold())
    if known:
        doc.apply(lay_physical_tile(doc.scenario, doc.scenario.tiles[tile].at, known))
    else:
        doc.apply(set_tiles(doc.scenario, [tile], label=label.strip() or None))


def _rename_tile(state: EditorState, tile: str, typed: str) -> None:
    index = list(state.scenario.tiles).index(tile)
    state.doc.apply(rename(state.scenario, ("tiles", tile), "-".join(typed.split())))
    state.selection.select([list(state.scenario.tiles)[index]])


def _ground(state: EditorState) -> list[Html]:
    """The fields of the first tile. Setting one sets it on all that are selected."""
    scenario = state.scenario
    tile, ground = scenario.tiles[state.selection.tiles[0]], scenario.ground(state.selection.tiles[0])
    bare = tile.replace(cover=None, low_cover=None, low_cover_from=None, vehicles=None)
    usual = ground_of(bare, scenario.roster.terrain, scenario.roster.tiles)
    mixed = len({scenario.ground(name).terrain for name in state.selection.tiles}) > 1

    def setting(field: str) -> Act:
        return act(_set_each, state, field)

    def choice(field: str, options: c.Options, label: Message) -> Html:
        """Choosing what the tile would have anyway takes its own value off."""
        inherited = getattr(usual, field)
        listed = {"" if key == inherited else key: words for key, words in options.items()}
        own = "" if getattr(tile, field) in (None, inherited) else getattr(tile, field)
        return c.row(label, c.menu(own, listed, setting(field), label))

    terrain = c.menu(
        "…" if mixed else ground.terrain or "", terrain_options(scenario), setting("terrain"), msg("Terrain")
    )
    low = c.number(tile.low_cover, setting("low_cover"), msg("Low cover"), placeholder=usual.low_cover)
    return [
        c.row(msg("Terrain"), terrain),
        c.row(msg("Cover"), c.number(tile.cover, setting("cover"), msg("Cover"), placeholder=usual.cover)),
        choice("vehicles", ACCESS, msg("Open to")),
        c.row(msg("Low cover"), low, tip=msg("The cover against a shooter on the same terrain, or on the same tile.")),
        choice("low_cover_from", LOW_COVER_FROM, msg("Applies from"))
        if ground.low_cover is not None or tile.low_cover_from
        else Html(),
    ]


def _mirrors(doc: WorkingCopy, names: tuple[str, ...] | None) -> Html:
    return c.row(
        msg("Mirror"),
        c.icon_button("left-right", msg("Mirror left to right"), doc.edit(layout.mirror, "left-right", names)),
        c.icon_button("top-bottom", msg("Mirror top to bottom"), doc.edit(layout.mirror, "top-bottom", names)),
    )


def _tiles(state: EditorState) -> Html:
    remove = c.icon_button("remove", msg("Remove (Delete)"), act(remove_selection, state))
    if len(state.selection.tiles) > 1:
        title = plural("{n} tile", "{n} tiles", len(state.selection.tiles))
        return join(h("header", h("h3", title), remove), _ground(state), _mirrors(state.doc, state.selection.tiles))
    scenario, name = state.scenario, state.selection.tiles[0]
    unused = f"wbe-labels-{id(state.nav)}"
    label = c.kept_line(
        state.doc,
        scenario.tiles[name].label,
        act(_set_label, state.doc, name),
        msg("Printed tile"),
        placeholder=msg("such as 12B"),
        list=unused,
    )
    return join(
        h("header", h("h3", msg("Tile {name}", name=tile_name(scenario, name))), remove),
        c.row(msg("Name"), c.texts_at(state.doc, ("tiles", name, "name"), msg("Name"), default=name)),
        c.row(msg("Printed tile"), label, tip=msg("The label of the tile to take from the box.")),
        h("datalist", (h("option", value=each) for each in unused_labels(scenario)), id=unused),
        _ground(state),
        c.row(msg("Id"), c.id_at(state.doc, ("tiles", name), act(_rename_tile, state, name))),
    )


def _go(state: EditorState, tab: str, tool: str) -> None:
    state.nav.show_tab(tab)
    state.tools.hold(tool)


def _steps(state: EditorState) -> Html:
    scenario = state.scenario
    sides, go = scenario.sides.values(), partial(act, _go, state, "map")
    tab = partial(act, state.nav.show_tab)
    steps = [
        (msg("Lay the tiles"), len(scenario.tiles) > 1, go(state.tools.brush)),
        (msg("Drag counters onto the map, for both sides"), sides and all(each.soldiers for each in sides), go(SELECT)),
        (msg("Fill the decks"), sides and all(each.deck for each in sides), tab("decks")),
        (msg("Say how each side wins"), sides and all(each.victory for each in sides), tab("victory")),
        (msg("Write a title and a briefing"), scenario.title, tab("story")),
    ]
    items = (
        h(
            "li.done" if done else "li",
            h("button.step", h("b", icon("done") if done else number), h("span", label), does=does),
        )
        for number, (label, done, does) in enumerate(steps, 1)
    )
    return h("ol.steps", items)


def _overview(state: EditorState) -> Html:
    scenario = state.scenario
    staggers = {"rows": msg("Rows"), "columns": msg("Columns")}
    return join(
        h("header", h("h3", msg("Your scenario"))),
        _steps(state),
        not scenario.tiles
        and h(
            "div.offer",
            c.button(msg("Generate a map…"), act(ask_new, state)),
            c.button(msg("Open a scenario…"), act(ask_open, state)),
        ),
        h("header", h("h3", plural("The map: {n} tile", "The map: {n} tiles", len(scenario.tiles)))),
        _mirrors(state.doc, None),
        c.row(
            msg("Staggered"), c.menu(scenario.stagger, staggers, state.doc.edit(layout.set_stagger), msg("Staggered"))
        ),
    )
