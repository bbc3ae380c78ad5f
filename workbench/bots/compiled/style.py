"""The tactician's weights. They are the same for every scenario.

A score of STEP is about what an ordinary card achieves. Weights that scale something else are percentages. Everything
is an integer, so that every processor plays the same games. The values come from self-play.
"""

from typing import Final, final

from mypy_extensions import i64

STEP: Final = 100
ROUND: Final = 32
"""Time is reckoned in ticks, this many to a round."""
NEVER: Final = 1 << 20
PATIENCE: Final = 2
"""The rounds for which a plan lasts if nothing happens."""
CROWD: Final = 14
"""The most enemies weighed as targets, and the most shooters sought for one, so that large armies stay quick."""


@final
class Style:
    def __init__(self) -> None:
        # What a hit is worth.
        self.hit: i64 = 40  # on anyone
        self.hit_per_die: i64 = 13  # more, for each die of his Attack
        self.kill: i64 = 170  # on a counter that a goal needs eliminated
        self.focus: i64 = 170  # more, divided by the hits that it can still take
        self.casualty: i64 = 280  # more, when a goal counts casualties
        self.hinder: i64 = 500  # on a soldier whom the enemy's goals need, divided likewise
        self.damage: i64 = 80  # to a vehicle
        self.suppress: i64 = 110
        # Where to go.
        self.step: i64 = 135  # on an errand
        self.finish: i64 = 300  # more, when the goal is a round away
        self.haste: i64 = 125  # more, when there is only just time for it
        self.stray: i64 = 45  # how readily he hunts instead of serving a lesser goal
        self.close: i64 = 100  # the shots that will profit from a step nearer, in hundredths
        self.risk: i64 = 25  # a hit that could be suffered, against one dealt
        self.timid: i64 = 65  # more, for a counter that the enemy's goals need gone
        self.backup: i64 = 50  # a second soldier's interest in another's errand
        self.guard: i64 = 45  # a tile that the enemy wants, against one of its own
        self.act: i64 = 300  # Control or Demolish where it counts
        self.scout_ahead: i64 = 35  # scouting a tile that someone is waiting for
        self.fog: i64 = 30  # the cost of gaining one
        self.gun: i64 = 8  # for each die that a seat adds
        self.ride: i64 = 115  # being carried the right way
        # Cards.
        self.draw: i64 = 85  # as a share of an average card
        self.recon: i64 = 125
        self.conceal: i64 = 105
        self.thin: i64 = 135
        self.keep: i64 = 45  # the share of an average card's worth below which one hunkers down
        self.take: i64 = 105  # and above which one is bolstered
        self.bolster: i64 = 85
        self.life: i64 = 145  # a card as a hit that its soldier can take
        self.errand: i64 = 170  # the worth of a card whose soldier has one
        self.sole: i64 = 16  # more, if nobody could take his place
        self.guide: i64 = 75  # of a guide's card, as a share of the need for him
        self.drive: i64 = 60  # and of a driver's
        self.leader: i64 = 175  # of a leader's card
        self.slack: i64 = 40  # the worth left to an errand that is soon done
        self.last: i64 = 18  # a soldier's last card
        # Bids.
        self.tempo: i64 = 21  # going first
        self.rush: i64 = 230  # more, when either side is about to win
        self.first: i64 = 40  # more, for the cards in hand that casualties could take
        self.there: i64 = 200  # a card whose soldier stands where his errand is
        self.spare_fog: i64 = 70  # a Fog that Recon could remove
