"""The user's folder: copies of the notebooks, the examples and the schemas."""

import contextlib
import hashlib
import json
import os
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from workbench.files import bundle
from workbench.files.disk import write_atomically
from workbench.files.documents import load
from workbench.render.buttons import command_button
from workbench.render.markup import h
from workbench.text.language import LANGUAGES
from workbench.text.messages import msg

START = "start.ipynb"
_PREVIEWED = "signal-post"
_EARLIER_STARTS = {"d5c217333998ef09"}
"""The start notebooks of earlier releases, by `_fingerprint`."""


def _originals() -> Iterator[tuple[Path, Path]]:
    """Each file to copy, and its place in the user's folder."""
    for source, place in ((bundle.NOTEBOOKS, ""), (bundle.SCENARIOS, "scenarios"), (bundle.SCHEMAS, "schemas")):
        for path in sorted(source.rglob("*")):
            relative = path.relative_to(source)
            if path.is_file() and not any(part.startswith((".", "__")) for part in relative.parts):
                yield path, Path(place, relative)


def furnish(folder: Path) -> None:
    """Copy in what is missing. What is there stays, but for an earlier start notebook with no cell changed."""
    for source, place in _originals():
        is_start = place == Path(START)
        if not os.path.lexists(folder / place) or (is_start and _fingerprint(folder / place) in _EARLIER_STARTS):
            write_atomically(folder / place, _with_preview(source) if is_start else source.read_bytes())


def _fingerprint(notebook: Path) -> str | None:
    """Of what its cells say, but for the start button and empty ones."""
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
        sources = ("".join(cell["source"]) for cell in json.loads(notebook.read_bytes())["cells"])
        written = [each for each in sources if each and not each.startswith("%%html\n<button data-commandlinker")]
        return hashlib.sha256("\n".join(written).encode()).hexdigest()[:16]
    return None


def _with_preview(source: Path) -> bytes:
    """The start notebook with a board already drawn under its first cell, and a button that runs that cell."""
    import nbformat
    from nbformat.sign import NotebookNotary

    formats: Any = nbformat  # it has no annotations
    notebook = formats.read(source, as_version=4)
    first = next(cell for cell in notebook.cells if cell.cell_type == "code")
    first.outputs = [formats.v4.new_output("display_data", {"image/svg+xml": load(_PREVIEWED)._repr_svg_()})]
    # The button has a folded cell of its own, just above, so that it outlives a run of all the cells.
    button = _button()
    starter = formats.v4.new_code_cell(f"%%html\n{button}", metadata={"jupyter": {"source_hidden": True}})
    starter.outputs = [formats.v4.new_output("display_data", {"text/html": button})]
    notebook.cells.insert(1, starter)
    text: str = formats.writes(notebook) + "\n"
    # JupyterLab shows no SVG in a notebook that the user has not run or signed.
    with contextlib.suppress(OSError, sqlite3.Error):
        notary: Any = NotebookNotary
        notary().sign(formats.reads(text, as_version=4))
    return text.encode()


def _button() -> str:
    """In each language, like the notebook around it."""
    label, hint = msg("Start the workbench"), msg("Opens your scenarios, drafts and games below.")
    steps = ["filebrowser:hide-main", "notebook:move-cursor-down", "notebook:run-cell"]
    button = command_button("▶ " + " · ".join(map(label.text, LANGUAGES)), steps)
    return f"{button}\n{h('div', ' '.join(map(hint.text, LANGUAGES)), style='margin: 6px 0')}"
