"""Saving, and the questions that keep work from being lost."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from workbench.editing.fields import free_id, id_from
from workbench.editing.rosters import use_roster
from workbench.files import bundle, disk
from workbench.files.documents import load, load_roster
from workbench.files.links import SUFFIXES
from workbench.model.base import origin_of
from workbench.model.origin import shown_path
from workbench.model.roster import Roster
from workbench.model.values import shown
from workbench.text.errors import WorkbenchError
from workbench.text.messages import Message, all_of, msg, word
from workbench.ui.editor import controls as c
from workbench.ui.editor import dialogs
from workbench.ui.editor.desk import Desk
from workbench.ui.editor.dialogs import Answer, ask
from workbench.ui.editor.draft import Draft
from workbench.ui.editor.folder import files_of
from workbench.ui.editor.markup import Act, h
from workbench.ui.editor.roster_files import save_roster
from workbench.ui.editor.typed_source import apply_source

Step = Callable[[], object]


def _nothing() -> None:
    pass


def suggested_stem(desk: Desk) -> str:
    """A title only ever suggests a plain name, with no folder in it."""
    return desk.draft.home.stem if desk.draft.home else id_from(word(desk.scenario.title)) or "scenario"


def _free_path(desk: Desk, stem: str) -> Path:
    folder = desk.draft.path.parent if desk.draft.path else Path.cwd()
    return folder / f"{free_id(stem, {path.stem for path in folder.glob('*.yaml')})}.yaml"


def _typed_path(typed: str) -> Path:
    """A slash leads into a folder only if there is one: `Raid 1/2` is a name. So are the signs that Windows refuses."""
    folder, name = os.path.split(typed)
    if not os.path.lexists(os.path.expanduser(folder)) and not os.path.isabs(typed):  # noqa: PTH111, PTH117
        folder, name = "", typed
    name = re.sub(r'\s*[/\\:*?"<>|]+\s*', "-", name).strip("-. ")
    if not name:
        raise WorkbenchError(msg("Type a name first."))
    return disk.absolute(Path(folder, name if name.lower().endswith(SUFFIXES) else f"{name}.yaml"))


def _ask_name(desk: Desk, title: Message, suggested: Path, then: Callable[[Path], object]) -> None:
    def chosen(fields: Mapping[str, str]) -> None:
        then(_typed_path(fields["name"].strip()))

    field = c.row(msg("File name"), c.line(shown_path(suggested), None, msg("File name"), name="name", data_first=True))
    dialogs.show(desk, "name", title, lambda: dialogs.form(desk, field, msg("Save"), Act("choose_name", chosen)))


def save(desk: Desk, then: Step = _nothing) -> None:
    desk.close_dialog()
    apply_source(desk)
    if desk.dialog:
        return
    if desk.draft.path is None:
        save_as(desk, then)
    else:
        _save_to(desk, desk.draft.path, then)


def save_as(desk: Desk, then: Step = _nothing) -> None:
    _ask_name(
        desk,
        msg("Save the scenario as"),
        _free_path(desk, suggested_stem(desk)),
        lambda path: _save_to(desk, path, then),
    )


def _save_to(desk: Desk, path: Path, then: Step, *, overwrite: bool = False) -> None:
    try:
        notice = desk.draft.save(path, overwrite=overwrite)
    except disk.FileChangedError:
        replace = Answer("replace", msg("Replace it"), lambda: _save_to(desk, path, then, overwrite=True), "danger")
        _ask_to_replace(desk, path, replace, lambda: save_as(desk, then))
        return
    desk.close_dialog()
    left_out = None
    if desk.draft.typed is not None:
        desk.show_tab("source")
        left_out = msg("The text typed here is not applied yet, so it was left out.")
    elif desk.refused:
        typed = all_of(map(shown, desk.refused.values()))
        left_out = msg("What is marked in red could not be read, so it was left out: {typed}.", typed=typed)
    _say_saved(desk, msg("Saved as {file}.", file=shown_path(path)), notice, left_out)
    if not left_out:
        then()


def _say_saved(desk: Desk, saved: Message, *notices: Message | None) -> None:
    desk.host.say(" ".join(map(word, filter(None, [saved, *notices]))), tone="warn" if any(notices) else "good")


def _ask_to_replace(desk: Desk, path: Path, replace: Answer, rename: Step) -> None:
    answers, file = [Answer("rename", msg("Choose another name…"), rename, "main"), replace], shown_path(path)
    title, text = (
        msg("{file} already exists", file=file),
        msg("If you replace it, any work that it holds is kept beside it."),
    )
    if path == desk.draft.path:
        title = msg("{file} has changed on disk", file=file)
        text = msg("Something else has changed it since this editor read it. If you replace it, a copy is kept.")
        answers.append(Answer("reload", msg("Load it instead"), lambda: _reload(desk, path)))
    ask(desk, "replace", title, lambda: h("p", text), answers)


def _reload(desk: Desk, path: Path) -> None:
    desk.draft.reload(load(path))
    desk.changed()
    desk.host.say(msg("The file was loaded again. Undo brings your version back."))


def leaving(desk: Desk, then: Step) -> None:
    """Go on to another document, once any unsaved work is saved or given up."""
    if not (desk.draft.unsaved or desk.refused):
        then()
        return

    answers = [
        Answer("save", msg("Save"), lambda: save(desk, then), "main"),
        Answer("drop", msg("Don't save"), then, "danger"),
    ]
    ask(
        desk,
        "unsaved",
        msg("Save your changes first?"),
        lambda: h("p", msg("This scenario has changes that are not saved.")),
        answers,
    )


def start(desk: Desk, draft: Draft) -> None:
    """To be called through `leaving`: the old draft is given up."""
    desk.close_dialog()
    desk.draft.give_up()
    desk.take_up(draft)
    desk.show_tab("map")
    desk.host._look_at(None)
    draft.autosave_soon()


def ask_roster(desk: Desk) -> None:
    def use(source: str | Path) -> None:
        desk.apply(use_roster(desk.scenario, load_roster(source)))
        desk.close_dialog()

    sources = {name: bundle.ROSTERS / f"{name}.yaml" for name in bundle.names_in(bundle.ROSTERS)}
    sources |= {shown_path(path): path for path in files_of(Roster, desk.draft.path)}

    def body() -> object:
        return [h("div.body", dialogs.files("use_roster", sources, use)), h("footer", dialogs.cancel(desk))]

    dialogs.show(desk, "roster", msg("Use another roster"), body)


def ask_roster_name(desk: Desk) -> None:
    origin = origin_of(desk.scenario.roster)
    own = None if origin.text is None or bundle.is_bundled(origin.path) else origin.path
    _ask_name(desk, msg("Save the roster as"), own or _free_path(desk, "roster"), lambda path: _save_roster(desk, path))


def _save_roster(desk: Desk, path: Path, *, overwrite: bool = False) -> None:
    if path == desk.draft.path:
        raise WorkbenchError(msg("That is the scenario's own file. Choose another name."))
    try:
        saved = save_roster(desk.scenario.roster, path, overwrite=overwrite)
    except disk.FileChangedError:
        replace = Answer("replace", msg("Replace it"), lambda: _save_roster(desk, path, overwrite=True), "danger")
        _ask_to_replace(desk, path, replace, lambda: ask_roster_name(desk))
        return
    desk.draft.roster_was_saved(path)
    desk.apply(desk.scenario.replace(roster=saved.document))
    desk.changed()
    desk.close_dialog()
    _say_saved(
        desk, msg("The roster was saved as {file}, and this scenario now uses it.", file=shown_path(path)), saved.notice
    )
