"""HTML in which whatever is not markup of ours is text."""

import json
from collections.abc import Iterator
from html import escape

from workbench.text.language import current_language
from workbench.text.messages import word

NO_MATHS = ("tex2jax_ignore", "mathjax_ignore")
"""The classes that keep JupyterLab from typesetting a user's $x$ as mathematics."""
_EMPTY = ("input", "img")


class Markup(str):
    """HTML or SVG that we made, and that needs no escaping."""

    __slots__ = ()


def joined(*children: object) -> Markup:
    """Markup stays as it is, lists are flattened, `None` and `False` are left out, and the rest is worded as text."""
    parts: list[str] = []
    for child in children:
        if isinstance(child, Markup):
            parts.append(child)
        elif isinstance(child, str):
            parts.append(escape(child))
        elif isinstance(child, (list, Iterator)):
            parts.append(joined(*child))
        elif child is not None and child is not False:
            parts.append(escape(word(child)))
    return Markup("".join(parts))


def h(tag: str, *children: object, **attributes: object) -> Markup:
    """An element. `tag` may carry classes, and an attribute that is `None` or `False` is left out.

    >>> h("p.note", "R&D", h("b", 2), data_side="lrdg", hidden=False)
    '<p class="note" data-side="lrdg">R&amp;D<b>2</b></p>'
    """
    name, *classes = tag.split(".")
    written = f' class="{" ".join(classes)}"' if classes else ""
    for key, value in attributes.items():
        if value is not None and value is not False:
            written += f' {key.replace("_", "-")}="{"true" if value is True else escape(word(value))}"'
    return Markup(f"<{name}{written}>" if name in _EMPTY else f"<{name}{written}>{joined(*children)}</{name}>")


def output(style_class: str, *children: object) -> Markup:
    """The element round all that an object shows in a notebook."""
    return h(".".join(["div", style_class, *NO_MATHS]), *children)


def whole_page(title: object, policy: str, body: Markup, style: str = "", **attributes: object) -> str:
    """A file of its own. `policy` is what the browser lets it load and run."""
    head = joined(
        Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'),
        Markup(f'<meta http-equiv="Content-Security-Policy" content="{policy}">'),
        h("title", title),
        bool(style) and h("style", Markup(style)),
    )
    return "<!doctype html>\n" + h("html", h("head", head), body, **{"lang": current_language()} | attributes) + "\n"


def data_script(name: str, value: object) -> Markup:
    """JSON for a page's script to read. No text in it can end the element."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return h("script", Markup(text), type="application/json", id=name)
