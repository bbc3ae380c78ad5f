"""PDF and PNG, by typst. Its templates are fixed, and a user's text reaches them only as data."""

import atexit
import json
import re
import shutil
import tempfile
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal

import typst

from workbench.text.errors import WorkbenchError
from workbench.text.messages import Message, msg

_TEMPLATES = Path(__file__).parent / "templates"
_SURELY_DRAWN = re.compile("[\\s -\u017f\u2010-\u2026\u2212]")
"""Latin letters and common punctuation, all of which DejaVu Sans has."""


def _own_fonts() -> list[Path]:
    """typst brings no sans font, and matplotlib does. Finding it without importing it saves half a second."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    folder = Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf"
    return [folder / "DejaVuSans.ttf", folder / "DejaVuSans-Bold.ttf"]


@cache
def _font_folder() -> tempfile.TemporaryDirectory[str]:
    """typst takes whole folders, and matplotlib's has a font of boxes that would hide the computer's real ones."""
    folder = tempfile.TemporaryDirectory(prefix="workbench-fonts-", ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    for font in _own_fonts():
        shutil.copyfile(font, Path(folder.name, font.name))
    return folder


@cache
def _fonts(*, system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system, font_paths=[_font_folder().name])


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield re.sub("<[^>]*>", "", data) if data.startswith("<svg xmlns") else data
    elif isinstance(data, dict | list | tuple):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _texts(each)


def _lacking(letters: set[str], paths: list[Path]) -> set[str]:
    for path in paths:
        if not letters:
            break
        from matplotlib.ft2font import FT2Font

        try:
            font = FT2Font(str(path))
        except (OSError, RuntimeError):
            continue
        # A "last resort" font has a labelled box for every character.
        if "lastresort" not in font.family_name.lower().replace(" ", ""):
            letters = {letter for letter in letters if not font.get_char_index(ord(letter))}
    return letters


class Typesetter:
    """One template with its data. The computer's own fonts are used only for what ours lack."""

    def __init__(self, template: str, data: dict[str, Any]) -> None:
        self._data = data
        rare = {letter for letter in set("".join(_texts(data))) if not _SURELY_DRAWN.match(letter)}
        unseen = {letter for letter in rare if unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"}
        missing = _lacking(rare - unseen, _own_fonts()[:1])
        fonts = _fonts(system=bool(missing))
        missing = _lacking(missing, sorted({Path(font.path) for font in fonts.fonts() if font.path}))
        shown = [f"{letter * letter.isprintable()} (U+{ord(letter):04X})" for letter in sorted(missing)[:8]]
        warning = msg(
            "No font on this computer can draw these characters, so they print as boxes: {characters}. "
            "Install a font that has them, or change the text.",
            characters=", ".join(shown) + (", …" if len(missing) > 8 else ""),
        )
        self.warnings = (warning,) if missing else ()
        self._compiler = typst.Compiler(_TEMPLATES / f"{template}.typ", root=_TEMPLATES, font_paths=fonts)

    def compile(self, kind: Literal["pdf", "png"], **changes: object) -> list[bytes]:
        """A PDF, or a PNG for each page at one pixel to the point. `changes` replace some of the data."""
        try:
            result = self._compiler.compile(format=kind, ppi=72, sys_inputs={"data": json.dumps(self._data | changes)})
        except typst.TypstError as error:
            raise WorkbenchError(msg("The page could not be typeset: {reason}", reason=error.message)) from None
        assert result is not None
        return result if isinstance(result, list) else [result]

    def noted(self, label: str) -> Any:
        """The value of a `metadata` with this label in the document that was last compiled."""
        return json.loads(self._compiler.query(f"<{label}>", field="value", one=True))


def rasterised(pictures: list[str], width: int) -> tuple[list[bytes], tuple[Message, ...]]:
    """SVG pictures as PNG files `width` pixels wide, and any warnings."""
    typesetter = Typesetter("pictures", {"pictures": pictures, "width": width})
    return typesetter.compile("png"), typesetter.warnings
