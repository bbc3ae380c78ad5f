"""The Decks tab: a table for each side."""

from workbench.balance.wording import percent
from workbench.editing import decks
from workbench.editing.fields import value_at
from workbench.model.names import piece_name
from workbench.model.roster import FOG
from workbench.render.cards import action_words, initiative_words
from workbench.text.messages import msg, word
from workbench.ui.common.markup import Html, h, join
from workbench.ui.editor import controls as c
from workbench.ui.editor.icons import badge
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.working_copy import WorkingCopy


def pile_field(doc: WorkingCopy, side: str, pile: str, card: str, label: object) -> Html:
    count = value_at(doc.scenario, ("sides", side, pile, card)) or 0
    return c.stepper(c.number(count, doc.edit(decks.set_cards, side, pile, card), label))


def _card(doc: WorkingCopy, side: str, name: str) -> Html:
    scenario = doc.scenario
    card, shown = scenario.army(side).cards.get(name), piece_name(scenario, side, name)
    left, chance = decks.copies_left(scenario, side, name), decks.first_hand_chance(scenario, side, name)
    absent = card is not None and card.is_soldier and name not in scenario.sides[side].soldiers
    later = decks.copies_later(scenario, side, name)
    used = decks.copies_used(scenario, side, name) or name in scenario.sides[side].soldiers or later
    odds = h("span.odds", percent(chance), style=f"--share:{chance:.0%}")
    return h(
        "tr" if used else "tr.unused",
        h(
            "th",
            h(
                "span.named",
                badge(scenario, side, name),
                h("span", shown),
                bool(absent and used) and h("small.bad", msg("not on the map")),
                bool(later) and h("small", msg("+{n} later", n=later), title=msg("With an arrival, or by an event")),
            ),
            scope="row",
            title=card and ", ".join(map(action_words, card.actions)),
        ),
        h("td", initiative_words(scenario, side, name)),
        h("td", pile_field(doc, side, "deck", name, f"{word(shown)}, {msg('Deck')}")),
        h("td", pile_field(doc, side, "supply", name, f"{word(shown)}, {msg('Supply')}")),
        h("td.bad" if left is not None and left < 0 else "td", "∞" if left is None else left),
        h("td", odds if chance else None),
    )


def _side(doc: WorkingCopy, side: str) -> Html:
    scenario = doc.scenario
    placed = scenario.sides[side]
    names = dict.fromkeys([*scenario.army(side).cards, *placed.deck, *placed.supply, FOG])
    headings = [
        (msg("Card"), None),
        (msg("Init."), msg("Initiative")),
        (msg("Deck"), None),
        (msg("Supply"), None),
        (msg("Spare"), msg("Copies left in the box")),
        (msg("First hand"), msg("The chance of at least one copy among the four cards drawn first")),
    ]
    totals = [
        h("th", msg("Total")),
        h("td"),
        h("td", sum(placed.deck.values())),
        h("td", sum(placed.supply.values())),
        h("td", colspan=2),
    ]
    fill = msg("Add a card for each soldier on the map who has none, a leader and Fog of War")
    rest = msg("Put in the supply the remaining copies of the cards in use")
    return h(
        "section.sheet",
        h(
            "header",
            h("h3", c.side_label(scenario, side)),
            c.button(msg("Fill for me"), doc.edit(decks.usual_deck, side), sign="mend", title=fill),
            c.button(msg("Rest to supply"), doc.edit(decks.rest_to_supply, side), title=rest),
        ),
        h(
            "table.deck",
            h("thead", h("tr", (h("th", label, title=tip) for label, tip in headings))),
            h("tbody", (_card(doc, side, name) for name in names)),
            h("tfoot", h("tr", totals)),
        ),
    )


def deck_page(state: EditorState) -> Html:
    sides = (_side(state.doc, side) for side in state.scenario.sides)
    return join(h("div.columns", sides), c.stand_in_note(state.scenario))
