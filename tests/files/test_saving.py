"""Saving changes what was changed, and nothing else."""

import difflib
import json
import random
import re
import warnings

import pytest
import yaml

import workbench as wb
from tests.support.generated import generated
from workbench.files.documents import load_record, parse_scenario, save_draft, scenario_text
from workbench.model.base import origin_of, with_origin


def changed_lines(before, after):
    return [line for line in difflib.ndiff(before.splitlines(), after.splitlines()) if line[0] in "+-"]


def with_side(scenario, name, **changes):
    return scenario.replace(sides=scenario.sides | {name: scenario.sides[name].replace(**changes)})


def moved(scenario, tile="flats"):
    return with_side(scenario, "lrdg", units=scenario.sides["lrdg"].units | {"gunner": tile})


def edited(text, **changes):
    return scenario_text(parse_scenario(text).replace(**changes))


@pytest.mark.parametrize(
    ("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n")]
)
def test_moving_one_soldier_changes_one_word(encoding, ending, folder, write):
    text = (folder / "raid.yaml").read_text(encoding="utf-8").replace("wadi}\n", "wadi}   # à pied\n")
    path = write(text.replace("\n", ending).encode(encoding))
    wb.save(moved(wb.load(path)), path)
    assert path.read_bytes() == text.replace("gunner: camp", "gunner: flats").replace("\n", ending).encode(encoding)


@pytest.mark.parametrize("name", wb.bundled())
def test_a_bundled_scenario_is_copied_as_it_is_and_edited_by_the_line(name, tmp_path):
    scenario = wb.load(name)
    text = origin_of(scenario).text
    assert scenario_text(scenario, tmp_path / "copy.yaml") == text
    side = next(key for key, each in scenario.sides.items() if each.units)
    units = scenario.sides[side].units
    soldier, unit = next(iter(units.items()))
    edit = with_side(scenario, side, units=units | {soldier: unit.replace(tile="elsewhere")})
    removed, added = changed_lines(text, scenario_text(edit))
    assert added[1:].replace("elsewhere", unit.tile) == removed[1:]


def test_moving_one_soldier_in_json(folder):
    wb.save(wb.load("raid.yaml"), "raid.json")
    before = json.dumps(json.loads((folder / "raid.json").read_bytes()), indent=4)
    (folder / "raid.json").write_text(before)
    wb.save(moved(wb.load("raid.json")), "raid.json")
    assert (folder / "raid.json").read_text() == before.replace('"gunner": "camp"', '"gunner": "flats"')


def test_a_text_that_windows_1252_cannot_hold_makes_the_file_utf8(write):
    path = write("title: Été\n".encode("cp1252"))
    wb.save(wb.load(path).replace(author="Łukasz"), path)
    assert path.read_bytes() == "title: Été\nauthor: Łukasz\n".encode()


def test_mixed_line_endings_stay(write):
    path = write("title: a\r\nauthor: b\ndate: c\r\n")
    wb.save(wb.load(path).replace(date="d"), path)
    assert path.read_bytes() == b"title: a\r\nauthor: b\ndate: d\r\n"


TILES = "tiles:  # the map\n  # north\n  a: {at: [0, 0]}  # start\n\n  # south\n  b:   {at: [1, 0]}  # end\n# done\n"


@pytest.mark.parametrize(
    ("tiles", "lines"),
    [
        ({"b": (1, 0)}, ["-   # north", "-   a: {at: [0, 0]}  # start", "- "]),
        ({"a": (0, 0)}, ["- ", "-   # south", "-   b:   {at: [1, 0]}  # end"]),
        ({"a": (0, 0), "b": (1, 0), "no": (2, 0)}, ['+   "no": {at: [2, 0]}']),
        ({"a": (0, 0), "c": (1, 0)}, ["-   b:   {at: [1, 0]}  # end", "+   c:   {at: [1, 0]}  # end"]),
        ({"b": (1, 5), "a": (0, 0)}, ["-   b:   {at: [1, 0]}  # end", "+   b:   {at: [1, 5]}  # end"]),
    ],
)
def test_entries_come_and_go_among_comments(tiles, lines):
    assert changed_lines(TILES, edited(TILES, tiles={name: {"at": at} for name, at in tiles.items()})) == lines


