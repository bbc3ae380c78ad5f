"""Bringing back work that was never saved."""

import contextlib
from collections.abc import Iterable

from workbench.editing.history import same_draft
from workbench.files.autosave import Autosaved
from workbench.files.documents import load
from workbench.text.errors import InputError
from workbench.text.messages import msg, word
from workbench.ui.editor.dialogs import Answer
from workbench.ui.editor.draft import Draft
from workbench.ui.editor.filing import leaving, start
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.typed_source import apply_source


def offer_autosave(state: EditorState, found: Iterable[Autosaved]) -> None:
    """Offer these drafts, which come newest first, except those that another editor is still working on."""
    offers = [
        each for each in found if not each.in_use and (each.typed or not same_draft(each.scenario, state.scenario))
    ]
    if not offers:
        return
    offer = offers[0]

    def throw_away() -> None:
        offer.discard()
        offer_autosave(state, offers[1:])

    text = msg(
        "{name} has changes from {time} that were never saved.",
        name=offer.home.name if offer.home else word(offer.scenario.title) or msg("An untitled scenario"),
        time=f"{offer.time:%Y-%m-%d %H:%M}",
    )
    keep = Answer("recover", msg("Bring them back"), lambda: recover(state, offer), "main")
    drop = Answer("discard", msg("Throw them away"), throw_away, "danger")
    state.dialogs.ask(msg("Unsaved work was found"), text, keep, drop, later=msg("Not now"))


def _as_opened(found: Autosaved) -> Draft:
    """The file under a draft is one step of undo away, if it can still be read."""
    with contextlib.suppress(InputError):
        if found.home:
            return Draft(load(found.home))
    return Draft(found.scenario, saved=False)


def recover(state: EditorState, found: Autosaved) -> None:
    """A draft that another editor is working on stays with it too."""

    def take() -> None:
        start(state, _as_opened(found))
        state.doc.draft.recover(found)
        state.take_up(state.doc.draft)
        if found.typed:
            state.nav.show_tab("source")
            apply_source(state)

    leaving(state, take)
