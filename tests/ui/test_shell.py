import ipywidgets

import workbench as wb
from tests.support.generated import grown
from tests.support.widgets import live_widgets
from workbench.text.language import current_language
from workbench.ui.board.widget import Board
from workbench.ui.common.shell import Shell


def test_closing_a_shell_leaves_no_widget_alive(raid):
    before, board = live_widgets(), Board()
    shell = Shell([ipywidgets.HBox([ipywidgets.Button(), board])])
    board.show(raid)
    shell.close()
    assert live_widgets() == before


def test_a_refusal_is_shown_in_the_panel(tmp_path):
    shell = Shell()
    shell.guard(wb.load)(tmp_path / "gone.yaml")
    assert "gone.yaml: There is no such file" in shell.notice
    shell.close()


def test_the_language_switch_rewords_once():
    heard = []
    shell = Shell(on_language=lambda: heard.append(current_language()))
    shell.switch_language("fr")
    shell.switch_language("en-GB")
    assert heard == ["fr", "en"]
    shell.close()


def test_every_open_panel_follows_a_french_browser_once(monkeypatch):
    monkeypatch.delenv("WORKBENCH_LANGUAGE")
    monkeypatch.setenv("LANGUAGE", "en")
    heard = [[], [], []]
    shells = [Shell(on_language=lambda seen=seen: seen.append(current_language())) for seen in heard]
    shells.pop().close()
    for shell in shells:
        shell._receive(None, {"locale": "fr-FR"}, [])
    assert heard == [["fr"], ["fr"], []]
    for shell in shells:
        shell.close()


def test_an_edit_sends_a_small_part_of_a_large_board(raid):
    large, board, changed = grown(raid, 220), Board(slots=True), []
    board.show(large)
    whole = len(str(board.get_state()))
    board.observe(changed.append)
    board.show(large.replace(tiles=large.tiles | {"flats": large.tiles["flats"].replace(terrain="hill")}))
    assert [("tiles flats" in change.new) for change in changed] == [True]
    assert len(str(changed[0].new)) < whole / 20
    board.close()
