"""The nodes of the search: what its player may know at a decision, and the moves worth trying there."""

from typing import Final, final

from mypy_extensions import i64

from workbench.bots.compiled.tactician import Tactician
from workbench.engine import codes as c
from workbench.engine.legal import legal_moves
from workbench.engine.moves import card_of, verb_of

WIN: Final = 1000
OF_A_KIND: Final = 3
"""The most moves tried of one card with one verb."""


def square_root(number: i64) -> i64:
    root: i64 = 0
    bit: i64 = 1 << 30
    while bit:
        if (root + bit) * (root + bit) <= number:
            root += bit
        bit >>= 1
    return root


@final
class Branch:
    def __init__(self, move: i64, rating: i64) -> None:
        self.move = move
        self.rating = rating  # the tactician's
        self.visits: i64 = 0
        self.total: i64 = 0


def branches(tactician: Tactician, luck: i64, most: i64) -> list[Branch]:
    """The tactician's own move, then the best of each other kind, then the second best, and so on.

    The order in which cards are played seldom matters, so other cards than its own get one move each.
    """
    own = tactician.choose(luck)
    one_card = tactician.state.phase == c.PLAYING and own != c.END
    rest = [Branch(move, tactician.rate(move)) for move in legal_moves(tactician.state) if move != own]
    rest.sort(key=_lowness)
    seen: dict[int, int] = {}
    tiers: list[list[Branch]] = [[Branch(own, 0)], [], [], []]
    for branch in rest:
        move = branch.move
        aside = one_card and card_of(move) != card_of(own)
        kind = card_of(move) << 5 | (i64(c.END) if aside else verb_of(move))
        tier = seen[kind] = seen.get(kind, 0) + 1
        if tier == 1 or (tier <= OF_A_KIND and not aside):
            tiers[tier].append(branch)
    return [branch for each in tiers for branch in each][:most]


def _lowness(branch: Branch) -> int:
    return -branch.rating


@final
class Node:
    """Until it has been met often enough to be given branches, the tactician moves for it."""

    def __init__(self) -> None:
        self.visits: i64 = 0
        self.branches: list[Branch] = []

    def select(self) -> Branch:
        """PUCT, with most of the prior on the tactician's move. A branch starts from that move's mean."""
        best = first = self.branches[0]
        usual = (first.total + WIN // 2) // (first.visits + 1)
        curiosity = square_root(self.visits * WIN * WIN)
        highest: i64 = -1
        for branch in self.branches:
            prior: i64 = 60 if branch is first else 6
            score = (branch.total + 4 * usual) // (branch.visits + 4) + curiosity * prior // (100 * branch.visits + 100)
            if score > highest:
                best, highest = branch, score
        return best
