import csv
import random
import secrets
import shutil

import pytest

import workbench as wb
from tests.support import CASES
from tests.support.generated import generated
from workbench.files.bundle import SCENARIOS
from workbench.files.documents import load_record
from workbench.game.game import session_of
from workbench.game.journal import human_results, journal_folder, summary_of
from workbench.game.keeping import Keeper
from workbench.game.skimming import revision_of
from workbench.game.summary import summarise
from workbench.model.base import origin_of, with_origin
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


def test_a_script_gets_commas_in_french_too_and_an_edited_export_is_kept(firing_range, tmp_path):
    keep(firing_range, "lrdg resign")
    wb.set_language("fr")
    file = tmp_path / "games.csv"
    for _ in range(2):
        wb.journal(firing_range).save_csv(file)
    assert file.read_text(encoding="utf-8-sig").startswith("file,started,")
    assert list(tmp_path.glob("*.csv")) == [file]
    file.write_text("My own sums", encoding="utf-8")
    with pytest.warns(UserWarning, match="games.old.csv"):
        wb.journal(firing_range).save_csv(file)
    assert (tmp_path / "games.old.csv").read_text(encoding="utf-8") == "My own sums"


def played(scenario, moves, seed=1, **fields):
    game, chance = wb.Game(scenario, seed=seed), random.Random(seed)
    while not game.over and len(game.moves) < moves:
        game.play(chance.choice(game.legal_moves()))
    return game.record().replace(**({"players": PEOPLE} | fields))


def kept(record):
    keeper = Keeper(journal_folder(record.scenario))
    keeper.keep(record)
    return keeper


@pytest.mark.parametrize(
    "name", ["{} (Anne's conflicted copy 2026-03-01)", "{} 2", "Copy of {}", "{}.sync-conflict-20260301-ABC"]
)
def test_a_synced_folders_copy_is_the_same_game_even_when_it_is_behind(raid, name):
    keeper = kept(played(raid, 10, notes=[{"move": 1, "text": "Only in the copy"}]))
    shutil.copy(keeper.path, keeper.path.with_stem(name.format(keeper.path.stem)))
    assert [entry.path for entry in wb.journal(raid).entries] == [keeper.path]
    keeper.keep(played(raid, 20))
    (entry,) = wb.journal(raid).entries
    assert (entry.path, len(entry.record.moves), entry.record.notes[0].text) == (keeper.path, 20, "Only in the copy")


def test_a_renamed_copy_counts_once_and_so_does_a_game_that_was_split_by_its_notes(raid):
    path = kept(played(raid, 10, notes=[{"move": 1, "text": "In the replay"}])).path
    shutil.copy(path, path.with_stem("best"))
    assert [entry.path for entry in wb.journal(raid).entries] == [path]
    kept(played(raid, 10, notes=[{"move": 2, "text": "At the table"}]))
    (entry,) = wb.journal(raid).entries
    assert [note.text for note in entry.record.notes] == ["In the replay", "At the table"]


def test_other_games_are_not_taken_for_copies(raid):
    path = kept(played(raid, 10)).path
    kept(played(raid, 10))
    kept(played(raid, 5))
    wb.save(played(raid, 10, seed=2), path.with_stem(f"{path.stem} 2"))
    assert len(wb.journal(raid).entries) == 4


@pytest.mark.parametrize("seed", range(6))
def test_the_quick_reading_of_a_game_agrees_with_its_replay(raid, seed):
    record = played(generated(seed) if seed else raid, 150, seed, notes=[{"move": 2, "text": "#1: «oui»\nmoves:"}])
    game = wb.replay(record.replace(moves=record.moves[:2]))
    game.play(f"umpire points {next(iter(record.scenario.sides))} 1")
    for each in (record, record.replace(seed=None), game.record()):
        path = kept(each).path
        (entry,) = wb.journal(each.scenario).entries
        assert origin_of(entry.record).text is None, "it was read the slow way"
        assert (entry.record, entry.revision) == (load_record(path), revision_of(each.scenario))
        assert summary_of(entry) == summarise(session_of(wb.replay(path)))
        path.unlink()


@pytest.mark.parametrize(
    ("typed", "readable"),
    [
        (("  - lrdg end\n", "  - lrdg end  # too soon\n"), True),
        (("  lrdg: [", "  LRDG: ["), True),
        (("players: {lrdg", "players: {LRDG"), True),
        (("\nplayers:", "\nPlayers:"), True),
        (("  - lrdg end\n", "  - italy end\n"), False),
        (("  lrdg: [", "  lrdg: [ghost, "), False),
        (("  lrdg: [", "  lrdg: [lieutenant, lieutenant, "), False),
        (("\nnotes:", "\nseed: 2\nnotes:"), False),
        (("\nnotes:", "\nmoves: []\nnotes:"), False),
    ],
)
def test_a_record_that_was_typed_in_is_read_as_replay_reads_it(raid, typed, readable):
    path = kept(played(raid, 30, notes=[{"move": 1, "text": "Hm"}])).path
    text = path.read_text(encoding="utf-8")
    assert typed[0] in text
    path.write_text(text.replace(*typed, 1), encoding="utf-8")
    journal = wb.journal(raid)
    assert [entry.record for entry in journal.entries] == ([load_record(path)] if readable else [])
    assert list(journal.unreadable) == ([] if readable else [path])


def test_a_long_journal_shares_its_scenario_and_is_read_once(firing_range):
    path = kept(played(firing_range, 3)).path
    data = path.read_bytes()
    for number in range(1100):
        path.with_stem(f"2026-01-01-120000-{number:04}").write_bytes(data)
    first, again = wb.journal(firing_range).entries, wb.journal(firing_range).entries
    assert (len(first), len({id(entry.record.scenario.tiles) for entry in first})) == (1101, 1)
    assert all(one is other for one, other in zip(first, again, strict=True))


def test_a_new_game_never_takes_the_name_of_another(firing_range, monkeypatch):
    tokens = iter(["aaaa"] * 9 + ["bbbb"])
    real = secrets.token_hex
    monkeypatch.setattr(secrets, "token_hex", lambda size: next(tokens) if size == 2 else real(size))
    assert keep(firing_range, "lrdg resign") != keep(firing_range)
