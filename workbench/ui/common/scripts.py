"""JavaScript modules, for a widget that has no server to fetch them from."""

import re
from base64 import b64encode
from pathlib import Path

_IMPORT = re.compile(r'(?<= from ")\.[^"]+')


def module(path: Path) -> str:
    """A module's text, in which each relative import has become a `data:` address that holds that module."""

    def address(found: re.Match[str]) -> str:
        return f"data:text/javascript;base64,{b64encode(module(path.parent / found[0]).encode()).decode()}"

    return f"{_IMPORT.sub(address, path.read_text(encoding='utf-8'))}//# sourceURL=workbench/{path.name}"
