"""New and Open."""

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from workbench.editing.fields import set_value
from workbench.editing.rosters import typed_terrain, without_blank_terrain
from workbench.editing.starts import blank, generated_map, usual_mix
from workbench.files import bundle, disk
from workbench.files.documents import bundled, load, parse_scenario, scenario_text
from workbench.files.links import SUFFIXES
from workbench.files.tiled.importing import Imported, read_map, read_map_file
from workbench.model import limits
from workbench.model.names import terrain_name
from workbench.model.origin import shown_path
from workbench.model.roster import Roster
from workbench.model.scenario import Scenario
from workbench.render.samples import terrain_svg
from workbench.text.errors import InputError, WorkbenchError
from workbench.text.messages import Message, all_of, msg
from workbench.ui.common.markup import act, h, join
from workbench.ui.common.panel import Upload
from workbench.ui.editor import controls as c
from workbench.ui.editor.dialogs import file_buttons
from workbench.ui.editor.draft import Draft
from workbench.ui.editor.filing import leaving, start
from workbench.ui.editor.folder import files_of, looks_like, nearby
from workbench.ui.editor.icons import picture
from workbench.ui.editor.recovery import offer_autosave
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.working_copy import WorkingCopy

_USUAL_SIZE = 18
_TILED = (".tmx", ".tmj")


def _roster_in_use(doc: WorkingCopy) -> Roster:
    return without_blank_terrain(doc.scenario.roster)


def ask_new(state: EditorState) -> None:
    """A new scenario keeps the roster in use, which may hold the owner's printed values."""
    roster = _roster_in_use(state.doc)

    def start_blank() -> None:
        leaving(state, lambda: start(state, Draft(blank(roster))))

    def generate(fields: Mapping[str, Any]) -> None:
        mix = {name: int(fields[f"share {name}"] or 0) for name in roster.terrain}
        scenario = generated_map(int(fields["size"] or 0), mix, roster=roster)
        _start_unsaved(state, scenario)

    def body() -> object:
        shares = (
            c.row(
                join(picture(terrain_svg(state.scenario, name, size=20)), terrain_name(state.scenario, name)),
                c.number(share, None, terrain_name(state.scenario, name), name=f"share {name}"),
            )
            for name, share in usual_mix(roster).items()
        )
        fields = [
            c.button(msg("Start from an empty table"), act(start_blank), sign="add", data_first=True),
            h("h4", msg("Or start from a generated map")),
            c.row(msg("Tiles"), c.number(_USUAL_SIZE, None, msg("Tiles"), name="size", least=1, max=limits.TILES)),
            h("p.faint", msg("The share of each terrain:")),
            h("div.shares", shares),
        ]
        return state.dialogs.form(fields, msg("Generate"), act(generate))

    state.dialogs.show("new", msg("New scenario"), body)


def _start_unsaved(state: EditorState, scenario: Scenario, notes: Sequence[Message] = ()) -> None:
    def go() -> None:
        start(state, Draft(scenario, saved=False))
        state.shell.say("\n".join(map(str, notes)), tone="warn")

    leaving(state, go)


def _start_on_map(state: EditorState, imported: Imported) -> None:
    """Values that were typed into the roster count for more than those of a map's tileset."""
    scenario, notes = imported
    terrain = scenario.roster.terrain
    if kept := {name: each for name, each in typed_terrain(state.scenario.roster).items() if each != terrain.get(name)}:
        scenario = set_value(scenario, ("roster", "terrain"), terrain | kept)
        names = all_of(terrain_name(scenario, name) for name in kept)
        notes += (msg("The map has other values for {terrain}. Those of your roster were kept.", terrain=names),)
    _start_unsaved(state, scenario, notes)


def open_path(state: EditorState, path: Path) -> None:
    def go() -> None:
        # Read last, as the answer to "save first?" may have written this very file.
        start(state, Draft(load(path)))
        offer_autosave(state, state.doc.draft.earlier())

    if path.suffix.lower() in _TILED:
        _start_on_map(state, read_map_file(shown_path(path), roster=_roster_in_use(state.doc)))
    else:
        leaving(state, go)


def _upload(state: EditorState, files: Sequence[Upload]) -> None:
    """A scenario may come with the rosters that it names, which are then written into it; a map, with its tilesets."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = disk.absolute(temporary)
        paths = [folder / Path(name).name for name, _ in files]
        for path, (name, data) in zip(paths, files, strict=True):
            if data is None:
                raise WorkbenchError(msg("{file} is too large to upload.", file=name))
            path.write_bytes(data)
        if tiled := next((path for path in paths if path.suffix.lower() in _TILED), None):
            imported = read_map(tiled.read_bytes(), tiled.name, folder=folder, roster=_roster_in_use(state.doc))
            _start_on_map(state, imported)
            return
        main = next((path for path in paths if looks_like(path) is Scenario), paths[0])
        try:
            text = scenario_text(load(main), portable=True) if paths[1:] else main.read_bytes()
            _start_unsaved(state, parse_scenario(text))
        except InputError as error:
            named = (replace(each, file=Path(each.file or main).name) for each in error.problems)
            raise InputError(named) from None


def ask_open(state: EditorState) -> None:
    lists = {
        "file": (msg("In this folder"), {shown_path(path): path for path in files_of(Scenario, state.doc.draft.path)}),
        "example": (msg("Examples"), {name: bundle.SCENARIOS / f"{name}.yaml" for name in bundled()}),
        "map": (msg("Maps made with Tiled"), {shown_path(path): path for path in nearby(_TILED, state.doc.draft.path)}),
    }

    def body() -> object:
        accepted = ",".join([*SUFFIXES, *_TILED, ".tsx", ".tsj"])
        chooser = h(
            "input", does=act(_upload, state), type="file", multiple=True, accept=accepted, data_limit=limits.FILE_BYTES
        )
        listings = (
            [h("h4", title), file_buttons(f"open {kind}", paths, partial(open_path, state))]
            for kind, (title, paths) in lists.items()
            if paths
        )
        upload = h("label.upload", msg("Upload from this computer…"), chooser)
        return [h("div.body", listings), h("footer", upload, state.dialogs.cancel())]

    state.dialogs.show("open", msg("Open a scenario"), body)
