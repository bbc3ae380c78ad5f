"""HTML whose controls carry what they do."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from types import MappingProxyType

from workbench.render import markup
from workbench.render.markup import Markup

Step = Callable[[], object]


@dataclass(frozen=True)
class Act:
    """What a control does. A field calls `run` with its value, a form with its fields, a button with nothing.

    `key` names it in the page, by its meaning, so that a click that crosses a redraw does what it said, or nothing.
    """

    key: str
    run: Callable[..., object]


class Html(Markup):
    acts: Mapping[str, Act] = MappingProxyType({})


def _words(arguments: Iterable[object]) -> Iterator[str]:
    for argument in arguments:
        if isinstance(argument, tuple):
            yield from _words(argument)
        elif isinstance(argument, str | int):
            yield str(argument)


def key_of(function: Callable[..., object], *arguments: object) -> str:
    """Such as `set_cards lrdg deck scout`."""
    return " ".join([function.__name__.strip("_"), *_words(arguments)])


def act(function: Callable[..., object], *arguments: object) -> Act:
    return Act(key_of(function, *arguments), partial(function, *arguments))


def _flat(children: Iterable[object]) -> Iterator[object]:
    for child in children:
        if not isinstance(child, str) and isinstance(child, list | Iterator):
            yield from _flat(child)
        else:
            yield child


def carrying(text: Markup, children: Iterable[object], does: Act | None = None) -> Html:
    """Markup, with the acts of the children that went into it."""
    html, acts = Html(text), {does.key: does} if does else {}
    for child in children:
        if isinstance(child, Html):
            acts.update(child.acts)
    html.acts = acts
    return html


def join(*children: object) -> Html:
    flat = list(_flat(children))
    return carrying(markup.joined(*flat), flat)


def h(tag: str, *children: object, does: Act | None = None, **attributes: object) -> Html:
    """As `render.markup.h`. The element `does` something, and keeps what its children do."""
    flat = list(_flat(children))
    return carrying(markup.h(tag.rstrip("."), *flat, data_act=does and does.key, **attributes), flat, does)


def region(name: str) -> Html:
    """A place in a panel's frame, which is drawn and sent apart from the others."""
    return h("div", data_region=name)
