"""The scenarios, rosters, notebooks and schemas that come with the workbench."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel holds the data folders inside the package; a checkout has them beside it.
_DATA = _PACKAGE if (_PACKAGE / "scenarios").is_dir() else _PACKAGE.parent

SCENARIOS = _DATA / "scenarios"
ROSTERS = SCENARIOS / "rosters"
NOTEBOOKS = _DATA / "notebooks"
SCHEMAS = _DATA / "schemas"


def names_in(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.yaml"))


def bundled_path(folder: Path, name: object) -> Path | None:
    """The bundled file that a name stands for, in any letter case."""
    wanted = name.strip().lower() if isinstance(name, str) else None
    return folder / f"{wanted}.yaml" if wanted in names_in(folder) else None


def is_bundled(path: Path | None) -> bool:
    """Whether a file belongs to the workbench rather than to the user."""
    return path is not None and path.parent in (SCENARIOS, ROSTERS)
