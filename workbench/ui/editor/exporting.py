"""Download the scenario: as its own file, or in a form to print, to share or to open elsewhere."""

from collections.abc import Mapping
from functools import partial

from workbench.files.documents import scenario_text
from workbench.render.export import exported
from workbench.text.language import LANGUAGES, current_language
from workbench.text.messages import msg
from workbench.ui.common.markup import act
from workbench.ui.editor import controls as c
from workbench.ui.editor.dialogs import Answer
from workbench.ui.editor.filing import suggested_stem
from workbench.ui.editor.playing import require_playable
from workbench.ui.editor.state import EditorState
from workbench.ui.sharing import building

_KIT = "-print-and-play.pdf"
_FORMS = {
    ".pdf": msg("Scenario sheet (PDF)"),
    _KIT: msg("Sheet, with tiles, cards and counters to cut out (PDF)"),
    ".png": msg("Picture of the map (PNG)"),
    ".svg": msg("Picture of the map (SVG)"),
    ".tmx": msg("Map for Tiled (TMX)"),
    ".tmj": msg("Map for Tiled (TMJ)"),
    ".json": msg("Scenario as JSON"),
}
"""By how the file's name ends."""


def download(state: EditorState) -> None:
    """The file stands alone: a roster that is not bundled is written into it."""
    name = state.doc.draft.path.name if state.doc.draft.path else f"{suggested_stem(state.doc)}.yaml"
    state.shell.download(name, scenario_text(state.scenario, state.doc.draft.path or name, portable=True))


def _export(state: EditorState, fields: Mapping[str, str]) -> None:
    ending, stem = fields["form"], suggested_stem(state.doc)
    result = exported(
        state.scenario,
        ending[ending.index(".") :],
        paper=fields["paper"],
        language=fields["language"],
        print_and_play=ending == _KIT,
        stem=stem,
    )
    for name, content in ((stem + ending, result.content), *result.companions):
        state.shell.download(name, content)
    state.dialogs.close_dialog()
    state.shell.say("\n".join(map(str, result.warnings)), tone="warn")


def ask_export(state: EditorState) -> None:
    def body() -> object:
        menus: list[tuple[str, object, str, c.Options]] = [
            ("form", msg("What"), ".pdf", _FORMS),
            ("language", msg("Language"), current_language(), LANGUAGES),
            ("paper", msg("Paper"), "a4", {"a4": "A4", "letter": "Letter"}),
        ]
        fields = [c.row(label, c.menu(first, options, None, label, name=name)) for name, label, first, options in menus]
        return state.dialogs.form(fields, msg("Download"), act(_export, state))

    state.dialogs.show("export", msg("Print or export"), body)


def _share(state: EditorState) -> None:
    scenario, stem = state.scenario, suggested_stem(state.doc)

    def deliver(content: bytes) -> None:
        state.shell.download(f"{stem}.html", content)
        done = msg("{file} is in your downloads. Send it to anyone: it opens with a double click.", file=f"{stem}.html")
        state.shell.say(done, tone="good")

    def fail(error: Exception) -> None:
        raise error

    state.shell.say(msg("The page is being made. That can take a minute or two, and you can go on working."))
    state.shell.start(lambda job: job.hand_over(deliver, building.page(scenario, stem, stop=job.stop)), fail)


def ask_share(state: EditorState) -> None:
    if require_playable(state):
        text = msg(
            "This makes one file in which anyone can play the scenario as it is now, with nothing to install: "
            "against the veteran bot, at one screen, or with a friend by codes. The first time, you must be online."
        )
        state.dialogs.ask(msg("Share"), text, Answer("share", msg("Make the page"), partial(_share, state), "main"))
