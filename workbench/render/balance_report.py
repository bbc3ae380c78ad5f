"""The balance report, in a notebook and as a page of its own."""

from collections.abc import Iterator, Mapping

from workbench.balance import advice, verdict, wording
from workbench.balance.experiments import Experiments
from workbench.balance.happenings import Happenings
from workbench.balance.report import BalanceReport
from workbench.balance.rules import rule_name, rules_of
from workbench.balance.series import Series
from workbench.balance.statistics import Rate, excludes, points_words, rate_words
from workbench.balance.study import SEARCH_BUDGET
from workbench.balance.wording import upper_first
from workbench.engine.codes import NONE
from workbench.files.writing import record_text
from workbench.game.game import Game
from workbench.model.names import counter_name, piece_name, side_name, structure_name, tile_name
from workbench.model.scenario import Scenario
from workbench.model.sentences import goal_phrase
from workbench.render.assessment import lessons_html, range_html
from workbench.render.balance import outcomes
from workbench.render.balance_rules import rules_html
from workbench.render.board import board_svg
from workbench.render.charts import Band, histogram
from workbench.render.figures import data_address, figure, interval_mark, picture, sheet, side_label, small_print, table
from workbench.render.markup import Markup, h, joined, whole_page
from workbench.render.overlay import Overlay, Tint
from workbench.render.palette import DRAW_FILL, FAINT_INK, side_style
from workbench.render.people import people_html
from workbench.render.replay import POLICY, replay_page
from workbench.text.messages import msg, plural, tr, word

MOST_TILES = 120
"""Of a larger map, a heat map shows only the busiest tiles, so that they can be read."""
EXAMPLES = {"typical": msg("A typical game"), "shortest": msg("The shortest game"), "stalled": msg("A stalled game")}


def _rate(rate: Rate) -> Markup:
    return figure(rate_words(rate))


def _players(report: BalanceReport) -> Iterator[object]:
    """The same scenario in weaker and stronger hands."""
    tried, scenario = report._experiments, report.simulation.scenario
    rows: list[list[object]] = []
    for bot, series in tried.mirrors.items():
        if series.games:
            who = tr("{bot} on both sides", bot=verdict.bot_words(bot))
            rows.append([upper_first(who), wording.whole(series.games), *(_rate(series.rate(s)) for s in (0, 1, NONE))])
    yield h("h2", tr("Does it depend on who plays?"))
    sides = (side_label(scenario, side) for side in scenario.sides)
    yield table([tr("Players"), tr("Games"), *sides, tr("Draws")], rows)
    said: list[object] = []
    for rung in tried.ladder:
        rung_words = tr(
            "Over both sides, {stronger} beats {weaker} in {rate} of the decided games.",
            stronger=verdict.bot_words(rung.stronger, SEARCH_BUDGET),
            weaker=verdict.bot_words(rung.weaker),
            rate=rate_words(rung.share),
        )
        reading = tr("Better play pays.") if rung.share.low > 0.5 else tr("That does not show that better play pays.")
        said.append(f"{rung_words} {reading}")
    yield h("ul", (h("li", each) for each in said))


def _initiative(tried: Experiments) -> Markup:
    if (worth := tried.initiative) is None:
        return h("p", tr("This was not measured."))
    holder = side_name(tried.scenario, tried.holder)
    words = tr("Starting with the initiative is worth {worth} to {side}.", worth=points_words(worth), side=holder)
    reading = "" if excludes(worth) else tr("That may be chance: the marker only breaks a tie between bids.")
    return joined(h("p", words, " ", reading), small_print([_tried_by(tried.other_initiative)]))


def _tried_by(series: Series) -> str:
    return tr("Each figure: {played}, against the same games as the scenario stands.", played=verdict.played_by(series))


def _lead(seen: Happenings) -> Markup:
    games = seen.series.games
    words = tr(
        "The lead changes hands at least once in {rate} of the games. The side that is nearer to one of its goals at "
        "the end of a round has the lead.",
        rate=rate_words(Rate(games - seen.lead_changes[0], games)),
    )
    chart = histogram([Band("", DRAW_FILL, FAINT_INK, seen.lead_changes)], tr("Lead changes"), tr("% of games"))
    return joined(picture(chart, words), h("p", words))


