"""One line of play that can be undone, redone, looked back on and branched."""

import secrets
from collections.abc import Iterable, Mapping

from workbench.engine import saving
from workbench.engine.building import build
from workbench.engine.state import State
from workbench.game.game import replay, session_of
from workbench.game.session import Draws, Moment, Session, Step
from workbench.model.record import Note, Record
from workbench.text.errors import InputError


class Timeline:
    """`session` always stands at the end of the line."""

    def __init__(self, session: Session, notes: Iterable[Note] = (), *, boxed: bool = False) -> None:
        """It is `boxed` if all of its draws and dice so far were those of a real deck and real dice."""
        self.session = session
        self._seeded_from = None if boxed else 0
        """The first move that took a draw or a die from the seed. The deal is move 0."""
        self.undone: list[tuple[Step, Moment]] = []
        self._notes = list(notes)
        self._past: State | None = None
        self._past_step: Step | None = None

    @property
    def steps(self) -> list[Step]:
        return self.session.steps

    def state_after(self, moves: int) -> State:
        """An earlier position is only lent, until another is asked for."""
        if moves == len(self.steps):
            return self.session.state
        self._past = self._past or build(self.session.tables.layout)
        if self._past_step is not self.steps[moves]:
            self._past_step = self.steps[moves]
            saving.restore(self._past, self._past_step.position)
        return self._past

    def play(self, move: str | int, *, draws: Draws | None = None, dice: Iterable[int] | None = None) -> Step:
        """Add a move at the end. What was undone can then no longer be redone."""
        notes = self.notes
        try:
            step = self.session.play(move, draws=draws, dice=dice)
        except InputError:
            if draws is not None:
                raise
            # A resumed game lists the draws of the moves that were undone, which this move may have made impossible.
            step = self.session.play(move, draws={})
        self._notes, self.undone = notes, []
        if self._is_boxed_at(len(self.steps) - 1):
            by_chance = any(event.kind in ("draw", "die") for event in step.events)
            self._seeded_from = len(self.steps) if by_chance and not self.session.state.chance.listed_only else None
        return step

    def undo(self) -> Step:
        after = self.session.moment()
        step = self.session.undo()
        self.undone.append((step, after))
        return step

    def redo(self) -> None:
        """Put back the last move undone, with its own draws and dice."""
        step, after = self.undone.pop()
        self.session.restore(*after)
        self.steps.append(step)

    @property
    def notes(self) -> list[Note]:
        """A note outlives its move: while that is undone, it rests on the last move left."""
        last = len(self.steps)
        return [note if note.move <= last else note.replace(move=last) for note in self._notes]

    def pin(self, text: str, move: int) -> None:
        self._notes.append(Note(move=move, text=text))
        self._notes.sort(key=lambda note: note.move)

    def unpin(self, index: int) -> None:
        del self._notes[index : index + 1]

    @property
    def boxed(self) -> bool:
        return self._is_boxed_at(len(self.steps))

    def _is_boxed_at(self, move: int) -> bool:
        return self._seeded_from is None or move < self._seeded_from

    def record(self, players: Mapping[str, str]) -> Record:
        """A game played with the box has no seed, as none of its outcomes comes from one."""
        seed = None if self.boxed else self.session.seed
        return self.session.record().replace(seed=seed, players=players, notes=self.notes)

    def whole_record(self, players: Mapping[str, str]) -> Record:
        """With the moves that could be redone."""
        undone = len(self.undone)
        for _ in range(undone):
            self.redo()
        record = self.record(players)
        for _ in range(undone):
            self.undo()
        return record

    def branch(self, moves: int) -> "Timeline":
        """A new line from after so many moves. Its luck is its own, since the players have seen what came next here."""
        record = self.session.record()
        session = session_of(replay(record.replace(seed=secrets.randbits(32), moves=record.moves[:moves])))
        session.forget_listed()
        notes = (note for note in self.notes if note.move <= moves)
        return Timeline(session, notes, boxed=self._is_boxed_at(moves))
