import base64
import html
import json
import re
import threading
from collections import Counter
from xml.etree import ElementTree

import pytest

import workbench as wb
from tests.support.duels import sapper
from tests.support.exploit import back_door
from tests.support.generated import grown
from workbench.balance import advice, verdict
from workbench.balance.happenings import Happenings
from workbench.balance.played import series_of
from workbench.balance.playing import Batch
from workbench.balance.rows import ROW
from workbench.balance.series import Series
from workbench.bots.matches import Match
from workbench.cli import main
from workbench.editing.fields import set_value
from workbench.game.journal import journal_folder
from workbench.game.keeping import Keeper
from workbench.render.replay import replay_page

HERE = {"workers": 1, "progress": False}
HOSTILE = "<b>R&D</b> #1 $x$ *y*"


@pytest.fixture(autouse=True)
def private_journal(monkeypatch, tmp_path):
    monkeypatch.setenv("WORKBENCH_JOURNAL", str(tmp_path / "games"))


def report_on(scenario, games=400, search_games=0):
    return wb.simulate(scenario, games=games, **HERE).report(search_games=search_games, **HERE)


def scored(first, second, draws=0, series=None):
    series = series or Series(Match(sapper(6)), 1)
    winners = [0] * first + [1] * second + [-1] * draws
    series.add(
        0,
        Batch(
            b"".join(ROW.pack(game, side, min(side, 0), 1, 1, 0) for game, side in enumerate(winners)), 1, Counter(), 0
        ),
    )
    return series


@pytest.mark.parametrize(
    ("score", "headline"),
    [
        ((0, 0), "No games were played"),
        ((0, 0, 9), "Nobody wins"),
        ((7, 3), "Too close to call"),
        ((50, 50), "Too close to call"),
        ((1000, 1000, 500), "Even"),
        ((5200, 4800), "Even"),
        ((560, 440), "Leans towards Raiders"),
        ((350, 650), "Favours Garrison"),
        ((900, 100), "Heavily favours Raiders"),
    ],
)
def test_a_verdict_claims_no_more_than_its_interval(score, headline):
    assert str(verdict.headline(scored(*score))) == headline


def test_the_verdict_is_the_veterans_whatever_the_batch_says(monkeypatch):
    monkeypatch.setenv("WORKBENCH_TRAINING_GAMES", "3000")
    report = report_on(back_door(steps=2), games=200)
    assert report.simulation.rate("lrdg").high < 0.5 < report.assessment.share
    assert report.summary[0].startswith(f"{report.assessment.verdict}. Between veterans LRDG scores")
    assert any("between tacticians, who learn nothing" in each for each in report.summary)
    assert report.replays["typical"].winner == "lrdg"
    assert report.assessment.lessons[0].text in report.summary
    assert not any("some help" in each for each in report.summary)


def test_a_tile_that_is_only_driven_through_is_not_called_unused():
    """The truck crosses the gorge without ever stopping on it, and nobody goes near the hollow."""
    tiles = {name: {"at": (n, 0)} for n, name in enumerate(["camp", "gorge", "ford", "hollow"])}
    scenario = wb.Scenario(
        roster=wb.load_roster("north-africa"),
        tiles=tiles | {"post": {"at": (0, 1)}},
        sides={
            "lrdg": {
                "deck": {"sergeant": 2},
                "vehicles": {"truck": {"tile": "camp", "crew": {"driver": "sergeant"}}},
                "scouted": ["gorge", "ford"],
                "victory": [{"occupy": {"tile": "ford"}}],
            },
            "italy": {"deck": {"fog": 1}, "units": {"rifleman": "post"}, "victory": [{"survive": 9}]},
        },
    )
    report = report_on(scenario, 100)
    assert {move.arguments[-1] for move in report.replays["typical"].moves if move.verb == "drive"} == {"ford"}
    assert report.to_dict()["unused_tiles"] == ["hollow"]
    assert "Hardly anyone goes to hollow. Put something there, or take the tile away." in report.summary


def test_no_tile_is_to_be_taken_away_if_check_would_then_complain():
    """Nobody enters the waste or the far tile, but one holds the map together and the other bears a marker."""
    scenario = set_value(sapper(7), ("tiles", "far"), {"at": (3, 0)})
    scenario = set_value(scenario, ("sides", "lrdg", "scouted"), ["far"])
    seen = Happenings(series_of(wb.simulate(scenario, games=100, **HERE)))
    assert (seen.unused_tiles, seen.needless_tiles) == (["waste", "far"], [])
    assert Happenings(series_of(wb.simulate(sapper(7), games=100, **HERE))).needless_tiles == ["waste"]


