"""What a veteran learns: whole numbers, each found by hashing a feature of the game."""

from typing import Final, final

from mypy_extensions import i64

from workbench.bots.compiled.arithmetic import LOW_31, ONE

SLOTS: Final = 1 << 18
FULL: Final = 256
"""How much of a feature there is, when it is simply present."""
LARGEST: Final = 1 << 24
"""No weight or gradient goes past this, nor a sum of squares past the next, so that all stays below 2**63."""
LARGEST_SQUARE: Final = 1 << 54
ENTRY: Final = 12
"""The bytes of a packed weight: its slot, value and root, each in four, lowest first."""
MOST_COPIES: Final = 2
"""The critic soon settles, so adding up more of its copies' changes than this would overshoot."""


@final
class Weight:
    def __init__(self, slot: i64) -> None:
        self.value: i64 = 0
        self.gradient: i64 = 0  # since the last step
        self.waiting = False  # whether it is listed for the next step, or the next merge
        self.changed = False  # since it was unpacked
        self.slot = slot
        self.square: i64 = 0  # the sum of its squared gradients
        self.root: i64 = 0  # of that, by which its steps shrink
        self.copies: i64 = 0  # that have changed it, while merging
        self.remembered: i64 = 0  # the sum of its values, for their average


def slot_of(kind: i64, first: i64, second: i64, third: i64) -> i64:
    """Each number is under 2**31."""
    x = kind * 0x2C1B3C6D + first * 0x297A2D39 + second * 0x3BD1E995 + third * 0x25D9F3B5
    return ((x ^ x >> 29) & LOW_31) * 0x2545F491 >> 24 & SLOTS - 1


def joined(first: i64, second: i64) -> i64:
    """One number under 2**30 that stands for two under 2**31."""
    return (first * 0x2F0B4C47 + second * 0x1B873593 + 0x632BE5AB) >> 14 & 0x3FFFFFFF


def _number(packed: bytes, at: i64) -> i64:
    value = i64(packed[at]) | i64(packed[at + 1]) << 8 | i64(packed[at + 2]) << 16 | i64(packed[at + 3]) << 24
    return value - (value >> 31 << 32)


def _within(value: i64) -> i64:
    return max(-LARGEST, min(LARGEST, value))


def _slot(weight: Weight) -> int:
    return weight.slot


