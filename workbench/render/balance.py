"""A simulation, a comparison and what tuning found, as they draw themselves in a notebook."""

from collections import Counter

from workbench.balance import verdict
from workbench.balance.comparison import Comparison
from workbench.balance.played import COLUMNS, PlayedGames, series_of
from workbench.balance.series import Series
from workbench.balance.statistics import mean_words, rate_words
from workbench.balance.tuning import Suggestion, Tuning
from workbench.engine.codes import NONE
from workbench.model.names import side_name
from workbench.render.charts import Band, histogram
from workbench.render.figures import figure, picture, sheet, side_label, small_print, table, win_bar
from workbench.render.markup import Markup, h, joined
from workbench.render.palette import DRAW_FILL, FAINT_INK, side_style
from workbench.render.spreadsheet import csv_text
from workbench.text.messages import tr


def endings_table(series: Series) -> Markup:
    scenario = series.match.scenario
    winners = {NONE: tr("Nobody")} | {index: side_label(scenario, side) for index, side in enumerate(scenario.sides)}
    rows = ((winners[side], words, figure(rate_words(rate))) for side, _, words, rate in verdict.endings(series))
    return table([tr("Winner"), tr("How"), tr("Of all games")], rows)


def length_chart(series: Series) -> Markup:
    scenario = series.match.scenario
    lengths: dict[int, Counter[int]] = {side: Counter() for side in (0, 1, NONE)}
    for row in series:
        lengths[row.winner][row.rounds] += 1
    layers = []
    for index, side in enumerate(scenario.sides):
        style = side_style(scenario, side)
        layers.append(Band(side_name(scenario, side), style.fill, style.edge, lengths[index]))
    layers.append(Band(tr("Draws"), DRAW_FILL, FAINT_INK, lengths[NONE]))
    words = tr(
        "The middle half of the games last {usual}. The mean is {mean}.",
        usual=verdict.usual_length(series),
        mean=mean_words(series.length()),
    )
    return h("div", picture(histogram(layers, tr("Length in rounds"), tr("% of games")), words), h("p", words))


def outcomes(series: Series) -> Markup:
    """Who won, how, and when."""
    return joined(win_bar(series), h("div.wb-abreast", endings_table(series), length_chart(series)))


def simulation_html(simulation: PlayedGames) -> Markup:
    series = series_of(simulation)
    return sheet(
        h("p.wb-lead", verdict.verdict(series)),
        bool(series.games) and outcomes(series),
        small_print(verdict.method(series, interrupted=simulation.interrupted)),
    )


def rows_csv(simulation: PlayedGames, *, local: bool = False) -> str:
    """Its headings are the same in every language. With `local`, it opens in columns in the language's spreadsheets."""
    return csv_text(COLUMNS, (row.values() for row in simulation.rows()), local=local)


def comparison_html(comparison: Comparison, *, styled: bool = True) -> Markup:
    if not comparison.games:
        return sheet(h("p.wb-lead", " ".join(comparison.summary)), styled=styled)
    rows = ((what, *map(figure, figures)) for what, *figures in comparison._table())
    return sheet(
        h("p.wb-lead", " ".join(comparison.summary)),
        h("h3", tr("What changed")),
        h("ul", (h("li", each) for each in comparison.changes or [tr("The two are the same.")])),
        table(["", tr("Before"), tr("After"), tr("Change")], rows),
        small_print(comparison._method()),
        styled=styled,
    )


def offer_html(title: object, suggestion: Suggestion) -> Markup:
    figures, cross_check = suggestion._evidence()
    return h(
        "div.wb-option",
        h("h3", title),
        h("ul", (h("li", each) for each in suggestion.changes)),
        h("p.wb-small", figures, " ", h("b", cross_check) if suggestion.disputed else cross_check),
    )


def tuning_html(tuning: Tuning) -> Markup:
    return sheet(
        h("p.wb-lead", " ".join(tuning.summary)),
        (h("div.wb-suggestion", offer_html(*offer)) for offer in tuning._offers()),
        small_print(tuning._method()),
    )
