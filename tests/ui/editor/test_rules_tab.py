import workbench as wb
from tests.support.designer import die
from tests.support.recipes import GESTURES, cook, essence
from tests.support.twists import TWISTS, twisted
from workbench.editing.recipes import RECIPES
from workbench.model.event import EFFECTS
from workbench.ui.editor.returning import bookmark, return_to


def rules_of(designer, scenario, *page):
    me = designer(scenario).use("show_tab rules")
    return me.use(" ".join(["open_rule", *page])) if page else me


def test_each_recipe_makes_its_twist_as_one_step_of_undo(designer):
    assert [*RECIPES] == [*GESTURES] == [*TWISTS]
    me = designer(twisted())
    for name in TWISTS:
        assert essence(cook(me, name)) == essence(twisted(name)) != essence(twisted()), name
        assert me.key("ctrl+z").scenario == twisted()
        me.use("open_rule recipes")


def test_a_recipe_shows_what_it_would_add_and_undo_takes_back_its_answers(designer, raid):
    me = designer(raid).drag("camp/soldier lrdg gunner", "track")
    before = me.use("show_tab rules").use("open_rule recipe minefield").scenario
    me.paint("flats").paint("well", "depot").paint("depot").use("answer dice", 3).use("switch_language fr")
    assert "sur flats ou well" in me.text("inspector") and "3 dés" in me.text("inspector")
    me.use("switch_language en").use("answer dice", 99, refused="from 1 to 20")
    assert "on flats, well or depot" in me.key("ctrl+z").use("undo").text("inspector")
    assert me.key("ctrl+z").key("ctrl+z").key("ctrl+z").scenario == before
    assert me.key("ctrl+y").use("use_recipe minefield").scenario.events["mine"].when.enters == ("flats",)


def test_a_recipe_says_what_it_lacks(designer, raid):
    rules_of(designer, wb.Scenario(), "recipe", "ambush").use("use_recipe ambush", refused="needs a map")
    me = rules_of(designer, raid, "recipe", "minefield").paint("flats").paint("flats")
    me.use("use_recipe minefield", refused="Mined tiles: choose at least one.")
    me.use("pick minefield clearers").click("fort/soldier italy scout", refused="outlined counters")
    assert "closed to it" not in me.use("open_rule recipes").use("open_rule recipe stolen-truck").text("inspector")
    assert "starts on ridge, which is closed to it" in me.click("ridge").text("inspector")


def test_a_rule_is_built_as_a_sentence_and_read_back_in_both_languages(designer, raid):
    me = rules_of(designer, raid).use("add_rule events").paint("flats", "well").use("add_effect event", "attack")
    assert "ends a counter's move on flats or well: attack that counter with 1 die" in me.text("inspector")
    assert "attaquez ce pion avec 1 dé" in me.use("switch_language fr").text("inspector")
    me.use("set_text events event name fr", "Mines").use("set_text events event wording fr", "Boum.")
    assert "Mines Boum." in me.use("open_rule summary").text("inspector")
    me.click("well").use("rename_rule events event", "old mines").use("set_roll old-mines", "7")
    assert me.key("ctrl+z").key("ctrl+z").use("set_trigger event", "card").scenario.events["event"].when.tiles


def test_the_name_typed_over_a_new_rule_shows_in_both_languages(designer, raid):
    me = rules_of(designer, raid).use("switch_language fr").use("add_rule tracks")
    assert "Soif" in me.use("set_text tracks track name fr", "Soif").use("switch_language en").text("tray")


def test_every_trigger_and_effect_can_be_made_reordered_saved_and_removed(designer, folder):
    me = rules_of(designer, "raid.yaml").use("add_rule events")
    for kind in ("card", "", "round-start", "round-end", "enters", "action"):
        when = me.use("set_trigger event", kind).scenario.events["event"].when
        assert getattr(when, "kind", when or "") == kind
    me.use("choose events event when action", "flee").use("choose events event when units", "scout")
    for kind in EFFECTS:
        me.use("add_effect event", kind)
    do = "events event do"
    me.use(f"add_amount {do} 1 gain", "fog").use(f"set_value {do} 1 gain fog", 2).use(f"set_value {do} 2 fog", None)
    me.use(f"set_value {do} 3 points", -2).use(f"set_value {do} 3 side", "italy").use(f"choose {do} 5 scout", "fort")
    me.use(f"set_target {do} 6 suppress", "tiles").paint("gate").use(f"set_target {do} 7 rally", "list")
    me.click("camp/soldier lrdg scout").use(f"pick {do} 0 arrive").click("camp/vehicle lrdg truck")
    me.use(f"shift {do} 8 -1").use("drop_effect event 2").use("duplicate events event").use("shift events event-2 -1")
    assert me.scenario.events["event"].model_dump(mode="json", exclude_defaults=True)["do"] == [
        {"arrive": ["truck"]},
        {"gain": {"fog": 2}},
        {"points": -2, "side": "italy"},
        {"track": {"track": 1}},
        {"scout": ["fort"]},
        {"suppress": {"tiles": ["gate"]}},
        {"attack": {"dice": 1, "target": "it"}},
        {"rally": ["scout"]},
    ]
    saved = wb.load(me.key("ctrl+s").editor.path)
    assert (saved, [*saved.events]) == (me.scenario, ["event-2", "event"])
    assert [*wb.load(me.use("shift events event-2 1").key("ctrl+s").editor.path).events] == ["event", "event-2"]
    me.use("remove_rule events event-2").use("open_rule events event").use(f"unchoose {do} 0 arrive truck")
    assert (saved.sides["lrdg"].vehicles["truck"].enters, me.scenario.sides["lrdg"].vehicles["truck"].enters) == (
        "on-event",
        None,
    )


