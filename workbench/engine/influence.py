"""What modifiers come to, added up: M1 to M7. `modifiers` says whom they touch."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from workbench.engine.layout import ChangesSpec

UNLIMITED: Final = 1 << 20
LONGEST_ROUTE: Final = 4

# What a tile is to the counter that moves.
OPEN: Final = 0
HALT: Final = 1
CLOSED: Final = 2


@final
class Influence:
    """The sum of some modifiers. Each sum is worked out once, and then reached from `plus`."""

    def __init__(self, changes: list[ChangesSpec], tiles: i64) -> None:
        self.changes = changes
        self.tiles = tiles
        self.defence: i64 = sum([each.defence for each in changes])
        self.protected: bool = any(each.protected for each in changes)
        self.max_range: i64 = min([UNLIMITED, *[each.max_range for each in changes if each.max_range >= 0]])
        self.forbidden: list[int] = [verb for each in changes for verb in each.forbid]
        self.amounts: list[tuple[int, int]] = [change for each in changes for change in each.actions]
        self.alters_actions: bool = bool(self.forbidden or self.amounts)
        self.hinders: bool = any(each.halt or each.closed for each in changes)
        self.ground: list[i64] = [OPEN] * (int(tiles) if self.hinders else 0)
        for each in changes:
            for tile in each.halt:
                self.ground[tile] = max(self.ground[tile], HALT)
            for tile in each.closed:
                self.ground[tile] = CLOSED
        self.sums: dict[int, Influence] = {}

    def plus(self, modifier: i64, changes: ChangesSpec) -> Influence:
        found = self.sums.get(modifier)
        if found is None:
            found = self.sums[modifier] = Influence([*self.changes, changes], self.tiles)
        return found

    def forbids(self, verb: i64) -> bool:
        return self.alters_actions and int(verb) in self.forbidden

    def amount(self, verb: i64) -> i64:
        return sum([amount for changed, amount in self.amounts if changed == verb])

    def closes(self, tile: i64) -> bool:
        return self.hinders and self.ground[tile] == CLOSED

    def halts_on(self, tile: i64) -> bool:
        return self.hinders and self.ground[tile] == HALT


UNTOUCHED: Final = Influence([], 0)
