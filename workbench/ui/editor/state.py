"""The parts of an editor's state. Each is changed only by its own methods."""

from functools import partial

from workbench.editing.history import History
from workbench.model.scenario import Scenario
from workbench.text.messages import msg
from workbench.ui.common.jobs import call_soon
from workbench.ui.common.shell import Shell
from workbench.ui.editor.dialogs import Dialogs
from workbench.ui.editor.draft import Draft
from workbench.ui.editor.navigation import Navigation
from workbench.ui.editor.picking import Picking
from workbench.ui.editor.rule_desk import RuleDesk
from workbench.ui.editor.selection import Selection
from workbench.ui.editor.table_slot import TableSlot
from workbench.ui.editor.tools import Tools
from workbench.ui.editor.working_copy import WorkingCopy


class EditorState:
    def __init__(self, draft: Draft, shell: Shell, table: TableSlot) -> None:
        self.shell, self.table, self.nav, self.dialogs = shell, table, Navigation(), Dialogs()
        self.take_up(draft)

    def take_up(self, draft: Draft) -> None:
        """Start on another document."""
        self.doc, self.selection, self.tools = WorkingCopy(draft, self._changed), Selection(), Tools(draft.scenario)
        self.rules, self.picking = RuleDesk(draft.scenario), Picking()
        self.nav.leave_home()
        draft.hold(self._autosave_failed)

    def resume(self, other: "EditorState") -> None:
        """Carry on where another editor, with the same draft, left off."""
        self.selection, self.tools, self.rules = other.selection, other.tools, other.rules
        self.doc.keep_typing_of(other.doc)
        self.nav.show_tab(other.nav.tab)
        self.nav.show_overlay(other.nav.overlay)

    @property
    def scenario(self) -> Scenario:
        return self.doc.scenario

    @property
    def _answering(self) -> bool:
        return self.nav.tab == "rules" and (self.rules.can_undo or self.rules.can_redo)

    @property
    def steps(self) -> RuleDesk | History:
        """What undo and redo go through: the answers to a recipe that is being filled in, or else the draft."""
        return self.rules if self._answering else self.doc.draft.history

    def undo(self) -> None:
        (self.rules if self._answering else self.doc).undo()

    def redo(self) -> None:
        (self.rules if self._answering else self.doc).redo()

    def _changed(self) -> None:
        self.selection.keep_to(self.scenario)
        self.tools.keep_to(self.scenario)
        self.rules.keep_to(self.scenario)

    def _autosave_failed(self, error: Exception) -> None:
        warning = msg("The autosave failed, so save your work often. {cause}", cause=str(error))
        call_soon(partial(self.shell.say, warning, tone="warn"))
