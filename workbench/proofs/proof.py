"""What the prover answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, overload

from workbench import display
from workbench.checks.finding import Finding
from workbench.display import plain_data
from workbench.game.game import Game, replay
from workbench.model.record import Record
from workbench.model.scenario import Scenario
from workbench.model.sentences import goal_sentence
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg, tr

Status = Literal["proven", "impossible", "unknown"]
STATUS_NAMES = {"proven": msg("Proven"), "impossible": msg("Impossible"), "unknown": msg("Not proven")}


@dataclass(frozen=True, repr=False)
class Proof:
    """The answer for one victory entry. Its text is worded when read, in the current language."""

    scenario: Scenario
    side: str
    index: int
    """Which of the side's victory entries, from 0."""
    status: Status
    rounds: int | None = None
    """The round in which the game of `record` is won."""
    shortest: bool = False
    """True if no game can win by this entry in an earlier round. False means only that this is not known."""
    record: Record | None = None
    """The winning game, if the entry is proven."""
    findings: tuple[Finding, ...] = ()
    """Why it is impossible, if it is."""

    @property
    def goal(self) -> str:
        """The entry, as a sentence."""
        return str(goal_sentence(self.scenario, self.side, self.scenario.sides[self.side].victory[self.index]))

    @property
    def message(self) -> str:
        """The answer, as a sentence or two."""
        if self.status == "impossible":
            return " ".join(finding.message for finding in self.findings)
        if self.status == "unknown":
            return tr("No winning game was found within the budget. There may still be one.")
        if self.shortest and self.rounds != 1:
            return tr("It can be won by round {round}, and no sooner.", round=self.rounds)
        return tr("It can be won by round {round}.", round=self.rounds)

    def replay(self) -> Game:
        """The winning game, played to its end."""
        if self.record is None:
            raise WorkbenchError(msg("There is no game to replay. {reason}", reason=self.message))
        return replay(self.record)

    def to_dict(self) -> dict[str, Any]:
        """The answer as plain data, without its record."""
        return plain_data(self, "side", "index", "status", "rounds", "shortest", "goal", "message")

    def __str__(self) -> str:
        return tr("{status}: {goal} {message}", status=STATUS_NAMES[self.status], goal=self.goal, message=self.message)

    def __repr__(self) -> str:
        return f"<Proof of {self.side} {self.index}: {self.status}{f' by round {self.rounds}' if self.rounds else ''}>"

    def _repr_html_(self) -> str:
        return display.draw("findings", "proofs_html", [self])


@dataclass(frozen=True, repr=False)
class Proofs(Sequence[Proof]):
    """The answers for several victory entries, in the order of the file."""

    _goals: tuple[Proof, ...]

    @property
    def ok(self) -> bool:
        """Whether there is an entry, and every one is proven."""
        return bool(self._goals) and all(proof.status == "proven" for proof in self._goals)

    @overload
    def __getitem__(self, index: int) -> Proof: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Proof, ...]: ...
    def __getitem__(self, index: int | slice) -> Proof | tuple[Proof, ...]:
        return self._goals[index]

    def __len__(self) -> int:
        return len(self._goals)

    def __str__(self) -> str:
        return "\n".join(map(str, self._goals)) or tr("There is no victory entry to prove.")

    def __repr__(self) -> str:
        return f"<Proofs: {sum(proof.status == 'proven' for proof in self._goals)} of {len(self._goals)} proven>"

    def _repr_html_(self) -> str:
        return display.draw("findings", "proofs_html", self._goals)
