"""What a move risks through events: found by trying it on a copy of the position, with dice that we choose.

The game's own chance is never touched, so the answer tells nothing of the dice to come.
"""

from collections.abc import Iterator, Sequence

from workbench.engine import codes as c
from workbench.engine import saving
from workbench.engine.building import build
from workbench.engine.combat import FACES
from workbench.engine.legal import legal_moves
from workbench.engine.playing import play
from workbench.engine.state import State
from workbench.engine.verbs import rule_of
from workbench.game.events import Event, named_events
from workbench.game.rolls import rolls
from workbench.game.tables import Tables

EFFORT = 1000
"""A move's rolls are made to fall in other ways until about so many things have happened in all its trials."""
_HARMS = ("event-hit", "event-miss", "suppression", "fog")


def _harmful(events: Sequence[Event], side: str, *, lost: bool) -> Iterator[str]:
    firing = None
    for event in events:
        if event.kind == "event":
            firing = event.special
        hurts = event.kind in _HARMS or (event.kind == "points" and (event.number or 0) < 0)
        if firing and hurts and event.side == side:
            yield firing
    if firing and lost:
        yield firing


class Risks:
    def __init__(self, tables: Tables) -> None:
        self.tables, self._copy = tables, build(tables.layout) if tables.events else None

    def of(self, state: State, code: int) -> list[str]:
        """The events by which a legal play of a card may attack, suppress or fog its own side, or cost it points.

        If it may lose the game on the spot, the last event to fire counts too.
        """
        copy = self._copy
        if copy is None or not rule_of(code).spends_card:
            return []
        position, side, found = saving.dump(state), state.to_move, dict[str, None]()
        openings: list[list[int]] = [[]]
        for faces in openings:
            events = self._try(copy, position, code, faces)
            found |= dict.fromkeys(_harmful(events, self.tables.sides[side], lost=copy.winner == 1 - side))
            # After `faces` every roll succeeded. Each of those in turn is now made to fail.
            before: list[int] = []
            for roll in rolls(self.tables.scenario, events):
                if len(before) >= len(faces) and len(openings) * len(events) < EFFORT:
                    openings.append([*before, *[1] * len(roll.faces)])
                before += roll.faces
        return list(found)

    def _try(self, copy: State, position: list[int], code: int, faces: list[int]) -> tuple[Event, ...]:
        """The dice are `faces`, and then the highest."""
        enough = 8
        while True:
            saving.restore(copy, position)
            copy.chance.restart(0)
            copy.chance.dice.listed = [*faces, *[FACES] * enough]
            log = copy.log = []
            play(copy, code)
            if copy.phase == c.ASSIGNING:  # E7: events wait for that
                play(copy, legal_moves(copy)[0])
            if copy.chance.dice.used <= len(copy.chance.dice.listed):
                return named_events(self.tables, log)
            enough *= 4
