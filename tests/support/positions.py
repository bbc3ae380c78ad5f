"""Small positions for testing one rule at a time."""

import pytest

import workbench as wb
from tests.support import CASES

ROSTER = wb.load_roster(CASES / "roster.yaml")
FILLER = ["fog"] * 4


def row(*terrains):
    """Tiles a, b, c... in a line. Each is a terrain's id, or the fields of a tile."""
    fields = ({"terrain": each} if isinstance(each, str) else each for each in terrains)
    return {"abcdefghij"[index]: {"at": [index, 0], **each} for index, each in enumerate(fields)}


def roster_with(side, *, cards=(), vehicles=()):
    army = ROSTER.sides[side]
    army = army.replace(cards=army.cards | dict(cards), vehicles=army.vehicles | dict(vehicles))
    return ROSTER.replace(sides=ROSTER.sides | {side: army})


def scenario(lrdg=(), italy=(), **fields):
    """Five desert tiles in a row, unless `fields` say otherwise. Neither side has a goal unless given one."""
    defaults = {"roster": ROSTER, "tiles": row(*["desert"] * 5), "sides": {"lrdg": dict(lrdg), "italy": dict(italy)}}
    return wb.Scenario(**(defaults | fields))


def turn(lrdg=(), italy=(), *, first="lrdg", dice=(), draws=(), **fields):
    """A game at the start of `first`'s turn in round 1, after both sides have bid Fog.

    Each side's `hand` is a list of up to three cards, made up with Fog; its `deck` is what is left to draw after that.
    """
    sides, dealt = {"lrdg": dict(lrdg), "italy": dict(italy)}, {}
    for name, side in sides.items():
        hand = [*side.pop("hand", ()), *FILLER][:4]
        side["deck"] = deck = dict(side.get("deck", {}))
        for card in hand:
            deck[card] = deck.get(card, 0) + 1
        dealt[name] = [*hand, *dict(draws).get(name, ())]
    game = wb.Game(scenario(**sides, initiative=first, **fields), seed=1, draws=dealt, dice=dice)
    return play(game, f"{first} bid fog", f"{'italy' if first == 'lrdg' else 'lrdg'} bid fog")


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def next_round(game):
    """End the round's turns, doing nothing."""
    current = game.snapshot()["round"]
    while not game.over and game.snapshot()["round"] == current:
        game.play(game.legal_moves()[0] if game.snapshot()["phase"] == "bid" else f"{game.to_move} end")
    return game


def at(game, path):
    """A value of the snapshot, such as `lrdg.units.scout.tile`. None if it is absent."""
    snapshot = game.snapshot()
    value = snapshot | snapshot["sides"]
    for key in path.split("."):
        value = None if value is None else value.get(key)
    return value


def offered(game, start):
    """What follows `start` in each legal move that begins with it."""
    return {move.removeprefix(start).strip() for move in game.legal_moves() if f"{move} ".startswith(f"{start} ")}


def refused(game, move):
    """Why a move is illegal. It must not be offered, and must change nothing."""
    before = game.snapshot()
    assert move not in before["legal"]
    with pytest.raises(wb.IllegalMoveError) as refusal:
        game.play(move)
    assert game.snapshot() == before
    return str(refusal.value)
