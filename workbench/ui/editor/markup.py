"""HTML in which text is always escaped, and whose controls carry what they do."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from html import escape

from workbench.text.messages import word

_VOID = {"input", "br", "hr"}


@dataclass(frozen=True)
class Act:
    """What a control does. A field calls `run` with its value, a form with its fields, a button with nothing.

    `key` names it in the page, by its meaning, so that a click that crosses a redraw still does what it said.
    """

    key: str
    run: Callable[..., object]


@dataclass(frozen=True)
class Html:
    text: str = ""
    acts: Mapping[str, Act] = field(default_factory=dict)


def _words(arguments: Iterable[object]) -> Iterator[str]:
    for argument in arguments:
        if isinstance(argument, tuple):
            yield from _words(argument)
        elif isinstance(argument, str | int):
            yield str(argument)


def key_of(function: Callable[..., object], *arguments: object) -> str:
    """Such as `set_cards lrdg deck scout`."""
    return " ".join([function.__name__.lstrip("_"), *_words(arguments)])


def act(function: Callable[..., object], *arguments: object) -> Act:
    return Act(key_of(function, *arguments), partial(function, *arguments))


def _gather(child: object, parts: list[str], acts: dict[str, Act]) -> None:
    if isinstance(child, Html):
        parts.append(child.text)
        acts.update(child.acts)
    elif isinstance(child, list | Iterator):
        for each in child:
            _gather(each, parts, acts)
    elif child is not None and child is not False:
        parts.append(escape(word(child)))


def join(*children: object) -> Html:
    """Children are HTML, anything that `word` can word, lists or generators of these, or `None` or `False`."""
    parts: list[str] = []
    acts: dict[str, Act] = {}
    _gather(list(children), parts, acts)
    return Html("".join(parts), acts)


def h(tag: str, *children: object, does: Act | None = None, **attributes: object) -> Html:
    """An element. `tag` may carry classes, as in `div.row.wide`, and `aria_label=` gives `aria-label`."""
    name, *classes = tag.split(".")
    values = {"class": " ".join(filter(None, classes)) or None, "data_act": does and does.key, **attributes}
    written = "".join(
        f' {key.replace("_", "-")}="{"" if value is True else escape(word(value))}"'
        for key, value in values.items()
        if value is not None and value is not False
    )
    inner = join(*children)
    text = f"<{name}{written}>" if name in _VOID else f"<{name}{written}>{inner.text}</{name}>"
    return Html(text, {**inner.acts, does.key: does} if does else inner.acts)
