"""The public functions, called as a newcomer might call them."""

import pytest

import workbench as wb

TAKING_A_SCENARIO = {
    "check": lambda given, _: wb.check(given).to_dict()["ok"],
    "graph": lambda given, _: sorted(wb.graph(given).edges),
    "Game": lambda given, _: wb.Game(given, seed=1).snapshot(),
    "prove": lambda given, _: [proof.status for proof in wb.prove(given, budget=1)],
    "export": lambda given, folder: wb.export(given, folder / "map.svg") or (folder / "map.svg").read_text("utf-8"),
}


@pytest.fixture
def post():
    return wb.load("signal-post")


@pytest.mark.parametrize("use", TAKING_A_SCENARIO.values(), ids=TAKING_A_SCENARIO)
def test_a_name_or_a_path_stands_for_a_scenario_and_nothing_else_does(use, post, tmp_path):
    wb.save(post, path := tmp_path / "mine.yaml")
    assert use(post, tmp_path) == use("signal-post", tmp_path) == use(path, tmp_path) == use(str(path), tmp_path)
    for wrong in (None, 3, {"title": "A dict"}, post.roster):
        with pytest.raises(wb.WorkbenchError, match="needs a scenario"):
            use(wrong, tmp_path)
    with pytest.raises(wb.InputError, match='Did you mean "signal-post"'):
        use("signal-pots", tmp_path)


@pytest.mark.parametrize("wrong", [None, 3, b"raid.yaml", ["raid.yaml"]])
def test_what_is_no_path_is_refused(wrong, post):
    writers = [lambda path: wb.save(post, path), lambda path: wb.export(post, path), wb.Game(post).save]
    for use in [wb.load, wb.load_roster, wb.replay, wb.import_map, *writers]:
        with pytest.raises(wb.InputError, match="file's name in quotes"):
            use(wrong)


@pytest.mark.parametrize("suffix", [".yaml", ".json"])
def test_a_document_never_replaces_one_of_another_kind(post, tmp_path, suffix):
    documents = [post, post.roster, wb.Game(post).record()]
    for number, first in enumerate(documents):
        wb.save(first, path := tmp_path / f"{number}{suffix}")
        wb.save(first, path)
        before = path.read_bytes()
        for other in (each for each in documents if each is not first):
            with pytest.raises(wb.FileChangedError, match=r"was not saved\. This is a"):
                wb.save(other, path)
        assert path.read_bytes() == before
        wb.save(documents[number - 1], path, overwrite=True)
        assert path.read_bytes() != before


def test_a_game_or_an_export_under_the_wrong_name_loses_nothing(post, tmp_path):
    wb.save(post, tmp_path / "mine.yaml")
    wb.save(post.roster, tmp_path / "box.json")
    with pytest.raises(wb.WorkbenchError, match="a scenario, not a game record"):
        wb.Game(post).save(tmp_path / "mine.yaml")
    with pytest.raises(wb.WorkbenchError, match="a roster, not a scenario"):
        wb.export(post, tmp_path / "box.json")
    with pytest.raises(wb.WorkbenchError, match="use export"):
        wb.save(post, tmp_path / "sheet.PDF")
    assert (wb.load(tmp_path / "mine.yaml"), wb.load_roster(tmp_path / "box.json")) == (post, post.roster)
    assert not (tmp_path / "sheet.PDF").exists()


def test_changing_a_scenario_in_place_says_what_to_do_instead(post):
    with pytest.raises(wb.WorkbenchError, match="replace"):
        post.round_limit = 3
    with pytest.raises(wb.WorkbenchError, match="replace"):
        post.sides["lrdg"].deck["fog"] = 3


def test_a_file_in_the_place_of_a_folder_is_named_as_the_cause(post, tmp_path):
    (tmp_path / "proofs").touch()
    with pytest.raises(wb.WorkbenchError, match="the name that its folder should have"):
        wb.save(post, tmp_path / "proofs" / "mine.yaml")
