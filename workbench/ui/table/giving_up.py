"""When a side can no longer win: saying so, and offering to end the game."""

from workbench.model.names import side_name
from workbench.text.messages import tr
from workbench.ui.common.markup import Html, act, h
from workbench.ui.table.controls import button
from workbench.ui.table.view import View


def hopeless_line(view: View, side: str) -> Html | None:
    """It stays among the side's goals once the offer has been declined, and brings the offer back."""
    if side not in view.hopeless:
        return None
    return button(act(view.do.play_on, False), tr("Can no longer win. End the game…"), kind="wb-hopeless")


def ending_offer(view: View) -> Html | None:
    """It lies over the board, so it steps aside while something is picked there."""
    table, scenario, sides = view.table, view.scenario, tuple(view.hopeless)
    if not sides or table.played_on == (view.game, sides) or table.aim or table.risk or table.umpiring:
        return None
    alone, name = len(sides) == 1, side_name(scenario, sides[0])
    news = tr("{side} can no longer win.", side=name) if alone else tr("Neither side can win any more.")
    may_draw = scenario.at_limit == "draw" and not (alone and "truce" in view.table.lacks)
    ways = [
        alone and button(act(view.do.concede, sides[0]), tr("{side} gives up", side=name)),
        may_draw and button(act(view.do.concede, "both"), tr("Call it a draw")),
        button(act(view.do.play_on, True), tr("Play on")),
    ]
    reasons = [*view.hopeless.values(), scenario.special_rules and tr("That leaves out the rules in words.")]
    words = h("p", h("b", news), ([" ", each] for each in reasons if each), role="status")
    return h("div.wb-resume.wb-ending", words, h("div.wb-buttons", ways), data_key="ending")
