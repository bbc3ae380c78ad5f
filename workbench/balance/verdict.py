"""What a series of games says, in plain words that claim no more than its intervals allow."""

from workbench.balance import wording
from workbench.balance.series import Series
from workbench.balance.statistics import Rate, excludes, rate_words
from workbench.bots.protocol import DEFAULT_BUDGET, TACTICIANS, AnyBot, bot_name, is_built_in
from workbench.engine.codes import NONE
from workbench.model.names import Name, side_name
from workbench.model.scenario import Scenario
from workbench.model.sentences import goal_phrase
from workbench.text.messages import Message, msg, plural

EVEN = 0.05
"""A scenario is even when each side takes half of the decided games, give or take this."""
LOPSIDED = 0.75
INTERVALS_NOTE = msg("Figures in brackets are 95% intervals.")
STOPPED_NOTE = msg("Stopped early: these are the games that were finished.")


def name_of(scenario: Scenario, side: int) -> Name:
    return side_name(scenario, list(scenario.sides)[side])


def leader(series: Series) -> int:
    return int(series.wins(1) > series.wins(0))


def is_even(share: Rate) -> bool:
    return share.low >= 0.5 - EVEN and share.high <= 0.5 + EVEN


def favoured(series: Series) -> int | None:
    """The side that is ahead by more than chance, unless the scenario is even all the same."""
    share = series.share(0)
    return leader(series) if excludes(share, 0.5) and not is_even(share) else None


def headline(series: Series) -> Message:
    """A few words, such as "Favours LRDG"."""
    share, name = series.share(leader(series)), name_of(series.match.scenario, leader(series))
    if not share.games:
        return msg("Nobody wins") if series.games else msg("No games were played")
    if is_even(share):
        return msg("Even")
    if favoured(series) is None:
        return msg("Too close to call")
    if share.low >= LOPSIDED:
        return msg("Heavily favours {side}", side=name)
    if share.low > 0.5 + EVEN:
        return msg("Favours {side}", side=name)
    return msg("Leans towards {side}", side=name)


def is_fair_test(series: Series) -> bool:
    """Whether one bot plays both sides. If not, the figures compare the bots as much as the sides."""
    return bot_name(series.match.bots[0]) == bot_name(series.match.bots[1])


def verdict(series: Series) -> Message:
    """The headline, with the figure behind it."""
    if is_fair_test(series) or not series.games:
        return _verdict(series)
    return msg("{verdict} The two bots differ, so this is no test of the scenario's balance.", verdict=_verdict(series))


def _verdict(series: Series) -> Message:
    side = leader(series)
    share = series.share(side)
    if not share.games:
        return msg("{start}.", start=headline(series))
    rate = rate_words(share)
    wins = msg("{rate} of the decided games", rate=rate) if series.wins(NONE) else msg("{rate} of the games", rate=rate)
    if favoured(series) is not None:
        return msg("{headline}, which wins {wins}.", headline=headline(series), wins=wins)
    name = name_of(series.match.scenario, side)
    return msg("{headline}: {side} wins {wins}.", headline=headline(series), side=name, wins=wins)


def endings(series: Series) -> list[tuple[int, int, Message, Rate]]:
    """Each way for a game to end, whether or not it came: the winner, the victory entry, its words and its rate."""
    scenario, found = series.match.scenario, []
    for index, (side, placed) in enumerate(scenario.sides.items()):
        for entry, goal in enumerate(placed.victory):
            found.append((index, entry, msg("{goal}", goal=goal_phrase(scenario, side, goal))))
        if scenario.at_limit in (side, "points"):
            found.append((index, NONE, msg("at the round limit")))
    if scenario.at_limit == "draw":
        found.append((NONE, NONE, msg("at the round limit")))
    return [(side, entry, words, Rate(series.endings[side, entry], series.games)) for side, entry, words in found]


def usual_length(series: Series) -> Message:
    """The middle half of the games."""
    short, long = series.length_at(0.25), series.length_at(0.75)
    if short == long:
        return plural("{n} round", "{n} rounds", long)
    return msg("{short} to {long} rounds", short=short, long=long)


def bot_words(bot: AnyBot, budget: int | None = None) -> Message:
    names = {
        "random": msg("the random bot"),
        "tactician": msg("the tactician bot"),
        "veteran": msg("the veteran bot"),
        "search": msg("the search bot (budget {budget})", budget=wording.whole(budget or DEFAULT_BUDGET)),
    }
    return names[bot_name(bot)] if is_built_in(bot) else msg("the {name} bot", name=bot_name(bot))


def played_by(series: Series, games: int | None = None) -> Message:
    """Such as "1,000 games, the tactician bot on both sides"."""
    count = wording.games(series.games if games is None else games)
    first, second = (bot_words(bot, series.match.budget) for bot in series.match.bots)
    if first == second:
        return msg("{games}, {bot} on both sides", games=count, bot=first)
    sides = {"first_side": name_of(series.match.scenario, 0), "second_side": name_of(series.match.scenario, 1)}
    words = {"games": count, "first": first, "second": second, **sides}
    return msg("{games}, {first} as {first_side} and {second} as {second_side}", **words)


def cautions(scenario: Scenario) -> list[Message]:
    """What every figure must be read with."""
    said = [msg("Bots are not people: take these figures as a guide to what to try at a table.")]
    if scenario.special_rules:
        said.append(msg("Some of this scenario's rules are left in words, and the bots do not play those."))
    if scenario.roster.stand_in:
        said.append(msg("The roster's values are stand-ins, so the printed cards may give other results."))
    return said


def method(series: Series, *, interrupted: bool = False, alone: bool = True) -> list[Message]:
    """The small print under a series' figures, which may stand `alone`, or beside a study of veterans."""
    played = msg("{played}, seed {seed}.", played=played_by(series), seed=series.seed)
    first_look = msg(
        "This is a first look, by bots that learn nothing. For a verdict that survives good play, assess it."
    )
    unlearnt = series.match.bots in (TACTICIANS, ("random", "random"))
    notes = [played, *[first_look] * (alone and unlearnt), INTERVALS_NOTE]
    return [*[STOPPED_NOTE] * interrupted, *notes, *cautions(series.match.scenario)]
