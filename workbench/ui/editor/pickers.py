"""Controls for lists of ids, and for tables of amounts."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.editing.fields import set_value, value_at
from workbench.editing.questions import tile_options
from workbench.editing.rules import Pieces, piece_options
from workbench.model import limits
from workbench.text.errors import KeyPath
from workbench.text.messages import msg, word
from workbench.ui.common.markup import Act, Html, h, join, key_of
from workbench.ui.editor import controls as c
from workbench.ui.editor.icons import icon
from workbench.ui.editor.picking import Arming, Choice
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.tools import SELECT
from workbench.ui.editor.working_copy import WorkingCopy


def _board_button(state: EditorState, choice: Choice) -> Html:
    if not choice.among or not state.nav.shows_board:
        return Html()
    armed = state.picking.is_armed(choice)

    def arm() -> None:
        state.picking.arm("" if armed else choice.key)
        state.tools.hold(SELECT)

    label = msg("{field}: {reason}", field=choice.label, reason=msg("pick on the board"))
    does = Arming(f"pick {choice.key}", arm, choice)
    return h("button.pick", icon("pick"), does=does, title=label, aria_label=label, aria_pressed=c.flag(armed))


def _pill(choice: Choice, name: str) -> Html:
    words, left = choice.options.get(name, name), tuple(each for each in choice.chosen if each != name)
    return h(
        "button.pill" if name in choice.options else "button.pill.unknown",
        h("span", words),
        icon("close"),
        does=Act(f"unchoose {choice.key} {name}", lambda: choice.choose(left)),
        aria_label=msg("Remove {name}", name=words),
    )


def picker(state: EditorState, choice: Choice, none: object = None) -> Html:
    """`none` says what it means to choose nothing, where that is allowed."""

    def add(name: str) -> None:
        kept = choice.chosen if choice.many else ()
        choice.choose(tuple(dict.fromkeys(filter(None, [*kept, name]))))

    does = Act(f"choose {choice.key}", add)
    if choice.many:
        free = {name: words for name, words in choice.options.items() if name not in choice.chosen}
        prompt = "+" if choice.chosen else none or msg("Choose…")
        adder = c.menu("", {"": prompt, **free}, does, choice.label) if free or not choice.chosen else None
        fields = join(h("span.pills", (_pill(choice, name) for name in dict.fromkeys(choice.chosen))), adder)
    else:
        blank = {"": none or msg("Choose…")} if none or not choice.chosen else {}
        fields = c.menu("".join(choice.chosen), {**blank, **choice.options}, does, choice.label)
    style = "span.picker" if choice.chosen or none else "span.picker.blank"
    return h(style, _board_button(state, choice), fields)


def choice_at(
    doc: WorkingCopy, path: KeyPath, label: object, options: c.Options, *, empty: object = (), needed: bool = False
) -> Choice:
    """Of the list at a path, which is given the value `empty` when it loses its last."""
    value = value_at(doc.scenario, path)
    chosen = value if isinstance(value, tuple) else ()

    def choose(names: tuple[str, ...]) -> None:
        doc.apply(set_value(doc.scenario, path, names or empty))

    return Choice(" ".join(map(str, path)), label, chosen, options, choose, eager=needed and not chosen)


def tiles_at(state: EditorState, path: KeyPath, label: object, none: object = None) -> Html:
    """A list of tiles. With words for `none`, it may be left out."""
    options = tile_options(state.scenario)
    choice = choice_at(state.doc, path, label, options, empty=None if none else (), needed=not none)
    return picker(state, replace(choice, among="tiles"), _unless_empty(state, path, none))


def pieces_at(
    state: EditorState,
    path: KeyPath,
    label: object,
    kind: Pieces,
    sides: Sequence[str],
    none: object = None,
    empty: object = None,
) -> Html:
    """A list of some sides' counters, cards or pieces. With words for `none`, it may be `empty` instead."""
    options = piece_options(state.scenario, kind, sides)
    choice = choice_at(state.doc, path, label, options, empty=empty if none else (), needed=not none)
    return picker(state, replace(choice, among="counters", sides=tuple(sides)), _unless_empty(state, path, none))


def _unless_empty(state: EditorState, path: KeyPath, none: object) -> object:
    """In a file, an empty list does not mean "any", as a missing one does."""
    holder, key = value_at(state.scenario, path[:-1]), str(path[-1])
    return None if getattr(holder, key) == () and type(holder).model_fields[key].default is None else none


def amounts_at(
    doc: WorkingCopy,
    path: KeyPath,
    label: object,
    options: c.Options,
    *,
    least: int = 1,
    most: int = limits.COUNT,
    none: object = None,
) -> Html:
    """A table of id -> number."""

    def add_amount(name: str) -> None:
        if name:
            doc.apply(set_value(doc.scenario, (*path, name), 1))

    def entry(name: str) -> Html:
        words = options.get(name, name)
        field = c.needed_at(doc, (*path, name), f"{word(label)}, {word(words)}", least=least, max=most)
        drop = Act(" ".join(map(str, ["drop_amount", *path, name])), doc.edit(set_value, (*path, name), None).run)
        shown = h("span" if name in options else "span.bad", words)
        return h("span.amount", shown, field, c.icon_button("close", msg("Remove {name}", name=words), drop))

    table = value_at(doc.scenario, path) or {}
    free = {name: words for name, words in options.items() if name not in table}
    prompt = "+" if table else none or msg("Choose…")
    adder = c.menu("", {"": prompt, **free}, Act(key_of(add_amount, path), add_amount), label)
    return h("span.picker", h("span.pills", map(entry, table)), adder if free or not table else None)
