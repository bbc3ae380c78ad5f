"""Games come home to the journal: as files, as codes, or by their result alone."""

import json

import pytest

import workbench as wb
from tests.support.returned import finished
from workbench.cli import main
from workbench.game.keeping import Keeper
from workbench.game.returning import returned_code, returned_text
from workbench.game.skimming import revision_of
from workbench.model import limits
from workbench.model.record import Note

ANNE = {"side": "italy", "fair": 2, "fun": 4, "unclear": "=1+1 <b>mines?</b>"}


@pytest.fixture
def scenario(firing_range):
    return firing_range.replace(round_limit=3)


@pytest.fixture
def journal(scenario):
    return wb.journal(scenario)


def sent(scenario, seed=1, **more):
    return finished(scenario, seed).replace(**{"players": {"lrdg": "bot:veteran", "italy": "Anne"}} | more)


def test_a_game_counts_once_however_it_comes(journal, scenario, tmp_path):
    record = sent(scenario, answers=[ANNE])
    (tmp_path / "anne.json").write_text(returned_text(record), encoding="utf-16")
    wb.save(record, tmp_path / "anne.yaml")
    (tmp_path / "mail.txt").write_text(f"Hello,\r\n> {returned_code(record)}\r\nAnne")
    (tmp_path / "forum.txt").write_text(f"```json\n{returned_text(record)}\n```", encoding="utf-8")
    [entry] = journal.add(tmp_path / "anne.json")
    for again in (returned_code(record), returned_text(record), str(tmp_path / "anne.yaml"), tmp_path, entry.path):
        assert journal.add(again) == []
    assert journal.entries == wb.journal(scenario).entries == (entry,)
    assert (entry.record, entry.revision, entry.people) == (record, journal.revision, ["italy"])
    assert (entry.over, entry.winner) == (True, wb.replay(record).winner)
    assert "<b>mines" not in journal._repr_html_() and "fair 2/5, fun 4/5" in journal._repr_html_()
    journal.save_csv(tmp_path / "games.csv")
    assert ",2.0,4.0,'=1+1" in (tmp_path / "games.csv").read_text(encoding="utf-8")


def test_both_players_send_one_game_and_both_are_heard(journal, scenario):
    journal.add(returned_code(sent(scenario, players={"lrdg": "person", "italy": "Anne"}, answers=[ANNE])))
    bob = {"side": "lrdg", "fun": 1}
    journal.add(returned_code(sent(scenario, players={"lrdg": "Bob", "italy": "person"}, answers=[bob])))
    [entry] = journal.entries
    assert entry.record.players == {"lrdg": "Bob", "italy": "Anne"}
    assert [(each.side, each.fun) for each in entry.record.answers] == [("italy", 4), ("lrdg", 1)]


def test_a_game_sent_halfway_is_completed_later(journal, scenario):
    whole = sent(scenario)
    [entry] = journal.add(returned_code(whole.replace(moves=whole.moves[:3])))
    assert not entry.over and journal.add(returned_code(whole)) == []
    assert [each.record.moves for each in journal.entries] == [whole.moves]


def test_a_note_at_the_table_keeps_the_answers(journal, scenario):
    [entry] = journal.add(returned_code(sent(scenario, answers=[ANNE])))
    keeper = Keeper(journal.folder, resumed=entry.record)
    for text in ("One", "Two"):
        keeper.keep(entry.record.replace(answers=(), notes=[Note(move=1, text=text)]))
    [entry] = wb.journal(scenario).entries
    assert (entry.record.notes[0].text, entry.record.answers[0].fair) == ("Two", 2)
    assert wb.replay(entry.path).record().answers == entry.record.answers


def test_each_is_filed_under_its_own_revision(journal, scenario):
    older = scenario.replace(round_limit=2)
    added = journal.add("\n\n".join(returned_code(sent(each)) for each in (older, scenario)))
    assert [each.revision for each in added] == [revision_of(older), journal.revision]