def _heat_map(scenario: Scenario, title: str, values: Mapping[str, tuple[str, float]], caption: object) -> Markup:
    """`values` gives each tile's colour and its mean for a game."""
    if not values:
        return h("div", h("h3", title), h("p", tr("This never happened.")))
    most = max(value for _, value in values.values())
    overlay = Overlay(
        tints={tile: Tint(tone, 0.08 + 0.92 * value / most) for tile, (tone, value) in values.items()},
        labels={tile: wording.decimal(value) for tile, (_, value) in values.items() if value >= 0.05},
    )
    if len(scenario.tiles) > MOST_TILES:
        busiest = sorted(values, key=lambda tile: -values[tile][1])[:MOST_TILES]
        scenario = scenario.replace(tiles={tile: scenario.tiles[tile] for tile in busiest})
    board = board_svg(scenario, overlay=overlay, title=False, key=False)
    return h("div", h("h3", title), picture(board, title), h("p.wb-small", caption))


def _heat_maps(seen: Happenings) -> Iterator[Markup]:
    scenario = seen.scenario
    colours = {side: side_style(scenario, side).colour for side in scenario.sides}
    for side, colour in colours.items():
        entered = {tile: (colour, mean) for tile, mean in seen.per_game("movement", side).items()}
        title = tr("Where {side} goes", side=side_name(scenario, side))
        yield _heat_map(scenario, title, entered, tr("Moves onto the tile in an average game"))
    losses = [seen.per_game("casualties", side) for side in colours]
    taken = {tile: ("info", sum(each.get(tile, 0) for each in losses)) for tile in losses[0] | losses[1]}
    yield _heat_map(scenario, tr("Where casualties fall"), taken, tr("Casualties in an average game"))
    held = [(mean, tile, colours[side]) for side in colours for tile, mean in seen.per_game("control", side).items()]
    longer = {tile: (tone, mean) for mean, tile, tone in sorted(held)}
    key = h("span.wb-ends", (h("span", side_label(scenario, side)) for side in colours))
    caption = [tr("Rounds held in an average game, by the side that holds it longer"), key]
    yield _heat_map(scenario, tr("Who controls what"), longer, caption)


def _cards(tried: Experiments) -> Iterator[object]:
    scenario = tried.scenario
    yield h("h2", tr("What each card is worth"))
    if not tried.cards:
        yield h("p", tr("This was not measured."))
        return
    yield h("p", tr("The win rate that a side loses when it may only bid the card, or hunker down with it."))
    least = min(0, *(each.loss.low for each in tried.cards))
    most = max(0.05, *(each.loss.high for each in tried.cards))
    tables = []
    for side in scenario.sides:
        fill = side_style(scenario, side).fill
        rows = []
        for _, card, loss, clear in (each for each in tried.cards if each.side == side):
            name = h("b" if clear else "span", piece_name(scenario, side, card))
            rows.append((name, interval_mark(loss, least, most, fill), figure(points_words(loss))))
        tables.append(table([side_label(scenario, side), "", tr("Worth")], rows))
    yield h("div.wb-abreast", tables)
    notes = [
        tr("Cards in bold differ from no worth by more than chance, allowing for how many were tried."),
        tr("The veterans are not trained again without the card, so a player might miss it less."),
        tr("Below zero, the bot does better without the card, which says more about the bot than about the card."),
        _tried_by(next(iter(tried.bans.values()))),
    ]
    yield small_print(notes)


def _fates(seen: Happenings) -> Iterator[object]:
    scenario, tables = seen.scenario, []
    for side, placed in scenario.sides.items():
        exits = [way for way in scenario.exits if way.side == side]
        losses = {piece: seen.rate("eliminated", side, piece) for piece in (*placed.soldiers, *placed.vehicles)}
        rows = []
        for piece, lost in sorted(losses.items(), key=lambda each: -each[1].count):
            escapes = _rate(seen.rate("escaped", side, piece)) if any(way.names(piece) for way in exits) else "–"
            rows.append([piece_name(scenario, side, piece), _rate(lost), *[escapes] * bool(exits)])
        tables.append(table([side_label(scenario, side), tr("Is eliminated"), *[tr("Escapes")] * bool(exits)], rows))
    if scenario.structures:
        fallen = ((structure_name(scenario, each), _rate(seen.rate("destroyed", each))) for each in scenario.structures)
        tables.append(table([tr("Structure"), tr("Is destroyed")], fallen))
    yield h("h2", tr("Who dies"))
    yield h("div.wb-abreast", tables)


