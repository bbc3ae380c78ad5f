"""The document in an editor: its history, its file, and the copy that outlives a dead kernel."""

import atexit
import dataclasses
import threading
from collections.abc import Callable
from pathlib import Path
from weakref import WeakSet

from workbench.editing.history import History, same_draft
from workbench.files import bundle, disk
from workbench.files.autosave import Autosave
from workbench.files.autosave import Draft as Autosaved
from workbench.files.documents import forked, save_draft
from workbench.model.base import origin_of, with_origin
from workbench.model.scenario import Scenario
from workbench.text.messages import Message

AUTOSAVE_DELAY = 0.4
"""Seconds from an edit to its autosave, which is kept out of the way of the repaint."""


class Draft:
    """With `saved=False`, the scenario exists nowhere else, and counts as unsaved work from the start."""

    def __init__(self, scenario: Scenario, *, saved: bool = True) -> None:
        self.history = History(forked(scenario))
        origin = origin_of(self.scenario)
        self.home = origin.path if origin.text is not None else None
        """The file that it came from or was last saved to, even a bundled one."""
        self.typed: str | None = None
        """Text of the YAML tab that could not be read."""
        self.on_autosave_failure: Callable[[Exception], object] = lambda error: None
        self._saved = (origin.read if self.path else self.scenario) if saved else None
        if self._saved == self.scenario:
            self._saved = self.scenario
        self._seen = origin.seen
        self._store = Autosave()
        self._lock = threading.Lock()
        self._timer: threading.Timer | None = None

    @property
    def scenario(self) -> Scenario:
        return self.history.scenario

    @property
    def path(self) -> Path | None:
        """Where Save writes, if that is known."""
        return None if bundle.is_bundled(self.home) else self.home

    @property
    def unsaved(self) -> bool:
        return self.typed is not None or self._saved is None or not same_draft(self.scenario, self._saved)

    def save(self, path: disk.StrPath, *, overwrite: bool = False) -> Message | None:
        """Raises `FileChangedError` rather than replace what this editor has not read. Returns the saver's notice."""
        # Whichever step of history this is, the disk is compared with what the editor last saw there.
        current = with_origin(self.scenario, dataclasses.replace(origin_of(self.scenario), seen=self._seen))
        saved = save_draft(current, path, overwrite=overwrite)
        self.history.amend(saved.document)
        self._saved, self._seen, self.home = saved.document, origin_of(saved.document).seen, disk.absolute(path)
        self.autosave()
        return saved.notice

    def reload(self, scenario: Scenario) -> None:
        """Take the file as it now is on disk, as one step of undo."""
        self.history.record(scenario)
        self._saved, self._seen, self.typed = self.scenario, origin_of(scenario).seen, None

    def recover(self, scenario: Scenario, home: Path | None) -> None:
        """Take up an autosaved draft. If its file has changed since it was opened, saving will ask."""
        self.history.record(scenario)
        self.home, self._seen = home, origin_of(scenario).seen
        self._keep()

    def autosave_soon(self) -> None:
        with self._lock:
            if self._timer is None:
                self._timer = threading.Timer(AUTOSAVE_DELAY, self.autosave)
                self._timer.daemon = True
                self._timer.start()
                atexit.register(self.autosave)

    def autosave(self) -> None:
        try:
            self._keep()
        except OSError as error:
            self.on_autosave_failure(error)

    def _keep(self) -> None:
        with self._lock:
            self._stop_timer()
            if self.unsaved:
                self._store.keep(self.scenario, self.home)
            else:
                self._store.clear()

    def hold(self) -> None:
        """While an editor holds a draft, its autosave is offered to no other."""
        _held.add(self)

    def release(self) -> None:
        _held.discard(self)
        self.autosave()

    def give_up(self) -> None:
        """Drop the autosaved copy, because the designer said so."""
        with self._lock:
            self._stop_timer()
            self._saved, self.typed = self.scenario, None
            self._store.clear()

    def _stop_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            atexit.unregister(self.autosave)
        self._timer = None


_held: WeakSet[Draft] = WeakSet()


def abandoned(home: Path | None) -> list[Autosaved]:
    """The autosaves of a file that no editor of this kernel is working on."""
    busy = {draft._store.file for draft in _held}
    return [each for each in Autosave().offers(home) if each.file not in busy]
