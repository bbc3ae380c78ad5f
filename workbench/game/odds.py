"""The sums and odds of shots, as the engine itself works them out."""

from dataclasses import dataclass

from workbench.engine import codes as c
from workbench.engine import combat, umpiring
from workbench.engine import reasons as r
from workbench.engine.building import build
from workbench.engine.moves import card_of, first_of, verb_of
from workbench.engine.pieces import Action, Card, Side, find_action
from workbench.engine.state import State
from workbench.game.faults import layout_faults
from workbench.game.move import VERB_NAMES
from workbench.game.tables import Tables
from workbench.model.scenario import Scenario
from workbench.text.messages import Message, msg, plural


@dataclass(frozen=True)
class Odds:
    """One shot at one target."""

    verb: str
    target: str
    tile: str
    base: int
    cover: int
    range: int
    dice: int

    @property
    def total(self) -> int:
        return self.base + self.cover + self.range

    @property
    def chance(self) -> float:
        return combat.hit_chance(self.total, self.dice)

    @property
    def percent(self) -> int:
        """Only a certain hit is shown as 100."""
        return 100 if self.chance == 1 else min(99, round(100 * self.chance))

    @property
    def sum(self) -> Message:
        """As in "4 + cover 2 + range 3 = 9, 2 dice, 36%"."""
        parts = {"base": self.base, "cover": self.cover, "range": self.range, "total": self.total}
        working = msg("{base} + cover {cover} + range {range} = {total}", **parts)
        if self.verb == "demolish":
            working = msg("defence {base}", **parts)
        elif self.verb == "strafe":
            working = msg("{base} + cover {cover} = {total}", **parts)
        return plural(
            "{sum}, {n} die, {percent}%", "{sum}, {n} dice, {percent}%", self.dice, sum=working, percent=self.percent
        )


def chance_words(odds: Odds) -> Message:
    return msg("{number}%", number=odds.percent)


def _odds(tables: Tables, state: State, side: Side, shooter: Card, action: Action, piece: int) -> Odds:
    structure = next((each for each in state.structures if each.piece == piece), None)
    tile = (structure or state.enemy(side).counter(piece)).tile
    parts = combat.defence_parts(state, side, shooter, action.verb, piece)
    target = tables.piece(1 - side.index, piece)
    return Odds(VERB_NAMES[action.verb], target, tables.tiles[tile.index], *parts, action.value)


def odds_of(tables: Tables, state: State, code: int) -> Odds | None:
    """The odds of a legal move, if it is a shot."""
    if not c.ATTACK <= verb_of(code) <= c.DEMOLISH:
        return None
    side = state.sides[state.to_move]
    shooter = side.cards[card_of(code)]
    action = find_action(shooter.actions, verb_of(code))
    assert action is not None
    return _odds(tables, state, side, shooter, action, first_of(code))


def setup_odds(scenario: Scenario, side: str, soldier: str) -> list[Odds]:
    """Every shot that a card could take with all counters, late ones too, on their starting tiles.

    It is empty for a draft that cannot be laid out.
    """
    # Goals and exits play no part, so an unfinished one need not stand in the way.
    bare = scenario.replace(exits=(), sides={name: each.replace(victory=()) for name, each in scenario.sides.items()})
    if layout_faults(bare):
        return []
    tables = Tables(bare)
    if side not in tables.sides or soldier not in tables.card_numbers[tables.side_numbers[side]]:
        return []
    state = build(tables.layout)
    for each in state.sides:
        for counter in [*each.vehicles, *each.soldiers]:
            if counter.status == c.WAITING:
                umpiring.place(counter, counter.home)
    own = state.sides[tables.side_numbers[side]]
    shooter, enemy = own.cards[tables.card_numbers[own.index][soldier]], state.enemy(own)
    pieces = [*(each.piece for each in [*enemy.soldiers, *enemy.vehicles]), *tables.structure_numbers.values()]
    return [
        _odds(tables, state, own, shooter, action, piece)
        for action in (shooter.actions if shooter.status != c.UNPLACED else ())
        for piece in pieces
        if action.verb >= c.ATTACK and combat.target_refusal(state, own, shooter, action.verb, piece) == r.ALLOWED
    ]
