"""The model that the checker and the prover share, and the cases that it must not forget."""

from typing import get_args

import pytest

import workbench as wb
from tests.support.outpost import changed
from workbench.checks.facts import Derived, Given, OnTiles, meeting, spoiling
from workbench.checks.geography import geography_of
from workbench.checks.prospects import prospects_of
from workbench.checks.rules import Rules
from workbench.engine.building import build
from workbench.engine.goals import GoalState
from workbench.game.setup import tables_of
from workbench.model.goal import KINDS, requirements
from workbench.proofs.search import ProofSearch


def test_each_fact_is_given_or_has_rules():
    derived = {*get_args(OnTiles), *get_args(Derived)} - {*get_args(Given)}
    assert [word for word in derived if not hasattr(Rules, f"_{word}")] == []
    assert [word for word in get_args(Given) if hasattr(Rules, f"_{word}")] == []


def test_an_unknown_fact_is_not_taken_to_be_impossible(raid):
    with pytest.raises(AttributeError, match="_flies"):
        Rules(raid, geography_of(raid)).giving(("flies", "scout"))


def test_the_checker_and_the_prover_both_lose_a_rule_that_is_taken_out(monkeypatch):
    scenario = changed({"lrdg.victory": [{"escape": 1}]})

    def answers():
        allowed = prospects_of(scenario).allows("lrdg", scenario.sides["lrdg"].victory[0])
        return allowed, bool(ProofSearch(tables_of(scenario), 0, 0, 500).run())

    assert answers() == (True, True)
    monkeypatch.setattr(Rules, "_fled", lambda *_: ())
    assert answers() == (False, False)


def test_each_key_of_a_goal_has_a_kind_and_each_state_a_key():
    assert list(KINDS) == list(wb.Goal.model_fields)
    assert {kind.state for kind in KINDS.values()} == set(GoalState)


@pytest.mark.parametrize(
    ("written", "form"),
    [
        ({"escape": 2}, (2, None, None)),
        ({"escape": ["a", "b", "a"]}, (2, ("a", "b"), None)),
        ({"demolish": {"count": 1, "of": ["a", "b"]}}, (1, ("a", "b"), None)),
        ({"occupy": "well"}, (1, None, "well")),
        ({"survive": 7}, (7, None, None)),
    ],
)
def test_every_way_to_write_a_key_has_one_form(written, form):
    [required] = requirements(wb.Goal(**written))
    assert (required.needed, required.listed, required.tile) == form


def test_an_unknown_state_is_not_taken_for_denial(raid):
    layout = tables_of(raid).layout
    side = layout.sides[0]
    unknown = side._replace(victory=((side.victory[0][0]._replace(state=len(GoalState)),),))
    with pytest.raises(ValueError, match="GoalState"):
        build(layout._replace(sides=(unknown, layout.sides[1])))


def test_an_unknown_state_does_not_go_without_a_fact():
    with pytest.raises(AssertionError):
        meeting("flown", None, None, None)
    with pytest.raises(AssertionError):
        spoiling("flown", None, None)
