import pytest

import workbench as wb
from benchmarks import gallery
from workbench.model.sentences import goal_phrase


def test_the_gallery_shows_the_scenarios_as_they_are():
    page = " ".join((gallery.DOCS / "gallery.md").read_text(encoding="utf-8").split())
    assert sorted(gallery.BOOK) == list(wb.bundled())
    assert "Misses its targets" not in page
    for name in wb.bundled():
        scenario = wb.load(name)
        goals = [goal_phrase(scenario, side, goal) for side, own in scenario.sides.items() for goal in own.victory]
        texts = [*scenario.title.values(), *scenario.briefing["en"].splitlines(), *map(str, goals)]
        assert [text for text in texts if text not in page] == [], "Run `python3 run.py bench gallery`."
        assert (gallery.DOCS / "images" / "gallery" / f"{name}.png").is_file()


@pytest.mark.slow
def test_a_missed_target_is_printed_and_fails_the_command(tmp_path):
    hurried = wb.load("signal-post").replace(round_limit=1, at_limit="draw", exits=[], events={"idle": {}})
    figures = gallery.measure("signal-post", hurried, games=20)
    with pytest.raises(SystemExit) as stopped:
        gallery.publish([figures], tmp_path)
    page = " ".join((tmp_path / "gallery.md").read_text(encoding="utf-8").split())
    for miss in (
        "`check` finds ",
        "entry 0 of lrdg is not proven",
        "italy wins 0%",
        "between veterans",
        "veterans draw 100%",
        "as lrdg, the tactician beats the random bot in only",
        "no special rule decides games",
    ):
        assert miss in str(stopped.value)
        assert miss in page
