"""Load and save."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from workbench.model.record import Record
from workbench.model.roster import Roster
from workbench.model.scenario import Scenario, resolve_rosters_with

SCENARIOS = Path(__file__).parents[2] / "scenarios"


def _read(path: str | Path) -> Any:
    return YAML(typ="safe").load(Path(path).read_text(encoding="utf-8"))


def bundled() -> list[str]:
    return sorted(path.stem for path in SCENARIOS.glob("*.yaml"))


@cache
def load_roster(source: str | Path) -> Roster:
    inside = SCENARIOS / "rosters" / f"{source}.yaml"
    return Roster(**_read(inside if inside.is_file() else source))


def _resolve(value: str | Mapping[str, Any]) -> object:
    return load_roster(value) if isinstance(value, str) else value


def load(source: str | Path) -> Scenario:
    path = SCENARIOS / f"{source}.yaml" if source in bundled() else Path(source)
    data = _read(path)
    if str(data.get("roster")).endswith(".yaml"):
        data["roster"] = load_roster(path.parent / data["roster"])
    return Scenario(**data)


def load_record(source: str | Path) -> Record:
    return Record(**_read(source))


def save(document: Scenario | Roster | Record, path: str | Path) -> None:
    YAML().dump(document.model_dump(mode="json", exclude_defaults=True), Path(path))


resolve_rosters_with(_resolve)
