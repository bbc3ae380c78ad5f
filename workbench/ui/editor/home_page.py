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
from workbench.ui.editor import controls as c
from workbench.ui.editor.desk import Desk
from workbench.ui.editor.dialogs import Answer, ask
from workbench.ui.editor.icons import icon
from workbench.ui.editor.markup import Act, Html, act, h, join
from workbench.ui.editor.opening import ask_new, open_path
from workbench.ui.editor.recovery import recover
from workbench.ui.editor.shelves import File, Shelves, look_around, picture_of

T = TypeVar("T")
_AT_FIRST = 10
"""How many cards a shelf shows before it is asked for more."""


def go_home(desk: Desk) -> None:
    """The draft waits as it is."""
    desk.shelves, desk.shelf_pages = look_around(desk.draft), {}


def _leave_home(desk: Desk) -> None:
    desk.shelves = None


def _when(time: datetime) -> str:
    return f"{format_date(time, 'd MMM y', locale=current_language())}, {time:%H:%M}"


def _card(does: Act, scenario: Scenario | None, name: object, *details: object, extra: object = None) -> Html:
    image = h("img", src=picture_of(scenario, current_language()), alt="") if scenario and scenario.tiles else None
    title = word(scenario.title if scenario else "") or name or msg("Untitled")
    face = [h("span.map", image), h("b", title), (h("small", each) for each in details if each)]
    return h("div.card", h("button", face, does=does, type="button"), extra, data_key=does.key)


def _current(desk: Desk) -> Html:
    draft = desk.draft
    if not (draft.unsaved or draft.home):
        return Html()
    file = draft.path and shown_path(draft.path)
    state = h("span.unsaved", msg("Open here, unsaved")) if draft.unsaved else msg("Open here")
    return _card(act(_leave_home, desk), draft.scenario, draft.home and draft.home.stem, file, state)


def _throw_away(desk: Desk, found: Autosaved) -> None:
    def discard() -> None:
        found.discard()
        go_home(desk)

    answers = [Answer("discard", msg("Throw them away"), discard, "danger")]
    ask(desk, "discard", msg("Throw these changes away?"), lambda: h("p", msg("This cannot be undone.")), answers)


def _draft(desk: Desk, found: Autosaved) -> Html:
    key, busy = found.file.stem, found.in_use
    state = msg("Open in another editor") if busy else h("span.unsaved", msg("Unsaved"))
    throw = Act(f"throw_away {key}", partial(_throw_away, desk, found))
    return _card(
        Act(f"recover {key}", partial(recover, desk, found)),
        found.scenario,
        found.home and found.home.stem,
        found.home and found.home.name,
        join(state, " · ", _when(found.time)),
        extra=not busy and c.icon_button("remove", msg("Throw these changes away?"), throw),
    )


def _game(desk: Desk, entry: Entry) -> Html:
    does = Act(f"resume {entry.path.name}", partial(desk.host._play, entry.path))
    progress = plural(
        "Game in round {round}, {n} move",
        "Game in round {round}, {n} moves",
        len(entry.record.moves),
        round=entry.rounds,
    )
    return _card(does, entry.record.scenario, None, progress, _when(entry.started), extra=icon("play"))


def _file(desk: Desk, file: File) -> Html:
    name, scenario = shown_path(file.path), file.scenario
    state = _when(file.time) if scenario else h("span.bad", msg("This file has a mistake in it"))
    return _card(Act(f"open file {name}", partial(open_path, desk, file.path)), scenario, file.path.stem, name, state)


def _example(desk: Desk, file: File) -> Html:
    does = Act(f"open example {file.path.stem}", partial(open_path, desk, file.path))
    return _card(does, file.scenario, file.path.stem)


def _show_more(desk: Desk, shelf: str) -> None:
    desk.shelf_pages[shelf] = desk.shelf_pages.get(shelf, 1) + 1


def _cards(desk: Desk, shelf: str, items: Sequence[T], card: Callable[[Desk, T], Html]) -> Html:
    count = _AT_FIRST * desk.shelf_pages.get(shelf, 1)
    more = c.button(plural("…and {n} more.", "…and {n} more.", len(items) - count), act(_show_more, desk, shelf))
    return join((card(desk, each) for each in items[:count]), len(items) > count and h("div.card.plain", more))


def _shelf(title: Message, *cards: Html) -> Html:
    return h("section", h("h3", title), h("div.shelf", *cards)) if any(cards) else Html()


def home_page(desk: Desk, shelves: Shelves) -> Html:
    new = h("div.card.plain", c.button(msg("New scenario"), act(ask_new, desk), sign="add"))
    return h(
        "div.home",
        _shelf(msg("Work in progress"), _current(desk), _cards(desk, "drafts", shelves.drafts, _draft)),
        _shelf(msg("Games in progress"), _cards(desk, "games", shelves.games, _game)),
        _shelf(msg("My scenarios"), new, _cards(desk, "files", shelves.files, _file)),
        _shelf(msg("Examples"), _cards(desk, "examples", shelves.examples, _example)),
    )
