"""The part of the balance report that is about special rules."""

from collections.abc import Iterator

from workbench.balance import advice, verdict, wording
from workbench.balance.happenings import Happenings
from workbench.balance.rule_trials import MOST_RULES, RuleTrials, practice_games
from workbench.balance.rules import RuleId, rule_name, rules_of
from workbench.balance.statistics import points_words, rate_words
from workbench.model.names import side_name, token_name
from workbench.model.rule_sentences import rule_words
from workbench.render.figures import figure, interval_mark, small_print, table
from workbench.render.markup import Markup, h
from workbench.render.palette import side_style
from workbench.text.messages import tr


def _when(seen: Happenings, rule: RuleId) -> str | None:
    """Of the games in which an event fired."""
    games, tally = seen.rule_rate(rule).count, seen.series.tally
    if rule.kind != "events" or not games:
        return None
    first = wording.decimal(tally["first fired", rule.id] / games)
    if not seen.scenario.events[rule.id].repeat:
        return tr("on average in round {round}", round=first)
    times = wording.decimal(tally["fired", rule.id] / games)
    return tr("on average {times} times, from round {round}", times=times, round=first)


def _rules(seen: Happenings, trials: RuleTrials) -> Markup:
    scenario, worths = seen.scenario, trials.worths
    least = min([-0.05, *(each.gain.low for each in worths.values())])
    most = max([0.05, *(each.gain.high for each in worths.values())])
    fills = [side_style(scenario, side).fill for side in scenario.sides]
    rows: list[tuple[object, ...]] = []
    for rule in dict.fromkeys([*worths, *rules_of(scenario)]):
        worth = worths.get(rule)
        about = [h("b" if worth and worth.clear else "span", rule_name(scenario, rule))]
        about.append(h("div.wb-aside", rule_words(scenario, *rule)))
        if worth and worth.dependants:
            lost = tr("Never seen without it: {things}.", things=advice.some_of([*worth.dependants]))
            about.append(h("div.wb-aside", h("i", lost)))
        often = [figure(rate_words(seen.rule_rate(rule))), h("div.wb-aside", _when(seen, rule))]
        if worth:
            mark = interval_mark(worth.gain, least, most, fills[worth.gain.value < 0])
            rows.append((about, often, mark, figure(points_words(worth.gain))))
        else:
            rows.append((about, often, "", tr("Not measured")))
    heads = [tr("Rule"), tr("Comes into play"), "", tr("Worth to {side}", side=verdict.name_of(scenario, 0))]
    return h("div.wb-rule-worths", table(heads, rows))


def _notes(trials: RuleTrials) -> Iterator[str]:
    if trials.control is None or not trials.worths:
        return
    yield tr(
        "A rule's worth is the win rate with it, less that without it. An event that is taken away never fires, so "
        "whatever waits for it is lost with it, and worths do not add up."
    )
    yield tr("Rules in bold differ from no worth by more than chance, allowing for how many were tried.")
    yield tr(
        "For each figure the veterans practise for {practice} more, then play {games}. With longer to adapt, players "
        "might find a rule worth more, or less.",
        practice=wording.games(practice_games(trials.scenario)),
        games=wording.games(trials.control.games),
    )
    if len(rules_of(trials.scenario)) > MOST_RULES:
        yield tr("Only the {n} rules that come into play most often are tried.", n=MOST_RULES)


def _tokens(seen: Happenings) -> Markup:
    scenario, heads = seen.scenario, [tr("Token")]
    columns = [(kind, side) for side in scenario.sides for kind in ("carried", "recovered")]
    columns = [each for each in columns if each[0] == "carried" or any(way.side == each[1] for way in scenario.exits)]
    for kind, side in columns:
        name = side_name(scenario, side)
        heads.append(
            tr("{side} picks it up", side=name) if kind == "carried" else tr("{side} flees with it", side=name)
        )
    rows = (
        [token_name(scenario, token), *(figure(rate_words(seen.rate(*each, token))) for each in columns)]
        for token in scenario.tokens
    )
    return table(heads, rows)


def rules_html(seen: Happenings, trials: RuleTrials) -> Iterator[object]:
    """Nothing, for a scenario with neither rules nor tokens."""
    if rules_of(seen.scenario) or seen.scenario.tokens:
        yield h("h2", tr("What the special rules do"))
    if rules_of(seen.scenario):
        yield _rules(seen, trials)
        yield small_print(_notes(trials))
    if seen.scenario.tokens:
        yield _tokens(seen)
