"""A game, as users hold it."""

import secrets
from collections.abc import Iterable, Mapping
from importlib import import_module
from os import PathLike
from typing import Any

from workbench import display
from workbench.engine import codes as c
from workbench.files.documents import load_record, save
from workbench.game import views
from workbench.game.log import sentences
from workbench.game.mode import mention_slow_engine
from workbench.game.move import Move
from workbench.game.notation import Reader, offered
from workbench.game.session import Session
from workbench.game.setup import tables_of
from workbench.model.base import origin_of
from workbench.model.given import GivenScenario, as_scenario
from workbench.model.record import Record
from workbench.model.scenario import Scenario
from workbench.text.errors import IllegalMoveError, InputError, MalformedMoveError, SetupError
from workbench.text.messages import msg, word


class Game:
    """A game of a scenario.

    The listed `draws` (per side) and `dice` are used first, then the seed takes over. With no seed, one is picked and
    recorded. A refused move changes nothing.
    """

    def __init__(
        self,
        scenario: GivenScenario,
        *,
        seed: int | None = None,
        draws: Mapping[str, Iterable[str]] | None = None,
        dice: Iterable[int] | None = None,
    ) -> None:
        scenario = as_scenario(scenario)
        tables = tables_of(scenario)
        given: dict[str, Any] = {"seed": seed, "draws": draws, "dice": dice}
        self._kept = kept = Record(scenario=scenario, **given)
        self._session = Session(tables, secrets.randbits(32) if kept.seed is None else kept.seed, kept.draws, kept.dice)
        mention_slow_engine()

    @property
    def scenario(self) -> Scenario:
        return self._session.tables.scenario

    @property
    def seed(self) -> int:
        return self._session.seed

    @property
    def moves(self) -> list[Move]:
        """The moves made so far."""
        return [step.move for step in self._session.steps]

    @property
    def to_move(self) -> str | None:
        return views.side_id(self._session.tables, self._session.state.to_move)

    @property
    def over(self) -> bool:
        return self._session.state.phase == c.OVER

    @property
    def winner(self) -> str | None:
        return views.side_id(self._session.tables, self._session.state.winner)

    def legal_moves(self) -> list[Move]:
        return list(offered(self._session.tables, self._session.state))

    def play(self, move: Move | str) -> None:
        """Make a move, or refuse it with the reason."""
        self._session.play(Move(move))

    def suggest(self, bot: object = "tactician", *, budget: int | None = None) -> Move:
        """The move that a bot, by name or as an object, makes here. It changes nothing.

        It is the move that the bot would make at this point of a batch's game. `budget` is that of `search`.
        """
        # Bots lie above this layer, and a veteran may have to be trained first.
        move: Move = import_module("workbench.balance.veterans").suggestion(self._session, bot, budget)
        return move

    def undo(self) -> None:
        """Take back the last move. Making it again gives the same draws and dice."""
        self._session.undo()
        played = len(self._session.steps)
        if self._kept.notes:
            self._kept = self._kept.replace(notes=[note for note in self._kept.notes if note.move <= played])

    def snapshot(self) -> dict[str, Any]:
        """Everything about the position, secrets included."""
        return views.snapshot(self._session.tables, self._session.state)

    def view(self, side: str) -> dict[str, Any]:
        """What a player may know: the snapshot without the enemy's hand, deck, discard and bid."""
        tables = self._session.tables
        return views.view(tables, self._session.state, Reader(tables).side(str(side)))

    def log(self, side: str | None = None) -> list[str]:
        """The game so far, as sentences. With a side, only what that side has seen: not the enemy's draws or bid."""
        tables = self._session.tables
        known = tables.sides if side is None else [tables.sides[Reader(tables).side(str(side))]]
        return sentences(self._session, known)

    def record(self) -> Record:
        """The game so far, with every draw and die."""
        kept, played = self._kept, self._session.record()
        result = None if played.moves else kept.result
        return played.replace(players=kept.players, notes=kept.notes, answers=kept.answers, result=result)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the record, as YAML or JSON by the path's suffix. It never replaces a scenario or a roster."""
        save(self.record(), path)

    def __reduce__(self) -> tuple[Any, ...]:
        """Compiled state cannot be pickled or copied, so a copy is a replay. It keeps listed outcomes still to come."""
        record, kept = self.record(), self._kept
        draws = {side: cards + kept.draws.get(side, ())[len(cards) :] for side, cards in record.draws.items()}
        return replay, (record.replace(draws=draws, dice=record.dice + kept.dice[len(record.dice) :]),)

    def __repr__(self) -> str:
        standing = f"{self.winner or 'nobody'} won" if self.over else f"{self.to_move} to move"
        return f"<Game of {word(self.scenario.title)!r}: round {self._session.state.round}, {standing}>"

    def _repr_svg_(self) -> str:
        return display.draw("board", "board_svg", self.scenario, self.snapshot())


def session_of(game: Game) -> Session:
    """The workings of a game, for the rest of the workbench."""
    return game._session


def replay(source: str | PathLike[str] | Record) -> Game:
    """Play a record through, and return the game as it stands after the last move."""
    record = source if isinstance(source, Record) else load_record(source)
    origin = origin_of(record)
    try:
        # A record with no seed must still replay the same each time.
        game = Game(record.scenario, seed=record.seed or 0, draws=record.draws, dice=record.dice)
        game._kept = record
        for index, move in enumerate(record.moves):
            try:
                game.play(move)
            except (IllegalMoveError, MalformedMoveError) as error:
                words = {"number": index + 1, "move": move[:100], "reason": error.message}
                message = msg('Move {number}, "{move}", cannot be played. {reason}', **words)
                raise InputError([origin.problem(message, ("moves", index))]) from None
    except InputError as error:
        inside = ("scenario",) if isinstance(error, SetupError) else ()
        raise type(error)(
            each if each.file else origin.problem(each.message, (*inside, *each.path)) for each in error.problems
        ) from None
    return game
