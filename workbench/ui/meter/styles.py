"""The stylesheets of the meter and the panel, sent to the browser once rather than with each figure."""

from pathlib import Path

import ipywidgets

from workbench.render.figures import stylesheet


def styles() -> ipywidgets.HTML:
    own = (Path(__file__).parent / "meter.css").read_text(encoding="utf-8")
    return ipywidgets.HTML(f"<style>{stylesheet()}{own}</style>", layout={"display": "none"})
