"""A stranger's file is only data, and cannot be made large enough to hurt."""

import os

import pytest

import workbench as wb
from tests.support.generated import grown
from tests.support.oversized import OVERSIZED
from workbench.files.documents import load_record
from workbench.model import limits


@pytest.mark.parametrize("name", OVERSIZED)
def test_past_a_limit(name, refusal):
    text, cause = OVERSIZED[name]
    problems = refusal(text(), load=load_record if name == "moves" else wb.load)
    assert cause in str(problems[-1])
    assert len(problems) <= limits.PROBLEMS + 1


def test_a_long_chain_of_rosters(write, refusal):
    for index in range(limits.EXTENDS + 1):
        write(f"extends: {index + 1}.yaml", f"{index}.yaml")
    write("terrain: {}", f"{limits.EXTENDS + 1}.yaml")
    assert "Too many rosters" in str(refusal("roster: 0.yaml")[0])


def test_two_thousand_tiles_save_and_load(folder):
    large = grown(wb.load("raid.yaml"), 2_000)
    wb.save(large, "raid.yaml")
    assert wb.load("raid.yaml") == large


def test_tags_run_nothing(folder, refusal):
    (problem,) = refusal("title: !!python/object/apply:os.mkdir [made]")
    assert "Tags are not read" in str(problem)
    assert not (folder / "made").exists()


PRIVATE = {
    "notes.txt": "sides: hunter2",
    "keys.yaml": "hunter2: hunter2",
    "named.yaml": "name: hunter2",
    "twice.yaml": "hunter2: 1\nhunter2: 2",
    "broken.yaml": "a: *hunter2",
    "list.json": '["hunter2"]',
    "tsconfig.json": '{"extends": "hunter2", "compilerOptions": {"hunter2": 1}}',
    "config.yaml": "format: hunter2\nname: hunter2",
}


@pytest.mark.parametrize("name", PRIVATE)
def test_a_path_shows_nothing_of_another_file(name, write, refusal):
    write(PRIVATE[name], name)
    problems = [
        *refusal(f"roster: {name}"),
        *refusal(f"roster: {{extends: {name}}}"),
        *refusal(f"scenario: {name}", load=load_record),
    ]
    assert not any("hunter2" in str(problem) for problem in problems)


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
def test_a_path_is_not_followed_to_a_pipe_or_through_a_link(folder, write, refusal):
    os.mkfifo(folder / "pipe.yaml")
    (folder / "link.yaml").symlink_to(write("sides: hunter2", "private.txt"))
    for name in ("pipe.yaml", "link.yaml"):
        assert f'"{name}" is not a roster' in str(refusal(f"roster: {name}")[0])


def test_messages_hold_no_control_characters(refusal):
    problems = refusal('"\\e[2J": 1\ntiles: {"\\e[2J": {at: ["\\e[2J", 0]}}')
    assert len(problems) == 3
    assert "\x1b" not in "".join(map(str, problems))
