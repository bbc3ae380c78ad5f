"""The document in an editor: its history, its file, and the copy that outlives a dead kernel."""

import atexit
import dataclasses
import threading
from collections.abc import Callable
from pathlib import Path

from workbench.editing.history import History, same_draft
from workbench.files import bundle, disk
from workbench.files.autosave import Autosave, Autosaved, Typed
from workbench.files.documents import forked, save_draft
from workbench.model.base import origin_of, with_origin
from workbench.model.scenario import Scenario
from workbench.text.messages import Message
from workbench.ui.editor.folder import remember
from workbench.ui.editor.roster_files import rereading

AUTOSAVE_DELAY = 0.4
"""Seconds from an edit to its autosave, which is kept out of the way of the repaint."""


class Draft:
    """With `saved=False`, the scenario exists nowhere else, and counts as unsaved work from the start."""

    def __init__(self, scenario: Scenario, *, saved: bool = True) -> None:
        self.history = History(forked(scenario))
        origin = origin_of(self.scenario)
        self.home = origin.path if origin.text is not None else None
        """The file that it came from or was last saved to, even a bundled one."""
        self.typed: Typed | None = None
        self._warn: Callable[[Exception], object] | None = None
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
    def name(self) -> str:
        """What its autosave is known by."""
        return self._store.name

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
        remember(self.home)
        return saved.notice

    def roster_was_saved(self, path: Path) -> None:
        """Every step of history, and the scenario's own file, may name the roster file that now holds other values."""
        reread = rereading(path)
        self.history.amend_all(reread)
        if self.path and self._saved is not None:
            origin = origin_of(reread(self._saved))
            self._saved = with_origin(origin.read, origin)

    def reload(self, scenario: Scenario) -> None:
        """Take the file as it now is on disk, as one step of undo."""
        self.history.record(scenario)
        self._saved, self._seen = self.scenario, origin_of(scenario).seen

    def recover(self, found: Autosaved) -> None:
        """Take up an autosaved draft. If its file has changed since it was opened, saving will ask."""
        self.history.record(found.scenario)
        self.home, self._seen, self.typed = found.home, origin_of(found.scenario).seen, found.typed
        if found.typed and found.typed.base is found.scenario:
            self.typed = Typed(found.typed.text, self.scenario)
        self._keep()
        found.discard()

    def note_typing(self, text: str | None) -> None:
        """Keep the text of the YAML tab, or with `None` let it go."""
        self.typed = None if text is None else Typed(text, self.typed.base if self.typed else self.scenario)
        self.autosave_soon()

    def others(self) -> list[Autosaved]:
        """The autosaves of other editors, dead or alive, that belong to the working folder."""
        return self._store.offers_here()

    def earlier(self) -> list[Autosaved]:
        """Likewise, those of its own file."""
        return self._store.offers(self.home)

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
            warn, self._warn = self._warn, None
            if warn:
                warn(error)

    def _keep(self) -> None:
        with self._lock:
            self._stop_timer()
            if self.unsaved:
                self._store.keep(self.scenario, self.home, self.typed)
            else:
                self._store.clear()

    def hold(self, warn: Callable[[Exception], object]) -> None:
        """While an editor holds a draft, its autosave is offered to no other. `warn` hears of the first that fails."""
        self._warn = warn
        with self._lock:
            self._store.hold(True)

    def release(self) -> None:
        self.autosave()
        with self._lock:
            self._store.hold(False)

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
