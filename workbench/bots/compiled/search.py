"""Information-set Monte Carlo tree search, with tacticians to play the games out.

Each iteration deals the enemy's hidden cards afresh, follows the tree through the player's own decisions of this round,
and plays on to the end. At the root, the moves meet the same deals and dice, and the worse half is dropped in turn
(sequential halving), which tells them apart with far fewer games.
"""

from typing import Final, final

from mypy_extensions import i64

from workbench.bots.compiled.player import mix
from workbench.bots.compiled.secrets import Veil, redeal
from workbench.bots.compiled.tactician import Tactician
from workbench.bots.compiled.tree import WIN, Branch, Node, branches, square_root
from workbench.engine import codes as c
from workbench.engine import saving
from workbench.engine.building import build
from workbench.engine.moves import verb_of
from workbench.engine.playing import play
from workbench.engine.state import State

ROOT_WIDTH: Final = 12
NODE_WIDTH: Final = 5
RIPE: Final = 24
"""The visits after which a node gets branches."""
HORIZON: Final = 40
"""A game that lasts this many more rounds is scored as a draw."""
STRETCH: Final = 400
"""The moves played out between two returns to Python."""
TRUST: Final = 40
"""The lead that a rival needs over the tactician's move, as a percentage of the square root of their games."""
HURRY: Final = 4
"""What each round takes off a win, and adds to a loss."""


@final
class Search:
    """Call `begin`, then `think` until it returns False, then `best`."""

    def __init__(self, real: State, side: i64, budget: i64) -> None:
        self.real = real
        self.side = side
        self.budget = budget
        self.state = state = build(real.layout)
        self.tacticians = [Tactician(state, 0), Tactician(state, 1)]
        self.veil = Veil(state.sides[1 - side])
        self.position: list[i64] = []
        self.seed: i64 = 0
        self.nodes: dict[tuple[int, ...], Node] = {}
        self.alive: list[Branch] = []  # the root's branches still in the running, the tactician's first
        self.quota: i64 = 0  # the visits that each must have before the next halving
        self.iterations: i64 = 0
        self.played: i64 = 0

    def begin(self, seed: i64, decision: i64) -> None:
        state = self.state
        self.seed = mix(mix(seed, self.side), decision)
        saving.restore(state, saving.dump(self.real))
        for side in state.sides:
            for card in side.cards:
                card.banned = self.real.sides[side.index].cards[card.piece].banned
        # From here on, the search holds nothing that its player may not know.
        state.chance.restart(self.seed)
        redeal(state.sides[1 - self.side], state.chance.generator)
        self.position = saving.dump(state)
        tactician = self.tacticians[self.side]
        tactician.begin(seed)
        self.alive = branches(tactician, self.seed, max(1, min(ROOT_WIDTH, square_root(self.budget // 2))))
        self.nodes = {}
        self.iterations = self.quota = 0
        self._set_quota()

    def _set_quota(self) -> None:
        """Share what is left of the budget among the halvings to come."""
        count: i64 = len(self.alive)
        stages: i64 = 1
        while 1 << stages < count:
            stages += 1
        self.quota += (self.budget - self.iterations) // (stages * count)

    def think(self) -> bool:
        """Search for a moment, and say whether there is more to do."""
        self.played = 0
        while len(self.alive) > 1:
            if self.played >= STRETCH:
                return True
            behind = self.alive[0]
            for branch in self.alive:
                if branch.visits < behind.visits:
                    behind = branch
            if behind.visits < self.quota:
                self._iterate(behind)
            else:
                self._halve()
        return False

    def best(self) -> i64:
        return self.alive[0].move

    def _halve(self) -> None:
        usual, rivals = self.alive[0], sorted(self.alive[1:], key=_shortfall)
        if len(rivals) > 1:
            self.alive = [usual, *rivals[: (len(rivals) + 2) // 2 - 1]]
            self._set_quota()
        else:
            # The tactician's move stands unless its rival has done better by more than luck would readily explain.
            margin = square_root(usual.visits * WIN * WIN) * TRUST // 100
            self.alive = rivals if rivals[0].total > usual.total + margin else [usual]

    def _iterate(self, root: Branch) -> None:
        state = self.state
        sample = mix(self.seed, root.visits)
        self._deal(sample)
        start = state.round
        path = [root]
        move = root.move
        in_tree = True
        while True:
            if verb_of(move) == c.END:
                # Each turn has chance of its own, so that rival lines of play keep meeting the same luck.
                state.chance.generator.seed(sample << 12 | 2 * state.round + i64(state.second_turn))
            play(state, move)
            self.played += 1
            if state.phase == c.OVER or state.round > start + HORIZON:
                break
            luck = mix(sample, state.round)
            branch: Branch | None = None
            if in_tree and state.to_move == self.side:
                branch = self._descend(luck) if state.round == start else None
                in_tree = branch is not None
            if branch is None:
                move = self.tacticians[state.to_move].choose(luck)
            else:
                path.append(branch)
                move = branch.move
        reward = self._reward(state.round - start)
        for each in path:
            each.visits += 1
            each.total += reward
        self.iterations += 1

    def _deal(self, sample: i64) -> None:
        state = self.state
        enemy = state.sides[1 - self.side]
        saving.restore(state, self.position)
        state.chance.restart(sample)
        redeal(enemy, state.chance.generator)
        for tactician in self.tacticians:
            tactician.begin(sample)
        if enemy.bid != c.NONE:
            # They bid what a tactician would from this hand.
            enemy.bid, state.to_move = c.NONE, enemy.index
            play(state, self.tacticians[enemy.index].choose(sample))

    def _descend(self, luck: i64) -> Branch | None:
        """The branch to follow from what the player now knows, or None where the tree ends."""
        self.veil.lower()
        known = tuple(saving.dump(self.state))
        self.veil.lift()
        node = self.nodes.get(known)
        if node is None:
            node = self.nodes[known] = Node()
        node.visits += 1
        if node.visits < RIPE:
            return None
        if not node.branches:
            node.branches = branches(self.tacticians[self.side], luck, NODE_WIDTH)
        return node.select()

    def _reward(self, rounds: i64) -> i64:
        winner = self.state.winner
        if winner == c.NONE:
            return WIN // 2
        return WIN - HURRY * rounds if winner == self.side else HURRY * rounds


def _shortfall(branch: Branch) -> int:
    return -branch.total