@pytest.mark.parametrize(
    ("before", "changes", "after"),
    [
        ("Round-Limit : '12'  # short\n", {"round_limit": None}, "Round-Limit : 50  # short\n"),
        ("title: 'a'\n", {"title": "it's"}, "title: 'it''s'\n"),
        ("title: a  # b\n", {"title": "one\ntwo"}, "title: |-  # b\n  one\n  two\n"),
        ("title: >\n  a\n  b\n\n# c\ndate: d\n", {"title": "e"}, "title: e\n\n# c\ndate: d\n"),
        ("tiles:  # none yet\n", {"tiles": {"a": {"at": [0, 0]}}}, "tiles:  # none yet\n  a: {at: [0, 0]}\n"),
        ("tiles: {}\n", {"tiles": {"a": {"at": [0, 0]}}}, "tiles:\n  a: {at: [0, 0]}\n"),
        ("objectives: { a: 1, b: 2 }", {"objectives": {"b": 2}}, "objectives: { b: 2 }"),
        ("objectives: {a: 1,  # x\n  b: 2}", {"objectives": {"a": 1}}, "objectives: {a: 1  # x\n  }"),
        ("# head\ntitle: a\n", {"title": None}, "# head\nformat: 1\n"),
        (
            "exits:\n- tile: a  # x\n  side: b\n",
            {"exits": [{"tile": "c", "side": "b"}, {"tile": "d", "side": "b"}]},
            "exits:\n- tile: c  # x\n  side: b\n- {tile: d, side: b}\n",
        ),
        (
            "sides:\n  lrdg: {}  # x\n  italy: {}  # y\n",
            {"sides": {"italy": {}, "lrdg": {}}},
            "sides:\n  italy: {}  # y\n  lrdg: {}  # x\n",
        ),
    ],
)
def test_small_edits(before, changes, after):
    assert edited(before, **changes) == after


SHARED = "sides:\n  lrdg:\n    deck: &cards {scout: 2, fog: 1}  # one\n    supply: *cards  # two\n"


def test_editing_an_alias_leaves_its_anchor_alone():
    text = scenario_text(with_side(parse_scenario(SHARED), "lrdg", supply={"scout": 1}))
    assert text == SHARED.replace("*cards", "{scout: 1}")


def test_editing_an_anchor_leaves_its_alias_alone_and_says_so(write):
    path = write(SHARED)
    with pytest.warns(UserWarning, match="line 4"):
        wb.save(with_side(wb.load(path), "lrdg", deck={"scout": 3, "fog": 1}), path)
    assert path.read_text() == SHARED.replace("scout: 2", "scout: 3").replace("*cards", "{scout: 2, fog: 1}")


def test_editing_what_a_merge_gave():
    text = "tiles:\n  a: &sand {at: [0, 0], cover: 2}\n  b: {<<: *sand, at: [1, 0]}\n"
    scenario = parse_scenario(text)
    for cover, line in ((1, "{<<: *sand, at: [1, 0], cover: 1}"), (None, "{at: [1, 0]}")):
        changed = scenario.replace(tiles=scenario.tiles | {"b": scenario.tiles["b"].replace(cover=cover)})
        assert scenario_text(changed) == text.replace("{<<: *sand, at: [1, 0]}", line)


@pytest.mark.parametrize("suffix", ["yaml", "json"])
def test_any_text_survives(suffix, tmp_path):
    texts = [
        "a: b",
        "# a",
        " a ",
        "a\n\nb\n",
        "\n",
        "a\n  \n",
        "- a",
        "=1+1",
        "{a}",
        "a\tb",
        "10",
        "é\u00a0e",
        "\u2028",
        "🐪",
    ]
    texts += ["a #b", "a:", "'", '"', "\\", "a\n# b", "---", "a\n\n", "Null", "a, b", "<<", "a\u00a0!", "a\u2028b\nc"]
    for text in texts:
        scenario = wb.Scenario(title=text, author={"fr": text}, tiles={"a": {"at": [0, 0], "name": text}})
        with warnings.catch_warnings(action="error"):
            wb.save(scenario, tmp_path / f"spliced.{suffix}")
        for written in ((tmp_path / f"spliced.{suffix}").read_bytes(), scenario_text(scenario, f"a.{suffix}")):
            assert parse_scenario(written) == scenario
            assert (json.loads if suffix == "json" else yaml.safe_load)(written)["title"] == text


def test_a_half_finished_draft_saves_and_reopens(folder):
    sides = {"nobody": {"units": {"ghost": "nowhere"}, "victory": [{}]}}
    for draft in (wb.Scenario(), wb.Scenario(sides=sides, exits=[{"tile": "a", "side": "b"}])):
        wb.save(draft, "draft.yaml")
        assert wb.load("draft.yaml") == draft


