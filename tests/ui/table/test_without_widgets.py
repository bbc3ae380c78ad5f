"""The authority, the viewer and all that draws the table work where there is no widget and no thread."""

import subprocess
import sys

import pytest

import workbench as wb
from tests.support import CASES
from workbench.ui.table.opening import new_game
from workbench.ui.table.players import seats_for

PLAIN_PAGE = """
import random, sys, threading
sys.modules.update(dict.fromkeys(["ipywidgets", "anywidget", "traitlets", "IPython"]))
threading.Thread.start = None

import workbench as wb
from workbench.render.board import draw_board
from workbench.ui.table import aiming, history, opening, screen
from workbench.ui.table.view import View

scenario, chance = wb.load(sys.argv[1]).replace(round_limit=3), random.Random(1)
table, log = opening.set_table(None, scenario, ("person", "person"), seed=1), history.Log()
while True:
    table.catch_up()
    view = View(table)
    draw_board(view.scenario, view.position, overlay=aiming.overlay(view))
    regions = screen.regions(view, log)
    table.keep()
    if table.game.over:
        break
    assert not (table.viewer.curtained and "data-card" in regions["hand"])
    acts = {**regions["hand"].acts, **regions["prompt"].acts}
    table.run(acts[chance.choice([key for key in acts if key.startswith(("lift", "play", "aim", "pick"))])].run)
assert 'data-prompt="over"' in regions["prompt"]
print("played", len(table.game.timeline.steps), flush=True)

import workbench.ui.table.widget
"""


def test_a_whole_game_is_played_and_kept_with_the_widgets_blocked(firing_range):
    command = [sys.executable, "-c", PLAIN_PAGE, CASES / "firing-range.yaml"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.stdout.startswith("played"), run.stderr
    (entry,) = wb.journal(firing_range).entries
    assert entry.over and len(entry.record.moves) == int(run.stdout.split()[1]) > 15
    # The control: the notebook's own table cannot even be imported there.
    assert "ModuleNotFoundError: import of traitlets halted" in run.stderr


def test_a_seat_moves_only_for_itself_and_learns_only_its_own_secrets(firing_range):
    game = new_game(firing_range, seats_for({}, list(firing_range.sides)), seed=1)
    bid = next(iter(game.legal("lrdg")))
    assert game.legal("italy") == {}
    with pytest.raises(wb.WorkbenchError):
        game.submit("italy", bid)
    game.submit("lrdg", bid)
    assert game.view(["lrdg"], 1)["sides"]["lrdg"]["bid"] == bid.card
    assert not {"bid", "hand"} & game.view(["italy"], 1)["sides"]["lrdg"].keys()
    told = {seat: str(game.events([seat], 1)[0].words) for seat in game.sides}
    assert told["italy"].endswith("bids in secret") and told["lrdg"] != told["italy"]
