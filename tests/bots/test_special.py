"""The tactician pursues the goals of special rules, and heeds their events and modifiers."""

from collections import Counter

import pytest

import workbench as wb
from tests.bots.test_strength import FAR_EXIT, ON_FOOT, Passive, strip, truck
from tests.support.duels import sapper
from tests.support.generated_rules import ruled
from tests.support.positions import offered, turn
from tests.support.twists import twisted
from workbench.bots.cache import key_of
from workbench.bots.compiled.habits import parts_of, sorts_of
from workbench.bots.matches import Match, Runner
from workbench.editing.fields import set_value
from workbench.engine import codes as c
from workbench.engine import saving
from workbench.engine.legal import legal_moves
from workbench.engine.moves import verb_of
from workbench.game.game import session_of
from workbench.game.setup import tables_of

HOME = FAR_EXIT | {"tile": "t0"}
UNTIL_KEY = {"while": {"not": {"fired": ["key"]}}}
KEY = {"key": {"side": "lrdg", "when": {"card": ["sergeant"], "tiles": ["u1"]}, "roll": 4}}


def on(when, *effects, **more):
    return {"side": "lrdg", "when": when, "do": list(effects), **more}


def late(**placement):
    return {"units": ON_FOOT | {"engineer": {"tile": "t1", **placement}}}


PUZZLES = {
    "control": lambda: strip({"control": ["u1", "t3"]}),
    "control one of two": lambda: strip({"control": {"of": ["t4", "u2"]}}),
    "carry": lambda: strip({"carry": ["map", "code"]}, tokens={"map": "u2", "code": "t3"}),
    "recover": lambda: strip({"recover": ["map", "code"]}, tokens={"map": "u2", "code": "t3"}, exits=[HOME]),
    "only he may leave with it": lambda: strip(
        {"recover": ["map"]}, tokens={"map": "t2"}, exits=[HOME | {"units": ["engineer"]}]
    ),
    "use": lambda: strip({"fired": ["key"]}, events=KEY),
    "enter": lambda: strip({"fired": ["e"]}, events={"e": on({"enters": ["u2"], "units": ["engineer"]})}),
    "enter on foot": lambda: strip(
        {"fired": ["e"]},
        events={"e": on({"enters": ["t3"], "units": ["engineer"]})},
        lrdg=truck({"driver": "scout", "back": "engineer"}),
    ),
    "enter again and again": lambda: strip(
        {"track": {"k": 3}}, tracks={"k": 0}, events={"e": on({"enters": ["u2"]}, {"track": {"k": 1}}, repeat=True)}
    ),
    "act": lambda: strip({"fired": ["e"]}, events={"e": on({"action": ["control"]})}),
    "a chain": lambda: strip(
        {"fired": ["last"]}, events=KEY | {"last": {"side": "lrdg", "if": {"fired": ["key"], "control": ["t3"]}}}
    ),
    "lower a track": lambda: strip(
        {"not": {"track": {"k": 1}}},
        tracks={"k": 2},
        events={"e": on({"card": "all", "tiles": ["t3"]}, {"track": {"k": -1}}, repeat=True)},
    ),
    "be there in time": lambda: strip({"round": 6, "occupy": {"tile": "u2"}}),
    "any": lambda: strip({"any": [{"escape": 1}, {"control": ["u2"]}]}),
    "drive them off": lambda: strip({"not": {"enemy": {"occupy": {"tile": "t4"}}}}),
    "take it from them": lambda: strip({"not": {"enemy": {"control": ["t3"]}}}, italy={"controlled": ["t3"]}),
    "clear out": lambda: strip({"not": {"occupy": {"tile": "t0"}}}),
    "points for holding": lambda: strip(
        {"points": 4}, events={"e": on("round-end", {"points": 1}, repeat=True, if_={"control": ["u2"]})}
    ),
    "points for leaving, after the work": lambda: strip(
        {"points": 4}, events={"e": on({"action": ["flee"]}, {"points": 1}, repeat=True)}, exits=[HOME]
    ),
    "free the man": lambda: strip(
        {"demolish": 1}, lrdg=late(enters="on-event"), events={"e": on({"enters": ["u2"]}, {"arrive": ["engineer"]})}
    ),
    "open the gate": lambda: strip(
        {"occupy": {"tile": "t3"}}, events=KEY, modifiers={"gate": {"closed": ["t2", "u2"], **UNTIL_KEY}}
    ),
    "fetch the charges": lambda: strip(
        {"demolish": 1}, events=KEY, modifiers={"none": {"forbid": ["demolish"], **UNTIL_KEY}}
    ),
    "flush him out": lambda: strip(
        {"eliminate": 1}, events=KEY, modifiers={"hidden": {"side": "italy", "protected": True, **UNTIL_KEY}}
    ),
    "go round": lambda: strip({"occupy": {"tile": "t3", "count": 3}}, modifiers={"cliff": {"closed": ["t2"]}}),
    "halt": lambda: strip({"escape": 3}, exits=[FAR_EXIT], modifiers={"sand": {"halt": ["t1", "t2", "u2", "t3"]}}),
    "close in": lambda: strip({"eliminate": 1}, modifiers={"night": {"max_range": 1}}),
    "choose a start": lambda: strip({"demolish": 1}, lrdg=late(tile=["t0", "t2"]), modifiers={"m": {"closed": ["t2"]}}),
    "choose an entry": lambda: strip(
        {"demolish": 1}, lrdg=late(tile=["t0", "t2", "t4"], enters="on-play"), modifiers={"m": {"closed": ["t2"]}}
    ),
}