def test_a_scenario_built_in_python_keeps_the_comments_of_the_file_it_replaces(write):
    path = write("# mine\ntitle: a  # old\n")
    wb.save(wb.Scenario(title="b"), path)
    assert path.read_text() == "# mine\ntitle: b  # old\n"


def test_a_saved_draft_has_its_new_lines(folder):
    saved = save_draft(wb.load("raid.yaml").replace(author="Me"), "copy.yaml")
    origin = origin_of(saved.document)
    assert (origin.file, origin.line_of(("tiles", "camp")), saved.notice) == ("copy.yaml", 9, None)


def test_edited_text_saves_to_the_same_file(folder):
    draft = wb.load("raid.yaml")
    text = scenario_text(draft) + "# typed in the editor\n"
    save_draft(parse_scenario(text, replacing=draft), "raid.yaml")
    assert (folder / "raid.yaml").read_text(encoding="utf-8") == text


@pytest.mark.parametrize("suffix", ["yaml", "json"])
def test_a_record_holds_its_scenario_and_whole_roster(suffix, folder):
    notes = [{"move": 1, "text": "Bold,\nbut: why?"}]
    record = wb.Record(scenario=generated(1), seed=-5, dice=[0], moves=["lrdg bid 010"], notes=notes)
    wb.save(record, f"game.{suffix}")
    assert load_record(f"game.{suffix}") == record
    assert "cards" in yaml.safe_load((folder / f"game.{suffix}").read_bytes())["scenario"]["roster"]["sides"]["lrdg"]


def _commented(text):
    return "".join(f"{line}  # {index}\n# under {index}\n" for index, line in enumerate(text.splitlines()))


def _anchored(data, pool):
    """Equal sections become one object, which PyYAML writes as an anchor and its aliases."""
    if isinstance(data, dict):
        data = {key: _anchored(value, pool) for key, value in data.items()}
    return pool.setdefault(repr(data), data) if isinstance(data, dict | list) else data


def _anchors(data):
    for side in data["sides"].values():
        side["supply"], side["controlled"] = side["deck"], side.setdefault("scouted", ["t0"])
    return yaml.safe_dump(_anchored(data, {}), sort_keys=False, default_flow_style=None)


STYLES = {
    "ours": lambda text, data: _commented(text),
    "block": lambda text, data: _commented(yaml.safe_dump(data, sort_keys=False)),
    "flow": lambda text, data: _commented(yaml.safe_dump(data, sort_keys=False, default_flow_style=True, width=50)),
    "anchors": lambda text, data: _anchors(data),
    "json": lambda text, data: json.dumps(data, indent=2),
    "one line": lambda text, data: json.dumps(data, separators=(",", ":")),
}


def _mixed(rng, mine, theirs):
    """Some of one scenario's values in place of another's."""
    if not (isinstance(mine, dict) and isinstance(theirs, dict)) or rng.random() < 0.1:
        return theirs if rng.random() < 0.5 else mine
    mixed = {key: _mixed(rng, mine[key], theirs[key]) if key in theirs else mine[key] for key in mine}
    mixed |= {key: value for key, value in theirs.items() if key not in mine and rng.random() < 0.5}
    return {key: value for key, value in mixed.items() if key in theirs or rng.random() < 0.5}


def random_edit(rng, scenario, other):
    while True:
        data = _mixed(rng, *(each.model_dump(exclude_defaults=True, exclude={"roster"}) for each in (scenario, other)))
        try:
            return with_origin(wb.Scenario(**data, roster=other.roster), origin_of(scenario))
        except wb.InputError:
            continue


@pytest.mark.parametrize("style", STYLES)
def test_any_edit_of_any_layout_reads_back(style, tmp_path, seeds=range(12)):
    for seed in seeds:
        rng = random.Random(seed)
        fresh = scenario_text(generated(seed))
        assert parse_scenario(fresh) == generated(seed)
        text = STYLES[style](fresh, yaml.safe_load(fresh))
        draft = random_edit(rng, parse_scenario(text), generated(seed + 1_000))
        path = tmp_path / f"{seed}.{'json' if style in ('json', 'one line') else 'yaml'}"
        notice = save_draft(draft, path).notice
        again = wb.load(path)
        assert again == draft
        assert list(again.sides) == list(draft.sides)
        assert notice is None or (style == "anchors" and "afresh" not in str(notice)), seed
        if path.suffix == ".json":
            json.loads(path.read_bytes())
        elif style != "flow":
            # A comment above a top-level key belongs to no entry that could have gone.
            assert set(re.findall(r"# under \d+\n(?=[a-z])", text)) <= set(path.read_text().splitlines(keepends=True))
