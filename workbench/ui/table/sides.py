"""Each side at a glance: who plays it, its piles, its supply and how near it is to each goal."""

from collections.abc import Mapping

from workbench.balance import wording
from workbench.balance.statistics import Rate
from workbench.game.summary import Progress, progress
from workbench.model.names import piece_name, side_name
from workbench.model.record import PERSON
from workbench.model.roster import FOG
from workbench.model.scenario import Scenario
from workbench.render.journal import BOT_NAMES, player_words
from workbench.text.messages import msg, plural, tr, word
from workbench.ui.common.markup import Html, act, h, join
from workbench.ui.table.controls import button, icon, select, side_colours
from workbench.ui.table.giving_up import hopeless_line
from workbench.ui.table.view import View

PILE_TITLES = {
    "deck": msg("Deck"),
    "hand": msg("Hand"),
    "played": msg("In play"),
    "discard": msg("Discards"),
    "supply": msg("Supply"),
    "removed": msg("Removed"),
}


def _short(scenario: Scenario, side: str, card: str) -> object:
    return tr("Fog") if card == FOG else scenario.army(side).cards[card].short or piece_name(scenario, side, card)


def _contents(scenario: Scenario, side: str, pile: Mapping[str, int]) -> str:
    return ", ".join(f"{word(piece_name(scenario, side, card))} ×{count}" for card, count in pile.items())


def _cards(view: View, side: str, pile: str) -> Html | None:
    held = view.position["sides"][side].get(pile)
    if not held:
        return None
    cards = ([" ", h("span", _short(view.scenario, side, card), h("b", count))] for card, count in held.items())
    return h("p.wb-cards", h("i", PILE_TITLES[pile]), cards, data_pile=pile, title=_contents(view.scenario, side, held))


def _condition(each: Progress) -> Html:
    met = each.have >= each.need
    share = 100 if met else round(100 * max(0, each.have) / max(1, each.need))
    return h(
        "div.wb-condition",
        h("span", each.phrase),
        h("b", f"{each.have}/{each.need}", style=f"--share:{share}%"),
        data_lost=each.lost,
        data_met=met,
        title=each.lost and tr("This can no longer be done."),
    )


def _player(view: View, side: str) -> Html:
    game = view.game
    seat, asked = game.seats[side], view.table.unveiling
    if asked and asked.seat and asked.seat[0] == side:
        seat = asked.seat[1]
    if game.replaying:
        return h("span.wb-player", player_words(game.recorded.get(side, "")))
    if "seat" in view.table.lacks:
        return h("span.wb-player", player_words(seat.label))
    players: dict[str, object] = {PERSON: seat.name or tr("Person"), **BOT_NAMES}
    chosen = PERSON if seat.bot is None else seat.bot if isinstance(seat.bot, str) else ""
    if side in view.table.own_bots:
        players[""] = player_words(view.table.own_bots[side].label)
    return select(
        act(view.do.seat, side), players, chosen, aria_label=tr("Who plays {side}", side=side_name(view.scenario, side))
    )


def _side(view: View, side: str) -> Html:
    game, scenario, position = view.game, view.scenario, view.position
    own = position["sides"][side]
    piles = (
        h(
            "span",
            h("b", own["sizes"][pile]),
            h("small", words),
            data_pile=pile,
            title=_contents(scenario, side, own.get(pile, {})) or None,
        )
        for pile, words in PILE_TITLES.items()
    )
    goals = progress(game.tables, game.state_after(view.cursor), side)
    marker = h("span.wb-initiative", icon("command"), title=tr("Holds the initiative"), role="img")
    return h(
        "section.wb-army",
        h(
            "header",
            h("h3", side_name(scenario, side)),
            position["initiative"] == side and marker,
            h("span.wb-points", plural("{n} pt", "{n} pts", own["points"])),
            _player(view, side),
        ),
        button(act(view.do.sheet, "piles"), piles, kind="wb-piles"),
        len(view.known) == 2 and position["to_move"] != side and _cards(view, side, "hand"),
        _cards(view, side, "played"),
        _cards(view, side, "supply"),
        h("ul", (h("li", map(_condition, goal), data_or=tr("or")) for goal in goals), aria_label=tr("To win")),
        hopeless_line(view, side),
        data_side=side,
        data_turn=position["to_move"] == side,
        style=side_colours(scenario, side),
    )


def sides_html(view: View) -> Html:
    return join(_side(view, side) for side in view.game.sides)


def forecast_html(view: View) -> Html:
    forecast, scenario = view.table.forecast, view.scenario
    if forecast is None:
        return Html()
    if not forecast.games:
        return join(h("div.wb-forecast"), h("small", tr("Bots are playing on from here…")))
    (first, wins), (second, losses) = forecast.wins.items()
    shares = [(first, wins), (None, forecast.games - wins - losses), (second, losses)]
    bar = (h("span", style=f"flex:{count} 0 0;{side_colours(scenario, side) or ''}") for side, count in shares)
    rates = (
        h("span", h("b", side_name(scenario, side) if side else tr("Draws")), " ", Rate(count, forecast.games))
        for side, count in shares
        if side or count
    )
    games = tr("{games} between tactician bots", games=wording.games(forecast.games))
    method = tr("Bots are not people. Hidden cards are dealt afresh in each game. Brackets give the 95% interval.")
    return h(
        "div",
        h("div.wb-forecast", bar),
        h("div.wb-rates", rates),
        h("small", games),
        title=method,
        role="status",
        data_done=forecast.done,
    )


def piles_html(view: View) -> Html:
    """Where every card is, as far as that may be known."""
    tables = []
    for side, cards in zip(view.game.sides, view.game.tables.cards, strict=True):
        own = view.position["sides"][side]
        rows = (
            h(
                "tr",
                h("th", piece_name(view.scenario, side, card)),
                (h("td", own[pile].get(card) if pile in own else "?") for pile in PILE_TITLES),
            )
            for card in cards
        )
        head = h("tr", h("th", side_name(view.scenario, side)), (h("th", words) for words in PILE_TITLES.values()))
        tables.append(h("table.wb-pile-table", h("thead", head), h("tbody", rows), data_side=side))
    return h("div.wb-spread", tables)
