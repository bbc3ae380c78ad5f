"""Saving, and the questions that keep work from being lost."""

import os
import re
from collections.abc import Callable, Mapping
from functools import partial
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
from workbench.ui.common.markup import Act, Step, h
from workbench.ui.editor import controls as c
from workbench.ui.editor.dialogs import Answer, file_buttons
from workbench.ui.editor.draft import Draft
from workbench.ui.editor.folder import files_of
from workbench.ui.editor.roster_files import save_roster
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.typed_source import apply_source
from workbench.ui.editor.working_copy import WorkingCopy


def suggested_stem(doc: WorkingCopy) -> str:
    """A title only ever suggests a plain name, with no folder in it."""
    return doc.draft.home.stem if doc.draft.home else id_from(word(doc.scenario.title)) or "scenario"


def _free_path(doc: WorkingCopy, stem: str) -> Path:
    folder = doc.draft.path.parent if doc.draft.path else Path.cwd()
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


def _ask_name(state: EditorState, title: Message, suggested: Path, then: Callable[[Path], object]) -> None:
    def chosen(fields: Mapping[str, str]) -> None:
        then(_typed_path(fields["name"].strip()))

    field = c.row(msg("File name"), c.line(shown_path(suggested), None, msg("File name"), name="name", data_first=True))
    state.dialogs.show("name", title, lambda: state.dialogs.form(field, msg("Save"), Act("choose_name", chosen)))


def save(state: EditorState, then: Step = lambda: None) -> None:
    state.dialogs.close_dialog()
    apply_source(state)
    if state.dialogs.is_open:
        return
    if state.doc.draft.path is None:
        save_as(state, then)
    else:
        _save_to(state, state.doc.draft.path, then)


def save_as(state: EditorState, then: Step = lambda: None) -> None:
    suggested = _free_path(state.doc, suggested_stem(state.doc))
    _ask_name(state, msg("Save the scenario as"), suggested, lambda path: _save_to(state, path, then))


def _save_to(state: EditorState, path: Path, then: Step, *, overwrite: bool = False) -> None:
    try:
        notice = state.doc.draft.save(path, overwrite=overwrite)
    except disk.FileChangedError:
        _ask_to_replace(state, path, lambda: _save_to(state, path, then, overwrite=True), lambda: save_as(state, then))
        return
    state.dialogs.close_dialog()
    left_out = None
    if state.doc.draft.typed is not None:
        state.nav.show_tab("source")
        left_out = msg("The text typed here is not applied yet, so it was left out.")
    elif state.doc.refused:
        typed = all_of(map(shown, state.doc.refused.values()))
        left_out = msg("What is marked in red could not be read, so it was left out: {typed}.", typed=typed)
    _say_saved(state, msg("Saved as {file}.", file=shown_path(path)), notice, left_out)
    if not left_out:
        then()


def _say_saved(state: EditorState, saved: Message, *notices: Message | None) -> None:
    state.shell.say(" ".join(map(word, filter(None, [saved, *notices]))), tone="warn" if any(notices) else "good")


def _ask_to_replace(state: EditorState, path: Path, replace: Step, rename: Step) -> None:
    file = shown_path(path)
    title = msg("{file} already exists", file=file)
    text = msg("If you replace it, any work that it holds is kept beside it.")
    answers = [Answer("rename", msg("Choose another name…"), rename, "main")]
    answers.append(Answer("replace", msg("Replace it"), replace, "danger"))
    if path == state.doc.draft.path:
        title = msg("{file} has changed on disk", file=file)
        text = msg("Something else has changed it since this editor read it. If you replace it, a copy is kept.")
        answers.append(Answer("reload", msg("Load it instead"), lambda: _reload(state, path)))
    state.dialogs.ask(title, text, *answers)


def _reload(state: EditorState, path: Path) -> None:
    state.doc.draft.reload(load(path))
    state.doc.changed()
    state.shell.say(msg("The file was loaded again. Undo brings your version back."))


def leaving(state: EditorState, then: Step) -> None:
    """Go on to another document, once any unsaved work is saved or given up."""
    if state.doc.draft.unsaved or state.doc.refused:
        keep = Answer("save", msg("Save"), lambda: save(state, then), "main")
        drop = Answer("drop", msg("Don't save"), then, "danger")
        state.dialogs.ask(
            msg("Save your changes first?"), msg("This scenario has changes that are not saved."), keep, drop
        )
    else:
        then()


def start(state: EditorState, draft: Draft) -> None:
    """To be called through `leaving`: the old draft is given up."""
    state.dialogs.close_dialog()
    state.doc.draft.give_up()
    state.take_up(draft)
    state.nav.show_tab("map")
    state.nav.look_at()
    draft.autosave_soon()


def ask_roster(state: EditorState) -> None:
    def use(source: str | Path) -> None:
        state.doc.apply(use_roster(state.scenario, load_roster(source)))
        state.dialogs.close_dialog()

    sources = {name: bundle.ROSTERS / f"{name}.yaml" for name in bundle.names_in(bundle.ROSTERS)}
    sources |= {shown_path(path): path for path in files_of(Roster, state.doc.draft.path)}

    def body() -> object:
        return [h("div.body", file_buttons("use_roster", sources, use)), h("footer", state.dialogs.cancel())]

    state.dialogs.show("roster", msg("Use another roster"), body)


def ask_roster_name(state: EditorState) -> None:
    origin = origin_of(state.scenario.roster)
    own = None if origin.text is None or bundle.is_bundled(origin.path) else origin.path
    _ask_name(state, msg("Save the roster as"), own or _free_path(state.doc, "roster"), partial(_save_roster, state))


def _save_roster(state: EditorState, path: Path, *, overwrite: bool = False) -> None:
    if path == state.doc.draft.path:
        raise WorkbenchError(msg("That is the scenario's own file. Choose another name."))
    try:
        saved = save_roster(state.scenario.roster, path, overwrite=overwrite)
    except disk.FileChangedError:
        _ask_to_replace(state, path, lambda: _save_roster(state, path, overwrite=True), lambda: ask_roster_name(state))
        return
    state.doc.draft.roster_was_saved(path)
    state.doc.apply(state.scenario.replace(roster=saved.document))
    state.doc.changed()
    state.dialogs.close_dialog()
    words = msg("The roster was saved as {file}, and this scenario now uses it.", file=shown_path(path))
    _say_saved(state, words, saved.notice)
