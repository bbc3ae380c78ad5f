"""Works an editor without a browser, by the very messages that its page would send."""

import re
from html import unescape

from workbench.ui.board.widget import BoardWidget
from workbench.ui.common.panel import Panel
from workbench.ui.editor import app


def _widgets(widget, kind):
    found = [widget] if isinstance(widget, kind) else []
    return found + [each for child in getattr(widget, "children", ()) for each in _widgets(child, kind)]


def die(me):
    """What is left of an editor whose kernel has died is its autosave."""
    me.editor._state.doc.draft.release()
    app._open.pop(me.editor)


class Designer:
    def __init__(self, editor):
        self.editor = editor
        self.panels = {
            panel._dom_classes[1].removeprefix("wbe-"): panel
            for panel in _widgets(editor, Panel)
            if "wbe-panel" in panel._dom_classes
        }
        self.board = _widgets(editor, BoardWidget)[0]
        self.downloads = {}
        editor.download = self.downloads.__setitem__

    @property
    def scenario(self):
        return self.editor.scenario

    def visible(self):
        nav, tools = self.editor._state.nav, ("tray", "strip", "inspector")
        hidden = {"map": ("page",), "rules": ("page",), "balance": ("page", *tools)}
        hidden = hidden.get("home" if nav.shelves else nav.tab, tools)
        return [panel for name, panel in self.panels.items() if name not in hidden]

    def acts(self):
        return {key: panel for panel in self.visible() for key in panel.acts}

    def text(self, panel):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.panels[panel].html)).split())

    def _sent(self, widget, message, refused, buffers=()):
        widget._handle_custom_msg(message, list(buffers))
        notice = self.editor._link.notice
        if refused:
            assert notice["tone"] == "bad" and refused in notice["words"], notice
        else:
            assert notice.get("tone") != "bad", notice
        return self

    def use(self, key, *value, refused=None):
        """Press a button, or give a field or a form its value."""
        assert key in self.acts(), sorted(self.acts())
        return self._sent(self.acts()[key], {"act": key, **dict(zip(["value"], value, strict=False))}, refused)

    def upload(self, files, refused=None):
        message = {"act": "upload", "files": [[name, data is not None] for name, data in files.items()]}
        buffers = [memoryview(data) for data in files.values() if data is not None]
        return self._sent(self.acts()["upload"], message, refused, buffers)

    def key(self, name, refused=None):
        return self._sent(self.editor._link, {"shortcut": name}, refused)

    def spot(self, where):
        """A cell, a tile's id, or a tile's id and a piece on it: `camp/soldier lrdg scout`."""
        if isinstance(where, tuple):
            tile = next((name for name, each in self.scenario.tiles.items() if each.at == where), None)
            return {"cell": where, "tile": tile, "slot": tile is None}
        tile, _, piece = where.partition("/")
        return {"cell": self.scenario.tiles[tile].at, "tile": tile, "piece": piece}

    def gesture(self, kind, at, refused=None, **more):
        return self._sent(self.board, {"kind": kind, "at": self.spot(at), **more}, refused)

    def click(self, at, **more):
        return self.gesture("click", at, **more)

    def paint(self, *places):
        return self.gesture("paint", places[0], spots=[self.spot(each) for each in places])

    def drag(self, at, to, refused=None):
        return self.gesture("drag", at, refused, to=self.spot(to))

    def drop(self, item, at, refused=None):
        assert f"hold {item}" in self.acts()
        return self.gesture("drop", at, refused, item=item)

    def drawn(self, layer):
        """The keys of what a layer of the board holds."""
        return {key.partition(" ")[2] for key in self.board.fragments if key.startswith(f"{layer} ")}
