import contextlib

from hypothesis import given, settings
from hypothesis import strategies as st

import workbench as wb
from tests.support.generated import generated
from tests.support.generated_rules import ruled
from workbench.editing import decks, goals, layout, pieces, removal, rosters, rules, tiles
from workbench.editing.history import History
from workbench.editing.renaming import rename
from workbench.editing.texts import set_text


def any_edit(scenario, rng):
    def pick(items):
        return rng.choice([*items] or ["nothing"])

    side, tile, cell = pick(scenario.sides), pick(scenario.tiles), (rng.randint(-3, 3), rng.randint(-3, 3))
    card, vehicle = pick(scenario.army(side).cards), pick(scenario.army(side).vehicles)
    kind = pick(wb.Goal.model_fields)
    table = pick(rules.TABLES)
    rule = pick(getattr(scenario, table))
    edit, *arguments = pick(
        [
            (tiles.paint, [cell, (0, 0)], pick(scenario.roster.terrain)),
            (layout.move_tiles, [tile], (0, 0), cell),
            (layout.mirror, pick(["left-right", "top-bottom"])),
            (layout.set_stagger, pick(["rows", "columns"])),
            (rename, ("tiles", tile), pick("abc")),
            (removal.remove_tiles, [tile]),
            (removal.remove_counter, side, pick([card, vehicle])),
            (removal.remove_named, "structures", pick(scenario.structures)),
            (pieces.place_soldier, side, card, tile),
            (pieces.place_vehicle, side, vehicle, tile),
            (pieces.seat_soldier, side, card, pick(scenario.sides[side].vehicles)),
            (pieces.add_structure, tile),
            (pieces.add_objective, tile),
            (pieces.add_exit, side, tile),
            (pieces.let_flee, 0, card, rng.random() < 0.5),
            (pieces.mark, side, [tile], pick(["scouted", "controlled", None])),
            (decks.set_cards, side, "deck", card, rng.randint(-1, 4)),
            (decks.rest_to_supply, side),
            (goals.set_condition, ("sides", side, "victory", 0), kind, 1),
            (rosters.remove_entry, ("roster", "sides", side, "cards", card)),
            (rules.add_blank, table, tile),
            (rules.shift, (table, rule), pick([-1, 1])),
            (rules.duplicate, table, rule),
            (removal.remove_named, table, rule),
            (set_text, ("title",), pick(["en", "fr"]), pick(["", "Dawn"])),
        ]
    )
    return edit(scenario, *arguments)


@settings(max_examples=60)
@given(st.integers(0, 999), st.randoms(use_true_random=True))
def test_any_sequence_of_edits_undoes_to_the_start_and_redoes_to_the_end(seed, rng):
    start = (ruled if seed % 2 else generated)(seed)
    history, dumps = History(start), [start.model_dump_json()]
    for _ in range(25):
        if rng.random() < 0.15 and history.can_undo:
            history.undo()
            dumps.pop()
        with contextlib.suppress(wb.WorkbenchError):
            if history.record(any_edit(history.scenario, rng)):
                dumps.append(history.scenario.model_dump_json())
    for expected in reversed(dumps):
        assert history.scenario.model_dump_json() == expected
        history.undo()
    assert (history.scenario, history.can_undo) == (start, False)
    for expected in dumps:
        assert history.scenario.model_dump_json() == expected
        history.redo()


def test_an_edit_that_changes_nothing_is_no_step_and_a_new_edit_drops_the_redo(raid):
    history = History(raid)
    assert not history.record(pieces.place_soldier(raid, "lrdg", "gunner", "camp"))
    history.record(raid.replace(round_limit=9))
    history.undo()
    assert history.can_redo
    history.record(raid.replace(round_limit=8))
    assert (history.can_undo, history.can_redo) == (True, False)
