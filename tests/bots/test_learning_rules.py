"""The veteran learns from special rules what the tactician cannot see.

Each deed's consequence lies at the end of a chain of events that is longer than the tactician follows.
"""

import pytest

import workbench as wb
from tests.bots.test_strength import strip
from workbench.bots.matches import Match, Runner
from workbench.bots.veteran import Veteran

LINKS = 12
AFTERMATH = {"fired": ["link0"]}


def lesson(deed, victory, enemy_victory=(), **fields):
    chain = {f"link{n}": {"if": {"fired": [f"link{n + 1}" if n < LINKS else "deed"]}} for n in range(LINKS + 1)}
    italy = {"deck": {"fog": 1}, "units": {}, "victory": list(enemy_victory)}
    events = chain | {"deed": {"side": "lrdg", **deed}}
    return strip(victory, italy=italy, events=events, **fields).replace(round_limit=6, at_limit="italy")


LESSONS = {
    "avoid": lambda: lesson({"when": {"enters": ["t2"]}}, {"occupy": {"tile": "t3", "count": 2}}, [AFTERMATH]),
    "clear": lambda: lesson(
        {"when": {"card": ["engineer"]}, "roll": 3},
        {"occupy": {"tile": "t3"}},
        modifiers={"wire": {"closed": ["t2", "u2"], "while": {"not": AFTERMATH}}},
    ),
    "trigger": lambda: lesson({"when": {"enters": ["u2"]}}, AFTERMATH | {"survive": 6}),
    "fetch": lambda: lesson({"if": {"carry": ["map"]}}, AFTERMATH | {"survive": 6}, tokens={"map": "u1"}),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", LESSONS)
def test_practice_teaches_it(name):
    def wins(veteran):
        runner = Runner(Match(scenario, (veteran, "tactician")))
        return sum(runner.play(seed).winner == 0 for seed in range(200))

    scenario = LESSONS[name]()
    assert wins(Veteran()) < 80
    assert wins(wb.train(scenario, games=8000, workers=1, progress=False)) > 170
