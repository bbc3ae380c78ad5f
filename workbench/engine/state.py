"""A game in progress."""

from typing import final

from mypy_extensions import i64

from workbench.engine import codes as c
from workbench.engine.chance import Chance
from workbench.engine.goals import Goal, count_points
from workbench.engine.layout import Layout
from workbench.engine.moves import Moves
from workbench.engine.pieces import Counter, Side, Structure, Tile
from workbench.engine.special import Special
from workbench.engine.tape import Tape


@final
class Exit:
    def __init__(self, side: Side, tile: Tile, counters: list[Counter], opens: Goal) -> None:
        self.side = side
        self.tile = tile
        self.counters = counters
        self.opens = opens


@final
class State:
    """Made by `building.build`, and kept and put back by `saving`."""

    def __init__(self, layout: Layout, tiles: list[Tile], structures: list[Structure], sides: list[Side]) -> None:
        self.layout = layout
        self.tiles = tiles
        self.markers = [tile for tile in tiles if tile.points]  # O2: those with an objective marker
        self.structures = structures
        self.sides = sides
        self.exits: list[Exit] = []
        self.victory: list[list[Goal]] = [[], []]
        self.special = Special(len(tiles))
        self.round_limit: i64 = layout.round_limit
        self.at_limit: i64 = layout.at_limit
        self.last_arrival: i64 = 0
        self.occupation_counts = False  # whether a counter's mere movement can win
        self.round_counts = False  # whether a round's mere beginning can
        self.opening: list[i64] = []  # the position before round 1, saved
        self.chance = Chance()
        self.log: list[tuple[int, int, int, int]] | None = None
        self.visit: i64 = 0  # scratch for searches
        self.offered = Moves()
        self.hit = False  # whether the last shot hit
        self.goal_changes: i64 = 0  # goes up whenever a goal may have come nearer, so that bots know to think again
        self.goals_touched = False  # whether victory needs checking
        self.marked: list[Tile] = []  # the tiles that have changed, so that saving need not look at the rest
        blank = Tape([], False)
        tiles[0].keep(blank)
        self.unmarked = blank.values  # any other tile, saved

        self.round: i64 = 0
        self.phase: i64 = c.BIDDING
        self.holder: i64 = layout.initiative  # R1: of the initiative marker
        self.active: i64 = layout.initiative  # whose turn it is, or just was
        self.to_move: i64 = layout.initiative
        self.second_turn = False
        self.winner: i64 = c.NONE
        self.ending: i64 = c.NONE
        # The unfinished move, in the phases FOLLOWING, TAKING and ASSIGNING.
        self.pending_verb: i64 = 0
        self.pending_piece: i64 = 0  # the card that follows up or takes; the vehicle that was hit
        self.taken: i64 = 0

    def keep(self, tape: Tape) -> None:
        self.round, self.phase, self.holder = tape.keep(self.round), tape.keep(self.phase), tape.keep(self.holder)
        self.active, self.to_move = tape.keep(self.active), tape.keep(self.to_move)
        self.second_turn = tape.keep(i64(self.second_turn)) != 0
        self.winner, self.ending, self.taken = tape.keep(self.winner), tape.keep(self.ending), tape.keep(self.taken)
        self.pending_verb, self.pending_piece = tape.keep(self.pending_verb), tape.keep(self.pending_piece)
        for side in self.sides:
            side.keep(tape, self.tiles)
            side.round = self.round
        for structure in self.structures:
            structure.keep(tape)
        if self.special.in_use:
            self.special.keep(tape, self.tiles, self.sides)

    def ask(self, phase: i64, verb: i64, piece: i64) -> None:
        """Leave a move unfinished, until a further decision."""
        self.phase, self.pending_verb, self.pending_piece = phase, verb, piece

    def resume_turn(self) -> None:
        self.phase, self.to_move = c.PLAYING, self.active
        self.pending_verb = self.pending_piece = self.taken = 0

    def enemy(self, side: Side) -> Side:
        return self.sides[1 - side.index]

    def range_between(self, start: Tile, end: Tile) -> i64:
        """P1: NONE where there is no path."""
        if not start.has_ranges:
            self._fetch_ranges(start)
        return start.ranges[end.index]

    def _fetch_ranges(self, start: Tile) -> None:
        start.ranges = self.layout.ranges(start.index)
        start.has_ranges = True

    def mark(self, tile: Tile) -> None:
        """Tell `saving` that a tile has changed. It is no marker of the game's."""
        if not tile.marked:
            tile.marked = True
            self.marked.append(tile)

    def mark_scouted(self, side: Side, tile: Tile) -> None:
        tile.scouted |= side.bit
        side.scoutings += 1
        self.mark(tile)

    def mark_controlled(self, side: Side, tile: Tile) -> None:
        # P4, A7: only one side controls a tile; the enemy's control drops to scouted.
        self.mark_scouted(side, tile)
        tile.controller = side.index
        self.recount()

    def recount(self) -> None:
        for side in self.sides:
            side.points = count_points(side, self.markers, self.structures)
        self.goals_touched = True

    def note(self, event: i64, side: i64, first: i64, second: i64) -> None:
        log = self.log
        if log is not None:
            log.append((event, side, first, second))
