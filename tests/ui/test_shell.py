import ipywidgets

import workbench as wb
from tests.support.designer import Designer
from tests.support.generated import grown
from tests.support.table import Screen
from tests.support.widgets import live_widgets
from workbench.text.language import current_language
from workbench.ui.board.widget import BoardWidget
from workbench.ui.common.shell import Shell


def test_closing_a_shell_leaves_no_widget_alive(raid):
    before, board = live_widgets(), BoardWidget()
    shell = Shell([ipywidgets.HBox([ipywidgets.Button(), board])])
    board.show(raid)
    shell.close()
    assert live_widgets() == before


def test_a_refusal_is_shown_in_the_panel(tmp_path):
    shell = Shell()
    shell.perform(lambda: wb.load(tmp_path / "gone.yaml"))
    assert "gone.yaml: There is no such file" in shell.notice
    shell.close()


def test_the_language_switch_rewords_once():
    heard = []
    shell = Shell(draw=lambda: heard.append(current_language()))
    shell.switch_language("fr")
    shell.switch_language("en-GB")
    assert heard == ["fr", "en"]
    shell.close()


def test_each_view_has_its_own_language_until_a_cell_sets_one(raid):
    editor, table = wb.edit(raid, meter=False), wb.play(raid, open_hands=True)
    me, screen = Designer(editor).use("switch_language fr"), Screen(table)
    screen.press("sheet game")
    assert ("Pioches" in me.text("bar"), "bid a card" in screen.text("prompt")) == (True, True)
    assert current_language() == "en"
    me.use("switch_language en")
    screen.set("language", "fr")
    assert ("Decks" in me.use("show_tab decks").text("bar"), "Manche" in screen.text("latest")) == (True, True)
    assert current_language() == "en"
    for language, tab, strip in (("fr", "Pioches", "Manche"), ("en", "Decks", "Round")):
        wb.set_language(language)
        screen.press("sheet game")
        assert tab in me.use("show_tab map").text("bar") and strip in screen.text("latest")
    editor.close()
    table.close()


def test_an_editor_and_the_table_inside_it_are_one_view(raid):
    me = Designer(wb.edit(raid, meter=False)).use("switch_language fr").use("play_test")
    screen = Screen(me.editor._table.children[0])
    assert "Manche" in screen.text("latest")
    screen.press("sheet game")
    screen.set("language", "en")
    assert "Back to the editor" in me.text("bar")
    me.use("switch_language fr")
    assert "Manche" in screen.text("latest")
    me.editor.close()


def test_every_open_panel_follows_a_french_browser_once(monkeypatch):
    monkeypatch.delenv("WORKBENCH_LANGUAGE")
    monkeypatch.setenv("LANGUAGE", "en")
    heard = [[], [], []]
    shells = [Shell(draw=lambda seen=seen: seen.append(current_language())) for seen in heard]
    shells.pop().close()
    for shell in shells:
        shell._receive({"locale": "fr-FR"})
    assert heard == [["fr"], ["fr"], []]
    for shell in shells:
        shell.close()


def test_an_edit_sends_a_small_part_of_a_large_board(raid):
    large, board, changed = grown(raid, 220), BoardWidget(slots=True), []
    board.show(large)
    whole = len(str(board.get_state()))
    board.observe(changed.append)
    board.show(large.replace(tiles=large.tiles | {"flats": large.tiles["flats"].replace(terrain="hill")}))
    assert [("tiles flats" in change.new) for change in changed] == [True]
    assert len(str(changed[0].new)) < whole / 20
    board.close()
