"""How people have fared, from the journal."""

from typing import NamedTuple

from workbench.balance.statistics import Rate
from workbench.game.journal import Entry, human_results, revision_of
from workbench.model.names import side_name
from workbench.model.scenario import Scenario
from workbench.text.messages import Message, msg


class Results(NamedTuple):
    who: Message
    rates: tuple[Rate, Rate, Rate]
    """Of the first side's wins, the second's, and draws."""


def people_results(scenario: Scenario) -> list[Results]:
    """Games of this revision by who played them, then those of other revisions. Umpired games and branches are no
    fair trial of a set-up, and are left out."""
    revision, sides = revision_of(scenario), list(scenario.sides)
    entries = [each for each in human_results(scenario) if not each.umpired and each.branched_at is None]
    entries = [each for each in entries if set(each.record.scenario.sides) == set(sides)]
    current = [each for each in entries if each.revision == revision]
    groups: list[tuple[Message, list[Entry]]] = [
        (msg("Two people"), [each for each in current if len(each.people) > 1])
    ]
    for side in sides:
        who = msg("A person as {side}, against a bot", side=side_name(scenario, side))
        groups.append((who, [each for each in current if each.people == [side]]))
    groups.append((msg("People, on other revisions"), [each for each in entries if each.revision != revision]))
    found = []
    for who, games in groups:
        first, second, draws = (Rate(sum(each.winner == side for each in games), len(games)) for side in (*sides, None))
        if games:
            found.append(Results(who, (first, second, draws)))
    return found
