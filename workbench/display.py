"""How objects draw themselves in a notebook, and give themselves as plain data.

Drawing imports upwards, and so lazily: a `_repr_*_` method names a function of `workbench.render`, which is loaded
only when something is shown.
"""

from copy import copy
from importlib import import_module
from typing import Any


def draw(module: str, function: str, *arguments: object) -> str:
    """Call `workbench.render.<module>.<function>`, which returns SVG or HTML."""
    drawing: str = getattr(import_module(f"workbench.render.{module}"), function)(*arguments)
    return drawing


def plain_data(result: object, *names: str) -> dict[str, Any]:
    """Some of a result's attributes, as its `to_dict` gives them."""
    return {name: _plain(getattr(result, name)) for name in names}


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return value.to_dict() if hasattr(value, "to_dict") else copy(value)
