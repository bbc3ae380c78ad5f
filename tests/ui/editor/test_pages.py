import random
import re
import threading
from html.parser import HTMLParser

import pytest

import workbench as wb
from tests.support.generated import generated
from tests.support.generated_rules import ruled
from tests.support.twists import twisted
from workbench.files.documents import parse_scenario, scenario_text
from workbench.model.event import Attack, Effect, Event, OnTiles, Trigger
from workbench.model.markers import Token, Track
from workbench.model.modifier import Modifier
from workbench.ui.editor.toolbar import TABS


def test_the_deck_table(designer, raid):
    me = designer(raid).use("show_tab decks").use("set_cards lrdg supply scout", 0).use("set_cards lrdg deck scout", 1)
    assert "scout 6 − + − + 3 36%" in me.text("page")
    assert me.use("rest_to_supply lrdg").scenario.sides["lrdg"].supply["scout"] == 3


def test_a_goal_is_read_back_as_it_is_built(designer, raid):
    entry = "sides italy victory 2"
    me = designer(raid).use("show_tab victory").use(f"add_condition italy {entry}", "eliminate")
    for name in ("truck", "scout", "engineer"):
        me.use(f"set_counted {entry} eliminate {name}", True)
    me.use(f"set_needed {entry} eliminate", 2).use(f"add_condition italy {entry}", "survive")
    assert "must eliminate any 2 of truck, scout and engineer and hold out until the end of round 8." in me.text("page")
    assert me.use(f"drop_condition {entry} survive").use(f"drop_condition {entry} eliminate").scenario == raid


def test_a_proof_is_shown_until_the_next_edit(designer, raid):
    me, others = designer(raid).use("show_tab victory"), set(threading.enumerate())
    me.use("prove lrdg 1")
    for thread in set(threading.enumerate()) - others:
        thread.join()
    assert "Proven · It can be won by round" in me.text("page")
    assert me.use("watch lrdg 1").editor._table.children[0].game.winner == "lrdg"
    assert "Proven" not in me.use("come_back").use("set_value round_limit", 3).text("page")


def test_play_test_takes_the_unsaved_draft_and_comes_back_to_the_same_place(designer, raid):
    me = designer(raid).drag("camp/soldier lrdg gunner", "well")
    inspector = me.text("inspector")
    [table] = me.key("p").editor._table.children
    assert table.game.snapshot()["sides"]["lrdg"]["units"]["gunner"]["tile"] == "well"
    assert me.key("ctrl+z").editor.unsaved
    assert me.use("come_back").text("inspector") == inspector
    assert table.comm is None
    me.editor.scenario = raid.replace(sides={})
    me.use("play_test", refused="cannot be played yet")


def test_printed_values_are_typed_into_the_roster_and_saved_with_the_scenario(designer, folder):
    card = "roster sides lrdg cards scout"
    me = designer().use("show_tab roster").use(f"set_value {card} defence", 6)
    me.use(f"type_actions {card}", "se deplacer2; ATTACK 1 , Contrôler, bolster 2 A")
    me.use(f"type_actions {card}", "Atack 2", refused='Did you mean "Attack"?')
    me.editor.save("mine.yaml")
    assert "extends: north-africa" in (folder / "mine.yaml").read_text()
    scout = wb.load("mine.yaml").army("lrdg").cards["scout"]
    assert (scout.defence, [*map(str, scout.actions)]) == (6, ["move 2", "attack 1", "control", "bolster 2 A"])
    me.use("ask_roster_name").use("choose_name", {"name": "box"}).key("ctrl+s")
    assert "roster: box.yaml" in (folder / "mine.yaml").read_text()
    assert wb.load_roster("box.yaml") == me.scenario.roster
    assert me.use("ask_roster").use("use_roster north-africa").scenario.roster == wb.load_roster("north-africa")


def test_the_yaml_tab_keeps_what_it_cannot_read(designer, folder):
    me = designer("raid.yaml").use("show_tab source")
    text = (folder / "raid.yaml").read_text()
    me.use("type_source", text.replace("initiative: lrdg", "initiative: italy\nround_limit: many"))
    assert "line 7" in me.text("page") and "round_limit: many" in me.text("page")
    assert (me.scenario.initiative, me.editor.unsaved) == ("lrdg", True)
    assert not me.use("revert_source").editor.unsaved
    assert me.use("type_source", f"# A comment alone is a change.\n{text}").editor.unsaved
    me.use("show_tab decks").use("set_cards lrdg deck fog", 1).key("ctrl+s")
    assert (folder / "raid.yaml").read_text().startswith("# A comment alone")
    assert me.key("ctrl+z").key("ctrl+z").key("ctrl+s").editor.path.read_text() == text


