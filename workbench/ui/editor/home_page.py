"""The home screen, from which all work is found again."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from typing import TypeVar

from babel.dates import format_date

from workbench.files.autosave import Autosaved
from workbench.game.journal import Entry
from workbench.model.origin import shown_path
from workbench.model.scenario import Scenario
from workbench.text.language import current_language
from workbench.text.messages import Message, msg, plural, word
from workbench.ui.common.markup import Act, Html, act, h, join
from workbench.ui.editor import controls as c
from workbench.ui.editor.dialogs import Answer
from workbench.ui.editor.icons import icon
from workbench.ui.editor.opening import ask_new, open_path
from workbench.ui.editor.recovery import recover
from workbench.ui.editor.shelves import File, Shelves, look_around, picture_of
from workbench.ui.editor.state import EditorState

T = TypeVar("T")
_AT_FIRST = 12
"""How many cards a shelf shows before it is asked for more."""


def go_home(state: EditorState) -> None:
    """The draft waits as it is."""
    state.nav.show_home(look_around(state.doc.draft))


def _when(time: datetime) -> str:
    return f"{format_date(time, 'd MMM y', locale=current_language())}, {time:%H:%M}"


def _card(does: Act, scenario: Scenario | None, name: object, *details: object, extra: object = None) -> Html:
    image = h("img", src=picture_of(scenario, current_language()), alt="") if scenario and scenario.tiles else None
    title = word(scenario.title if scenario else "") or name or msg("Untitled")
    face = [h("span.map", image), h("b", title), (h("small", each) for each in details if each)]
    return h("div.card", h("button", face, does=does), extra, data_key=does.key)


def _current(state: EditorState) -> Html:
    draft = state.doc.draft
    if not (draft.unsaved or draft.home):
        return Html()
    file = draft.path and shown_path(draft.path)
    status = h("span.unsaved", msg("Open here, unsaved")) if draft.unsaved else msg("Open here")
    return _card(act(state.nav.leave_home), draft.scenario, draft.home and draft.home.stem, file, status)


def _throw_away(state: EditorState, found: Autosaved) -> None:
    def discard() -> None:
        found.discard()
        go_home(state)

    answer = Answer("discard", msg("Throw them away"), discard, "danger")
    state.dialogs.ask(msg("Throw these changes away?"), msg("This cannot be undone."), answer)


def _draft(state: EditorState, found: Autosaved) -> Html:
    key, busy = found.file.stem, found.in_use
    status = msg("Open in another editor") if busy else h("span.unsaved", msg("Unsaved"))
    throw = Act(f"throw_away {key}", partial(_throw_away, state, found))
    return _card(
        Act(f"recover {key}", partial(recover, state, found)),
        found.scenario,
        found.home and found.home.stem,
        found.home and found.home.name,
        join(status, " · ", _when(found.time)),
        extra=not busy and c.icon_button("remove", msg("Throw these changes away?"), throw),
    )


def _game(state: EditorState, entry: Entry) -> Html:
    does = Act(f"resume {entry.path.name}", partial(state.table.play, entry.path))
    progress = plural(
        "Game in round {round}, {n} move",
        "Game in round {round}, {n} moves",
        len(entry.record.moves),
        round=entry.rounds,
    )
    return _card(does, entry.record.scenario, None, progress, _when(entry.started), extra=icon("play"))


def _file(state: EditorState, file: File) -> Html:
    name, scenario = shown_path(file.path), file.scenario
    status = _when(file.time) if scenario else h("span.bad", msg("This file has a mistake in it"))
    return _card(Act(f"open file {name}", partial(open_path, state, file.path)), scenario, file.path.stem, name, status)


def _example(state: EditorState, file: File) -> Html:
    does = Act(f"open example {file.path.stem}", partial(open_path, state, file.path))
    return _card(does, file.scenario, file.path.stem)


def _cards(state: EditorState, shelf: str, items: Sequence[T], card: Callable[[EditorState, T], Html]) -> Html:
    count = _AT_FIRST * state.nav.shelf_pages.get(shelf, 1)
    more = c.button(plural("…and {n} more.", "…and {n} more.", len(items) - count), act(state.nav.show_more, shelf))
    return join((card(state, each) for each in items[:count]), len(items) > count and h("div.card.plain", more))


def _shelf(title: Message, *cards: Html) -> Html:
    return h("section", h("h3", title), h("div.shelf", *cards)) if any(cards) else Html()


def home_page(state: EditorState, shelves: Shelves) -> Html:
    new = h("div.card.plain", c.button(msg("New scenario"), act(ask_new, state), sign="add"))
    return h(
        "div.home",
        _shelf(msg("Work in progress"), _current(state), _cards(state, "drafts", shelves.drafts, _draft)),
        _shelf(msg("Games in progress"), _cards(state, "games", shelves.games, _game)),
        _shelf(msg("My scenarios"), new, _cards(state, "files", shelves.files, _file)),
        _shelf(msg("Examples"), _cards(state, "examples", shelves.examples, _example)),
    )
