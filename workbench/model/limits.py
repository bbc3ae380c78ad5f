"""The largest values that a file may hold. `docs/limits.md` states them for users."""

from workbench.engine.influence import LONGEST_ROUTE

FORMAT = 1
FILE_BYTES = 5_000_000
VALUES = 200_000
"""The keys, values and sections of a file, with its aliases written out."""
NESTING = 32
EXTENDS = 10
PROBLEMS = 100
"""How many of a file's mistakes are listed."""
TILES = 5_000
COORDINATE = 100_000
ENTRIES = 200
"""Of any other table or list: a side's cards, structures, exits, victory entries, events..."""
EFFECTS = 50
"""Of one event."""
GOAL_DEPTH = 8
"""Goals within goals, through `not`, `enemy` and `any`."""
GOAL_PARTS = 200
"""All the goals within one."""
SEATS = 20
LANGUAGES = 20
COUNT = 999
"""Copies of a card, points, cover, defence, damage..."""
ACTION_VALUE = 20
ROUTE_LENGTH = LONGEST_ROUTE
"""Of Scout and Navigate, whose routes multiply."""
ROUNDS = 1_000
ID_LENGTH = 64
TEXT_LENGTH = 20_000
ANSWERS = 10
"""Of one game."""
ANSWER_LENGTH = 2_000
RETURNED_LENGTH = 1_000_000
"""Of a game that is sent back, with its scenario."""
CODES = 1_000
"""In one text."""
MOVES = 50_000
CHANCES = 50_000
"""The draws of a side, or the dice, in a record."""
