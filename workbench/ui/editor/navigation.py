"""Where the designer is in the editor, and how each page is set."""

from collections.abc import Iterable

from workbench.ui.editor.shelves import Shelves


class Navigation:
    def __init__(self) -> None:
        self.tab = "map"
        self.roster_page = self.overlay = self.overlay_subject = ""
        self.names_language: str | None = None
        self.tall_findings = False
        self.shelves: Shelves | None = None
        """What the home screen has found, while that is shown."""
        self.shelf_pages: dict[str, int] = {}
        self._look: list[str] | None = None

    @property
    def shows_board(self) -> bool:
        return self.tab in ("map", "rules")

    def show_tab(self, tab: str) -> None:
        self.tab = tab

    def show_page(self, page: str) -> None:
        self.roster_page = page

    def show_names(self, language: str) -> None:
        self.names_language = language

    def show_overlay(self, name: str) -> None:
        self.overlay = name

    def show_subject(self, subject: str) -> None:
        self.overlay_subject = subject

    def make_room(self) -> None:
        self.tall_findings = not self.tall_findings

    def show_home(self, shelves: Shelves) -> None:
        self.shelves, self.shelf_pages = shelves, {}

    def show_more(self, shelf: str) -> None:
        self.shelf_pages[shelf] = self.shelf_pages.get(shelf, 1) + 1

    def leave_home(self) -> None:
        self.shelves = None

    def look_at(self, tiles: Iterable[str] = ()) -> None:
        """Have some tiles brought into view, or with none the whole map, once the board is drawn."""
        self._look = list(tiles)

    def take_look(self) -> list[str] | None:
        look, self._look = self._look, None
        return look