def test_every_key_of_a_modifier_a_token_and_a_track(designer, raid):
    me = rules_of(designer, raid).use("add_rule tracks").use("set_value tracks track start", 2)
    me.use("add_rule tokens").click("fort").use("set_value tokens token side", "lrdg").use("add_rule modifiers")
    at = "modifiers modifier"
    for key, value in {"side": "lrdg", "carrying": "token", "max_range": 0, "defence": -1, "protected": True}.items():
        me.use(f"set_value {at} {key}", value)
    for key, value in {"units": "scout", "tiles": "camp", "forbid": "flee", "closed": "knoll"}.items():
        me.use(f"choose {at} {key}", value)
    me.use(f"add_amount {at} actions", "move").use(f"set_value {at} actions move", -1).use(f"pick {at} halt")
    me.paint("well").key("escape").click("wire").use(f"add_condition lrdg {at} while", "track")
    assert me.scenario.modifiers["modifier"].model_dump(mode="json", exclude={"name"}, exclude_defaults=True) == {
        "side": "lrdg", "units": ["scout"], "tiles": ["camp"], "carrying": "token", "while": {"track": {"track": 1}},
        "actions": {"move": -1}, "forbid": ["flee"], "max_range": 0, "defence": -1, "protected": True,
        "halt": ["well"], "closed": ["knoll"],
    }  # fmt: skip
    assert (me.scenario.tokens["token"].tile, me.scenario.tracks["track"].start) == ("fort", 2)
    assert me.use(f"unchoose {at} units scout").scenario.modifiers["modifier"].units is None
    me.use("open_rule tokens token").use("remove_rule tokens token")
    assert "the modifier Modifier" in me.editor.notice


def test_goals_nest_and_come_apart_again(designer):
    entry = "sides italy victory 2"
    me = designer(twisted("documents")).use("show_tab victory").use(f"add_condition italy {entry}", "any")
    me.use(f"add_condition italy {entry} any 0", "control").use(f"choose set_listed {entry} any 0 control", "well")
    me.use(f"add_condition italy {entry} any 1", "not").use(f"add_condition italy {entry} any 1 not", "enemy")
    me.use(f"add_condition lrdg {entry} any 1 not enemy", "carry")
    me.use(f"add_condition italy {entry}", "fired", refused="no event yet")
    wanted = wb.Goal(any=[{"control": ["well"]}, {"not": {"enemy": {"carry": ["codebook"]}}}])
    assert me.scenario.sides["italy"].victory[2] == wanted
    me.use(f"drop_condition {entry} any 0 control").use(f"drop_condition {entry} any 0 not enemy carry")
    assert me.scenario == twisted("documents")


def test_the_inspector_sets_choices_late_arrivals_and_demolishers(designer, raid):
    me = designer(raid).click("fort/soldier italy rifleman").use("pick sides italy units rifleman tile")
    me.paint("gate", "radio").use("hold erase").use("hold select").click("road/vehicle italy medium-tank")
    assert me.scenario.sides["italy"].units["rifleman"].tiles == ("fort", "gate", "radio")
    me.use("set_arrival sides italy vehicles medium-tank", "on-event").use("add_call italy medium-tank")
    me.use("show_tab map").use("add_amount sides italy vehicles medium-tank cards", "fog").use("show_tab rules")
    assert "As soon as round 3 has begun" in me.text("inspector") and wb.check(me.scenario).ok
    assert me.scenario.events["reinforcements"].do[0].arrive == ("medium-tank",)
    assert "+1 later" in me.use("show_tab decks").text("page")
    me.use("show_tab map").click("depot/structure fuel")
    for choice, named in {"only italy": ("italy",), "only": (), "": None}.items():
        assert me.use("set_demolishers fuel", choice).scenario.structures["fuel"].demolishers == named


def test_a_token_is_dragged_and_erased_on_the_map(designer):
    me = designer(twisted("documents")).drag("radio/token codebook", "fort").use("show_overlay", "range")
    assert me.scenario.tokens["codebook"].tile == "fort"
    assert not me.key("delete").scenario.tokens


def test_a_finding_opens_its_rule(designer, raid):
    me = designer(raid.replace(modifiers={"cliff": {"closed": ["nowhere"]}}))
    me.use(next(key for key in me.acts() if key.startswith("show_finding") and "cliff" in key))
    assert me.use("unchoose modifiers cliff closed nowhere").scenario.modifiers["cliff"].closed == ()


def test_the_open_rule_comes_back_with_the_kernel(designer):
    me = rules_of(designer, "raid.yaml").use("add_rule events").paint("well")
    place = bookmark(me.editor._state)
    die(me)
    back = designer("raid.yaml")
    back.editor._command(lambda: return_to(back.editor._state, place))
    assert "unchoose events event when enters well" in back.acts()
