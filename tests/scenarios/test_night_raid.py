"""The night raid plays to each of its endings, and its three ideas work on the way."""

import pytest

import workbench as wb

RAIDERS = ("scout", "engineer", "saboteur")


@pytest.fixture(scope="module")
def night():
    return wb.load("night-raid")


def won_by(night, side, kind):
    """The positions of a whole game that the side wins by its entry of that kind."""
    [index] = [index for index, goal in enumerate(night.sides[side].victory) if goal.kinds == (kind,)]
    [proof] = wb.prove(night, side=side, index=index)
    game = wb.Game(night, seed=proof.record.seed, draws=proof.record.draws, dice=proof.record.dice)
    positions = [game.snapshot()]
    for move in proof.record.moves:
        game.play(move)
        positions.append(game.snapshot())
    assert (game.winner, positions[-1]["ending"]) == (side, "goal")
    return positions


def raiders(position, status):
    return {name for name in RAIDERS if position["sides"]["lrdg"]["units"][name]["status"] == status}


def at_the_ford(position):
    return sum(unit["tile"] == "ford" for unit in position["sides"]["italy"]["units"].values())


def wrecked(position):
    return list(position["structures"].values()).count("destroyed")


def pass_the_round(game):
    start = game.snapshot()["round"]
    while not game.over and game.snapshot()["round"] == start:
        moves = [str(move) for move in game.legal_moves()]
        game.play(next(move for move in moves if move.split()[1] in ("bid", "end")))


def test_each_victory_entry_has_a_test_here(night):
    kinds = {side: [goal.kinds for goal in own.victory] for side, own in night.sides.items()}
    assert kinds == {"lrdg": [("escape",)], "italy": [("casualties",), ("occupy",), ("deny",)]}


def test_the_raiders_escape_once_two_stores_are_wrecked(night):
    positions = won_by(night, "lrdg", "escape")
    assert len(raiders(positions[-1], "escaped")) == 2
    assert min(wrecked(each) for each in positions if any(move.endswith(" flee") for move in each["legal"])) == 2


def test_the_exit_is_shut_at_first(night):
    game = wb.Game(night, seed=1, draws={"lrdg": ["warrant-officer", "antitank-rifleman", "scout", "scout"]})
    game.play("lrdg bid warrant-officer")
    game.play("italy bid fog")
    game.play("lrdg antitank-rifleman enter")
    assert game.snapshot()["sides"]["lrdg"]["units"]["antitank-rifleman"]["tile"] == "ford"
    with pytest.raises(wb.IllegalMoveError, match="open"):
        game.play("lrdg antitank-rifleman flee")


def test_the_garrison_wins_by_casualties(night):
    end = won_by(night, "italy", "casualties")[-1]
    lost = sum(count for card, count in end["sides"]["lrdg"]["removed"].items() if card != "fog")
    units = end["sides"]["lrdg"]["units"].values()
    assert lost + sum(unit["status"] == "eliminated" for unit in units) >= night.sides["italy"].victory[0].casualties
    assert at_the_ford(end) < 2


def test_the_garrison_wins_by_reaching_the_ford(night):
    *_, before, end = won_by(night, "italy", "occupy")
    assert at_the_ford(before) < 2 <= at_the_ford(end)


def test_the_garrison_wins_by_denial(night):
    *_, before, end = won_by(night, "italy", "deny")
    assert (len(raiders(before, "eliminated")), len(raiders(end, "eliminated"))) == (1, 2)


def test_the_garrison_sleeps_the_tank_arrives_and_dawn_ends_the_raid(night):
    game = wb.Game(night, seed=1)
    units = game.snapshot()["sides"]["italy"]["units"]
    assert [units[name]["status"] for name in ("scout", "rifleman", "machine-gunner")] == ["ready", *["suppressed"] * 2]
    tank = []
    while not game.over:
        tank.append(game.snapshot()["sides"]["italy"]["vehicles"]["medium-tank"]["tile"])
        pass_the_round(game)
    assert tank == [None] * 3 + ["road"] * 6
    assert (game.winner, game.snapshot()["ending"], game.snapshot()["round"]) == ("italy", "limit", 9)


@pytest.mark.parametrize(("loser", "winner"), [("lrdg", "italy"), ("italy", "lrdg")])
def test_either_side_may_resign(night, loser, winner):
    game = wb.Game(night, seed=1)
    while game.to_move != loser:
        game.play(game.legal_moves()[0])
    game.play(f"{loser} resign")
    assert (game.winner, game.snapshot()["ending"]) == (winner, "resigned")
