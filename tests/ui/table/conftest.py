import pytest

import workbench as wb
from tests.support.table import Screen


@pytest.fixture
def sit():
    """`wb.play` without a browser, and with bots that do not pause."""
    tables = []

    def play(source, **options):
        tables.append(wb.play(source, **options))
        screen = Screen(tables[-1])
        screen.press("sheet game")
        screen.set("pace", "instant")
        screen.key("escape")
        screen.wait()
        return screen

    yield play
    for table in tables:
        table.close()


@pytest.fixture
def dealt(sit, firing_range):
    """The firing range with both hands open, these cards drawn and both sides' Fog bid: the LRDG is to play."""

    def deal(lrdg, italy="rifleman driver aircraft", dice=(), scenario=firing_range, **options):
        draws = {"lrdg": ["fog", *lrdg.split()], "italy": ["fog", *italy.split()]}
        screen = sit(wb.Game(scenario, seed=1, draws=draws, dice=dice), **({"open_hands": True} | options))
        screen.play("lrdg bid fog", "italy bid fog")
        return screen

    return deal
