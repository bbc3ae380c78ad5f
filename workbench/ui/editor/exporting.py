"""Download the scenario: as its own file, or in a form to print or to open elsewhere."""

from collections.abc import Mapping

from workbench.files.documents import scenario_text
from workbench.render.export import exported
from workbench.text.language import LANGUAGES, current_language
from workbench.text.messages import msg
from workbench.ui.editor import controls as c
from workbench.ui.editor import dialogs
from workbench.ui.editor.desk import Desk
from workbench.ui.editor.filing import suggested_stem
from workbench.ui.editor.markup import act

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


def download(desk: Desk) -> None:
    """The file stands alone: a roster that is not bundled is written into it."""
    name = desk.draft.path.name if desk.draft.path else f"{suggested_stem(desk)}.yaml"
    desk.host.download(name, scenario_text(desk.scenario, desk.draft.path or name, portable=True))


def _export(desk: Desk, fields: Mapping[str, str]) -> None:
    ending, stem = fields["form"], suggested_stem(desk)
    result = exported(
        desk.scenario,
        ending[ending.index(".") :],
        paper=fields["paper"],
        language=fields["language"],
        print_and_play=ending == _KIT,
        stem=stem,
    )
    for name, content in ((stem + ending, result.content), *result.companions):
        desk.host.download(name, content)
    desk.close_dialog()
    desk.host.say("\n".join(map(str, result.warnings)), tone="warn")


def ask_export(desk: Desk) -> None:
    def body() -> object:
        menus: list[tuple[str, object, str, c.Options]] = [
            ("form", msg("What"), ".pdf", _FORMS),
            ("language", msg("Language"), current_language(), LANGUAGES),
            ("paper", msg("Paper"), "a4", {"a4": "A4", "letter": "Letter"}),
        ]
        fields = [c.row(label, c.menu(first, options, None, label, name=name)) for name, label, first, options in menus]
        return dialogs.form(desk, fields, msg("Download"), act(_export, desk))

    dialogs.show(desk, "export", msg("Print or export"), body)
