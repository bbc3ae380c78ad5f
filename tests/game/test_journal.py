import csv
import shutil

import pytest

import workbench as wb
from tests.support import CASES
from workbench.files.bundle import SCENARIOS
from workbench.game.journal import Keeper, human_results, journal_folder, revision_of
from workbench.model.base import with_origin
from workbench.model.origin import Origin

PEOPLE = {"lrdg": "person", "italy": "bot:tactician"}


def keep(scenario, *moves, **fields):
    keeper = Keeper(journal_folder(scenario))
    keeper.keep(wb.Record(scenario=scenario, seed=1, moves=moves, **({"players": PEOPLE} | fields)))
    return keeper.path


@pytest.fixture
def draft(tmp_path, monkeypatch):
    monkeypatch.delenv("WORKBENCH_JOURNAL")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "drafts").mkdir()
    for name in ("firing-range.yaml", "roster.yaml"):
        shutil.copy(CASES / name, tmp_path / "drafts")
    return wb.load("drafts/firing-range.yaml")


def test_games_lie_beside_their_scenario_whatever_its_title(draft, tmp_path):
    path = keep(draft.replace(title="../../elsewhere"))
    assert path.parent == tmp_path / "drafts" / "games" / "firing-range"
    assert journal_folder(wb.replay(path).scenario) == path.parent


def test_games_of_a_bundled_or_unsaved_scenario_lie_in_the_working_folder(draft, tmp_path):
    assert journal_folder(with_origin(draft, Origin(SCENARIOS / "wells.yaml"))) == tmp_path / "games" / "wells"
    assert journal_folder(wb.Scenario()) == tmp_path / "games" / "untitled"


def test_games_from_before_a_draft_was_saved_are_found(draft):
    unsaved = wb.Scenario(**dict(draft))
    keep(unsaved)
    keep(unsaved.replace(title="Another draft"))
    wb.save(unsaved, "named.yaml")
    assert [entry.record.scenario.title for entry in wb.journal("named.yaml").entries] == ["Firing range"]


def test_editing_a_scenario_or_its_roster_changes_no_old_record(draft, tmp_path):
    path = keep(draft, "lrdg resign")
    before = wb.replay(path).snapshot()
    wb.save(draft.replace(initiative="italy"), "drafts/firing-range.yaml")
    roster = tmp_path / "drafts" / "roster.yaml"
    roster.write_text(roster.read_text(encoding="utf-8").replace("defence: 4", "defence: 6"), encoding="utf-8")
    journal = wb.journal("drafts/firing-range.yaml")
    assert wb.replay(path).snapshot() == before
    assert [entry.revision for entry in journal.entries] == [revision_of(draft)] != [journal.revision]


def test_a_revision_ignores_comments_but_not_the_roster(draft, tmp_path):
    file = tmp_path / "drafts" / "firing-range.yaml"
    file.write_text("# A thought\n" + file.read_text(encoding="utf-8"), encoding="utf-8")
    assert revision_of(wb.load(file)) == revision_of(draft)
    assert revision_of(draft.replace(roster=draft.roster.replace(stand_in=True))) != revision_of(draft)


def test_human_results_are_finished_games_with_a_person(firing_range):
    wanted = keep(firing_range, "lrdg resign")
    keep(firing_range)
    keep(firing_range, "lrdg resign", players={"lrdg": "bot:search → person", "italy": "bot:random"})
    assert [(entry.path, entry.winner, entry.rounds) for entry in human_results(firing_range)] == [(wanted, "italy", 1)]


def test_a_broken_file_is_named_and_the_rest_are_listed(firing_range):
    keep(firing_range, "lrdg resign")
    broken = keep(firing_range, "italy end")
    journal = wb.journal(firing_range)
    assert (len(journal.entries), list(journal.unreadable)) == (1, [broken])
    assert "cannot be played" in journal._repr_html_()


def test_the_table_and_the_csv_keep_text_as_text(firing_range, tmp_path):
    notes = [{"move": 1, "text": '<b>"Dull", je trouve</b>'}]
    keep(firing_range, "umpire winner lrdg", players={"lrdg": "=Zoé()"}, notes=notes)
    journal = wb.journal(firing_range)
    shown = journal._repr_html_()
    assert all(words in shown for words in ("&lt;b&gt;&quot;Dull", "with umpire moves", "1 (current)", "Group wins"))
    journal.save_csv(tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    wanted = {"winner": "lrdg", "ending": "umpire", "umpired": "1", "current": "1", "lrdg_player": "'=Zoé()"}
    assert wanted.items() <= row.items()
    assert row["notes"] == '1: <b>"Dull", je trouve</b>'
