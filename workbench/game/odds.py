"""The sums and odds of shots, as the engine itself works them out."""

from dataclasses import dataclass

from workbench.engine import codes as c
from workbench.engine import combat, modifiers, umpiring
from workbench.engine.building import build
from workbench.engine.moves import Moves, card_of, first_of
from workbench.engine.state import State
from workbench.engine.verbs import SHOTS, shot_of
from workbench.game.faults import layout_faults
from workbench.game.tables import Tables
from workbench.model.names import Name, modifier_name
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
    modifiers: tuple[tuple[Name, int], ...] = ()
    """Each special rule that adds to the target's defence, by name, and how much."""

    @property
    def total(self) -> int:
        return self.base + self.cover + self.range + sum(amount for _, amount in self.modifiers)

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
        parts, reach = {"base": self.base, "cover": self.cover, "range": self.range}, SHOTS[self.verb].reach
        working = msg("{base} + cover {cover} + range {range}", **parts)
        if reach == c.OWN_TILE:
            working = msg("defence {base}", **parts)
        elif reach == c.ANYWHERE:
            working = msg("{base} + cover {cover}", **parts)
        for name, amount in self.modifiers:
            term = {"sum": working, "sign": "+" if amount > 0 else "−", "rule": name, "amount": abs(amount)}
            working = msg("{sum} {sign} {rule} {amount}", **term)
        if reach != c.OWN_TILE or self.modifiers:
            working = msg("{sum} = {total}", sum=working, total=self.total)
        words = {"sum": working, "percent": self.percent}
        return plural("{sum}, {n} die, {percent}%", "{sum}, {n} dice, {percent}%", self.dice, **words)


def chance_words(odds: Odds) -> Message:
    return msg("{number}%", number=odds.percent)


def odds_of(tables: Tables, state: State, code: int) -> Odds | None:
    """The odds of a legal move, if it is a shot."""
    if (shot := shot_of(code)) is None:
        return None
    side, piece = state.sides[state.to_move], first_of(code)
    shooter, structure = side.cards[card_of(code)], next((s for s in state.structures if s.piece == piece), None)
    target, tile = tables.piece(1 - side.index, piece), (structure or state.enemy(side).counter(piece)).tile
    parts, dice = shot.sum_of(state, side, shooter, piece), shooter.action(shot.number).value
    touching = [] if structure else state.special.touching(state.enemy(side).counter(piece))
    added = tuple(
        (modifier_name(tables.scenario, tables.modifiers[each.index]), each.changes.defence)
        for each in touching
        if each.changes.defence
    )
    return Odds(shot.name, target, tables.tiles[tile.index], *parts, dice, added)


def setup_odds(scenario: Scenario, side: str, soldier: str) -> list[Odds]:
    """Every shot that a card could take with all counters, late ones too, on their starting tiles.

    It is empty for a draft that cannot be laid out.
    """
    # Victory and exits play no part, so an unfinished one need not stand in the way.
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
    modifiers.apply(state)
    state.to_move = own = tables.side_numbers[side]
    shooter, moves = state.sides[own].cards[tables.card_numbers[own][soldier]], Moves()
    for action in shooter.actions if shooter.status != c.UNPLACED else ():
        if isinstance(action.rule, combat.Shot):
            action.rule.offer(state, state.sides[own], shooter, action, moves)
    return [odds for index in range(moves.count) if (odds := odds_of(tables, state, moves.at(index)))]
