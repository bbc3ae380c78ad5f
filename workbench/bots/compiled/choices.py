"""The options of one decision, and drawing lots among them."""

from typing import Final, final

from mypy_extensions import i64

from workbench.bots.compiled.arithmetic import ONE, decay, mix

OUT_OF_THE_QUESTION: Final = 7 * ONE
"""An option this far behind the best is never drawn."""
SLIGHT: Final = ONE // 12


@final
class Choice:
    def __init__(self) -> None:
        self.move: i64 = 0  # or whatever else is being chosen
        self.behind: i64 = 0  # the tactician's own choice, by its rating
        self.score: i64 = 0  # in log odds
        self.share: i64 = 0  # of the credit for a draw: 1 if it was drawn, less its chance


@final
class Choices:
    """It is filled again and again, and allocates nothing."""

    def __init__(self) -> None:
        self.options: list[Choice] = []
        self.room: i64 = 0
        self.count: i64 = 0
        self.rarity: i64 = 0  # how far the options that were drawn scored below the mean draw, summed

    def offer(self, move: i64) -> Choice:
        if self.count == self.room:
            self.options.append(Choice())
            self.room += 1
        option = self.options[self.count]
        option.move = move
        self.count += 1
        return option

    def best(self) -> Choice:
        best = self.options[0]
        for index in range(1, self.count):
            if self.options[index].score > best.score:
                best = self.options[index]
        return best

    def draw(self, luck: i64, sharpness: i64) -> Choice:
        """By the softmax of the scores, times `sharpness`. `luck` is under 2**31."""
        drawn = self.best()
        highest = drawn.score
        total: i64 = 0
        for index in range(self.count):
            option = self.options[index]
            gap = (highest - option.score) * sharpness
            option.share = decay(gap) if gap < OUT_OF_THE_QUESTION else i64(0)
            total += option.share
        left = luck * total >> 31
        mean: i64 = 0
        for index in range(self.count):
            option = self.options[index]
            if option.share:
                if 0 <= left < option.share:
                    drawn = option
                left -= option.share
                option.share = -(option.share * ONE // total)
                mean += option.share * (highest - option.score)
        drawn.share += ONE
        self.rarity += highest - drawn.score + (mean >> 16)
        return drawn

    def pool_slight_shares(self, luck: i64) -> None:
        """One option, by lot, takes the shares of all the unlikely ones. That is the same on average, and less work."""
        holder: Choice | None = None
        pooled: i64 = 0
        for index in range(self.count):
            option = self.options[index]
            chance = -option.share
            if 0 < chance < SLIGHT:
                pooled += chance
                option.share = 0
                if mix(luck, index) % pooled < chance:
                    holder = option
        if holder is not None:
            holder.share = -pooled
