"""Decides whether the engine runs compiled or from its source.

Python prefers a compiled module to the source beside it, even a stale one. The build therefore leaves a digest of the
source that it compiled, and any mismatch sends imports back to the source. The build hook reads this file too, so it
uses the standard library only.
"""

import hashlib
import os
import sys
from importlib import import_module
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path

PACKAGE = Path(__file__).absolute().parent
FOLDERS = (PACKAGE / "engine", PACKAGE / "bots" / "compiled")
STAMP = PACKAGE / "compiled.sha256"
REASON = PACKAGE / "compiled.log"
"""What the last build said, if it failed."""
GROUP = "workbench.engine.all"
"""mypyc puts all the code in one library, named after this. Each compiled module is a stub that loads it."""


def sources() -> list[Path]:
    """The files that mypyc compiles together."""
    return [path for folder in FOLDERS for path in sorted(folder.glob("*.py")) if path.name != "__init__.py"]


def digest() -> str:
    """It is the same whatever line endings a checkout has."""
    return hashlib.sha256(b"\0".join(path.read_bytes().replace(b"\r\n", b"\n") for path in sources())).hexdigest()


def is_built() -> bool:
    return STAMP.is_file() and STAMP.read_text(encoding="ascii") == digest()


def source_wanted() -> bool:
    return os.environ.get("WORKBENCH_INTERPRETED", "") not in ("", "0")


def _loads() -> bool:
    """A build may be for another Python, or be barred by an antivirus."""
    try:
        import_module(f"{GROUP}__mypyc")
    except ImportError:
        return False
    return True


def choose_engine() -> None:
    """Hide the compiled modules if they are stale, unusable or unwanted. Runs before the engine is first imported."""
    if source_wanted() or not is_built() or not _loads():
        for folder in FOLDERS:
            sys.path_importer_cache[str(folder)] = FileFinder(str(folder), (SourceFileLoader, [".py"]))
