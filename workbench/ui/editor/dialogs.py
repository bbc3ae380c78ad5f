"""Questions that must be answered before the work goes on."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from workbench.files.bundle import SCENARIOS
from workbench.files.documents import load
from workbench.text.messages import msg
from workbench.ui.common.markup import Act, Html, act, h
from workbench.ui.editor.controls import button, icon_button


class Answer(NamedTuple):
    key: str
    label: object
    run: Callable[[], object]
    style: str = ""


class Dialogs:
    """At most one is open."""

    def __init__(self) -> None:
        self._open: tuple[str, object, Callable[[], object]] | None = None

    @property
    def is_open(self) -> bool:
        return self._open is not None

    def show(self, name: str, title: object, body: Callable[[], object]) -> None:
        """`body` is called at each redraw, so that it follows the language."""
        self._open = name, title, body

    def close_dialog(self) -> None:
        self._open = None

    def html(self) -> Html:
        if self._open is None:
            return Html()
        name, title, body = self._open
        head = h("header", h("h3", title), icon_button("close", msg("Close"), act(self.close_dialog)))
        dialog = h("dialog.dialog", head, body(), open=True, aria_modal=True, aria_label=title, tabindex=-1)
        return h("div.veil", dialog, data_key=name)

    def cancel(self, label: object = None) -> Html:
        return button(label or msg("Cancel"), Act("cancel", self.close_dialog))

    def form(self, fields: object, label: object, does: Act) -> Html:
        """Named fields, which are sent together."""
        footer = h("footer", button(label, does, style="main", type="submit"), self.cancel())
        return h("form", h("div.body", fields), footer, novalidate=True)

    def ask(
        self, title: object, text: object, *answers: Answer, items: Sequence[object] = (), later: object = None
    ) -> None:
        """Offer some answers, and Cancel. The first has the focus."""

        def answer_button(answer: Answer) -> Html:
            def run() -> None:
                self.close_dialog()
                answer.run()

            does = Act(f"answer {answer.key}", run)
            return button(answer.label, does, style=answer.style, data_first=answer is answers[0])

        def body() -> object:
            buttons = map(answer_button, answers)
            return [
                h("div.body", h("p", text), bool(items) and h("ul", (h("li", each) for each in items))),
                h("footer", buttons, self.cancel(later)),
            ]

        self.show(" ".join(each.key for each in answers), title, body)


@cache
def _bundled_title(path: Path) -> object:
    return load(path).title


def _label(name: str, path: Path) -> object:
    return _bundled_title(path) if path.parent == SCENARIOS else name


def file_buttons(key: str, paths: Mapping[str, Path], choose: Callable[[Path], object]) -> Html:
    buttons = (
        button(_label(name, path), Act(f"{key} {name}", partial(choose, path)), title=name)
        for name, path in paths.items()
    )
    return h("div.files", buttons)