@final
class Weights:
    """Slots that were never taught share one weight of nothing, so its size follows what has been met in play."""

    def __init__(self) -> None:
        self.nothing = Weight(-1)
        self.slots = [self.nothing] * SLOTS
        self.taught: list[Weight] = []
        self.waiting: list[Weight] = []

    def own(self, slot: i64) -> Weight:
        weight = self.slots[slot]
        if weight is self.nothing:
            weight = self.slots[slot] = Weight(slot)
            self.taught.append(weight)
        return weight

    def unpack(self, packed: bytes) -> None:
        for weight in self.taught:
            weight.value = weight.root = weight.square = 0
            weight.changed = False
        for at in range(i64(0), i64(len(packed)), ENTRY):
            weight = self.own(_number(packed, at) & SLOTS - 1)
            weight.value = _within(_number(packed, at + 4))
            weight.root = _number(packed, at + 8) & 0xFFFFFFF
            weight.square = weight.root * weight.root

    def numbers(self, only_changed: bool) -> list[i64]:
        """Slot, value and root of each weight, for packing."""
        numbers: list[i64] = []
        for weight in self.taught:
            if weight.changed if only_changed else weight.root > 0:
                numbers.append(weight.slot)
                numbers.append(weight.value)
                numbers.append(weight.root)
        return numbers

    def step(self, rate: i64, floor: i64, memory: i64) -> None:
        """Adagrad: each weight follows its gradient, by less the more it has been pushed about in 2**memory steps."""
        for weight in self.waiting:
            gradient = _within(weight.gradient)
            weight.square = min(LARGEST_SQUARE, weight.square - (weight.square >> memory) + gradient * gradient)
            # One step of Newton's method is enough, as the root was right a moment ago.
            root = max(weight.root, max(gradient, -gradient)) + 1
            root = weight.root = root + weight.square // root >> 1
            weight.value = _within(weight.value + rate * gradient // (root + floor))
            weight.gradient = 0
            weight.waiting, weight.changed = False, True
        self.waiting = []

    def gather(self, changes: bytes) -> None:
        """Take in what one of several copies has learnt, as the gradient that its steps came from."""
        for at in range(i64(0), i64(len(changes)), ENTRY):
            weight = self.own(_number(changes, at))
            root = _number(changes, at + 8)
            if not weight.copies:
                self.waiting.append(weight)
            weight.copies += 1
            weight.gradient += (_number(changes, at + 4) - weight.value) * (root + weight.root + ONE // 2)
            weight.square += root * root - weight.root * weight.root

    def merge(self, most: i64) -> None:
        """Take the step that the copies' gradients make together, counting at most so many copies' worth."""
        for weight in self.waiting:
            square = max(weight.root * weight.root // 4, min(LARGEST_SQUARE, weight.square))
            root = max(weight.root, ONE)
            for _ in range(6):
                root = (root + square // root >> 1) + 1
            change = weight.gradient // (root + weight.root + ONE // 2)
            weight.value = _within(weight.value + change * min(most, weight.copies) // weight.copies)
            weight.root, weight.square = root, root * root
            weight.gradient = weight.copies = 0
        self.waiting = []


@final
class Knowledge:
    def __init__(self) -> None:
        self.judgement = Weights()  # of moves
        self.critic = Weights()  # of positions, draws and hits
        self.remembered: i64 = 0

    def unpack(self, judgement: bytes, critic: bytes) -> None:
        self.judgement.unpack(judgement)
        self.critic.unpack(critic)

    def gather(self, judgement: bytes, critic: bytes) -> None:
        self.judgement.gather(judgement)
        self.critic.gather(critic)

    def merge(self) -> None:
        self.judgement.merge(SLOTS)
        self.critic.merge(MOST_COPIES)

    def remember(self) -> None:
        """Count the present values towards `average`."""
        self.remembered += 1
        for weight in self.judgement.taught + self.critic.taught:
            weight.remembered += weight.value

    def average(self) -> None:
        for weight in self.judgement.taught + self.critic.taught:
            weight.value = (2 * weight.remembered + self.remembered) // (2 * self.remembered)

    def sort(self) -> None:
        """Workers meet the weights in different orders, which must leave no trace."""
        self.judgement.taught.sort(key=_slot)
        self.critic.taught.sort(key=_slot)


@final
class Credit:
    def __init__(self, weight: Weight) -> None:
        self.weight = weight
        self.amount: i64 = 0


@final
class Scales:
    """Adds up the weights of features. While `share` is not 0 it marks them too, to be taught after the game.

    A feature is four numbers. The first only tells one kind from another: each line that adds one has its own.
    """

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.slots = weights.slots
        self.total: i64 = 0
        self.share: i64 = 0  # out of ONE
        self.marks: list[Credit] = []  # used again from game to game
        self.room: i64 = 0
        self.count: i64 = 0

    def use(self, weights: Weights) -> None:
        self.weights = weights
        self.slots = weights.slots

    def add(self, kind: i64, first: i64, second: i64, third: i64) -> None:
        slot = slot_of(kind, first, second, third)
        self.total += self.slots[slot].value
        if self.share:
            self._mark(slot, self.share)

    def add_some(self, amount: i64, kind: i64, first: i64, second: i64, third: i64) -> None:
        """A feature of which there is `amount`, out of FULL."""
        slot = slot_of(kind, first, second, third)
        self.total += self.slots[slot].value * amount >> 8
        if self.share:
            self._mark(slot, self.share * amount >> 8)

    def _mark(self, slot: i64, amount: i64) -> None:
        weight = self.weights.own(slot)
        if self.count == self.room:
            self.marks.append(Credit(weight))
            self.room += 1
        mark = self.marks[self.count]
        mark.weight = weight
        mark.amount = amount
        self.count += 1

    def teach(self, start: i64, end: i64, error: i64) -> None:
        """Push the weights that were marked from `start` up to `end`."""
        for index in range(start, end):
            mark = self.marks[index]
            weight = mark.weight
            weight.gradient += error * mark.amount + (ONE >> 1) >> 16
            if not weight.waiting:
                weight.waiting = True
                self.weights.waiting.append(weight)
