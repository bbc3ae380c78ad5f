"""What the checker reports."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from workbench.display import plain_data
from workbench.model.scenario import Scenario
from workbench.text.errors import KeyPath, Problem
from workbench.text.messages import Message, msg

Severity = Literal["error", "warning", "note"]

SEVERITY_NAMES: dict[Severity, Message] = {"error": msg("Error"), "warning": msg("Warning"), "note": msg("Note")}

SEVERITIES: dict[str, Severity] = {
    "missing-side": "error",
    "no-tiles": "error",
    "unknown-reference": "error",
    "ambiguous-id": "error",
    "overlapping-tiles": "error",
    "controlled-twice": "error",
    "wrecked-vehicle": "error",
    "wrong-crew": "error",
    "no-goal": "error",
    "already-won": "error",
    "disconnected-map": "error",
    "card-without-counter": "error",
    "vehicle-on-closed-tile": "error",
    "exit-unreachable": "error",
    "goal-unreachable": "error",
    "cannot-play": "warning",
    "counter-without-cards": "warning",
    "card-never-enters": "warning",
    "never-arrives": "warning",
    "objective-unreachable": "warning",
    "goal-shadowed": "warning",
    "invulnerable-vehicle": "warning",
    "stranded-vehicle": "warning",
    "exit-omits-crew": "warning",
    "exit-names-nobody": "warning",
    "event-never-fires": "warning",
    "idle-effect": "warning",
    "token-unreachable": "warning",
    "idle-modifier": "warning",
    "modifier-pins": "warning",
    "closed-off": "warning",
    "too-many-copies": "warning",
    "tile-used-twice": "warning",
    "unknown-label": "warning",
    "low-cover-unused": "warning",
    "unusable-action": "warning",
    "critical-too-high": "warning",
    "hash-in-text": "warning",
    "chokepoint": "note",
    "can-stall": "note",
    "cards-clog-deck": "note",
}
"""Every code, in the order in which findings are listed. `docs/checking.md` has a row for each."""


@dataclass(frozen=True, repr=False)
class Fix:
    """A mend that needs no judgement. `fix.apply(scenario)` returns the mended scenario."""

    _label: Message
    apply: Callable[[Scenario], Scenario] = field(compare=False)

    @property
    def label(self) -> str:
        return str(self._label)

    def __repr__(self) -> str:
        return f"<Fix: {self.label}>"


@dataclass(frozen=True, repr=False)
class Finding:
    """One thing that a designer should know. Its text is worded when read, in the current language."""

    code: str
    _message: Message
    _mend: Message
    path: KeyPath = ()
    """The keys that lead to the cause in the scenario. Those of its roster start with `roster`."""
    tiles: tuple[str, ...] = ()
    """The tiles to look at."""
    fix: Fix | None = None
    file: str | None = None
    line: int | None = None

    @property
    def severity(self) -> Severity:
        return SEVERITIES[self.code]

    @property
    def message(self) -> str:
        """What is wrong, and why."""
        return str(self._message)

    @property
    def mend(self) -> str:
        """What to do about it."""
        return str(self._mend)

    def to_dict(self) -> dict[str, Any]:
        """The finding as plain data, as `workbench check --json` prints it."""
        return plain_data(self, "code", "severity", "message", "mend", "file", "line", "tiles")

    def __str__(self) -> str:
        severity = SEVERITY_NAMES[self.severity]
        words = {"severity": severity, "code": self.code, "message": self._message, "mend": self._mend}
        text = msg("{severity} [{code}]: {message} {mend}", **words)
        return str(Problem(text, (), self.file, self.line))

    def __repr__(self) -> str:
        return f"<Finding {self.code}: {self.message}>"
