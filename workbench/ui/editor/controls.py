"""Buttons and fields. Those that take a path show, and set, the value at that path of the scenario."""

from collections.abc import Mapping

from workbench.editing.fields import set_value, value_at
from workbench.editing.renaming import rename
from workbench.editing.rules import shift
from workbench.editing.texts import set_text, texts_by_language
from workbench.model import limits
from workbench.model.names import side_name
from workbench.model.scenario import Scenario
from workbench.render.samples import marker_svg
from workbench.text.errors import KeyPath
from workbench.text.language import LANGUAGES, current_language
from workbench.text.messages import msg, word
from workbench.ui.common.markup import Act, Html, h, join
from workbench.ui.editor.icons import icon, picture
from workbench.ui.editor.refusals import naming
from workbench.ui.editor.working_copy import WorkingCopy

Options = Mapping[str, object]


def button(label: object, does: Act | None, *, sign: str = "", style: str = "", **more: object) -> Html:
    return h(f"button.{style}", icon(sign) if sign else None, h("span", label), does=does, **{"type": "button"} | more)


def icon_button(sign: str, label: object, does: Act | None, **more: object) -> Html:
    return h("button.bare", icon(sign), does=does, title=label, aria_label=label, **more)


def flag(value: bool) -> str:
    """A truth value, as ARIA attributes spell it."""
    return "true" if value else "false"


def switch(choices: list[tuple[object, Act, bool]]) -> Html:
    """A row of buttons, of which one is pressed."""
    return h("div.switch", (button(label, does, aria_pressed=flag(on)) for label, does, on in choices), role="group")


def row(label: object, *controls: object, tip: object = None) -> Html:
    return h("div.row", h("span.caption", label), h("div.controls", *controls), title=tip)


def clause(label: object, *fields: object) -> Html:
    """A row whose fields run on like the words of a sentence."""
    return h("div.clause", h("span.caption", label), h("div.fields", *fields))


def number(value: int | None, does: Act | None, label: object, *, least: int = 0, **more: object) -> Html:
    values = {"min": least, "max": limits.COUNT} | more
    shown = "" if value is None else value
    return h("input", does=naming(does, label), type="number", value=shown, aria_label=label, **values)


def stepper(field: Html) -> Html:
    """A number, with a button on each side for the mouse."""
    less, more = (
        h("button", sign, data_step=step, tabindex=-1, aria_hidden="true") for sign, step in (("−", -1), ("+", 1))
    )
    return h("span.stepper", less, field, more)


def line(value: object, does: Act | None, label: object, **more: object) -> Html:
    does = naming(does, label)
    return h("input", does=does, type="text", value=word(value), aria_label=label, spellcheck="false", **more)


def kept_line(doc: WorkingCopy, value: object, does: Act, label: object, **more: object) -> Html:
    refused = doc.refused.get(does.key)
    return line(refused or value, doc.keeping(does), label, aria_invalid=refused and "true", **more)


def area(text: str, does: Act, label: object, **more: object) -> Html:
    # HTML drops a text area's first newline.
    return h("textarea", "\n" + text, does=naming(does, label), aria_label=label, **more)


def menu(value: str, options: Options, does: Act | None, label: object, **more: object) -> Html:
    """A value that is not among the options, such as a misspelt id, is still shown."""
    listed = options if value in options else {value: value, **options}
    items = (h("option", words, value=key, selected=key == value) for key, words in listed.items())
    select = h("select", items, does=naming(does, label), aria_label=label, **more)
    # A menu's own face cannot wrap, so narrow places show this one instead.
    return h("span.choice", h("span", listed[value], aria_hidden="true"), select)


def tick(value: bool, does: Act | None, label: object, *, style: str = "tick", **more: object) -> Html:
    return h(f"label.{style}", h("input", does=does, type="checkbox", checked=value, **more), h("span", label))


def _setting(doc: WorkingCopy, path: KeyPath) -> Act:
    """An emptied field gives the value its default again."""
    does = doc.edit(set_value, path)
    return Act(does.key, lambda value: does.run(None if value == "" else value))


def number_at(doc: WorkingCopy, path: KeyPath, label: object, *, least: int = 0, **more: object) -> Html:
    return number(value_at(doc.scenario, path), _setting(doc, path), label, least=least, **more)


def needed_at(doc: WorkingCopy, path: KeyPath, label: object, *, least: int = 0, **more: object) -> Html:
    """A number with no default, which keeps its value if its field is emptied."""
    does = doc.edit(set_value, path)
    keeping = Act(does.key, lambda value: value is None or does.run(value))
    return stepper(number(value_at(doc.scenario, path), keeping, label, least=least, **more))


def shifters(doc: WorkingCopy, path: KeyPath, index: int, count: int) -> Html:
    """The buttons that move the entry at a path, which is one of `count`."""
    steps = (("up", msg("Move up"), -1), ("down", msg("Move down"), 1))
    buttons = (
        icon_button(sign, label, doc.edit(shift, path, step), aria_disabled=flag(not 0 <= index + step < count))
        for sign, label, step in steps
    )
    return h("span.shifters", buttons if count > 1 else None)


def line_at(doc: WorkingCopy, path: KeyPath, label: object) -> Html:
    return kept_line(doc, value_at(doc.scenario, path), _setting(doc, path), label)


def menu_at(doc: WorkingCopy, path: KeyPath, options: Options, label: object) -> Html:
    return menu(value_at(doc.scenario, path) or "", options, _setting(doc, path), label)


def tick_at(doc: WorkingCopy, path: KeyPath, label: object, **more: object) -> Html:
    return tick(bool(value_at(doc.scenario, path)), _setting(doc, path), label, style="tick", **more)


def id_at(doc: WorkingCopy, path: KeyPath, does: Act | None = None) -> Html:
    tip = msg("Its id in the file. Everything that refers to it follows.")
    return kept_line(doc, path[-1], does or doc.edit(rename, path), msg("Id"), title=tip)


def text_at(
    doc: WorkingCopy, path: KeyPath, language: str, label: object, *, rows: int = 0, default: object = ""
) -> Html:
    """One language of a text. While it is empty, it shows faintly what readers of that language will see."""
    value, does = value_at(doc.scenario, path), doc.edit(set_text, path, language)
    text, shown = texts_by_language(value).get(language, ""), word(value or default, language)
    label = f"{word(label)} ({LANGUAGES.get(language, language)})"
    if rows:
        return area(text, does, label, rows=rows, placeholder=shown, lang=language, data_prose=True)
    return kept_line(doc, text, does, label, placeholder=shown, lang=language)


def texts_at(doc: WorkingCopy, path: KeyPath, label: object, *, rows: int = 0, default: object = "") -> Html:
    """A text in each of our languages, and in any other that it already has."""
    languages = dict.fromkeys([current_language(), *LANGUAGES, *texts_by_language(value_at(doc.scenario, path))])
    fields = (
        h(
            "label.worded",
            h("abbr", code, title=LANGUAGES.get(code)),
            text_at(doc, path, code, label, rows=rows, default=default),
        )
        for code in languages
    )
    return h("div.texts", fields)


def side_label(scenario: Scenario, side: str) -> Html:
    return join(
        picture(marker_svg(scenario, side, controlled=True, size=16)), h("span.side", side_name(scenario, side))
    )


def side_options(scenario: Scenario) -> Options:
    return {side: side_name(scenario, side) for side in scenario.sides}


def stand_in_note(scenario: Scenario) -> Html:
    note = msg("The roster's values are stand-ins, not those printed in the game.")
    return h("p.faint", note) if scenario.roster.stand_in else Html()
