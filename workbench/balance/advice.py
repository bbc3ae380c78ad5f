"""The few sentences with which a report opens. Each says what was seen, and what a designer might do about it."""

from collections.abc import Iterator

from workbench.balance import verdict
from workbench.balance.changes import counter_name
from workbench.balance.experiments import SLIGHT, Experiments
from workbench.balance.happenings import Happenings
from workbench.balance.series import Series
from workbench.balance.statistics import Rate, excludes, points_words, rate_words
from workbench.checks.report import check
from workbench.engine.codes import NONE
from workbench.model.names import piece_name, side_name, tile_name
from workbench.model.sentences import goal_phrase
from workbench.text.messages import Listing, Message, all_of, msg, plural

MOST_SENTENCES = 6
ENOUGH = 100
"""With fewer games than this, that something never happened says little."""
MANY_DRAWS = 0.05


def sentences(series: Series, tried: Experiments, seen: Happenings) -> list[Message]:
    if not series.games:
        return [verdict.verdict(series)]
    said = [*_errors(series), _balance(series), *_draws(series)]
    said += stronger_play(tried, if_clear=True) if series.match.bots == tried.usual.match.bots else ()
    said += [*_goals(series, seen), *_cards(tried), *_luck(tried), *_initiative(tried), *_tiles(seen)]
    return said[:MOST_SENTENCES]


def some_of(names: list[object], most: int = 4) -> Listing:
    return all_of(names if len(names) <= most + 1 else [*names[:most], msg("{n} more", n=len(names) - most)])


def _errors(series: Series) -> Iterator[Message]:
    if not check(series.match.scenario).ok:
        yield msg("The scenario has errors, which may explain these figures. Check it, and mend them first.")


def _balance(series: Series) -> Message:
    said, side = verdict.verdict(series), verdict.favoured(series)
    if not verdict.is_fair_test(series):
        return said
    if side is not None:
        weaker = verdict.name_of(series.match.scenario, 1 - side)
        return msg(
            "{verdict} Give {side} some help, or let tuning look for the smallest edit.", verdict=said, side=weaker
        )
    if verdict.is_even(series.share(0)) or not series.share(0).games:
        return said
    return msg("{verdict} Play more games to tell.", verdict=said)


def _draws(series: Series) -> Iterator[Message]:
    if series.rate(NONE).low > MANY_DRAWS:
        yield msg(
            "{rate} of the games stall and are drawn. Watch the stalled game, then add a way to win or say who wins "
            "at the round limit.",
            rate=rate_words(series.rate(NONE)),
        )


def stronger_play(tried: Experiments, *, if_clear: bool = False) -> Iterator[Message]:
    """Whether the verdict between tacticians holds between search bots."""
    usual, search = tried.usual, tried.mirrors["search"]
    side = verdict.leader(usual)
    share, before = search.share(side), usual.share(side)
    if not share.games or not before.games:
        return
    words = {"side": verdict.name_of(tried.scenario, side), "rate": rate_words(share)}
    if verdict.favoured(usual) is not None and share.low > 0.5:
        yield msg("The verdict survives stronger play: between search bots, {side} wins {rate}.", **words)
    elif share.high < before.low or share.low > before.high:
        yield msg(
            "The balance depends on how well it is played: {side} wins {before} between tacticians, but {rate} "
            "between search bots. Try it at a table before you tune it.",
            before=rate_words(before),
            **words,
        )
    elif not if_clear:
        yield msg("Stronger play neither overturns nor proves this: between search bots, {side} wins {rate}.", **words)


def _goals(series: Series, seen: Happenings) -> Iterator[Message]:
    scenario = seen.scenario
    # A side that hardly ever wins has idle goals for that reason alone.
    idle = [(side, entry) for side, entry in seen.idle_goals if series.wins(list(scenario.sides).index(side)) >= ENOUGH]
    for side, entry in idle[:1]:
        yield msg(
            "{side} hardly ever wins this way: {goal}. It decides {rate} of the games. Make it easier, or drop it.",
            side=side_name(scenario, side),
            goal=goal_phrase(scenario, side, scenario.sides[side].victory[entry]),
            rate=rate_words(Rate(series.endings[list(scenario.sides).index(side), entry], series.games)),
        )


def _cards(tried: Experiments) -> Iterator[Message]:
    for best in tried.cards[:1]:
        if best.clear and best.loss.value > SLIGHT:
            yield msg(
                "The card that matters most is {card}: playing it is worth {worth} of win rate to {side}. "
                "Change its copies to move the balance.",
                card=piece_name(tried.scenario, best.side, best.card),
                side=side_name(tried.scenario, best.side),
                worth=points_words(best.loss),
            )


def slight_cards(tried: Experiments) -> list[Message]:
    """Those shown to be worth little. A side that nearly always wins, or loses, shows nothing of the kind."""
    open_sides = [side for index, side in enumerate(tried.sides) if 0.15 < tried.usual.rate(index).value < 0.85]
    return [
        counter_name(tried.scenario, each.side, each.card)
        for each in tried.cards
        if each.side in open_sides and each.loss.low > -SLIGHT and each.loss.high < SLIGHT
    ]


def _luck(tried: Experiments) -> Iterator[Message]:
    for rung in tried.ladder:
        if rung.weaker == "random" and rung.share.high < 0.75:
            yield msg(
                "Skill counts for little here: the tactician wins only {rate} of its decided games against random "
                "moves. Give the players more to decide, or more time.",
                rate=rate_words(rung.share),
            )


def _initiative(tried: Experiments) -> Iterator[Message]:
    if tried.initiative and excludes(tried.initiative) and abs(tried.initiative.value) >= 0.03:
        yield msg(
            "Starting with the initiative is worth {worth} to {side}, so handing it over is an easy adjustment.",
            worth=points_words(tried.initiative),
            side=side_name(tried.scenario, tried.holder),
        )


def _tiles(seen: Happenings) -> Iterator[Message]:
    if seen.unused_tiles and seen.series.games >= ENOUGH:
        yield plural(
            "Hardly anyone goes to {tiles}. Put something there, or take the tile away.",
            "Hardly anyone goes to {tiles}. Put something there, or take those tiles away.",
            len(seen.unused_tiles),
            tiles=some_of([tile_name(seen.scenario, tile) for tile in seen.unused_tiles]),
        )
