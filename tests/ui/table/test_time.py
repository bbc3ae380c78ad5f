"""Undo, the timeline, branches, notes, and keeping games."""

import pytest

import workbench as wb
from workbench.game.journal import journal_folder

HAND = "gunner scout saboteur"


def test_undo_takes_back_the_bots_reply_and_redo_brings_it_back(sit, raid):
    screen = sit(raid, seed=5)
    screen.press(screen.commands("hand")[0])
    screen.wait()
    after = screen.table.game
    screen.key("ctrl+z")
    screen.wait()
    assert screen.table.game.moves == []
    assert "undo" not in screen.commands()
    screen.key("ctrl+y")
    assert screen.table.game.record() == after.record()
    assert len(after.moves) > 1


def test_looking_back_changes_nothing_and_takes_no_move(dealt):
    screen = dealt(HAND)
    screen.play("lrdg gunner move camp")
    now = dict(screen.board.fragments)
    screen.set("go", 2)
    assert screen.board.fragments["pieces gap"] != now["pieces gap"]
    assert screen.commands("hand") == []
    screen.key("e")
    screen.press("go 3")
    assert screen.board.fragments == now


def test_a_branch_keeps_the_original(dealt, firing_range):
    screen = dealt(HAND)
    screen.play("lrdg gunner move camp")
    screen.set("pin", "A mistake")
    (original,) = wb.journal(firing_range).entries
    kept = original.path.read_bytes()
    screen.press("step -1", "branch")
    screen.play("lrdg gunner hunker")
    assert original.path.read_bytes() == kept
    (branch,) = (entry for entry in wb.journal(firing_range).entries if entry.path != original.path)
    assert (branch.branched_at, branch.record.moves[2:], branch.record.notes) == (2, ("lrdg gunner hunker",), ())
    screen.press("sheet game", "original")
    assert screen.table.game.record() == original.record


def test_a_note_is_pinned_to_the_move_shown_and_outlives_undo(dealt):
    screen = dealt(HAND)
    screen.play("lrdg gunner move camp")
    screen.set("pin", "Too easy")
    screen.set("go", 1)
    screen.set("pin", "Why Fog?")
    notes = lambda: [(note.move, note.text) for note in screen.table.game.record().notes]  # noqa: E731
    assert notes() == [(1, "Why Fog?"), (3, "Too easy")]
    screen.press("undo")
    assert notes()[1] == (2, "Too easy")
    screen.press("redo", "unpin 0")
    assert notes() == [(3, "Too easy")]


def test_an_untouched_game_is_not_kept(sit, raid):
    screen = sit(raid, players=("tactician", "person"))
    assert len(screen.table.game.moves) == 1
    assert wb.journal(raid).entries == ()


def test_a_game_resumes_whole_in_its_own_file(sit, raid):
    first = sit(raid, seed=3, players=("random", "person"))
    first.press("sheet game")
    first.set("name italy", "Anne")
    first.press(first.commands("hand")[0])
    first.set("pin", "=1+1")
    first.wait()
    second = sit(raid)
    second.press("offer resume")
    assert second.table.game.record() == first.table.game.record()
    assert second.html("hand", "prompt", "sides", "older", "page") == first.html(
        "hand", "prompt", "sides", "older", "page"
    )
    second.key("e")
    second.wait()
    (entry,) = wb.journal(raid).entries
    assert entry.record.players == {"lrdg": "bot:random", "italy": "Anne"}
    # The seed was kept too, so it goes on just as it would have.
    first.key("e")
    first.wait()
    assert first.table.game.record() == entry.record


def test_two_tables_on_one_game_do_not_overwrite_each_other(dealt, sit, firing_range):
    first, second = dealt(HAND), sit(firing_range, open_hands=True)
    second.press("offer resume")
    second.play("lrdg gunner hunker")
    first.play("lrdg scout hunker")
    last = {entry.record.moves[-1] for entry in wb.journal(firing_range).entries}
    assert last == {"lrdg gunner hunker", "lrdg scout hunker"}


def test_an_old_game_replays_on_its_own_revision(dealt, sit, firing_range):
    dealt(HAND, dice=[10, 1]).play("lrdg saboteur demolish depot", "lrdg scout flee")
    (entry,) = wb.journal(firing_range).entries
    kept = entry.path.read_bytes()
    screen = sit(firing_range.replace(exits=(), title="No way out"))
    screen.press("sheet journal", "open 0 replay")
    assert "Firing range" in screen.text("latest")
    screen.set("go", 4)
    assert "Long Range Desert Group wins" in screen.text("prompt")
    screen.press("new")
    assert screen.table.game.scenario.title == "No way out"
    assert entry.path.read_bytes() == kept


