"""Whatever is typed is kept, or the designer is asked; and a refusal speaks of what is on screen."""

import re

import pytest

import workbench as wb
from tests.support.designer import die
from tests.support.lab import wait_for
from workbench.files.autosave import Autosave

SCOUT = "roster sides lrdg cards scout"


@pytest.mark.parametrize("french", ["Embuscade", "Les puits à l'aube"])
@pytest.mark.parametrize("field", ["title", "briefing", "sides lrdg name"])
def test_a_text_outlives_the_language_switch_and_the_file(designer, field, french):
    me = designer().use("switch_language fr").use("show_tab story").use(f"set_text {field} fr", french)
    me.use("switch_language en").editor.save("mine.yaml")
    me = designer("mine.yaml").use("show_tab story").use(f"set_text {field} en", "Ambush").use("switch_language fr")
    scenario = me.scenario
    text = scenario.sides["lrdg"].name if " " in field else getattr(scenario, field)
    assert text == {"fr": french, "en": "Ambush"}


def test_a_name_added_in_french_stays_french(designer):
    me = designer().use("switch_language fr").use("show_tab roster")
    me.use("add_entry roster sides lrdg cards", {"name": "Radio mobile"}).use("switch_language en")
    me.use("set_text roster sides lrdg cards radio-mobile name en", "Wireless")
    assert me.scenario.army("lrdg").cards["radio-mobile"].name == {"fr": "Radio mobile", "en": "Wireless"}


def test_tiles_laid_while_the_yaml_has_a_typo_are_kept(designer):
    me = (
        designer()
        .use("show_tab source")
        .use("type_source", text := "# Mine\nsides: {lrdg: , italy: }\nround_limit: nine\n")
    )
    me.use("show_tab map").paint((0, 0), (1, 0)).use("show_tab source")
    assert "round_limit: nine" in me.text("page") and "will be kept" in me.text("page")
    me.use("type_source", text.replace("nine", "9"))
    assert (len(me.scenario.tiles), me.scenario.round_limit, me.text("dialog")) == (2, 9, "")
    assert "# Mine" in me.text("page")


@pytest.mark.parametrize(("answer", "limit"), [("typed", 9), ("edited", 7)])
def test_a_value_changed_in_the_yaml_and_elsewhere_is_asked_about(designer, folder, answer, limit):
    text = (folder / "raid.yaml").read_text().replace("gunner: camp", "gunner: well")
    me = designer("raid.yaml").use("show_tab source").use("type_source", f"{text}round_limit: nine\n")
    me.use("show_tab victory").use("set_value round_limit", 7).use("show_tab story").use("swap_sides")
    me.use("show_tab source").use("type_source", f"{text}round_limit: 9\n")
    assert "round_limit" in me.text("dialog")
    scenario = me.use(f"answer {answer}").scenario
    assert (scenario.round_limit, scenario.sides["lrdg"].units["gunner"].tile) == (limit, "well")
    assert list(scenario.sides) == ["italy", "lrdg"]


def test_yaml_being_typed_is_unsaved_and_autosaved(designer, folder):
    text = (folder / "raid.yaml").read_text() + "round_limit: ["
    me = designer("raid.yaml").use("show_tab source").use("note_typing", text)
    assert "Unsaved" in me.text("bar")
    wait_for(lambda: Autosave().offers("raid.yaml"), "the autosave")
    die(me)
    me = designer("raid.yaml").use("answer recover")
    assert me.text("page").endswith("round_limit: [")
    assert not me.use("note_typing", text.replace("limit: [", "limit: 8")).key("ctrl+s").editor.unsaved
    assert wb.load("raid.yaml").round_limit == 8


def test_a_refused_line_stays_until_it_is_mended_or_given_up(designer):
    me, typed = designer("raid.yaml").use("show_tab roster"), "Move 1, Atack 2"
    me.use(f"type_actions {SCOUT}", typed, refused="Atack").use("show_tab map").use("show_tab roster")
    assert f'value="{typed}"' in me.panels["page"].html
    assert typed in me.key("ctrl+s").editor.notice
    assert "not saved" in me.use("ask_new").use("start_blank").text("dialog")
    assert typed not in me.use("cancel").key("escape").panels["page"].html
    me.use("add_entry roster sides lrdg cards", {"name": "Scout"}, refused="taken")
    assert 'aria-invalid="true"' in me.panels["page"].html
    assert "aria-invalid" not in me.use("add_entry roster sides lrdg cards", {"name": "Scout 2"}).panels["page"].html


@pytest.mark.parametrize(
    ("key", "typed", "words"),
    [
        (f"type_actions {SCOUT}", "Attaquer", "Actions .*« Attaquer » .* 1 "),
        (f"type_actions {SCOUT}", "attaquer 2x", "« attaquer 2x »"),
        (f"type_actions {SCOUT}", "Contrôler 2", "« Contrôler 2 »"),
        (f"type_actions {SCOUT}", "Attaquer 1 et puis 2", "« Attaquer 1 et puis 2 »"),
        (f"type_actions {SCOUT}", "Attaquer 1, attaquer 2", "« attaquer »"),
        (f"type_actions {SCOUT}", "Attaquer 1 Contrôler", "« Attaquer 1 Contrôler »"),
        (f"set_value {SCOUT} defence", -1, "^Défense .*-1"),
        (f"set_value {SCOUT} initiative", None, "^Initiative .*vide"),
        (f"set_value {SCOUT} squad", "a b", "« a b »"),
        ("set_value roster sides lrdg vehicles truck integrity", 0, "^Intégrité "),
    ],
)
def test_a_refusal_names_the_column_and_the_words_typed(designer, key, typed, words):
    me = designer().use("switch_language fr").use("show_tab roster").use(key, typed, refused=":")
    notice = " ".join(me.editor.notice.split())
    assert re.search(words, notice) and not re.search(r"actions\.|attack|control|defence|squad|integrity", notice)
