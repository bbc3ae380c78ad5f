"""The script of a widget that is made of several files."""

from pathlib import Path


def joined_scripts(*scripts: Path) -> str:
    """A widget has one module, which can import no other."""
    return "\n".join(path.read_text(encoding="utf-8") for path in scripts)


def with_patching(script: Path) -> str:
    """A widget's script, after the one that gives it `patch`."""
    return joined_scripts(Path(__file__).with_name("patch.js"), script)
