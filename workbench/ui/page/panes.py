"""What a page lays over the table's own regions: its tabs, the codes, the settings and the three questions."""

from typing import TYPE_CHECKING

from workbench.game.returning import returned_code
from workbench.game.summary import Summary, summarise
from workbench.model import limits
from workbench.model.names import side_name
from workbench.render.summary import ending_words, result_words
from workbench.text.messages import Message, msg, tr
from workbench.ui.common.markup import Html, act, h, join
from workbench.ui.page.games import TownsGame
from workbench.ui.page.lobby import paste_form
from workbench.ui.table.controls import button, checkbox, field, line, select
from workbench.ui.table.prompt import pane, result_pane
from workbench.ui.table.sheets import PACE_NAMES, sheet
from workbench.ui.table.view import View

if TYPE_CHECKING:
    from workbench.ui.page.sitting import Sitting


def _code(code: str) -> Html:
    copy = h("button.wb-primary", tr("Copy the code"), type="button", data_copied=tr("Copied"), data_first=True)
    return h("div.wb-code", h("code", code), copy, data_key=code)


def _tabs(view: View) -> Html:
    table = view.table
    return join(
        button(act(view.do.umpire, "off"), tr("Log"), aria_pressed=not table.umpiring),
        h("span")
        if "umpire" in table.lacks
        else button(act(view.do.umpire, "on"), tr("Umpire"), aria_pressed=table.umpiring, title="U"),
        button(act(view.do.sheet, "settings"), tr("Game…"), aria_expanded=table.sheet == "settings"),
    )


def _other_name(sitting: "Sitting", view: View) -> object:
    return side_name(view.scenario, view.scenario.enemy(sitting.game.side) or "")


def _waiting(sitting: "Sitting", view: View, code: str) -> Html:
    title = tr("Send this code to the player of {side}", side=_other_name(sitting, view))
    body = [_code(code), paste_form(act(sitting.paste), tr("Then paste their answer"))]
    return pane(view, "code", view.game.asked, title, body)


def _prompt(sitting: "Sitting", view: View) -> Html | None:
    if sitting.unrolling:
        skip = button(act(view.do.go, len(view.game.timeline.steps)), tr("Skip"), first=True)
        return pane(view, "unrolling", None, tr("The moves of {side}", side=_other_name(sitting, view)), None, skip)
    if view.position["over"]:
        return result_pane(view, button(act(view.do.sheet, "answers"), tr("Send the game back…"), main=True))
    return _waiting(sitting, view, code) if view.viewer.live and (code := sitting.code) else None


def _settings(sitting: "Sitting", view: View) -> Html:
    game = sitting.game
    may_resign = bool(view.acting) and not (isinstance(game, TownsGame) and game.early_bids)
    shared = game.way == "screen" and not game.replaying
    return h(
        "div.wb-settings",
        h("div.wb-buttons", button(act(view.do.sheet, "resign"), tr("Resign…"), enabled=may_resign)),
        shared and checkbox(act(view.do.hands), tr("Open both hands"), len(view.viewer.known) == 2),
        _names(view),
        game.way != "screen"
        and field(tr("Pace of the other side's moves"), select(act(view.do.pace), PACE_NAMES, view.table.pace)),
        h("p.wb-help", tr("This browser keeps the game after every move. To begin another, go to the briefing.")),
    )


def _names(view: View) -> list[Html]:
    return [
        field(
            tr("Name of the player of {side}", side=side_name(view.scenario, side)),
            line(act(view.do.name, side), view.game.seats[side].name),
        )
        for side in view.game.people
    ]


def _scale(sitting: "Sitting", name: str, question: Message, lowest: Message, highest: Message) -> Html:
    chosen = getattr(sitting.game.answers, name)
    marks = (button(act(sitting.mark, name, mark), mark, aria_pressed=mark == chosen) for mark in range(1, 6))
    scale = h("div", h("small", lowest), marks, h("small", highest))
    return h("div.wb-scale", h("b", question), scale, role="group", aria_label=question)


def _questions(sitting: "Sitting", view: View, summary: Summary) -> Html:
    # HTML drops a text area's first newline.
    typed = "\n" + sitting.game.answers.unclear
    unclear = h("textarea", typed, does=act(sitting.unclear), rows=3, maxlength=limits.ANSWER_LENGTH, data_prose=True)
    code = sitting.code
    last = code and h(
        "div.wb-last",
        h("b", tr("First send this last code to the player of {side}.", side=_other_name(sitting, view))),
        _code(code),
    )
    return h(
        "div.wb-settings",
        last,
        h("p", ending_words(view.scenario, summary)),
        _scale(sitting, "fair", msg("How fair was it?"), msg("One-sided"), msg("Very fair")),
        _scale(sitting, "fun", msg("How much fun was it?"), msg("Dull"), msg("Great fun")),
        h("label.wb-unclear", h("b", tr("What was unclear?")), unclear),
        _names(view),
        h(
            "p.wb-help",
            tr("Give the file or the code to whoever sent you this page: it holds the game and your answers."),
        ),
        h(
            "div.wb-buttons",
            button(act(sitting.save), tr("Save as a file"), main=True),
            button(act(view.do.sheet, "returned"), tr("Show as a code")),
        ),
    )


def _sheet(sitting: "Sitting", view: View) -> Html | None:
    match view.table.sheet:
        case "settings":
            return sheet(view, tr("Game"), _settings(sitting, view))
        case "resign" if view.acting:
            yes = button(act(view.do.play, f"{view.acting} resign"), tr("Resign"))
            return sheet(view, tr("Resign"), h("div.wb-settings", h("p", tr("This ends the game.")), h("div", yes)))
        case "answers":
            result = result_words(view.scenario, summary := summarise(view.game.session))
            title = tr("{result}, in round {round}", result=result, round=summary.rounds)
            return sheet(view, title, _questions(sitting, view, summary))
        case "returned":
            words = tr("Paste all of it into a message to the designer. If that is too long, send the file.")
            back = h("div", button(act(view.do.sheet, "answers"), tr("Back")))
            body = h("div.wb-settings", h("p", words), _code(returned_code(sitting.game.returned())), back)
            return sheet(view, tr("The game as a code"), body)
    return None


def own_regions(sitting: "Sitting", view: View) -> dict[str, Html]:
    drawn = {"tabs": _tabs(view), "prompt": _prompt(sitting, view), "sheet": _sheet(sitting, view)}
    return {name: html for name, html in drawn.items() if html is not None}
