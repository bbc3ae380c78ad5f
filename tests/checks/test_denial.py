import workbench as wb


def duel(lrdg_victory, italy_victory, **lrdg):
    return wb.Scenario(
        tiles={"a": {"at": (0, 0)}, "b": {"at": (1, 0)}},
        structures={"mast": {"tile": "b", "defence": 3}},
        sides={
            "lrdg": {"deck": {"saboteur": 3}, "units": {"saboteur": "a"}, "victory": lrdg_victory, **lrdg},
            "italy": {"deck": {"rifleman": 2}, "units": {"rifleman": "b"}, "victory": italy_victory},
        },
    )


def found(scenario, code):
    return [each for each in wb.check(scenario).findings if each.code == code]


def test_denial_is_not_advised_where_it_would_hold_at_set_up():
    scenario = duel([{"deny": True}], [{"points": 1}])
    [stall] = [each for each in found(scenario, "can-stall") if each.path[1] == "lrdg"]
    assert "deny" not in stall.mend
    assert stall.fix is None


def test_denial_is_judged_beside_faults_that_leave_the_pieces_countable():
    hopeless = duel([{"deny": True}], [{"survive": 3}])
    overlapping = hopeless.replace(tiles=hopeless.tiles | {"c": {"at": (0, 0)}})
    assert found(hopeless, "goal-unreachable")
    assert found(overlapping, "goal-unreachable")
    assert not found(duel([{"deny": True}], [{"points": 1}], scouted=["nowhere"]), "goal-unreachable")


def test_a_goal_with_an_empty_list_still_reads_as_a_sentence():
    [finding] = found(duel([{"escape": []}], [{"points": 1}]), "already-won")
    assert "escape with (none named yet)" in finding.message
