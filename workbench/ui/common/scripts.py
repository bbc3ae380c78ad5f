"""The script of a panel that shows HTML made in Python."""

from pathlib import Path


def with_patching(script: Path) -> str:
    """A widget's script, after the one that gives it `patch`. A widget has one module, which can import no other."""
    return "\n".join(path.read_text(encoding="utf-8") for path in (Path(__file__).with_name("patch.js"), script))
