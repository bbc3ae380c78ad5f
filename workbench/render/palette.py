"""The colours of everything that we draw, and how each side looks."""

from typing import NamedTuple

from workbench.model.scenario import Scenario

INK = "#2b2118"
FAINT_INK = "#6b5d4b"
PAPER = "#fbf5e4"
TABLE = "#2d3833"
GOLD = "#f0bf3c"
DANGER = "#d3281c"
TOKEN = "#14684a"
DRAW_FILL = "#9a958b"

TONES = {
    "select": "#18a0fb",
    "good": "#12924a",
    "bad": DANGER,
    "warn": "#e07b00",
    "info": "#6b46c1",
    "neutral": "#4a4038",
}


def colour_of(tone: str) -> str:
    """The colour of one of `TONES`. Anything else is taken to be a colour already."""
    return TONES.get(tone, tone)


class SideStyle(NamedTuple):
    """One side is dark and round, the other light and square, so that they differ in greyscale too."""

    colour: str
    """The side's strong colour, for lines, charts and text on paper."""
    fill: str
    ink: str
    """What is drawn on `fill`."""
    edge: str
    round: bool


SIDE_STYLES = (
    SideStyle("#a3321f", "#a3321f", "#fff6e3", "#4d140a", round=True),
    SideStyle("#23608f", "#c3dcee", "#10304b", "#10304b", round=False),
)
NO_SIDE = SideStyle("#5c5c5c", "#77736c", "#ffffff", "#2e2c29", round=False)


def side_style(scenario: Scenario, side: str) -> SideStyle:
    """An army keeps its look from one scenario to the next, whichever side is written first."""
    armies = list(scenario.roster.sides)
    if len(armies) > 2 or not scenario.sides.keys() <= set(armies):
        armies = list(dict.fromkeys([*(army for army in armies if army in scenario.sides), *scenario.sides]))
    return SIDE_STYLES[armies.index(side)] if side in armies[:2] else NO_SIDE