@pytest.mark.parametrize("name", PUZZLES)
def test_the_tactician_meets_its_goal_when_left_alone(name):
    runner = Runner(Match(PUZZLES[name](), ("tactician", Passive())))
    assert [runner.play(seed)[:3] for seed in range(5)] == [(0, 0, 0)] * 5


def tally(scenario, games, bots=None):
    runner = Runner(Match(scenario, bots or ("tactician", Passive()), tallies=True))
    for seed in range(games):
        runner.play(seed)
    return runner.take_tallies()


@pytest.mark.parametrize(("mined", "safe"), [("t2", "u2"), ("u2", "t2")])
def test_it_walks_round_mines(mined, safe):
    mines = {"e": on({"enters": [mined]}, {"attack": {"dice": 3, "target": "it"}}, repeat=True)}
    seen = tally(strip({"occupy": {"tile": "t3", "count": 3}}, events=mines), 5)
    assert (seen["fired", "e"], seen["movement", "lrdg", safe] >= 10) == (0, True)


@pytest.mark.parametrize(("rounds", "waits"), [(25, True), (4, False)])
def test_it_lifts_mines_that_its_truck_cannot_avoid_if_there_is_time(rounds, waits):
    """On foot, the hill would be a shorter way, and is safe."""
    blast = {"attack": {"dice": 2, "target": "it"}}
    mines = on({"enters": ["u1", "u2"]}, blast, repeat=True, if_={"not": {"fired": ["key"]}})
    scenario = strip(
        {"escape": ["truck"]},
        lrdg=truck({"driver": "scout", "back": "engineer"}),
        exits=[FAR_EXIT],
        events={"mine": mines, "key": on({"card": ["engineer"]}, roll=8)},
        modifiers={"field": {"halt": ["u1", "u2"], **UNTIL_KEY}},
    )
    assert (tally(scenario.replace(round_limit=rounds), 10)["fired in", "mine"] == 0) == waits


@pytest.mark.parametrize(("side", "used"), [("lrdg", 0), ("italy", 5)])
def test_it_goes_out_of_its_way_for_an_event_only_if_it_helps(side, used):
    blow = {"attack": {"dice": 5, "target": "all"}, "side": side}
    scenario = strip({"survive": 10}, events={"e": on({"card": "all", "tiles": ["u1"]}, blow)})
    assert tally(scenario, 5)["fired in", "e"] == used


def test_it_keeps_a_token_from_an_enemy_who_wants_it():
    italy = {"deck": {"scout": 2}, "units": {"scout": "t4"}}
    for victory, games in (({"carry": ["map"]}, 5), ({"survive": 20}, 0)):
        scenario = strip({"survive": 8}, tokens={"map": "t1"}, italy=italy | {"victory": [victory]})
        assert tally(scenario, 5)["carried", "lrdg", "map"] == games


def test_it_holds_its_fire_if_a_shot_would_lose_the_game():
    events = {"alarm": on({"action": ["attack"]})}
    for victory, games in (({"fired": ["alarm"]}, 0), ({"survive": 20}, 5)):
        assert (
            tally(strip({"survive": 5}, events=events, italy={"victory": [victory]}), 5)["fired in", "alarm"] == games
        )


