"""An event, as a sentence of menus: when, if, then."""

from dataclasses import replace

from workbench.editing import rules
from workbench.editing.fields import set_value
from workbench.engine.combat import FACES
from workbench.engine.verbs import TRIGGERS
from workbench.model import limits
from workbench.model.action import VERB_TITLES
from workbench.model.event import ALL, EFFECTS, IT, ROUND_END, ROUND_START, Event, OnTiles, Trigger
from workbench.model.names import side_name, track_name
from workbench.model.references import EITHER
from workbench.model.scenario import Scenario, effect_sides, event_sides
from workbench.text.errors import KeyPath
from workbench.text.messages import msg, plural
from workbench.ui.common.markup import Html, h, join
from workbench.ui.editor import controls as c
from workbench.ui.editor.goal_builder import goal_builder
from workbench.ui.editor.pickers import amounts_at, choice_at, picker, pieces_at, tiles_at
from workbench.ui.editor.state import EditorState

_TRIGGERS = {
    "enters": msg("stops a counter on"),
    "action": msg("uses the action"),
    "card": msg("chooses to play the card"),
    ROUND_START: msg("a round starts"),
    ROUND_END: msg("a round ends"),
    "": msg("the condition below is met"),
}
_EFFECTS = {
    "attack": msg("attack"),
    "suppress": msg("suppress"),
    "rally": msg("rally"),
    "arrive": msg("bring on"),
    "gain": msg("gain cards"),
    "fog": msg("take Fog of War"),
    "points": msg("gain or lose points"),
    "track": msg("change a track"),
    "scout": msg("scout"),
}
assert _EFFECTS.keys() == {*EFFECTS}
_TARGETS = {
    IT: msg("that counter"),
    "tiles": msg("everyone on"),
    "list": msg("these counters"),
    ALL: msg("all the counters"),
}


def _when(state: EditorState, key: str, event: Event) -> Html:
    doc, scenario, when = state.doc, state.scenario, event.when
    path, sides, moved = ("events", key, "when"), event_sides(scenario, event), isinstance(when, Trigger)
    form = when.kind if isinstance(when, Trigger) else when or ""
    trigger = c.menu(form, _TRIGGERS, doc.edit(rules.set_trigger, key), msg("When"))
    options = {"": msg("either side"), **c.side_options(scenario)} if moved else c.side_options(scenario)
    shown = event.side or ("" if moved else "".join(sides))
    side = c.menu(shown, options, doc.edit(_set_side, key), msg("Side"))
    match form:
        case "enters":
            what = tiles_at(state, (*path, "enters"), msg("Tiles"))
            limit = pieces_at(state, (*path, "units"), msg("Counters"), "counter", sides, msg("any counter"))
        case "action":
            verbs = {name: VERB_TITLES[name] for name in TRIGGERS}
            what = picker(state, choice_at(doc, (*path, "action"), msg("Actions"), verbs))
            limit = pieces_at(state, (*path, "units"), msg("Cards"), "card", sides, msg("any card"))
        case "card":
            what = pieces_at(state, (*path, "card"), msg("Cards"), "card", sides, msg("any card"), ALL)
            limit = tiles_at(state, (*path, "tiles"), msg("Tiles"), msg("any tile"))
        case _:
            return c.clause(msg("When"), trigger, h("span", msg("for")), side)
    lead = msg("From") if form == "card" else msg("With")
    return join(c.clause(msg("When"), side, trigger, what), c.clause(lead, limit))


def _set_side(scenario: Scenario, key: str, side: str) -> Scenario:
    return set_value(scenario, ("events", key, "side"), side or None)


def _set_roll(scenario: Scenario, key: str, roll: str) -> Scenario:
    return set_value(scenario, ("events", key, "roll"), int(roll) if roll else None)


def _chance(state: EditorState, key: str, event: Event) -> Html:
    rolls = {str(n): msg("{n} or more on a die", n=n) for n in range(1, FACES + 1)}
    roll = c.menu(str(event.roll or ""), {"": msg("no roll"), **rolls}, state.doc.edit(_set_roll, key), msg("Roll"))
    return c.clause(msg("Roll"), roll, c.tick_at(state.doc, ("events", key, "repeat"), msg("Can happen again")))


