"""The scenario in an editor: making and undoing edits, and what is known about it until the next one."""

from collections.abc import Callable

from workbench.checks.report import Report, check
from workbench.files.documents import parse_scenario
from workbench.model.scenario import Scenario
from workbench.proofs.proof import Proof
from workbench.text.errors import InputError, Problem, WorkbenchError
from workbench.ui.common.markup import Act, Step, key_of
from workbench.ui.editor.draft import Draft


class WorkingCopy:
    def __init__(self, draft: Draft, on_change: Step) -> None:
        self.draft, self._on_change = draft, on_change
        self.problems: tuple[Problem, ...] = ()
        """Why the text of the YAML tab could not be read."""
        self.refused: dict[str, str] = {}
        """Lines that could not be read, as they were typed, by the key of their field."""
        self.proofs: dict[tuple[str, int], Proof | None] = {}
        """For victory entries of the scenario as it now is: the answer, or `None` while it is being sought."""
        self._report: Report | None = None

    @property
    def scenario(self) -> Scenario:
        return self.draft.scenario

    @property
    def report(self) -> Report:
        if self._report is None or self._report.scenario is not self.scenario:
            self._report = check(self.scenario)
        return self._report

    def apply(self, scenario: Scenario) -> None:
        """Make one step of undo."""
        if self.draft.history.record(scenario):
            self.changed()

    def edit(self, function: Callable[..., Scenario], *arguments: object) -> Act:
        """The act of applying a function of `workbench.editing`. A field's value becomes its last argument."""
        return Act(key_of(function, *arguments), lambda *value: self.apply(function(self.scenario, *arguments, *value)))

    def undo(self) -> None:
        self.draft.history.undo()
        self.changed()

    def redo(self) -> None:
        self.draft.history.redo()
        self.changed()

    def changed(self) -> None:
        self.draft.autosave_soon()
        self.proofs = {}
        self._on_change()

    def keeping(self, does: Act) -> Act:
        """The act of a line of text, which stays on the page as it was typed if it is refused."""

        def run(typed: str) -> None:
            self.refused.pop(does.key, None)
            try:
                does.run(typed)
            except WorkbenchError:
                if typed.strip():
                    self.refused[does.key] = typed
                raise

        return Act(does.key, run)

    def read(self, text: str) -> Scenario | None:
        """The scenario that a text of the YAML tab holds, or else its `problems`."""
        self.problems = ()
        try:
            return parse_scenario(text, self.draft.path, replacing=self.scenario)
        except InputError as error:
            self.problems = error.problems
            return None

    def keep_typing_of(self, other: "WorkingCopy") -> None:
        self.problems, self.refused = other.problems, other.refused
