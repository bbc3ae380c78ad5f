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
        self.hit: i64 = 75
        self.hit_per_die: i64 = 19
        self.kill: i64 = 140  # on a counter that a goal needs eliminated
        self.focus: i64 = 210  # more, divided by the hits that it can still take
        self.casualty: i64 = 220
        self.hinder: i64 = 460  # on a soldier whom the enemy's goals need, divided likewise
        self.damage: i64 = 55
        self.suppress: i64 = 45
        # Where to go.
        self.step: i64 = 135
        self.finish: i64 = 110  # more, when the goal is a round away
        self.haste: i64 = 145  # more, when there is only just time for it
        self.stray: i64 = 45  # how readily he hunts instead of serving a lesser goal
        self.close: i64 = 210  # the shots that will profit from a step nearer, in hundredths
        self.risk: i64 = 35
        self.backup: i64 = 50  # a second soldier's interest in another's errand
        self.guard: i64 = 80
        self.act: i64 = 360  # Control or Demolish where it counts
        self.pave: i64 = 55  # scouting a tile that someone is waiting for
        self.fog: i64 = 15
        self.gun: i64 = 9  # for each die that a seat adds
        self.ride: i64 = 125
        # Cards.
        self.draw: i64 = 110
        self.recon: i64 = 80
        self.conceal: i64 = 40
        self.thin: i64 = 130
        self.keep: i64 = 55  # the share of an average card's worth below which one hunkers down
        self.take: i64 = 80  # and above which one is bolstered
        self.bolster: i64 = 150
        self.life: i64 = 60  # a card as a hit that its soldier can take
        self.errand: i64 = 170  # the worth of a card whose soldier has one
        self.sole: i64 = 35  # more, if nobody could take his place
        self.guide: i64 = 75
        self.drive: i64 = 85
        self.leader: i64 = 135
        self.patience: i64 = 2
        self.tempo: i64 = 3  # for each point of initiative bid
        self.rush: i64 = 10  # the same when either side is about to win
