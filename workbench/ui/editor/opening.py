"""New and Open."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from workbench.editing.starts import blank, generated_map, usual_mix
from workbench.files import bundle, disk
from workbench.files.documents import bundled, load, parse_scenario, scenario_text
from workbench.files.links import SUFFIXES
from workbench.model import limits
from workbench.model.names import terrain_name
from workbench.model.origin import shown_path
from workbench.model.scenario import Scenario
from workbench.render.samples import terrain_svg
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg
from workbench.ui.editor import controls as c
from workbench.ui.editor import dialogs
from workbench.ui.editor.desk import Desk
from workbench.ui.editor.draft import Draft
from workbench.ui.editor.filing import leaving, offer_autosave, start
from workbench.ui.editor.folder import files_of, looks_like
from workbench.ui.editor.icons import picture
from workbench.ui.editor.markup import Act, act, h, join
from workbench.ui.editor.panel import Upload

_USUAL_SIZE = 18


def ask_new(desk: Desk) -> None:
    """A new scenario keeps the roster in use, which may hold the owner's printed values."""
    roster = desk.scenario.roster

    def start_blank() -> None:
        leaving(desk, lambda: start(desk, Draft(blank(roster))))

    def generate(fields: Mapping[str, Any]) -> None:
        mix = {name: int(fields[f"share {name}"] or 0) for name in roster.terrain}
        scenario = generated_map(int(fields["size"] or 0), mix, roster=roster)
        leaving(desk, lambda: start(desk, Draft(scenario, saved=False)))

    def body() -> object:
        shares = (
            c.row(
                join(picture(terrain_svg(desk.scenario, name, size=20)), terrain_name(desk.scenario, name)),
                c.number(share, None, terrain_name(desk.scenario, name), name=f"share {name}"),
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
        return dialogs.form(desk, fields, msg("Generate"), act(generate))

    dialogs.show(desk, "new", msg("New scenario"), body)


def _open(desk: Desk, path: Path) -> None:
    def go() -> None:
        # Read last, as the answer to "save first?" may have written this very file.
        start(desk, Draft(load(path)))
        offer_autosave(desk, [desk.draft.home])

    leaving(desk, go)


def _uploaded(files: Sequence[Upload]) -> Scenario:
    """A scenario may come with the roster files that it names. They are then written into it."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [disk.absolute(Path(folder, Path(each.name).name)) for each in files]
        for path, each in zip(paths, files, strict=True):
            if each.data is None:
                raise WorkbenchError(msg("{file} is too large to upload.", file=each.name))
            path.write_bytes(each.data)
        if len(paths) == 1:
            return parse_scenario(paths[0].read_bytes())
        main = next((path for path in paths if looks_like(path) is Scenario), paths[0])
        return parse_scenario(scenario_text(load(main), portable=True))


def _upload(desk: Desk, files: Sequence[Upload]) -> None:
    scenario = _uploaded(files)
    leaving(desk, lambda: start(desk, Draft(scenario, saved=False)))


def ask_open(desk: Desk) -> None:
    mine = {shown_path(path): path for path in files_of(Scenario, desk.draft.path)}
    examples = {name: bundle.SCENARIOS / f"{name}.yaml" for name in bundled()}

    def listing(title: object, kind: str, paths: Mapping[str, Path]) -> object:
        buttons = (
            c.button(name, Act(f"open {kind} {name}", act(_open, desk, path).run)) for name, path in paths.items()
        )
        return [h("h4", title), h("div.files", buttons)] if paths else None

    def body() -> object:
        chooser = h(
            "input",
            does=act(_upload, desk),
            type="file",
            multiple=True,
            accept=",".join(SUFFIXES),
            data_limit=limits.FILE_BYTES,
        )
        return [
            h("div.body", listing(msg("In this folder"), "file", mine), listing(msg("Examples"), "example", examples)),
            h("footer", h("label.upload", msg("Upload from this computer…"), chooser), dialogs.cancel(desk)),
        ]

    dialogs.show(desk, "open", msg("Open a scenario"), body)