@pytest.mark.parametrize(
    ("others", "mend"), [([], "Make it easier."), ([{"survive": 1}], "Make it easier, or drop it.")]
)
def test_a_goal_is_to_be_dropped_only_if_check_would_not_complain(others, mend):
    """With no entry left to the garrison, the raiders would have won by denial before the first move."""
    scenario = set_value(sapper(10), ("sides", "lrdg", "victory", 1), {"deny": True})
    scenario = set_value(scenario, ("sides", "italy", "victory"), [{"occupy": {"tile": "waste"}}, *others])
    batch = wb.simulate(scenario.replace(round_limit=1, at_limit="italy"), games=200, **HERE)
    assert str(next(advice.unused(Happenings(series_of(batch))))).endswith(f"of the games. {mend}")


def test_a_card_is_worth_the_wins_that_depend_on_it():
    report = report_on(sapper(7, deck={"sapper": 1, "cook": 1, "fog": 2}), games=1000, search_games=4)
    assert report.cards["lrdg", "sapper"].value == report.assessment._study.usual.rate(0).value
    assert report.cards["lrdg", "cook"].low < 0 < report.cards["lrdg", "cook"].high
    assert report.initiative.low < 0 < report.initiative.high
    assert any("matters most is Sapper" in each for each in report.summary)
    assert "Cook (Raiders)" in report._repr_html_().partition("What never matters")[2]
    ladder = {(rung["stronger"], rung["weaker"]): rung["share"] for rung in report.to_dict()["ladder"]}
    assert ladder["tactician", "random"]["low"] > 0.5
    assert ladder["search", "tactician"]["games"] == 4


def test_the_initiative_is_worth_what_winning_a_tie_is():
    """Both bid Fog, and whoever goes first takes the objective."""
    army = {"cards": {"runner": {"initiative": 1, "defence": 4, "actions": ["control"]}}}
    side = {"deck": {"runner": 1, "fog": 3}, "units": {"runner": "flag"}, "victory": [{"points": 1}]}
    race = wb.Scenario(
        roster={"sides": {"red": army, "blue": army}},
        tiles={"flag": {"at": (0, 0)}},
        objectives={"flag": 1},
        sides={"red": side, "blue": side},
    )
    report = report_on(race, games=100)
    assert report.initiative.low > 0.8
    assert any("Starting with the initiative is worth" in each for each in report.summary)


def test_stalled_games_and_idle_goals_are_pointed_out():
    scenario = set_value(sapper(9), ("sides", "lrdg", "victory", 1), {"eliminate": 1}).replace(round_limit=3)
    report = report_on(set_value(scenario, ("sides", "italy", "victory"), [{"eliminate": 1}]))
    said = " ".join(report.summary)
    assert "stall and are drawn" in said
    assert "Raiders hardly ever wins this way: eliminate 1 enemy soldier" in said
    rounds = {kind: game.snapshot()["round"] for kind, game in report.replays.items()}
    assert (rounds["shortest"], rounds["stalled"], report.replays["stalled"].winner) == (1, 3, None)
    assert report.replays["typical"].winner == "lrdg"


def test_happenings_agree_with_the_games_replayed(raid):
    batch = wb.simulate(raid, games=12, **HERE)
    seen, ends = Happenings(series_of(batch)), [batch.game(game).snapshot() for game in range(12)]
    for side, placed in raid.sides.items():
        counters = [end["sides"][side]["units"] | end["sides"][side]["vehicles"] for end in ends]
        for piece in (*placed.soldiers, *placed.vehicles):
            lost = sum(each[piece]["status"] in ("eliminated", "destroyed") for each in counters)
            assert seen.rate("eliminated", side, piece).count == lost
    stood_on = {unit["tile"] for end in ends for side in end["sides"].values() for unit in side["units"].values()}
    assert not stood_on & set(seen.unused_tiles)


def test_random_games_are_played_again_for_their_tallies():
    batch = wb.simulate(sapper(7), games=100, bots="random", **HERE)
    report = batch.report(search_games=0, **HERE)
    assert report.simulation.wins == batch.wins
    assert report.to_dict()["unused_tiles"] == ["waste"]


