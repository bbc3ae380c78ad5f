"""What is kept of a game: one small row. Its seed, and so the whole game, follows from its number."""

import hashlib
import struct
from collections.abc import Iterator
from typing import NamedTuple

from workbench.engine.chance import SEED_RANGE


class Row(NamedTuple):
    """Sides are 0 and 1, in the order of the scenario."""

    game: int
    winner: int
    """NONE for a draw."""
    goal: int
    """The winner's victory entry, or NONE at the round limit."""
    rounds: int
    decisions: int
    lead_changes: int


ROW = struct.Struct("<IbhHIH")
WINNER_AT = struct.calcsize("<I")


def derived_seed(seed: int, purpose: str) -> int:
    return int.from_bytes(hashlib.sha256(f"{purpose} {seed}".encode()).digest()[:8]) % SEED_RANGE


def game_seeds(seed: int, games: range) -> Iterator[int]:
    """A game's seed depends on its number and on the batch's seed, and on nothing else."""
    base = derived_seed(seed, "games")
    return ((base + game * 0x1E3779B97F4A7C15) % SEED_RANGE for game in games)
