"""The inspector's fields for when and where a counter comes on, and with which cards."""

from workbench.editing import arrivals, rules
from workbench.editing.fields import existing
from workbench.editing.questions import tile_options
from workbench.model import limits
from workbench.model.names import event_name
from workbench.model.scenario import Scenario
from workbench.model.unit import ON_EVENT, ON_PLAY, Placement, Unit
from workbench.text.errors import KeyPath
from workbench.text.messages import msg
from workbench.ui.common.markup import Html, act, h
from workbench.ui.editor import controls as c
from workbench.ui.editor.pickers import amounts_at, picker
from workbench.ui.editor.picking import Choice
from workbench.ui.editor.rule_list import open_rule
from workbench.ui.editor.state import EditorState


def _set_arrival(scenario: Scenario, path: KeyPath, choice: str) -> Scenario:
    return arrivals.set_arrival(scenario, path, 2 if choice == "round" else choice or None)


def _add_call(state: EditorState, side: str, counter: str) -> None:
    state.doc.apply(rules.add_call(state.scenario, side, counter))
    open_rule(state, "events", [*state.scenario.events][-1])


def _calls(state: EditorState, side: str, counter: str) -> Html:
    links = [
        c.button(event_name(state.scenario, key), act(open_rule, state, "events", key), sign="write")
        for key in rules.calls(state.scenario, side, counter)
    ]
    adding = c.button(msg("Add the event that brings it on"), act(_add_call, state, side, counter), style="main")
    return h("div.offer", links or adding)


def _starts(state: EditorState, path: KeyPath, placed: Placement) -> list[Html]:
    label, choose = msg("Its tile, or several to choose from"), state.doc.edit(arrivals.set_starts, path).run
    key = " ".join(map(str, (*path, "tile")))
    return [
        h("h4", label),
        picker(state, Choice(key, label, placed.tiles, tile_options(state.scenario), choose, "tiles")),
    ]


def _cards(state: EditorState, path: KeyPath, side: str) -> list[Html]:
    doc, label = state.doc, msg("Cards that come with it")
    table = amounts_at(doc, (*path, "cards"), label, rules.piece_options(doc.scenario, "card", [side], fog=True))
    return [h("h4", label), table]


def arrival_fields(state: EditorState, path: KeyPath) -> list[Html]:
    doc, placed, side, counter = state.doc, existing(state.scenario, path), str(path[1]), str(path[-1])
    options = {"": msg("At the start"), "round": msg("In a later round")}
    options |= {ON_PLAY: msg("When his card is played")} if isinstance(placed, Unit) else {}
    options |= {ON_EVENT: msg("By an event")}
    late = isinstance(placed.enters, int)
    when = c.menu("round" if late else placed.enters or "", options, doc.edit(_set_arrival, path), msg("Arrives"))
    fields = [c.row(msg("Arrives"), when)]
    if late:
        number = c.needed_at(doc, (*path, "enters"), msg("Round"), least=1, max=limits.ROUNDS)
        fields.append(c.row(msg("Round"), number))
    elif placed.enters == ON_EVENT:
        fields.append(_calls(state, side, counter))
    else:
        fields += _starts(state, path, placed)
    if placed.enters:
        fields += _cards(state, path, side)
    return [h("div", fields), c.tick_at(doc, (*path, "scouted"), msg("Marks its tile as scouted"))]