def test_a_note_on_a_record_from_elsewhere_goes_to_a_copy(sit, firing_range, tmp_path):
    wb.Game(firing_range, seed=1).save(tmp_path / "proof.yaml")
    kept = (tmp_path / "proof.yaml").read_bytes()
    screen = sit(tmp_path / "proof.yaml")
    screen.set("pin", "Look at this")
    screen.press("sheet journal")
    assert "Move 0: Look at this" in screen.text("sheet")
    assert (tmp_path / "proof.yaml").read_bytes() == kept


def test_a_simulated_game_with_a_note_is_not_taken_for_peoples(sit, firing_range):
    screen = sit(wb.simulate(firing_range, games=1, seed=1, workers=1).game(0))
    screen.set("pin", "Odd")
    (entry,) = wb.journal(firing_range).entries
    assert (entry.over, entry.people) == (True, [])


def test_a_seat_that_changes_hands_is_recorded(dealt, firing_range):
    screen = dealt(HAND)
    screen.set("seat italy", "random")
    screen.press("sheet game", "play lrdg resign")
    (entry,) = wb.journal(firing_range).entries
    assert (entry.record.players["italy"], entry.people) == ("person → bot:random", ["lrdg"])


def test_a_game_goes_on_when_it_cannot_be_kept(dealt, firing_range):
    journal_folder(firing_range).write_text("A file is in the folder's way.")
    screen = dealt(HAND)
    assert "is not being kept" in screen.table.notice
    assert screen.prompt == "play"


@pytest.mark.parametrize("command", ["download", "csv"])
def test_the_record_and_the_journal_download(dealt, monkeypatch, command):
    screen, saved = dealt(HAND), []
    monkeypatch.setattr(screen.table._link, "send", lambda message, buffers: saved.append(buffers[0].decode()))
    screen.press("sheet game" if command == "download" else "sheet journal", command)
    assert ("italy bid fog" if command == "download" else "lrdg_player") in saved[0]


def notes_of(scenario):
    (entry,) = wb.journal(scenario).entries
    assert list(entry.path.parent.iterdir()) == [entry.path]
    return [note.text for note in entry.record.notes]


def test_notes_in_a_replay_and_on_its_table_go_to_one_game(dealt, sit, firing_range):
    table = dealt(HAND)
    table.press("sheet game", "play lrdg resign")
    replay = sit(wb.journal(firing_range).entries[0].path)
    replay.set("pin", "First")
    table.set("pin", "Second")
    table.set("pin", "Third")
    replay.set("pin", "Wrong")
    assert notes_of(firing_range) == ["First", "Wrong", "Second", "Third"]
    replay.press("unpin 1")
    table.press("unpin 0")
    assert notes_of(firing_range) == ["First", "Third"]


def test_a_note_in_a_replay_takes_no_move_from_the_game_that_goes_on(dealt, sit, firing_range):
    table = dealt(HAND)
    replay = sit(wb.journal(firing_range).entries[0].path)
    table.play("lrdg gunner hunker")
    replay.set("pin", "From the next chair")
    assert wb.journal(firing_range).entries[0].record.moves[-1] == "lrdg gunner hunker"
    table.press("undo")
    table.play("lrdg scout hunker")
    assert notes_of(firing_range) == ["From the next chair"]
    assert wb.journal(firing_range).entries[0].record.moves == table.table.game.record().moves


@pytest.mark.parametrize("resumed", [False, True])
def test_a_record_that_was_typed_in_is_kept_beside_the_game(dealt, sit, firing_range, resumed):
    screen = dealt(HAND)
    path = wb.journal(firing_range).entries[0].path
    typed = "# Anne's first game\n" + path.read_text(encoding="utf-8")
    path.write_text(typed, encoding="utf-8")
    if resumed:
        screen = sit(firing_range)
        screen.press("offer resume")
    screen.play("lrdg gunner hunker", "lrdg scout hunker")
    assert [each.read_text(encoding="utf-8") for each in path.parent.glob("*.old*")] == [typed]
    assert f"{path.stem}.old.yaml" in screen.table.notice
    assert [(each.path, len(each.record.moves)) for each in wb.journal(firing_range).entries] == [(path, 4)]


def test_a_file_that_is_no_longer_the_game_is_left_alone(dealt, firing_range):
    screen = dealt(HAND)
    path = wb.journal(firing_range).entries[0].path
    path.write_text("Shopping: milk", encoding="utf-8")
    screen.play("lrdg gunner hunker")
    assert path.read_text(encoding="utf-8") == "Shopping: milk"
    assert len(wb.journal(firing_range).entries[0].record.moves) == 3


def test_a_note_in_the_replay_of_a_tables_game_does_not_count_it_twice(dealt, sit, firing_range):
    table = dealt(HAND)
    table.press("sheet game", "play lrdg resign")
    sit(table.table.game).set("pin", "Too soon")
    (entry,) = wb.journal(firing_range).entries
    assert entry.record.notes[0].text == "Too soon"
