"""How objects draw themselves in a notebook.

It imports upwards, and so lazily: an object's `_repr_*_` method names a function of `workbench.render`, which is loaded
only when something is shown.
"""

from importlib import import_module


def draw(module: str, function: str, *arguments: object) -> str:
    """Call `workbench.render.<module>.<function>`, which returns SVG or HTML."""
    drawing: str = getattr(import_module(f"workbench.render.{module}"), function)(*arguments)
    return drawing
