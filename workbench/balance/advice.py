"""The few sentences with which a report opens. Each says what was seen, and what a designer might do about it."""

from collections.abc import Iterator, Sequence

from workbench.balance import claims, verdict
from workbench.balance.experiments import SLIGHT, Experiments
from workbench.balance.happenings import Happenings, complaints
from workbench.balance.lessons import Lesson
from workbench.balance.rules import rule_name
from workbench.balance.series import Series
from workbench.balance.statistics import Rate, excludes, points_words, rate_words
from workbench.balance.study import Study
from workbench.bots.protocol import bot_name
from workbench.checks.report import check
from workbench.editing.fields import set_value
from workbench.engine.codes import NONE
from workbench.model.clauses import quoted
from workbench.model.names import counter_name, piece_name, side_name, tile_name
from workbench.model.scenario import Scenario
from workbench.model.sentences import goal_phrase
from workbench.text.messages import Listing, Message, all_of, msg, plural

MOST_SENTENCES = 8
ENOUGH = 100
"""With fewer games than this, that something never happened says little."""
MANY_DRAWS = 0.05


def sentences(
    study: Study, lessons: Sequence[Lesson], batch: Series, tried: Experiments, seen: Happenings
) -> list[Message]:
    """The verdict is the veterans'. That of a batch by other bots follows it."""
    said = [*errors(study.scenario), *claims.findings(study), *(dominant_plans(lessons) or _help(study))]
    if batch.games and not (verdict.is_fair_test(batch) and bot_name(batch.match.bots[0]) in ("tactician", "veteran")):
        said.append(msg("In {played}: {verdict}", played=verdict.played_by(batch), verdict=verdict.verdict(batch)))
    if seen.series.games:
        said += [*_draws(seen.series), *_rules(tried, seen), *unused(seen), *_cards(tried)]
        said += [*_luck(tried), *_initiative(tried), *_tiles(seen)]
    return said[:MOST_SENTENCES]


def some_of(names: list[object], most: int = 4) -> Listing:
    return all_of(names if len(names) <= most + 1 else [*names[:most], msg("{n} more", n=len(names) - most)])


def errors(scenario: Scenario) -> Iterator[Message]:
    if not check(scenario).ok:
        yield msg("The scenario has errors, which may explain these figures. Check it, and mend them first.")


def dominant_plans(lessons: Sequence[Lesson]) -> list[Message]:
    return [each._words for each in lessons if each.dominant]


def _help(study: Study) -> Iterator[Message]:
    if (side := claims.favoured(study.range())) is not None:
        weaker = verdict.name_of(study.scenario, 1 - side)
        yield msg("Give {side} some help, or let tuning look for the smallest edit.", side=weaker)


def _draws(series: Series) -> Iterator[Message]:
    if series.rate(NONE).low > MANY_DRAWS:
        yield msg(
            "{rate} of the games stall and are drawn. Watch the stalled game, then add a way to win or say who wins "
            "at the round limit.",
            rate=rate_words(series.rate(NONE)),
        )


def unused(seen: Happenings) -> Iterator[Message]:
    """The goals and the units that the games have no use for."""
    scenario, series = seen.scenario, seen.series
    # A side that hardly ever wins has idle goals for that reason alone.
    idle = [(side, entry) for side, entry in seen.idle_goals if series.wins(list(scenario.sides).index(side)) >= ENOUGH]
    for side, entry in idle[:2]:
        without = set_value(scenario, ("sides", side, "victory", entry), None)
        needed = complaints(without) - complaints(scenario)
        yield msg(
            "{side} hardly ever wins this way: {goal}. It decides {rate} of the games. {mend}",
            side=side_name(scenario, side),
            goal=goal_phrase(scenario, side, scenario.sides[side].victory[entry]),
            rate=rate_words(Rate(series.endings[list(scenario.sides).index(side), entry], series.games)),
            mend=msg("Make it easier.") if needed else msg("Make it easier, or drop it."),
        )
    if (units := seen.unplayed_cards + seen.unused_vehicles) and series.games >= ENOUGH:
        names = some_of([counter_name(scenario, *each) for each in units])
        yield plural(
            "Hardly any use is made of {units}. Give it a job.",
            "Hardly any use is made of {units}. Give them a job.",
            len(units),
            units=names,
        )


def _rules(tried: Experiments, seen: Happenings) -> Iterator[Message]:
    scenario, worths = tried.scenario, tried.rules.worths
    weighty = [rule for rule, worth in worths.items() if worth.clear and abs(worth.gain.value) > SLIGHT]
    for rule in weighty[:1]:
        yield msg(
            'The rule that was seen to matter most is "{name}": it changes the win rate of {side} by {worth}.',
            name=rule_name(scenario, rule),
            side=verdict.name_of(scenario, 0),
            worth=points_words(worths[rule].gain),
        )
    # A rule may do its work by being feared, and so never fire.
    idle = [rule for rule in seen.idle_rules if rule in worths and not worths[rule].clear]
    if idle and seen.series.games >= ENOUGH:
        yield plural(
            "The rule {names} hardly ever comes into play, and has no clear worth. Make it likelier, or drop it.",
            "The rules {names} hardly ever come into play, and have no clear worth. Make them likelier, or drop them.",
            len(idle),
            names=some_of([quoted(rule_name(scenario, rule)) for rule in idle]),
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
    if seen.needless_tiles and seen.series.games >= ENOUGH:
        yield plural(
            "Hardly anyone goes to {tiles}. Put something there, or take the tile away.",
            "Hardly anyone goes to {tiles}. Put something there, or take those tiles away.",
            len(seen.needless_tiles),
            tiles=some_of([tile_name(seen.scenario, tile) for tile in seen.needless_tiles]),
        )
