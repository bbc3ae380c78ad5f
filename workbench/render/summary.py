"""How a game was won, and how lucky each side was, in words."""

from workbench.balance.wording import decimal
from workbench.game.summary import Luck, Summary
from workbench.model.names import side_name
from workbench.model.scenario import Scenario
from workbench.model.sentences import goal_phrase
from workbench.text.messages import Message, msg, plural

UNUSUAL = 0.1
"""Luck is remarked on when it is at least this rare."""


def result_words(scenario: Scenario, summary: Summary) -> Message:
    if summary.ending is None:
        return msg("Unfinished")
    if summary.winner is None:
        return msg("Drawn game")
    return msg("{side} wins", side=side_name(scenario, summary.winner))


def ending_words(scenario: Scenario, summary: Summary) -> Message | None:
    winner = summary.winner or ""
    if summary.goal is not None:
        return msg("Goal met: {goal}", goal=goal_phrase(scenario, winner, scenario.sides[winner].victory[summary.goal]))
    loser = side_name(scenario, scenario.enemy(winner) or "")
    return {
        "resigned": msg("{side} resigns", side=loser),
        "hopeless": msg("{side} gives up a hopeless game", side=loser) if winner else msg("Given up as hopeless"),
        "limit": msg("The round limit was reached"),
        "umpire": msg("By the umpire's ruling"),
    }.get(summary.ending or "")


def hits_words(luck: Luck) -> Message:
    if not luck.shots:
        return msg("no shots")
    hits, shots = plural("{n} hit", "{n} hits", luck.hits), plural("{n} shot", "{n} shots", luck.shots)
    expected = decimal(luck.expected)
    return msg("{hits} in {shots}, against {expected} expected", hits=hits, shots=shots, expected=expected)


def luck_words(luck: Luck) -> Message:
    rarity = luck.rarity
    if rarity > UNUSUAL:
        return msg("ordinary luck")
    games = min(1000, round(1 / max(rarity, 1e-9)))
    if luck.hits > luck.expected:
        return msg("lucky: 1 game in {games} goes this well", games=games)
    return msg("unlucky: 1 game in {games} goes this badly", games=games)
