"""The choice of a game, beside the briefing. The export draws it too, so that one can choose while the page loads."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from workbench.model.names import side_name
from workbench.model.scenario import Scenario
from workbench.text.messages import msg, tr
from workbench.ui.common.markup import Act, Html, h, join
from workbench.ui.table.controls import button, side_colours

_WAYS = {
    "veteran": msg("Against the veteran bot"),
    "screen": msg("Two people at this screen"),
    "towns": msg("With a friend far away, by codes"),
}


def paste_form(does: Act, words: object) -> Html:
    as_typed = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
    field = h("input", does=None, type="text", name="code", placeholder=words, aria_label=words, **as_typed)
    return h("form.wb-paste", field, button(does, tr("Open"), type="submit"), does=does, data_clears=True)


def _kept(scenario: Scenario, saved: Mapping[str, Any], does: Act) -> Html:
    if saved["asked"] is None:
        standing = tr("finished")
    elif saved["way"] == "towns" and saved["asked"] != saved["side"]:
        standing = tr("round {n}, waiting for a code", n=saved["round"])
    else:
        standing = tr("round {n}", n=saved["round"])
    side = saved["way"] != "screen" and [side_name(scenario, saved["side"]), " · "]
    return button(does, h("b", _WAYS[saved["way"]]), h("small", side, standing, " · ", saved["when"]), kind="wb-kept")


def lobby_html(
    scenario: Scenario,
    does: Callable[..., Act] = lambda name, *words: Act(" ".join([name, *words]), str),
    kept: Iterable[tuple[int, Mapping[str, Any]]] = (),
    refusal: object = None,
) -> Html:
    """`does` makes the act of a name and its words."""

    def sides(way: str) -> Html:
        buttons = (
            button(
                does("begin", way, side),
                tr("Play {side}", side=side_name(scenario, side)),
                kind="wb-side",
                style=side_colours(scenario, side),
            )
            for side in scenario.sides
        )
        return h("div.wb-buttons", buttons)

    games = [_kept(scenario, saved, does("reopen", str(seed))) for seed, saved in kept]
    trust = tr(
        "One of you begins, and you then swap short codes in any chat. "
        "Both pages hold the whole game: this trusts you not to dig for the other's cards."
    )
    return join(
        h("section", h("h3", _WAYS["veteran"]), sides("veteran")),
        h(
            "section",
            h("h3", _WAYS["screen"]),
            h("div.wb-buttons", button(does("begin", "screen", next(iter(scenario.sides))), tr("Begin"))),
        ),
        h(
            "section",
            h("h3", _WAYS["towns"]),
            h("p", trust),
            sides("towns"),
            paste_form(does("paste"), tr("Or paste a friend's code")),
        ),
        h("div", refusal and h("p.wb-refusal", refusal, role="alert")),
        bool(games) and h("section", h("h3", tr("Your games")), games),
    )
