"""Click to repaint at the table, beside a bare ipywidgets round trip in the same page."""

from statistics import median

from tests.support import CASES
from tests.support.lab import BARE_WIDGETS, running_lab
from tests.support.table import press

ROUNDS = 15
TABLE = """
import workbench as wb
from workbench.game.game import session_of
from tests.support.generated import grown

def shot(game):
    return next((move for move in game.legal_moves() if move.verb == "attack"), None)

def long_game(scenario):
    '''A game with a log of over 100 moves, in which someone can attack.'''
    for seed in range(1000):
        game = wb.Game(scenario, seed=seed)
        while not game.over:
            if len(game.moves) > 100 and shot(game):
                return game
            game.play(game.suggest("random"))

game = long_game(grown(wb.load("raid.yaml"), {tiles}))
table = wb.play(game, open_hands=True)
table.layout.height = "540px"
"""


def measure(lab, tiles: int) -> dict[str, float]:
    """The median milliseconds of each kind of click, timed in turn."""
    cells = [
        TABLE.format(tiles=tiles),
        BARE_WIDGETS.replace("ipywidgets.HBox(", "bare = ipywidgets.HBox(") + "ipywidgets.VBox([bare, table])",
    ]
    with lab.open(cells, files=[CASES / "raid.yaml", CASES / "roster.yaml"]) as notebook:
        side, card, verb, target = notebook.value("shot(game).split()")
        notebook.page.locator(".wb-table").evaluate("table => table.scrollIntoView({block: 'end'})")

        def timed(selector: str) -> float:
            """The panel is sent after the board, so once it is repainted all is."""
            point = notebook.point(selector)
            notebook.wait_until_idle()
            return notebook.time_to_repaint(lambda: notebook.click(point), ".wb-panel")

        times: dict[str, list[float]] = {"bare": [], "aim": [], "shoot": [], "undo": []}
        for _ in range(ROUNDS + 1):
            notebook.wait_until_idle()
            times["bare"].append(notebook.bare_round_trip())
            times["aim"].append(timed(f'[data-act="aim {side} {card} {verb}"]'))
            times["shoot"].append(timed(f'[data-act="pick {target}"]'))
            times["undo"].append(timed('[data-act="undo"]'))
        press(notebook, "redo")
        assert notebook.value("table.game.moves[-1] == shot(game)")
    return {name: median(each[1:]) for name, each in times.items()}


def main() -> None:
    clicks = {"aim": "pick an action", "shoot": "shoot", "undo": "undo"}
    print("| click to repaint, against a bare round trip | aim | measured |\n|---|---|---|")
    with running_lab() as lab:
        for tiles, aim in ((22, "3×"), (220, "")):
            times = measure(lab, tiles)
            for name, words in clicks.items():
                figures = f"{times[name] / times['bare']:.1f}× ({times[name]:.0f} ms against {times['bare']:.0f})"
                print(f"| {words}, {tiles} tiles | {aim} | {figures} |")
