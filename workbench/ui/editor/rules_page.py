"""The Special rules tab: whatever is open at the right of the board, and what the board shows of it."""

from workbench.editing import removal, rules
from workbench.editing.pieces import move_token
from workbench.editing.questions import tile_options
from workbench.editing.renaming import rename
from workbench.model.references import references
from workbench.model.scenario import Scenario
from workbench.render.overlay import Overlay, Tint
from workbench.text.language import current_language
from workbench.text.messages import msg
from workbench.ui.board.gesture import Gesture
from workbench.ui.common.markup import Html, act, h, join
from workbench.ui.editor import controls as c
from workbench.ui.editor.event_builder import event_builder
from workbench.ui.editor.gestures import apply_removal
from workbench.ui.editor.modifier_builder import modifier_builder
from workbench.ui.editor.pickers import picker
from workbench.ui.editor.picking import Choice
from workbench.ui.editor.recipe_form import gallery, preview, recipe_form
from workbench.ui.editor.rule_desk import GALLERY, WORDS
from workbench.ui.editor.rule_summary import SENTENCES, summary
from workbench.ui.editor.state import EditorState


def token_fields(state: EditorState, key: str) -> Html:
    doc, scenario, label = state.doc, state.scenario, msg("Lies on")
    lying, move = (scenario.tokens[key].tile,), doc.edit(move_token, key).run
    options, eager = tile_options(scenario), state.nav.tab == "rules"
    tile = Choice(
        f"tokens {key} tile", label, lying, options, lambda names: move(*names), "tiles", many=False, eager=eager
    )
    sides = {"": msg("either side"), **c.side_options(scenario)}
    return h(
        "div.questions",
        c.clause(label, picker(state, tile)),
        c.clause(msg("Picked up by"), c.menu_at(doc, ("tokens", key, "side"), sides, msg("Picked up by"))),
    )


def _track_fields(state: EditorState, key: str) -> Html:
    label = msg("First value")
    return h("div.questions", c.clause(label, c.needed_at(state.doc, ("tracks", key, "start"), label)))


_BUILDERS = {"events": event_builder, "modifiers": modifier_builder, "tokens": token_fields, "tracks": _track_fields}


def _duplicate(state: EditorState, table: str, key: str) -> None:
    state.doc.apply(rules.duplicate(state.scenario, table, key))
    keys = [*getattr(state.scenario, table)]
    state.rules.open_page(table, keys[keys.index(key) + 1])


def _remove_rule(state: EditorState, table: str, key: str) -> None:
    apply_removal(state, removal.remove_named(state.scenario, table, key))


def _rename_rule(scenario: Scenario, table: str, key: str, typed: str) -> Scenario:
    return rename(scenario, (table, key), "-".join(typed.split()))


def _words(state: EditorState, table: str, key: str) -> Html:
    doc, path = state.doc, (table, key)
    fields = [c.row(msg("Name"), c.texts_at(doc, (*path, "name"), msg("Name"), default=key))]
    title = msg("Name and id")
    if table in ("events", "modifiers"):
        story, own = msg("A line of story, shown when it comes into play"), msg("Your wording, in place of ours")
        fields.append(c.row(story, c.texts_at(doc, (*path, "text"), msg("Text"), rows=2)))
        fields.append(c.row(own, c.texts_at(doc, (*path, "wording"), msg("Your wording"), rows=3)))
        title = msg("Name, story and your own wording")
    fields.append(c.row(msg("Id"), c.id_at(doc, path, doc.edit(_rename_rule, table, key))))
    return h("details.words", h("summary", title), fields)


def _rule(state: EditorState, table: str, key: str) -> Html:
    doc, scenario, entries = state.doc, state.scenario, getattr(state.scenario, table)
    wording = getattr(entries[key], "wording", None)
    head = h(
        "header",
        h("h4", rules.TABLES[table]),
        c.text_at(doc, (table, key, "name"), current_language(), msg("Name"), default=key),
        c.shifters(doc, (table, key), [*entries].index(key), len(entries)),
        c.icon_button("copy", msg("Duplicate"), act(_duplicate, state, table, key)),
        c.icon_button("remove", msg("Remove"), act(_remove_rule, state, table, key)),
    )
    return join(
        head,
        h("p.sentence.reading", SENTENCES[table](scenario, key), role="status"),
        h("p.faint", msg("Players will read: {wording}", wording=wording)) if wording else h("p", hidden=True),
        h("div", _BUILDERS[table](state, key)),
        _words(state, table, key),
    )


def _in_words(state: EditorState) -> Html:
    note = msg("They are shown and printed, and you umpire them at the table. Bots and the checker do not follow them.")
    texts = c.texts_at(state.doc, ("special_rules",), msg("Rules in words"), rows=7)
    return join(h("header", h("h3", msg("Rules in words"))), h("p.faint", note), texts)


def rules_page(state: EditorState) -> Html:
    desk = state.rules
    if desk.recipe:
        body = recipe_form(state, desk.recipe)
    elif desk.page in rules.TABLES:
        body = _rule(state, desk.page, desk.key)
    else:
        body = {GALLERY: gallery, WORDS: _in_words}.get(desk.page, summary)(state)
    # A rule keeps its place, and so its open fields, when its id changes.
    return h("div.desk", body, data_key=f"{desk.page} {desk.key}" if desk.recipe else desk.page)


def shown_scenario(state: EditorState) -> Scenario:
    """While a recipe is filled in, the board shows what it would make."""
    made = preview(state)
    return made if isinstance(made, Scenario) else state.scenario


def _tiles_by_rule(scenario: Scenario) -> dict[tuple[str, str], set[str]]:
    found: dict[tuple[str, str], set[str]] = {}
    for each in references(scenario):
        if each.kind == "tile" and each.path[0] in rules.TABLES:
            found.setdefault((str(each.path[0]), str(each.path[1])), set()).add(each.id)
    return found


def rule_overlay(state: EditorState) -> Overlay:
    """The tiles that the open rule names."""
    named = _tiles_by_rule(state.scenario).get((state.rules.page, state.rules.key), ())
    return Overlay(tints=dict.fromkeys(sorted(named), Tint("info", 0.45)))


def open_at(state: EditorState, gesture: Gesture) -> None:
    """A click on a tile opens each rule that names it, in turn. It leaves a half-filled recipe alone."""
    there = [rule for rule, tiles in _tiles_by_rule(state.scenario).items() if gesture.at.tile in tiles]
    here = state.rules.page, state.rules.key
    if there and not state.rules.recipe:
        state.rules.open_page(*there[(there.index(here) + 1) % len(there) if here in there else 0])
