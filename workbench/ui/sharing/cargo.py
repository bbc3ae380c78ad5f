"""What a page's Python is given: those of our modules that it needs, the French, a scenario and its veteran."""

import ast
import io
import json
import pickle
import sys
import zipfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from workbench.bots.veteran import Veteran
from workbench.game.skimming import revision_of
from workbench.model.base import Model
from workbench.model.scenario import Scenario
from workbench.native import PACKAGE
from workbench.text.language import LANGUAGES
from workbench.text.messages import catalogue
from workbench.ui.page.stand_ins import holding

_START = "workbench.ui.page.start"
_NEEDLESS = (
    "files",
    "balance",
    "game.skimming",
    "game.collecting",
    "render.replay",
    "ui.table.opening",
    "ui.table.desk",
)
_LEFT_OUT = tuple(f"workbench.{each}." for each in _NEEDLESS)
"""With every library. A page reads no file and plays no batch."""
_BUT = [f"workbench.{each}" for each in ("files", "files.plain", "balance", "balance.statistics", "balance.wording")]


def _file(module: str) -> Path | None:
    path = PACKAGE.parent.joinpath(*module.split("."))
    # Windows and the Mac would take the class `Move` for the module `move`.
    found = (each for each in (path.with_suffix(".py"), path / "__init__.py") if module.islower() and each.is_file())
    return next(found, None)


def _imports(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (name for each in node.names if _file(name := f"{node.module}.{each.name}"))


@cache
def modules() -> tuple[dict[str, bytes], list[str]]:
    """The source of each that is needed, by its path, and the names of those that they import in vain."""
    sources, left_out, queue = {"workbench/__init__.py": b""}, [], [_START]
    for module in queue:
        if module == "workbench" or module.partition(".")[0] in sys.stdlib_module_names:
            continue
        wanted = module.startswith("workbench.") and (module in _BUT or not f"{module}.".startswith(_LEFT_OUT))
        imported = [module.rpartition(".")[0] or module]
        if wanted and (file := _file(module)):
            source = sources[file.relative_to(PACKAGE.parent).as_posix()] = file.read_bytes()
            imported += _imports(source)
        else:
            left_out.append(module)
        queue += (each for each in dict.fromkeys(imported) if each not in queue)
    return sources, left_out


class _Pickler(pickle.Pickler):
    """Models go without their origins, which hold the designer's paths and comments."""

    def reducer_override(self, value: Any) -> Any:
        return (holding, (type(value), dict(value))) if isinstance(value, Model) else NotImplemented


def _pickled(value: object) -> bytes:
    _Pickler(file := io.BytesIO(), protocol=5).dump(value)
    return file.getvalue()


def cargo(scenario: Scenario, veteran: Veteran, stem: str) -> bytes:
    """A ZIP file, for `ui/page/start.py`. It is compressed later, as a whole."""
    sources, left_out = modules()
    about = {"left_out": left_out, "revision": revision_of(scenario), "stem": stem}
    files = sources | {"about.json": json.dumps(about).encode()}
    files |= {"scenario": _pickled(scenario), "veteran": _pickled(veteran)}
    files |= {f"workbench/text/locale/{each}.json": json.dumps(catalogue(each)).encode() for each in LANGUAGES}
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return packed.getvalue()
