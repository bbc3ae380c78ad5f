"""Questions that must be answered before the work goes on."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from workbench.files.bundle import SCENARIOS
from workbench.files.documents import load
from workbench.text.messages import msg
from workbench.ui.editor.controls import button, icon_button
from workbench.ui.editor.desk import Desk, Dialog
from workbench.ui.editor.markup import Act, Html, act, h


class Answer(NamedTuple):
    key: str
    label: object
    run: Callable[[], object]
    style: str = ""


def show(desk: Desk, name: str, title: object, body: Callable[[], object]) -> None:
    """Open a dialog. `body` is called at each redraw, so that it follows the language."""

    def draw() -> Html:
        head = h("header", h("h3", title), icon_button("close", msg("Close"), act(desk.close_dialog)))
        return h(
            "div.veil",
            h("div.dialog", head, body(), role="dialog", aria_modal="true", aria_label=title, tabindex=-1),
            data_key=name,
        )

    desk.dialog = Dialog(name, draw)


def cancel(desk: Desk, label: object = None) -> Html:
    return button(label or msg("Cancel"), Act("cancel", desk.close_dialog))


def ask(
    desk: Desk, name: str, title: object, text: Callable[[], object], answers: Sequence[Answer], *, later: object = None
) -> None:
    """Offer some answers, and Cancel. The first has the focus."""

    def choose(answer: Answer) -> Act:
        def run() -> None:
            desk.close_dialog()
            answer.run()

        return Act(f"answer {answer.key}", run)

    def body() -> object:
        buttons = [
            button(each.label, choose(each), style=each.style, data_first=each is answers[0]) for each in answers
        ]
        return [h("div.body", text()), h("footer", buttons, cancel(desk, later))]

    show(desk, name, title, body)


@cache
def _bundled_title(path: Path) -> object:
    return load(path).title


def _label(name: str, path: Path) -> object:
    return _bundled_title(path) if path.parent == SCENARIOS else name


def files(key: str, paths: Mapping[str, Path], choose: Callable[[Path], object]) -> Html:
    buttons = (
        button(_label(name, path), Act(f"{key} {name}", partial(choose, path)), title=name)
        for name, path in paths.items()
    )
    return h("div.files", buttons)


def form(desk: Desk, fields: object, label: object, does: Act) -> Html:
    """Named fields, which are sent together."""
    return h(
        "form",
        h("div.body", fields),
        h("footer", button(label, does, style="main", type="submit"), cancel(desk)),
        novalidate=True,
    )
