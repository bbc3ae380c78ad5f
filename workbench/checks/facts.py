"""What can be said of a position, and which of those facts meet or spoil a goal.

A fact is a word and the pieces that it is about. `rules` says how each can come about.
"""

from typing import Any, Literal, assert_never, get_args

from workbench.engine.goals import GoalState

OnTiles = Literal[
    "afoot",  # man
    "aboard",  # man, vehicle
    "parked",  # vehicle
    "at",  # counter: any of those three
    "meets",  # man, vehicle
    "scouted",  # side
    "can",  # side, action: some card can take it there
    "can_in_time",  # side, action
    "in_time",  # counter: the rounds are enough to get there
    "steps",  # counter: a journey of its own can end there
    "lies",  # token
    "uncontrolled",  # side: it does not control the tile
    "clear",  # modifier, piece: it does not touch the piece there
    "passable",  # modifier, counter: it does not close the tile to the counter
]
"""The facts that hold on some tiles, and not on others. With a tile added at its end, one is about that tile."""
ON_TILES = frozenset(get_args(OnTiles))

Given = Literal[
    "spare",  # card: a copy is in the supply
    "boxed",  # card: a copy is in the box
    "awaited",  # counter: it waits for an event
    "offstage",  # man: he waits for his card to be played
    "victim",  # man: he may be hit for the sake of a casualty
    "standing",  # structure
    "open",  # exit
    "in_time",
    "unspent",  # event: it can still fire
    "ready",  # event: its `if` holds
    "lifted",  # modifier: its `while` does not
    "holds",  # goal
    "fails",  # goal
    "always",  # the need of a way that has no other
    "unladen",  # man, modifier: he does not carry its token
]
"""The facts that no rule brings about: whoever reads a position, or judges its goals, says whether they hold."""

Derived = Literal[
    "plays",  # side: it has a card besides the one that it bids
    "card",  # card: a copy is in play
    "bolsters",  # side, squad
    "acts",  # card: its actions can be used
    "awake",  # man: he is ready
    "asleep",  # man: he is suppressed
    "led",  # man, action: another card can move him with it
    "reaches",  # counter, tile
    "beside",  # man, vehicle: they meet somewhere
    "room",  # man, vehicle: a seat that suits him is free
    "seated",  # man, seat
    "free",  # seat
    "riding",  # man, vehicle
    "out",  # man, vehicle: he is not in it
    "drives",  # vehicle, action
    "mobile",  # vehicle
    "damaged",  # vehicle
    "controls",  # side, tile
    "off",  # man, tile: he does not stand in the way of Control there
    "leaves",  # counter, tile
    "demolishes",  # side, structure
    "exposed",  # counter: it is on the board, and not in a vehicle
    "hit",  # counter
    "dead",  # counter
    "hurts",  # side: it inflicts a casualty
    "allowed",  # counter, tile: an open exit there names it
    "cleared",  # man, vehicle, tile: he does not keep it from fleeing there
    "may_leave",  # vehicle, tile, and perhaps a man: a card, or his, can make it flee from there
    "flees",  # counter, tile
    "fled",  # counter
    "gone",  # counter: dead or fled
    "does",  # card, action: it is played for that
    "sets_off",  # event, piece: the piece makes it fire
    "fires",  # event: for one side, from now on
    "fired",  # event: for either side, at any time
    "arrives",  # counter: an event brings it on
    "joins",  # counter: it comes on after set-up, in whatever way
    "carries",  # man, token
    "carried",  # side, token
    "recovered",  # side, token
    "spared",  # modifier, piece: it does not touch the piece
    "near",  # modifier, man, counter: it does not put the counter out of his range
]
Word = OnTiles | Given | Derived
Fact = tuple[Word, *tuple[Any, ...]]


def meeting(state: GoalState, side: object, subject: object, tile: object) -> Fact:
    """The fact that one of a goal's subjects is in its state."""
    match state:
        case GoalState.DEMOLISHED:
            return ("demolishes", side, subject)
        case GoalState.ESCAPED:
            return ("fled", subject)
        case GoalState.ELIMINATED:
            return ("dead", subject)
        case GoalState.ON_TILE:
            return ("reaches", subject, tile)
        case GoalState.CONTROLLED:
            return ("controls", side, subject)
        case GoalState.CARRIED:
            return ("carried", side, subject)
        case GoalState.RECOVERED:
            return ("recovered", side, subject)
        case GoalState.FIRED:
            return ("fired", subject)
        case (
            GoalState.SCORED | GoalState.INFLICTED | GoalState.ENDED | GoalState.LOST
            | GoalState.RAISED | GoalState.BEGUN | GoalState.MET | GoalState.UNMET
        ):  # fmt: skip
            raise ValueError(f"{state} is not asked of subjects one by one.")
    assert_never(state)


def spoiling(state: GoalState, spoiler: object, subject: object) -> Fact:
    """S6: the fact that one of a goal's subjects is no longer among what is left."""
    match state:
        case GoalState.SCORED | GoalState.DEMOLISHED:
            return ("demolishes", spoiler, subject)
        case GoalState.ESCAPED:
            return ("dead", subject)
        case GoalState.ELIMINATED:
            return ("fled", subject)
        case GoalState.ON_TILE:
            return ("gone", subject)
        case (
            GoalState.INFLICTED | GoalState.ENDED | GoalState.LOST | GoalState.CONTROLLED | GoalState.CARRIED
            | GoalState.RECOVERED | GoalState.FIRED | GoalState.RAISED | GoalState.BEGUN | GoalState.MET
            | GoalState.UNMET
        ):  # fmt: skip
            raise ValueError(f"{state} is never lost.")
    assert_never(state)
