"""What keeps the panels built one way."""

import ast
import re

from workbench.engine.verbs import ACTIONS
from workbench.model.goal import KINDS
from workbench.native import PACKAGE

UI = PACKAGE / "ui"


def set_from_outside(source):
    """The attributes that a module sets on anything but `self`."""
    stores = (n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store))
    return [ast.unparse(each) for each in stores if ast.unparse(each.value) != "self"]


def test_each_part_of_the_editors_state_is_set_only_by_its_own_methods():
    found = {each for path in UI.glob("editor/*.py") for each in set_from_outside(path.read_text(encoding="utf-8"))}
    assert found == {"self._body._dom_classes", "self._board.mode", "self._board.slots", "self._timer.daemon"}
    assert set_from_outside("state.nav.tab, self.tab = 1, 2") == ["state.nav.tab"]


def compared_with(source, names):
    """The names that a module tests a `verb` or a `kind` against."""
    tests = (ast.unparse(node) for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Compare))
    return {name for test in tests if re.search("verb|kind", test) for name in names if f"'{name}'" in test}


def test_no_panel_picks_out_an_action_or_a_kind_of_goal():
    names = [*ACTIONS, *KINDS]
    found = {path.name: compared_with(path.read_text(encoding="utf-8"), names) for path in UI.rglob("*.py")}
    # Those are kinds of line in the log.
    assert {name: each for name, each in found.items() if each} == {"history.py": {"move", "round"}}
    assert compared_with("aim.verb in ('scout', 'bid') or kind == 'deny'", names) == {"scout", "deny"}
