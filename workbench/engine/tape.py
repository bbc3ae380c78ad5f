"""The one list of what changes in play serves both to save it and to put it back."""

from typing import final

from mypy_extensions import i64


@final
class Tape:
    """A `keep` method passes each of an object's changing values through it, as in `self.x = tape.keep(self.x)`."""

    def __init__(self, values: list[i64], playing: bool) -> None:
        self.values = values
        self.playing = playing
        self.at: i64 = 0

    def keep(self, value: i64) -> i64:
        """Records the value and gives it back or, while `playing`, gives the one that was recorded in its place."""
        if self.playing:
            self.at += 1
            return self.values[self.at - 1]
        self.values.append(value)
        return value
