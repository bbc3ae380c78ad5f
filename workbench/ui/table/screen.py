"""All of the table but the board, as the regions of one panel."""

from workbench.ui.common.markup import Html, act, h, join, region
from workbench.ui.table import history
from workbench.ui.table.hand import hand_html
from workbench.ui.table.prompt import prompt_html
from workbench.ui.table.review import review_html
from workbench.ui.table.sheets import sheet_html, tabs_html
from workbench.ui.table.sides import forecast_html, sides_html
from workbench.ui.table.special import glance_html
from workbench.ui.table.view import View

_LEAVES = h("div.wb-leaves", region("older"), region("page"))
FRAME = join(
    h("div.wb-dock", region("hand"), region("prompt")),
    region("latest"),
    region("timeline"),
    h("div.wb-margin", *map(region, ("sides", "special", "forecast", "tabs")), _LEAVES, region("note")),
    region("sheet"),
)
REPEATING = '[data-key^="step "], [data-region="timeline"] :is([data-key="undo"], [data-key="redo"])'


def regions(view: View, log: history.Log) -> dict[str, Html]:
    if view.table.umpiring:
        enabled = view.viewer.at_end and view.game.takes_a_move
        older, page = Html(), view.table.ruling.html(view.game.tables, act(view.do.rule), enabled)
    elif view.table.reviewing and view.table.review:
        older, page = Html(), review_html(view, view.table.review[1])
    else:
        older, page = log.html(view)
    return {
        "hand": hand_html(view),
        "prompt": prompt_html(view),
        "latest": history.latest_html(view),
        "timeline": history.timeline_html(view),
        "sides": sides_html(view),
        "special": glance_html(view),
        "forecast": forecast_html(view),
        "tabs": tabs_html(view),
        "older": older,
        "page": page,
        "note": history.note_html(view),
        "sheet": sheet_html(view),
    }
