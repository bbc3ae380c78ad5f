"""An assessment, as it draws itself in a notebook and in the report."""

from collections.abc import Callable

from workbench.balance import verdict, wording
from workbench.balance.assessment import Assessment
from workbench.balance.statistics import rate_words
from workbench.balance.study import SEARCH_BUDGET, Study
from workbench.balance.wording import upper_first
from workbench.render.figures import figure, range_bar, sheet, side_label, small_print, table
from workbench.render.markup import Markup, h, joined
from workbench.text.messages import tr


def range_html(study: Study) -> Markup:
    """The score between veterans, and what each reply that was tried made of it."""
    scenario = study.scenario
    if not study.done:
        return h("p", tr("This was not measured."))
    replies = {
        "veterans": tr("A veteran"),
        "training": tr("A veteran trained against their play"),
        "search": upper_first(str(verdict.bot_words("search", SEARCH_BUDGET))),
        "tactician": upper_first(str(verdict.bot_words("tactician"))),
    }
    best = [study.reach(side).kind for side in (0, 1)]

    def cell(kind: str, side: int) -> object:
        if not (played := study.replies_of(side).get(kind)):
            return "–"
        score = figure(rate_words(played.score(side)))
        return h("b" if kind == best[side] else "span", score, title=wording.games(played.games))

    rows = [[who, cell(kind, 0), cell(kind, 1)] for kind, who in replies.items()]
    heads = [tr("Against the veterans"), *(side_label(scenario, side) for side in scenario.sides)]
    words = {"side": verdict.name_of(scenario, 0), "score": rate_words(study.first_look.score(0))}
    first_look = tr("Between tacticians, the first look, {side} scores {score}.", **words)
    notes = [tr("The hatching is the range. Each side's best reply is in bold."), first_look]
    return joined(range_bar(scenario, study.range()), table(heads, rows), small_print(notes))


def lessons_html(assessment: Assessment, watching: Callable[[int], object]) -> Markup:
    """`watching` says how to watch a lesson's game, given its number from 0."""
    if not assessment.lessons:
        return h("p", assessment._no_lessons())
    items = (
        h("li", h("b" if lesson.dominant else "span", lesson.text), " ", watching(number))
        for number, lesson in enumerate(assessment.lessons)
    )
    return h("ol.wb-lessons", items)


def assessment_html(assessment: Assessment) -> Markup:
    return sheet(
        h("ul.wb-lead", (h("li", each) for each in assessment.summary)),
        assessment._study.done and range_html(assessment._study),
        h("h2", tr("What the veterans found")),
        lessons_html(assessment, lambda number: h("code", f"wb.play(assessment.lessons[{number}].game)")),
        small_print(assessment._method()),
    )
