"""Charts, as SVG. Each paints its own paper, so that it reads the same in both themes and in a saved file."""

import io
import threading
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

from workbench.render.palette import FAINT_INK, INK, PAPER
from workbench.text.messages import word

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_STYLE: dict[Any, Any] = {
    "text.parse_math": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "workbench",
    "font.size": 9,
    "figure.facecolor": PAPER,
    "axes.facecolor": PAPER,
    "axes.edgecolor": FAINT_INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), INK),
}
_drawing = threading.Lock()
"""Matplotlib's settings are global."""
MOST_BARS = 60


class Band(NamedTuple):
    """One colour of a stacked histogram: how many games had each value."""

    label: object
    fill: str
    edge: str
    counts: Mapping[int, int]


@contextmanager
def _axes(out: io.StringIO) -> Iterator["Axes"]:
    import matplotlib.style
    from matplotlib.figure import Figure

    with _drawing, matplotlib.style.context(_STYLE, after_reset=True), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser draws the text, with fonts of its own
        figure = Figure(figsize=(5.2, 2.3), layout="constrained")
        yield figure.add_subplot()
        figure.savefig(out, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))


def histogram(layers: Sequence[Band], across: object, up: object) -> str:
    """The share of all games that had each value, in per cent."""
    from matplotlib.ticker import MaxNLocator

    layers = [layer for layer in layers if layer.counts]
    total = sum(sum(layer.counts.values()) for layer in layers)
    values = [value for layer in layers for value in layer.counts]
    least, most = min(values), max(values)
    step = (most - least) // MOST_BARS + 1
    starts = range(least, most + 1, step)
    out, below, bars = io.StringIO(), [0.0] * len(starts), []
    with _axes(out) as axes:
        for layer in layers:
            heights = [100 * sum(layer.counts.get(at + i, 0) for i in range(step)) / total for at in starts]
            style: dict[str, Any] = {"color": layer.fill, "edgecolor": layer.edge}
            widths = [0.5 if height else 0 for height in heights]
            middles = [at + (step - 1) / 2 for at in starts]
            bars.append(axes.bar(middles, heights, 0.8 * step, below, linewidth=widths, **style))
            below = [base + height for base, height in zip(below, heights, strict=True)]
        across_range = least - 0.6 * step, most + 0.6 * step + step - 1
        axes.set(xlabel=word(across), ylabel=word(up), xlim=across_range, ylim=(0, 1.05 * max(below)))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
        if len(layers) > 1:
            axes.legend(bars, [word(layer.label)[:32] for layer in layers], frameon=False, loc="best")
    return out.getvalue()[out.getvalue().index("<svg") :]
