"""The tactician's weights. They are the same for every scenario.

A score of STEP is one card's worth of progress towards the side's nearest goal. Weights that scale something else are
percentages. Everything is an integer, so that every processor plays the same games.
"""

from typing import Final, final

from mypy_extensions import i64

STEP: Final = 100
ROUND: Final = 32
"""Time is reckoned in ticks, this many to a round."""
NEVER: Final = 1 << 20


@final
class Style:
    def __init__(self) -> None:
        # What a hit is worth.
        self.hit: i64 = 90
        self.hit_per_die: i64 = 20
        self.kill: i64 = 200  # on a counter that a goal needs eliminated
        self.focus: i64 = 200  # more, divided by the hits that it can still take
        self.casualty: i64 = 200
        self.hinder: i64 = 400  # on a soldier whom the enemy's goals need, divided likewise
        self.damage: i64 = 40
        self.suppress: i64 = 45
        # Where to go.
        self.close: i64 = 450  # the shots that will profit from a step nearer, in hundredths
        self.risk: i64 = 40
        self.backup: i64 = 60  # a second soldier's interest in another's errand
        self.guard: i64 = 70
        self.act: i64 = 450  # Control or Demolish where it counts
        self.pave: i64 = 70  # scouting a tile that someone is waiting for
        self.fog: i64 = 15
        self.gun: i64 = 10  # for each die that a seat adds
        self.ride: i64 = 130
        # Cards.
        self.draw: i64 = 120
        self.recon: i64 = 70
        self.conceal: i64 = 35
        self.thin: i64 = 100
        self.keep: i64 = 70  # the share of an average card's worth below which one hunkers down
        self.take: i64 = 80  # and above which one is bolstered
        self.bolster: i64 = 150
        self.life: i64 = 40  # a card as a hit that its soldier can take
        self.errand: i64 = 130  # the worth of a card whose soldier has one
        self.tempo: i64 = 3  # for each point of initiative bid
        self.rush: i64 = 12  # the same when either side is about to win
