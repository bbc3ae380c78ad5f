"""What tuning found, as it draws itself in a notebook and in the editor."""

from workbench.balance.tuning import Suggestion, Tuning
from workbench.render.figures import sheet, small_print
from workbench.render.markup import Markup, h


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