def test_a_bad_game_is_named_and_the_others_still_count(journal, scenario, raid):
    good = sent(scenario)
    cheat = sent(scenario, 2)
    bad = [cheat.replace(moves=[*cheat.moves[:2], "lrdg bid nobody"]), sent(raid.replace(round_limit=1))]
    codes = [*map(returned_code, bad), returned_code(good)[:-9], returned_code(good)]
    with pytest.raises(wb.WorkbenchError) as refused:
        journal.add(". ".join(codes))
    first, second, third = map(str, refused.value.problems)
    assert first.startswith("code 1") and 'Move 3, "lrdg bid nobody", cannot be played' in first
    assert second.startswith("code 2: This is a game of another scenario") and "code 3: This code is cut" in third
    assert [each.record for each in journal.entries] == [good] and len(list(journal.folder.iterdir())) == 1


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ("nowhere.json", "nowhere.json: There is no such file"),
        ("Dear Anne,\nno luck", "There is no game here"),
        ("WB1GAME-A " * (limits.CODES + 1), "at most 1000 codes"),
        ('{"scenario": "convoy", "moves": []}', "not name their files"),
        (3, "Expected a file's name"),
    ],
    ids=range(5),
)
def test_what_is_no_game_is_refused(journal, given, why):
    with pytest.raises(wb.WorkbenchError, match=why):
        journal.add(given)
    assert not journal.folder.exists()


def test_a_stranger_cannot_send_a_bare_result(journal, scenario):
    with pytest.raises(wb.WorkbenchError, match="no moves"):
        journal.add(returned_code(wb.Record(scenario=scenario, result={"winner": "italy"})))


def test_results_with_the_box_each_count(journal, scenario):
    for _ in range(2):
        entry = journal.add_result(winner="italy", rounds=9, players={"italy": "Anne"}, note="Close <i>")
    assert (entry.over, entry.winner, entry.rounds, entry.revision) == (True, "italy", 9, journal.revision)
    assert entry.record.players == {"lrdg": "person", "italy": "Anne"}
    older = journal.add_result("draw", revision=" 12E456 ")
    assert (older.over, older.winner, older.revision) == (True, None, "12e456")
    assert journal.add_result(" ITALY", revision=journal.revision).revision == journal.revision
    assert len(journal.entries) == len(wb.journal(scenario).entries) == 4
    assert "Close &lt;i&gt;" in journal._repr_html_()
    assert wb.replay(entry.path).record().result == entry.record.result


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"winner": "france"}, "The sides are lrdg or italy"),
        ({"players": {"france": "Zoé"}}, "The sides are"),
        ({"players": ["Zoé"]}, "by side"),
        ({"rounds": -1}, "cannot be negative"),
        ({"revision": "2"}, "six signs"),
        ({"note": "x" * 2001}, "at most 2000"),
    ],
)
def test_a_wrong_result_is_refused(journal, change, why):
    with pytest.raises(wb.WorkbenchError, match=why):
        journal.add_result(**{"winner": "italy"} | change)
    assert not journal.folder.exists()


@pytest.mark.parametrize(
    ("typed", "why"), [("winner: france", "The winner is"), ("winner: italy}\nmoves: [x]\n#", "both")]
)
def test_a_result_spoilt_by_hand_is_left_out(journal, scenario, typed, why):
    path = journal.add_result("italy").path
    head = path.read_text(encoding="utf-8").partition("\nresult:")[0]
    path.write_text(f"{head}\nresult: {{{typed}}}\n", encoding="utf-8")
    assert why in wb.journal(scenario).unreadable[path]


def test_the_command_adds_what_it_can(scenario, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    wb.save(scenario, "range.yaml")
    wb.save(sent(scenario), "anne.yaml")
    assert main(["collect", "range.yaml", "anne.yaml", "anne.yaml", returned_code(sent(scenario, 2))]) == 0
    assert "2 games added. 1 was in the journal already." in capsys.readouterr().out
    assert main(["collect", "range.yaml", "lost.json", returned_code(sent(scenario, 3)), "--json"]) == 2
    said = json.loads(capsys.readouterr().out)
    assert (said["ok"], len(said["added"]), said["errors"][0]["file"]) == (False, 1, "lost.json")
    assert len(wb.journal("range.yaml").entries) == 3