def test_the_journals_results_stand_beside_the_bots():
    scenario = sapper(7)
    assert "no finished game by people" in report_on(scenario, 20)._repr_html_()
    for revision, players in [
        (scenario, "person"),
        (scenario, "person"),
        (scenario, "bot:search"),
        (sapper(8), "person"),
    ]:
        game = wb.Game(revision, seed=1)
        game.play("lrdg resign")
        Keeper(journal_folder(scenario)).keep(game.record().replace(players={"lrdg": "person", "italy": players}))
    game = wb.Game(scenario, seed=1)
    game.play("umpire winner italy")
    Keeper(journal_folder(scenario)).keep(game.record().replace(players={"lrdg": "person", "italy": "person"}))
    assert [(str(who), rates[1].count) for who, rates in report_on(scenario, 20)._people.groups] == [
        ("Two people", 2),
        ("A person as Raiders, against a bot", 1),
        ("People, on other revisions", 1),
        ("Two people, with umpire moves", 1),
    ]


@pytest.mark.parametrize(("winners", "disagree"), [(["italy"] * 12, True), (["italy", "lrdg", "lrdg"], False)])
def test_it_says_when_people_and_veterans_disagree(winners, disagree):
    """The raiders cannot miss, so veterans always win with them."""
    scenario = sapper(1)
    for winner in winners:
        wb.journal(scenario).add_result(winner, note=HOSTILE)
    for _ in range(12):
        wb.journal(scenario).add_result("italy", players={"lrdg": "bot:veteran"})
    report = report_on(scenario, 20)
    assert (
        report.summary[0].startswith("People and veterans disagree. Raiders scores 0% (0 to 24) in 12 games")
        == disagree
    )
    assert "<b>R&D" not in (page := report._repr_html_()) and page.count("<q>&lt;b&gt;R&amp;D") == len(winners)


def test_the_saved_page_is_offline_and_keeps_text_as_text(tmp_path):
    scenario = set_value(sapper(7), ("sides", "lrdg", "name"), HOSTILE).replace(title=HOSTILE, special_rules="Night.")
    report = report_on(scenario, 100)
    report.save(tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "<b>R&D" not in page
    assert "Balance report: &lt;b&gt;R&amp;D&lt;/b&gt; #1 $x$ *y*" in page
    assert "left in words, and the bots do not play those" in page
    replays = [html.unescape(each) for each in re.findall(r'srcdoc="([^"]*)"', page)]
    assert replay_page(report.replays["typical"].record()) in replays
    addresses = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert all(each.startswith("data:") for each in addresses)
    assert not re.search(r"<script|url\(|@import", page)
    files = [base64.b64decode(each.partition(",")[2]) for each in addresses]
    assert HOSTILE in ElementTree.fromstring(files[0]).itertext()
    (tmp_path / "typical.yaml").write_bytes(files[-2])
    assert wb.replay(tmp_path / "typical.yaml").snapshot() == report.replays["typical"].snapshot()


def test_a_side_called_like_a_formula_stays_text_in_csv(tmp_path):
    scenario = wb.Scenario(**json.loads(sapper(10).model_dump_json().replace('"italy"', '"=1+1"')))
    wb.simulate(scenario, games=20).save(tmp_path / "games.csv")
    assert ",'=1+1," in (tmp_path / "games.csv").read_text(encoding="utf-8")


def test_a_stopped_report_says_what_was_not_measured():
    stop = threading.Event()
    stop.set()
    report = wb.simulate(sapper(7), games=20, **HERE).report(stop=stop, **HERE)
    assert (report.interrupted, report.initiative, report.cards) == (True, None, {})
    assert "This was not measured." in report._repr_html_()


def test_the_command_in_french(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    wb.save(sapper(9), "sapper.yaml")
    words = ["report", "sapper.yaml", "--games", "100", "--search-games", "0", "--workers", "1", "--language", "fr"]
    assert main([*words, "--csv", "games.csv"]) == 0
    assert "Entre vétérans, le camp Garrison marque" in capsys.readouterr().out
    assert '<html lang="fr">' in (tmp_path / "sapper-balance.html").read_text(encoding="utf-8")
    assert len((tmp_path / "games.csv").read_text(encoding="utf-8").splitlines()) == 101
    assert main([*words, "sapper.yaml"]) == 2
    assert wb.load("sapper.yaml") == sapper(9)


def test_errors_are_mentioned_before_any_figure(firing_range):
    assert report_on(firing_range, 10).summary[0].startswith("The scenario has errors")


@pytest.mark.slow
def test_the_report_on_a_huge_map_stays_small(raid):
    assert len(report_on(grown(raid, 600), 4)._repr_html_()) < 600_000


def test_unequal_bots_are_not_taken_for_an_unfair_scenario():
    report = wb.simulate(sapper(9), games=100, bots=("random", "tactician"), **HERE).report(search_games=0, **HERE)
    assert any(each.endswith("no test of the scenario's balance.") for each in report.summary)
