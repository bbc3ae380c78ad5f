"""The tactician's weights. They are the same for every scenario.

A score of STEP is about what an ordinary card achieves. Weights that scale something else are percentages. Everything
is an integer, so that every processor plays the same games. The values come from self-play.
"""

from typing import Final

STEP: Final = 100
ROUND: Final = 32
"""Time is reckoned in ticks, this many to a round."""
NEVER: Final = 1 << 20
PATIENCE: Final = 2
"""The rounds for which a plan lasts if nothing happens."""
CROWD: Final = 14
"""The most enemies weighed as targets, and the most shooters sought for one, so that large armies stay quick."""
OTHERS_DOING: Final = 5 * ROUND
"""The time allowed for something that only the enemy can bring about."""

# What a hit is worth.
HIT: Final = 40  # on anyone
HIT_PER_DIE: Final = 13  # more, for each die of his Attack
KILL: Final = 170  # on a counter that a goal needs eliminated
FOCUS: Final = 170  # more, divided by the hits that it can still take
CASUALTY: Final = 280  # more, when a goal counts casualties
HINDER: Final = 500  # on a soldier whom the enemy's goals need, divided likewise
DAMAGE: Final = 80  # to a vehicle
SUPPRESS: Final = 110
# Where to go.
ERRAND_STEP: Final = 135  # on an errand
FINISH: Final = 300  # more, when the goal is a round away
HASTE: Final = 125  # more, when there is only just time for it
STRAY: Final = 45  # how readily he hunts instead of serving a lesser goal
CLOSE: Final = 100  # the shots that will profit from a step nearer, in hundredths
RISK: Final = 25  # a hit that could be suffered, against one dealt
TIMID: Final = 65  # more, for a counter that the enemy's goals need gone
BACKUP: Final = 50  # a second soldier's interest in another's errand
GUARD: Final = 45  # a tile that the enemy wants, against one of its own
ACT: Final = 300  # Control or Demolish where it counts
SCOUT_AHEAD: Final = 35  # scouting a tile that someone is waiting for
FOG: Final = 30  # the cost of gaining one
GUN: Final = 8  # for each die that a seat adds
RIDE: Final = 115  # being carried the right way
# Cards.
DRAW: Final = 85  # as a share of an average card
RECON: Final = 125
CONCEAL: Final = 105
THIN: Final = 135
KEEP: Final = 45  # the share of an average card's worth below which one hunkers down
TAKE: Final = 105  # and above which one is bolstered
BOLSTER: Final = 85
LIFE: Final = 145  # a card as a hit that its soldier can take
ERRAND: Final = 170  # the worth of a card whose soldier has one
SOLE: Final = 16  # more, if nobody could take his place
GUIDE: Final = 75  # of a guide's card, as a share of the need for him
DRIVE: Final = 60  # and of a driver's
LEADER: Final = 175  # of a leader's card
SLACK: Final = 40  # the worth left to an errand that is soon done
LAST: Final = 18  # a soldier's last card
# Special rules. These values were set by reading games.
VICTORY: Final = 700  # shared among the events, steps and points that a victory waits for
ARRIVAL: Final = 350  # of a counter
NEW_CARD: Final = 45
KNACK: Final = 30  # each point of an action that a modifier gives to a card, or takes from it
SHIELD: Final = 20  # and each point of defence
CHORE: Final = 35  # the weight of an errand that serves no goal, as a share of what it brings
HEAVIEST_CHORE: Final = 85
# Bids.
TEMPO: Final = 21  # going first
RUSH: Final = 230  # more, when either side is about to win
FIRST: Final = 40  # more, for the cards in hand that casualties could take
THERE: Final = 200  # a card whose soldier stands where his errand is
SPARE_FOG: Final = 70  # a Fog that Recon could remove
