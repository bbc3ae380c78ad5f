"""Bringing back work that was never saved."""

import contextlib
from collections.abc import Iterable

from workbench.editing.history import same_draft
from workbench.files.autosave import Autosaved
from workbench.files.documents import load
from workbench.text.errors import InputError
from workbench.text.messages import msg, word
from workbench.ui.editor.desk import Desk
from workbench.ui.editor.dialogs import Answer, ask
from workbench.ui.editor.draft import Draft
from workbench.ui.editor.filing import leaving, start
from workbench.ui.editor.markup import h
from workbench.ui.editor.typed_source import apply_source


def offer_autosave(desk: Desk, found: Iterable[Autosaved]) -> None:
    """Offer these drafts, which come newest first, except those that another editor is still working on."""
    offers = [
        each for each in found if not each.in_use and (each.typed or not same_draft(each.scenario, desk.scenario))
    ]
    if not offers:
        return
    offer = offers[0]

    def throw_away() -> None:
        offer.discard()
        offer_autosave(desk, offers[1:])

    text = msg(
        "{name} has changes from {time} that were never saved.",
        name=offer.home.name if offer.home else word(offer.scenario.title) or msg("An untitled scenario"),
        time=f"{offer.time:%Y-%m-%d %H:%M}",
    )
    answers = [
        Answer("recover", msg("Bring them back"), lambda: recover(desk, offer), "main"),
        Answer("discard", msg("Throw them away"), throw_away, "danger"),
    ]
    ask(desk, "recover", msg("Unsaved work was found"), lambda: h("p", text), answers, later=msg("Not now"))


def _as_opened(found: Autosaved) -> Draft:
    """The file under a draft is one step of undo away, if it can still be read."""
    with contextlib.suppress(InputError):
        if found.home:
            return Draft(load(found.home))
    return Draft(found.scenario, saved=False)


def recover(desk: Desk, found: Autosaved) -> None:
    """A draft that another editor is working on stays with it too."""

    def take() -> None:
        start(desk, _as_opened(found))
        desk.draft.recover(found)
        desk.take_up(desk.draft)
        if found.typed:
            desk.show_tab("source")
            apply_source(desk)

    leaving(desk, take)
