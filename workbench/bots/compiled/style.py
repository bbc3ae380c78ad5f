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
        self.hit: i64 = 40
        self.hit_per_die: i64 = 14
        self.kill: i64 = 185  # on a counter that a goal needs eliminated
        self.focus: i64 = 220  # more, divided by the hits that it can still take
        self.casualty: i64 = 350
        self.hinder: i64 = 540  # on a soldier whom the enemy's goals need, divided likewise
        self.damage: i64 = 75
        self.suppress: i64 = 80
        # Where to go.
        self.step: i64 = 110
        self.finish: i64 = 210  # more, when the goal is a round away
        self.haste: i64 = 110  # more, when there is only just time for it
        self.stray: i64 = 45  # how readily he hunts instead of serving a lesser goal
        self.close: i64 = 155  # the shots that will profit from a step nearer, in hundredths
        self.risk: i64 = 26
        self.timid: i64 = 60  # more, for a counter that the enemy's goals need gone
        self.backup: i64 = 60  # a second soldier's interest in another's errand
        self.guard: i64 = 55
        self.act: i64 = 310  # Control or Demolish where it counts
        self.pave: i64 = 45  # scouting a tile that someone is waiting for
        self.fog: i64 = 27
        self.gun: i64 = 7  # for each die that a seat adds
        self.ride: i64 = 125
        # Cards.
        self.draw: i64 = 105
        self.recon: i64 = 180
        self.conceal: i64 = 110
        self.thin: i64 = 155
        self.keep: i64 = 65  # the share of an average card's worth below which one hunkers down
        self.take: i64 = 85  # and above which one is bolstered
        self.bolster: i64 = 110
        self.life: i64 = 125  # a card as a hit that its soldier can take
        self.errand: i64 = 140  # the worth of a card whose soldier has one
        self.sole: i64 = 18  # more, if nobody could take his place
        self.guide: i64 = 90
        self.drive: i64 = 60
        self.leader: i64 = 180
        self.patience: i64 = 2
        self.slack: i64 = 40  # the worth left to an errand that is soon done
        self.last: i64 = 15
        # Bids.
        self.tempo: i64 = 20  # going first
        self.rush: i64 = 150  # more, when either side is about to win
        self.first: i64 = 40  # more, for the cards in hand that casualties could take
        self.there: i64 = 200  # a card whose soldier stands where his errand is
        self.spare_fog: i64 = 60  # a Fog that Recon could remove
