"""Whatever is pressed, in whatever order, nothing breaks, no secret shows, and the journal holds the game."""

import random
import re

import pytest

import workbench as wb
from tests.support.generated import generated
from tests.support.generated_rules import ruled
from workbench.ui.common.jobs import TURN

SLOW = ("hint", "search", "slow", "steady", "quick")
DESK = ("drop", "paste", "enter ")
FORM = {"codes": "WB1GAME", "rounds": 2, "revision": "", "note": "", "player lrdg": "Zoé", "player italy": ""}
FORMS = [FORM | {"winner": winner} for winner in ("", "draw", "side italy")]


def fields(screen):
    """Each field's command, with a value that it could take."""
    found, command = [], ""
    for each in screen.elements():
        command = each.get("data-act") or command
        if command.startswith(DESK):
            found += [(command, form) for form in FORMS if each["tag"] == "form"]
        elif each["tag"] == "option" and each["value"] not in SLOW:
            found.append((command, each["value"]))
        elif each["tag"] == "input" and "disabled" not in each:
            values = {"checkbox": [True, False], "range": range(int(each.get("max", 0)) + 1)[::7], "number": [-1, 2]}
            found += [(command, value) for value in values.get(each["type"], ["Zoé"])]
    return found


def fiddle(screen, chance):
    roll = chance.random()
    pieces = re.findall(r'data-piece="([^"]+)"', "".join(screen.board.fragments.values()))
    tile = chance.choice(list(screen.table._state.game.scenario.tiles))
    if roll < 0.75:
        regions = ("hand", "prompt") if roll < 0.5 else ("timeline", "tabs", "sheet", "page", "sides")
        buttons = (each for each in screen.commands(*regions) if each not in SLOW)
        screen.press(chance.choice([each for each in buttons if not each.startswith(DESK)] or ["undo"]))
    elif roll < 0.87:
        screen.set(*chance.choice(fields(screen)))
    elif roll < 0.9:
        screen.key(chance.choice([key for key in screen.table._do.shortcuts() if key != "h"]))
    elif roll < 0.97 or not pieces:
        screen.click(tile, chance.choice([None, *pieces]))
    else:
        screen.drag(chance.choice(pieces), tile)


def monkey(screen, chance, presses):
    for _ in range(presses):
        with TURN:
            fiddle(screen, chance)
        screen.wait()
        assert screen.table.notice == ""
        game = screen.table._state.game
        shown = {each["data-key"].split()[0] for each in screen.elements("hand") if "data-card" in each}
        assert game.replaying or shown <= set(game.people)
        assert screen.prompt != "curtain" or not shown
        if game.keeper.path and not game.dealing and chance.random() < 0.1:
            kept = wb.replay(game.keeper.path)
            for _ in () if game.moved else game.timeline.undone:
                kept.undo()
            assert kept.snapshot() == screen.table.game.snapshot()


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("made", [generated, pytest.param(ruled, marks=pytest.mark.slow)])
def test_no_order_of_presses_breaks_the_table(sit, monkeypatch, made, seed):
    monkeypatch.setattr("workbench.ui.table.bots.FORECAST_GAMES", (2,))
    monkeypatch.setattr("secrets.randbits", random.Random(seed).getrandbits)
    random.seed(seed)
    players = ("person", "tactician" if seed % 2 else "person")
    screen = sit(made(seed).replace(round_limit=4), seed=seed, players=players, table_mode=seed % 4 > 1)
    monkey(screen, random.Random(seed), 60)