def _idle(seen: Happenings, tried: Experiments) -> Iterator[object]:
    scenario, games = seen.scenario, seen.series.games
    yield h("h2", tr("What never matters"))
    if games < advice.ENOUGH:
        yield h("p", tr("Play at least {games} to find out.", games=wording.games(advice.ENOUGH)))
        return
    goals: list[object] = []
    for side, entry in seen.idle_goals:
        goal = goal_phrase(scenario, side, scenario.sides[side].victory[entry])
        goals.append(tr("{goal} ({side})", goal=goal, side=side_name(scenario, side)))
    lists: list[tuple[str, list[object]]] = [
        (tr("Tiles that hardly anyone enters"), [tile_name(scenario, tile) for tile in seen.unused_tiles]),
        (tr("Cards that are hardly ever played"), [counter_name(scenario, *each) for each in seen.unplayed_cards]),
        (tr("Vehicles that are hardly ever used"), [counter_name(scenario, *each) for each in seen.unused_vehicles]),
        (tr("Cards shown to be worth under 5 points"), list(advice.slight_cards(tried))),
        (tr("Goals that hardly ever decide a game"), goals),
    ]
    if rules_of(scenario):
        lists.append((tr("Rules that hardly ever come into play"), [rule_name(scenario, r) for r in seen.idle_rules]))
    yield table([], ((what, advice.some_of(names, 30) if names else tr("None")) for what, names in lists))
    yield small_print([tr('"Hardly" is less than once in a hundred games.')])


def example_words(report: BalanceReport, kind: str) -> str:
    game, number = report.replays[kind], report._examples[kind]
    rounds = plural("{n} round", "{n} rounds", game.snapshot()["round"])
    if game.winner is None:
        return tr("Game {number}: drawn after {rounds}.", number=number, rounds=rounds)
    winner = side_name(game.scenario, game.winner)
    return tr("Game {number}: {side} wins in {rounds}.", number=number, side=winner, rounds=rounds)


def _watching(game: Game, name: str, words: object) -> Markup:
    """The game as a replay that unfolds in the page, and as a record."""
    record = game.record()
    address = data_address("application/yaml", record_text(record, as_json=False))
    frame = h("iframe", srcdoc=replay_page(record), sandbox="allow-scripts", loading="lazy", title=words)
    return h("details", h("summary", words), frame, h("a", f"{name}.yaml", href=address, download=f"{name}.yaml"))


def _lessons(report: BalanceReport, saved: bool, in_editor: bool) -> Iterator[object]:
    def watching(number: int) -> object:
        if saved:
            return _watching(report.assessment.lessons[number].game, f"lesson-{number + 1}", tr("Watch it"))
        return not in_editor and h("code", f"wb.play(report.assessment.lessons[{number}].game)")

    yield h("h2", tr("What the veterans found"))
    yield lessons_html(report.assessment, watching)
    yield small_print(report.assessment._lessons_note())


def _examples(report: BalanceReport, saved: bool) -> Iterator[object]:
    yield h("h2", tr("Games to watch"))
    if saved:
        for kind, game in report.replays.items():
            yield _watching(game, kind, tr("{place}: {text}", place=EXAMPLES[kind], text=example_words(report, kind)))
    else:
        ways = {kind: h("code", f'wb.play(report.replays["{kind}"])') for kind in report.replays}
        yield table([], ((EXAMPLES[kind], example_words(report, kind), way) for kind, way in ways.items()))
    yield small_print([tr("No game stalled.")] * ("stalled" not in report.replays))


def report_html(report: BalanceReport, *, saved: bool = False, in_editor: bool = False) -> Markup:
    """The editor has the stylesheet already, and buttons of its own for the games to watch."""
    series, tried, seen = report._series, report._experiments, report._happenings
    title = word(series.match.scenario.title)
    parts: list[object] = [
        not in_editor and h("h1", tr("Balance report: {title}", title=title) if title else tr("Balance report")),
        h("ul.wb-lead", (h("li", each) for each in report.summary)),
        small_print(report._method()),
        h("h2", tr("Does the verdict survive good play?")),
        range_html(report._study),
        _lessons(report, saved, in_editor),
        h("h2", tr("What people found")),
        people_html(report._people, report._study),
    ]
    if series.games:
        turns = [
            h("div", h("h2", tr("Lead changes")), _lead(seen)),
            h("div", h("h2", tr("First initiative")), _initiative(tried)),
        ]
        parts += [h("h2", tr("Who wins, how and when")), outcomes(series), _players(report), h("div.wb-abreast", turns)]
        parts += [rules_html(seen, tried.rules)]
        parts += [h("h2", tr("On the board")), h("div.wb-abreast", _heat_maps(seen))]
        parts += [_cards(tried), _fates(seen), _idle(seen, tried), not in_editor and _examples(report, saved)]
    return sheet(parts, styled=not in_editor)


def report_page(report: BalanceReport) -> str:
    """One file that loads nothing, and runs only the script of its replays."""
    title = word(report.simulation.scenario.title) or tr("Balance report")
    body = h("body", report_html(report, saved=True), style="max-width:1000px;margin:24px auto;padding:0 16px")
    return whole_page(title, POLICY, body)
