"""Closing widgets so that nothing of them stays alive."""

import ipywidgets


def close_tree(widget: ipywidgets.Widget) -> None:
    """Close a widget with its children, and the layout and style that ipywidgets would leave behind."""
    for child in getattr(widget, "children", ()):
        close_tree(child)
    parts = [getattr(widget, name, None) for name in ("layout", "style")]
    widget.close()
    for part in parts:
        if isinstance(part, ipywidgets.Widget):
            part.close()


def replace_children(box: ipywidgets.Box, children: list[ipywidgets.Widget]) -> None:
    """Give a box new children, and close those that it no longer has."""
    dropped = [child for child in box.children if child not in children]
    box.children = children
    for child in dropped:
        close_tree(child)