@pytest.mark.parametrize("roll", [None, 2])
def test_a_win_by_an_event_is_sure_only_if_no_die_can_spoil_it(roll):
    raiders = {"units": {"scout": "a"}, "hand": ["scout"], "victory": [{"fired": ["e"]}]}
    game = turn(raiders, {"supply": {"fog": 1}}, events={"e": on({"card": "all"}, roll=roll)})
    assert offered(game, "lrdg scout use") == {"e"}
    state = session_of(game).state
    runner = Runner(Match(game.scenario, position=tuple(saving.dump(state))))
    runner.begin(1)
    assert (runner.seats[0].player.finisher.winning_move() != c.NONE) == (roll is None)


def test_a_maze_of_rules_is_planned_with_bounded_effort():
    """Each event waits for any of those before it, which a plain search would try in every order."""
    events = {"e0": on({"enters": ["u2"]})}
    for n in range(1, 60):
        events[f"e{n}"] = on({"card": "all"}, if_={"fired": {"count": min(n, 3), "of": list(events)[-8:]}})
    runner = Runner(Match(strip({"fired": ["e59"]}, events=events).replace(round_limit=1)))
    runner.play(0)
    assert 300 < runner.seats[0].player.orders.forecast.planner.schemer.effort < 10_000


def test_games_with_any_rules_are_legal_and_depend_on_their_seed_alone():
    verbs, twists = Counter(), map(twisted, ("ambush", "prisoner", "documents"))
    for seed, scenario in enumerate([*(ruled(seed).replace(round_limit=8) for seed in range(20)), *twists]):
        match = Match(scenario, tallies=True)
        runner = Runner(match)
        runner.play(seed + 1)
        runner.begin(seed)
        while runner.state.phase != c.OVER:
            move = runner.seats[runner.state.to_move].choose(runner.referee, None)
            assert move in legal_moves(runner.state)
            verbs[verb_of(move)] += 1
            runner.referee.make(move)
        assert runner.referee.result() == Runner(match).play(seed)
        assert runner.take_tallies()["games",] == 2
    assert min(verbs[verb] for verb in (c.PLACE, c.USE, c.PICKUP)) > 0


def test_rules_are_counted():
    scenario = sapper(10, rounds=3, deck={"fog": 4}).replace(
        events={
            "dusk": {"when": "round-end", "repeat": True, "if": {"round": 2}},
            "dawn": {"when": "round-start"},
            "shell": {"if": {"round": 3}, "side": "italy", "do": [{"attack": {"dice": 1, "target": "all"}}]},
            "never": {"if": {"round": 4}},
        },
        modifiers={"wind": {"tiles": ["yard"], "defence": 1}, "dust": {"tiles": ["waste"], "defence": 1}},
    )
    scenario = set_value(scenario, ("roster", "sides", "italy", "cards", "guard", "defence"), 1)
    seen = tally(scenario, 4, (Passive(), Passive()))
    counts = {name: [seen[kind, name] for kind in ("fired", "fired in", "first fired")] for name in scenario.events}
    assert counts == {"dusk": [8, 4, 8], "dawn": [4, 4, 4], "shell": [4, 4, 12], "never": [0, 0, 0]}
    assert (seen["touched", "wind"], seen["touched", "dust"], seen["casualties", "italy", "post"]) == (4, 0, 4)


def test_a_habit_names_the_tile_of_a_placing():
    state = session_of(wb.Game(twisted("ambush"), seed=1)).state
    tables = tables_of(twisted("ambush"))
    habits = [parts_of(sorts_of(state, state.sides[1], move)[1]) for move in legal_moves(state)]
    named = {(verb, tables.piece(1, actor), tables.tiles[tile]) for _, verb, actor, tile in habits}
    assert named == {(c.PLACE, "rifleman", tile) for tile in ("fort", "radio", "gate")}


def test_a_veteran_is_kept_by_its_rules_but_not_by_their_words():
    def key(*path, value):
        return key_of(tables_of(set_value(twisted("minefield"), path, value)).layout)

    usual = key_of(tables_of(twisted("minefield")).layout)
    assert key("events", "mine", "text", value="Bang.") == usual
    assert key("events", "cleared", "roll", value=5) != usual
    assert key("modifiers", "mines", "halt", value=["well"]) != usual
    assert key("tokens", "map", value="fort") != usual
