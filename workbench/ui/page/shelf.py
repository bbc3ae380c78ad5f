"""The games that a browser keeps of one revision of a scenario."""

import json
import time
import zlib
from collections.abc import Callable
from typing import Any

from workbench.game.tables import Tables
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg
from workbench.ui.page.games import PageGame, restored


class Shelf:
    """Each game has a key of its own, its seed, so that two tabs can play two games."""

    def __init__(self, tables: Tables, store: Callable[[str, str], object]) -> None:
        self.tables, self._store = tables, store
        self.games: dict[int, dict[str, Any]] = {}

    def note(self, key: str, text: str | None) -> None:
        """Take in what the browser holds under a key. What cannot be read is passed over."""
        try:
            saved = json.loads(zlib.decompress(bytes.fromhex(text or "")))
            if {"way", "side", "asked", "round", "time", "when", "begun"} <= saved.keys():
                self.games[int(key)] = saved
        except (ValueError, AttributeError, zlib.error):
            pass

    def keep(self, game: PageGame, when: str) -> None:
        saved, before = json.loads(json.dumps(game.saved())), self.games.get(game.seed, {})
        if any(before.get(key) != value for key, value in saved.items()):
            self.games[game.seed] = saved = saved | {"time": time.time(), "when": when}
            self._store(str(game.seed), zlib.compress(json.dumps(saved).encode()).hex())

    def find(self, seed: int) -> PageGame | None:
        try:
            return restored(self.tables, self.games[seed]) if seed in self.games else None
        except (WorkbenchError, KeyError, TypeError, ValueError):
            raise WorkbenchError(msg("That game cannot be opened in this page.")) from None

    def latest_first(self) -> list[tuple[int, dict[str, Any]]]:
        """Without those that were only looked at."""
        begun = ((seed, saved) for seed, saved in self.games.items() if saved["begun"])
        return sorted(begun, key=lambda each: -each[1]["time"])
