"""A game's review, beside its replay: the chart of the chances, and the moves that decided it."""

from collections.abc import Iterator

from workbench.balance.wording import percent
from workbench.game.review import Review, Turn
from workbench.model.names import side_name
from workbench.render.palette import DRAW_FILL, side_style
from workbench.text.messages import tr
from workbench.ui.common.markup import Html, act, h
from workbench.ui.table.controls import button, die, side_colours
from workbench.ui.table.view import View

MOST_STRIPS = 300


def _areas(view: View, review: Review) -> Iterator[Html]:
    """The first side's wins rise from the bottom and the second's hang from the top, with the draws between."""
    width = max(1, review.moves)
    yield h("rect", width=width, height=100, fill=DRAW_FILL)
    for index, side in enumerate(view.scenario.sides):
        shares = (100 * each[index] / each.games for each in review.standings)
        edge = " ".join(f"{move},{share if index else 100 - share:.1f}" for move, share in enumerate(shares))
        base = 0 if index else 100
        yield h("polygon", points=f"0,{base} {edge} {width},{base}", fill=side_style(view.scenario, side).fill)


def _chart(view: View, review: Review) -> Html:
    width, stride = max(1, review.moves), 1 + review.moves // MOST_STRIPS
    strips = (
        h("rect", x=move - stride / 2, width=stride, height=100, does=act(view.do.go, move), data_clickable=True)
        for move in range(0, review.moves + 1, stride)
    )
    drawing = h(
        "svg",
        _areas(view, review),
        h("path.wb-half", d=f"M0 50H{width}"),
        h("path.wb-now", d=f"M{view.cursor} 0V100"),
        h("g", strips),
        viewBox=f"0 0 {width} 100",
        preserveAspectRatio="none",
        role="img",
        aria_label=tr("Each side's chances, move by move"),
    )
    pins = (
        h("i", number, style=f"left:{100 * turn.move / width:.1f}%;bottom:{100 * turn.after:.0f}%")
        for number, turn in enumerate(review.turns, 1)
    )
    return h("div.wb-chart", drawing, pins)


def _turn(view: View, number: int, turn: Turn) -> Html:
    step, lines = view.game.timeline.steps[turn.move - 1], view.game.events(view.known, turn.move)
    kinds, gains = {event.kind for event in step.events}, int(turn.after < turn.before)
    cause = tr("by the dice") if "die" in kinds else tr("by the draw") if "draw" in kinds else tr("by choice")
    side = view.game.sides[gains]
    before, after = (percent(1 - each if gains else each) for each in (turn.before, turn.after))
    words = {"side": side_name(view.scenario, side), "before": before, "after": after}
    return button(
        act(view.do.go, turn.move),
        h("i", number),
        h("span", lines[0].words, " ", (die(*each) for line in lines for each in line.dice)),
        h(
            "small",
            tr("Round {round}, {cause}: {side} from {before} to {after}", round=step.round, cause=cause, **words),
        ),
        kind="wb-turn",
        style=side_colours(view.scenario, side),
        aria_pressed=turn.move == view.cursor,
    )


def review_html(view: View, review: Review) -> Html:
    if not review.standings:
        trained = view.table.is_trained(view.game.tables)
        return h(
            "p.wb-review", tr("Veterans are playing on from each move…") if trained else tr("Veterans are practising…")
        )
    here = review.standings[view.cursor]
    rates = (
        h("span", h("b", side_name(view.scenario, side)), " ", percent(here[index] / here.games))
        for index, side in enumerate(view.game.sides)
    )
    method = tr(
        "Veteran bots, not people, played {n} games or more from each position, with the real hands.",
        n=min(each.games for each in review.standings),
    )
    return h(
        "div.wb-review",
        _chart(view, review),
        h("div.wb-rates", rates),
        (_turn(view, *each) for each in enumerate(review.turns, 1)),
        not review.done and h("p", tr("Looking for the moves that decided it…"), role="status"),
        review.done and not review.turns and h("p", tr("No single move or roll decided this game.")),
        h("small", method),
        data_done=review.done,
    )