def test_the_language_switch_rewords_everything(designer, raid):
    me = designer(raid.replace(sides=raid.sides | {"italy": {}})).use("switch_language fr")
    assert "Raid sur le dépôt" in me.text("bar") and "Pioches" in me.text("bar")
    assert "Effacer" in me.text("tray") and "erreur" in me.text("findings") and "Posez" in me.text("inspector")


def tour(me):
    """Bring every page and inspector into view."""
    for tab in TABS:
        yield me.use(f"show_tab {tab}")
        for key in [key for key in me.acts() if key.startswith("show_page")]:
            yield me.use(key)
        for key in [key for key in me.panels["tray"].acts if tab == "rules" and key.startswith("open_rule")]:
            yield me.use(key)
    yield me.use("show_tab map")
    for tile in list(me.scenario.tiles)[:2]:
        yield me.click(tile)
    for piece in re.findall(r'data-piece="([^"]*)"', "".join(me.board.fragments.values())):
        yield me.click(f"{next(iter(me.scenario.tiles))}/{piece}")


class Controls(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.values = set(), {}
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.tags.add(tag)
        key, kind = attributes.get("data-act"), attributes.get("type", tag)
        if tag == "select":
            self.options = self.values[key] = []
        elif tag == "option" and hasattr(self, "options"):
            self.options.append((attributes["value"],))
        elif key and kind in ("button", "number", "checkbox", "text"):
            typed = {"number": [None, 0, 2, -1, 1.5, 10**9], "checkbox": [True, False], "text": ["", "a b", "A", "fog"]}
            self.values[key] = [(each,) for each in typed[kind]] if kind in typed else [()]


def test_a_users_text_stays_text(designer, raid):
    nasty = '"><script>x</script>'
    text = re.sub(r"\b(camp|truck|fuel)\b", "<u>\\1", scenario_text(raid, portable=True))
    event = {"name": nasty, "text": nasty, "wording": f"</textarea>{nasty}", "when": {"enters": ["<u>camp"]}}
    rules = {"events": {"<u>e": event}, "tokens": {"<u>t": "<u>camp"}, "special_rules": nasty}
    scenario = parse_scenario(text).replace(title=nasty, briefing=f"</textarea>{nasty}", **rules)
    me = designer(scenario.replace(sides={name: side.replace(name=nasty) for name, side in scenario.sides.items()}))
    for _ in tour(me):
        assert not {"script", "u"} & Controls("".join(panel.html for panel in me.visible())).tags
    assert nasty in me.text("bar")


def test_a_draft_full_of_unknown_ids_can_be_looked_at_and_mended(designer):
    me = designer(
        wb.Scenario(
            tiles={"a": {"at": [0, 0], "terrain": "lava"}, "b": {"at": [0, 0]}},
            initiative="nobody",
            exits=[{"tile": "a", "side": "mars", "units": ["x"]}],
            structures={"hut": {"tile": "a", "defence": 1, "demolishers": ["mars"]}},
            tokens={"lost": {"tile": "nowhere", "side": "mars"}},
            events={
                "odd": {
                    "side": "mars",
                    "when": {"enters": ["nowhere"], "units": []},
                    "if": {"fired": ["never"], "track": {"none": 1}, "enemy": {"escape": ["x"]}, "any": [{}]},
                    "do": [{"arrive": ["x"]}, {"gain": {"y": 1}, "side": "moon"}, {"track": {}}, {"rally": ["z"]}],
                },
                "bare": {"do": [{"suppress": "it"}]},
            },
            modifiers={"vague": {"units": ["x"], "carrying": "y", "tiles": [], "while": {"track": {}, "control": []}}},
            sides={
                "lrdg": {
                    "deck": {"ghost": 1},
                    "units": {"ghost": "a", "lieutenant": ["b", "void"], "sniper": "nowhere"},
                    "vehicles": {
                        "boat": {"tile": "a", "crew": {"oar": "scout"}},
                        "jeep": {"tile": "a", "crew": {"roof": "elf"}},
                    },
                    "victory": [{}, {"eliminate": ["y"], "occupy": "nowhere"}],
                },
            },
        )
    )
    assert len(list(tour(me))) > 15
    me.click("a/soldier lrdg ghost").key("delete")
    assert "ghost" not in scenario_text(me.scenario)


@pytest.mark.parametrize(
    ("make", "seed"),
    [(generated, 0), (generated, 1), (ruled, 2), (ruled, 3)]
    + [pytest.param(ruled, seed, marks=pytest.mark.slow) for seed in range(4, 7)],
)
def test_any_use_of_the_controls_is_done_or_refused_and_undoes_to_the_start(designer, make, seed, caplog):
    rng, me = random.Random(seed), designer(make(seed))
    leaves = ("ask_", "save", "play_test", "prove", "switch_language", "show_", "download", "undo", "redo", "go")
    for _ in range(120):
        if rng.random() < 0.3:
            me.use(f"show_tab {rng.choice(['map', 'map', 'decks', 'victory', 'story', 'roster', *['rules'] * 4])}")
            if pages := [key for key in me.acts() if key.startswith("open_rule")]:
                me.use(rng.choice(pages))
            pieces = re.findall(r'data-piece="([^"]*)"', "".join(me.board.fragments.values()))
            spot = me.spot(f"{rng.choice([*me.scenario.tiles])}/{rng.choice(['', *pieces])}")
            me.board._handle_custom_msg({"kind": "click", "at": spot}, [])
        panel = rng.choice([each for each in me.visible() if each is not me.panels["tray"]])
        if me.editor._state.nav.tab == "rules":
            panel = me.panels[rng.choice(["tray", "findings", *["inspector"] * 8])]
        values = {key: each for key, each in Controls(panel.html).values.items() if key and not key.startswith(leaves)}
        if values:
            key = rng.choice([*values])
            panel._handle_custom_msg({"act": key, **dict(zip(["value"], rng.choice(values[key]), strict=False))}, [])
    assert not caplog.records
    assert me.scenario != make(seed)
    assert parse_scenario(scenario_text(me.scenario)) == me.scenario
    while me.editor._state.doc.draft.history.can_undo:
        me.editor.undo()
    assert me.scenario == make(seed)


def test_every_field_of_the_file_has_a_control(designer, raid):
    """A new field of a model fails this test until the editor can set it."""
    roster = raid.roster.replace(tiles={"1A": {}})
    hill = {"camp": raid.tiles["camp"].replace(terrain="hill")}
    goal = dict.fromkeys(["points", "demolish", "escape", "eliminate", "casualties", "survive", "round"], 1)
    goal |= {"occupy": "well", "deny": True, "control": ["well"], "fired": ["shot"], "track": {"alarm": 1}}
    goal |= {"carry": ["map"], "recover": ["map"], "not": {}, "enemy": {}, "any": []}
    ours = raid.sides["lrdg"].replace(victory=[goal], units={"gunner": {"tile": "camp", "enters": 2}})
    effects = [{"arrive": []}, {"gain": {}}, {"fog": 1}, {"points": 1}, {"scout": []}, {"suppress": "all"}]
    effects += [{"rally": "all"}, {"attack": {"dice": 1, "target": {"tiles": []}}}]
    events = twisted("alarm").events | {"all": {"when": {"card": "all"}, "do": effects}}
    scenario = twisted("alarm").replace(roster=roster, tiles=raid.tiles | hill, tokens={"map": "camp"}, events=events)
    me = designer(scenario.replace(sides=raid.sides | {"lrdg": ours}))
    words = {word for _ in tour(me) for key in me.acts() for word in key.split()}
    by_another_name = {
        "stagger": "set_stagger", "label": "set_label", "actions": "type_actions", "crew": "set_crew",
        "enters": "set_arrival", "side": "set_exit_side", "count": "set_needed", "of": "set_counted", "at": "mirror",
        "extends": "ask_roster", "format": "type_source", "roll": "set_roll", "demolishers": "set_demolishers",
    }  # fmt: skip
    models = [wb.Scenario, wb.Side, wb.Tile, wb.Structure, wb.Exit, wb.Goal, wb.Occupy, wb.Unit, wb.VehicleUnit]
    models += [wb.SomeOf, wb.Roster, wb.Army, wb.Card, wb.Vehicle, wb.Seat, wb.Terrain, wb.PhysicalTile]
    models += [Event, Trigger, Effect, Attack, OnTiles, Modifier, Token, Track]
    missing = {
        field for model in models for field in model.model_fields if by_another_name.get(field, field) not in words
    }
    assert not missing


def test_the_meter_and_the_balance_tab_follow_each_revision(designer, raid):
    me = designer(raid).drag("camp/soldier lrdg gunner", "well")
    assert me.editor._meter._scenario is me.editor._balance.tune.scenario is me.scenario
    assert "Jauge" in me.use("switch_language fr").editor._meter.html