def _targets(state: EditorState, path: KeyPath, who: object, sides: list[str], moved: bool) -> list[Html]:
    form = "tiles" if isinstance(who, OnTiles) else "list" if isinstance(who, tuple) else str(who)
    options = {key: words for key, words in _TARGETS.items() if key != IT or moved or form == IT}
    fields = [c.menu(form, options, state.doc.edit(rules.set_target, path), msg("Target"))]
    if form == "tiles":
        fields.append(tiles_at(state, (*path, "tiles"), msg("Tiles")))
    elif form == "list":
        fields.append(pieces_at(state, path, msg("Counters"), "counter", sides))
    return fields


def _arriving(state: EditorState, key: str, index: int, sides: list[str]) -> Html:
    doc, options = state.doc, rules.piece_options(state.scenario, "placement", sides)
    choice = choice_at(doc, ("events", key, "do", index, "arrive"), msg("Counters"), options, needed=True)
    choose = doc.edit(rules.set_arriving, key, index).run
    return picker(state, replace(choice, among="counters", sides=tuple(sides), choose=choose))


def _particulars(state: EditorState, key: str, event: Event, index: int) -> list[Html]:
    doc, scenario, effect = state.doc, state.scenario, event.do[index]
    path, sides = ("events", key, "do", index, effect.kind), effect_sides(scenario, event, effect)
    label, moved = _EFFECTS[effect.kind], isinstance(event.when, Trigger)
    if effect.attack:
        dice = c.needed_at(doc, (*path, "dice"), msg("Dice"), least=1, max=limits.ACTION_VALUE)
        words = h("span.amount", msg("with"), dice, plural("die", "dice", effect.attack.dice))
        return [*_targets(state, (*path, "target"), effect.who, sides, moved), words]
    if effect.who is not None:
        return _targets(state, path, effect.who, sides, moved)
    if effect.arrive is not None:
        return [_arriving(state, key, index, sides)]
    if effect.gain is not None:
        return [amounts_at(doc, path, msg("Cards"), rules.piece_options(scenario, "card", sides, fog=True))]
    if effect.track is not None:
        tracks = {name: track_name(scenario, name) for name in scenario.tracks}
        return [amounts_at(doc, path, msg("Track"), tracks, least=-limits.COUNT)]
    if effect.scout is not None:
        return [tiles_at(state, path, msg("Tiles"))]
    return [c.needed_at(doc, path, label, least=0 if effect.points is None else -limits.COUNT)]


def _effect(state: EditorState, key: str, event: Event, index: int) -> Html:
    doc, scenario, effect, path = state.doc, state.scenario, event.do[index], ("events", key, "do", index)
    options = {"": msg("of both sides") if isinstance(effect.who, OnTiles) else msg("for the same side")}
    options |= {side: msg("for {side}", side=side_name(scenario, side)) for side in scenario.sides}
    sided = effect.side or not (effect.track is not None or effect.who == IT)
    fields = [
        c.menu(effect.kind, _EFFECTS, doc.edit(rules.set_effect, key, index), msg("Effect")),
        _particulars(state, key, event, index),
        c.menu_at(doc, (*path, "side"), options, msg("Side")) if sided else None,
    ]
    remove = c.icon_button("close", msg("Remove this effect"), doc.edit(_drop_effect, key, index))
    return h("li", h("div.fields", fields), c.shifters(doc, path, index, len(event.do)), remove)


def _drop_effect(scenario: Scenario, key: str, index: int) -> Scenario:
    return set_value(scenario, ("events", key, "do", index), None)


def _add_effect(scenario: Scenario, key: str, kind: str) -> Scenario:
    return rules.set_effect(scenario, key, len(scenario.events[key].do), kind) if kind else scenario


def event_builder(state: EditorState, key: str) -> Html:
    event = state.scenario.events[key]
    sides = event_sides(state.scenario, event)
    side, prompt = sides[0] if len(sides) == 1 else EITHER, msg("+ Add an effect…")
    effects = h("ol.effects", (_effect(state, key, event, index) for index in range(len(event.do))))
    more = h("div.more", c.menu("", {"": prompt, **_EFFECTS}, state.doc.edit(_add_effect, key), prompt))
    return join(
        _when(state, key, event),
        c.clause(msg("If"), goal_builder(state, side, ("events", key, "if"), msg("+ Add a condition…"))),
        _chance(state, key, event) if event.when else Html(),
        c.clause(msg("Do"), h("div.goal", effects, more)),
    )
