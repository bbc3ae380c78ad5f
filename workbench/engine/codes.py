"""The numbers that stand for verbs, phases, statuses and what is logged. mypyc inlines them."""

from typing import Final

NONE: Final = -1

# The verbs that other code asks for by name. `verbs` describes them all; the order means nothing.
MOVE: Final = 0
SCOUT: Final = 1
STALK: Final = 2
MANEUVER: Final = 3
DRIVE: Final = 4
NAVIGATE: Final = 5
CONTROL: Final = 6
BOLSTER: Final = 7
COMMAND: Final = 8
INSPIRE: Final = 9
RECON: Final = 10
CONCEAL: Final = 11
REPAIR: Final = 12
ATTACK: Final = 13
SUPPRESS: Final = 14
STRAFE: Final = 15
ANTITANK: Final = 16
DEMOLISH: Final = 17
FLEE: Final = 18
HUNKER: Final = 19
RALLY: Final = 20
BOARD: Final = 21
DISMOUNT: Final = 22
ENTER: Final = 23
BID: Final = 24
TAKE: Final = 25
ASSIGN: Final = 26
DONE: Final = 27
END: Final = 28
RESIGN: Final = 29
PICKUP: Final = 30
USE: Final = 31
PLACE: Final = 32

# Phases: what the side to move is being asked.
BIDDING: Final = 0
PLAYING: Final = 1
FOLLOWING: Final = 2  # a card has boarded, dismounted or entered, and may now act
TAKING: Final = 3  # the cards of a Bolster or an Inspire
ASSIGNING: Final = 4  # who in a hit vehicle suffers
OVER: Final = 5
PLACING: Final = 6  # D3: where a counter starts

# Statuses of a counter. Those up to SUPPRESSED are on the board, and those up to WAITING remain in the game.
READY: Final = 0
SUPPRESSED: Final = 1
WAITING: Final = 2
ELIMINATED: Final = 3
ESCAPED: Final = 4
UNPLACED: Final = 5  # a soldier whose cards the scenario uses without his counter
COUNTERLESS: Final = 6  # leaders, aircraft and Fog

# When a counter arrives, if not at the start of a numbered round.
AT_SETUP: Final = 0
ON_PLAY: Final = -1
ON_EVENT: Final = -2
BY_CHOICE: Final = -3  # D3: at set-up, where its side says

# Statuses of a token.
LYING: Final = 0
CARRIED: Final = 1
RECOVERED: Final = 2

# What brings an event up.
AS_SOON_AS: Final = 0
AT_ROUND_START: Final = 1
AT_ROUND_END: Final = 2
ON_ENTERING: Final = 3
ON_ACTION: Final = 4
ON_USE: Final = 5
TRIGGERS: Final = 6  # how many there are

# Whom an effect is aimed at.
LISTED: Final = 0
IT: Final = 1
ON_TILES: Final = 2

# The piles that a casualty is taken from, by their places in `game.tables.PILES`.
DECK: Final = 0
HAND: Final = 1
PLAYED: Final = 2
DISCARD: Final = 3

# Who may enter a tile. A mover may enter a tile whose access is at most its own reach.
WHEELED: Final = 0
TRACKED: Final = 1
FOOT: Final = 2

# Where a shooter must be for a tile's low cover to apply.
SAME_TERRAIN: Final = 0
SAME_TILE: Final = 1

# Where a shot's target may be.
IN_RANGE: Final = 0
ANYWHERE: Final = 1
OWN_TILE: Final = 2

# Why a game ended.
BY_GOAL: Final = 0
BY_LIMIT: Final = 1
BY_RESIGNING: Final = 2
BY_UMPIRE: Final = 3

# Who wins at the round limit, if not a side or NONE.
MORE_POINTS: Final = 2

# What happens, which `State.note` logs as (code, side, first, second).
ROUND_BEGAN: Final = 0  # the holder; the round
ARRIVED: Final = 1  # the piece; the tile
DREW: Final = 2  # the card
RESHUFFLED: Final = 3
BID_SHOWN: Final = 4  # the card, or NONE
INITIATIVE_WON: Final = 5
FOG_GAINED: Final = 6  # how many
DIE_ROLLED: Final = 7  # the face
SHOT_RESOLVED: Final = 8  # the total defence; 1 for a hit
CASUALTY_TAKEN: Final = 9  # the soldier; the pile that paid, or NONE when his counter left
GOT_SUPPRESSED: Final = 10  # the soldier
DAMAGED: Final = 11  # the vehicle; its damage now
STRUCTURE_FELL: Final = 12  # the structure
FLED: Final = 13  # the piece
EVENT_ROLLED: Final = 14  # the event; the face, which was logged as a die just before
EVENT_FIRED: Final = 15  # the event; the piece that is `it`, or NONE
EVENT_HIT: Final = 16  # the target's side; the target; its defence. The dice were logged just before
EVENT_MISSED: Final = 17
CARDS_GAINED: Final = 18  # the card; how many
POINTS_GAINED: Final = 19  # how many
TRACK_MOVED: Final = 20  # the track; its value now
TILE_SCOUTED: Final = 21  # by an event: the tile
RALLIED: Final = 22  # by an event: the soldier
TOKEN_DROPPED: Final = 23  # the token; the tile
TOKEN_RECOVERED: Final = 24  # the token
