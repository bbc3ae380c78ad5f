"""All that an editor knows: the draft, and what the designer is looking at and holding."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from workbench.checks.report import Report, check
from workbench.editing.fields import value_at
from workbench.game.game import Game
from workbench.model.scenario import Scenario
from workbench.proofs.proof import Proof
from workbench.render.pieces import Piece
from workbench.text.errors import KeyPath, Problem
from workbench.ui.editor.draft import Draft
from workbench.ui.editor.markup import Act, Html, key_of
from workbench.ui.editor.shelves import Shelves

SELECT = "select"
Played = Scenario | Game | Path
"""What a table is opened on: a new game, a replay, or a game of a journal to go on with."""


class Host(Protocol):
    """What only the widgets can do."""

    def say(self, words: object = "", *, tone: str = "info") -> None: ...
    def download(self, name: str, content: bytes | str) -> None: ...
    def switch_language(self, language: str) -> None: ...
    def _look_at(self, tiles: Iterable[str] | None) -> None: ...
    def _play(self, subject: Played | None) -> None: ...
    def _later(self, step: Callable[[], object]) -> None: ...


@dataclass(frozen=True)
class Dialog:
    name: str
    draw: Callable[[], Html]


def path_of(scenario: Scenario, piece: Piece) -> KeyPath | None:
    """Where a piece is written, or `None` if it is not in the scenario."""
    path: KeyPath
    match piece.kind:
        case "soldier":
            path = ("sides", piece.side, "units", piece.id)
            for name, vehicle in (value_at(scenario, ("sides", piece.side, "vehicles")) or {}).items():
                for seat, who in vehicle.crew.items():
                    if who == piece.id:
                        path = ("sides", piece.side, "vehicles", name, "crew", seat)
        case "vehicle":
            path = ("sides", piece.side, "vehicles", piece.id)
        case "exit":
            path = ("exits", int(piece.id))
        case _:
            path = (f"{piece.kind}s", piece.id)
    return None if value_at(scenario, path) is None else path


class Desk:
    def __init__(self, draft: Draft, host: Host) -> None:
        self.host = host
        self.tab = "map"
        self.roster_page = ""
        self.names_language: str | None = None
        self.overlay = ""
        self.overlay_subject = ""
        self.dialog: Dialog | None = None
        self.playing: Played | None = None
        self.shelf_pages: dict[str, int] = {}
        self.tall_findings = False
        self.take_up(draft)

    def take_up(self, draft: Draft) -> None:
        """Start on another document."""
        self.draft = draft
        draft.hold()
        self.shelves: Shelves | None = None
        """What the home screen has found, while that is shown."""
        self.tiles: tuple[str, ...] = ()
        self.piece: Piece | None = None
        self.finding = ""
        self.problems: tuple[Problem, ...] = ()
        """Why the text of the YAML tab could not be read."""
        self.refused: dict[str, str] = {}
        """Lines that could not be read, as they were typed, by the key of their field."""
        self.proofs: dict[tuple[str, int], Proof | None] = {}
        """For victory entries of the scenario as it now is: the answer, or `None` while it is being sought."""
        self._side = ""
        self._report: Report | None = None
        self.brush = " ".join(["terrain", *list(draft.scenario.roster.terrain)[:1]])
        self.tool = SELECT if draft.scenario.tiles else self.brush
        """As in a tray item's `data-drag`: `terrain hill`, `soldier lrdg scout`, `marker lrdg scouted`..."""

    def resume(self, other: "Desk") -> None:
        """Carry on where another desk, with the same draft, left off."""
        self.tab, self.tool, self.overlay, self.problems = other.tab, other.tool, other.overlay, other.problems
        self.refused = other.refused
        self.select(other.tiles, other.piece)

    @property
    def scenario(self) -> Scenario:
        return self.draft.scenario

    @property
    def report(self) -> Report:
        if self._report is None or self._report.scenario is not self.scenario:
            self._report = check(self.scenario)
        return self._report

    @property
    def side(self) -> str:
        """The side whose counters the tray offers."""
        return self._side if self._side in self.scenario.sides else next(iter(self.scenario.sides), "")

    def apply(self, scenario: Scenario) -> None:
        """Make one step of undo."""
        if self.draft.history.record(scenario):
            self.changed()

    def edit(self, function: Callable[..., Scenario], *arguments: object) -> Act:
        """The act of applying a function of `workbench.editing`. A field's value becomes its last argument."""
        return Act(key_of(function, *arguments), lambda *value: self.apply(function(self.scenario, *arguments, *value)))

    def undo(self) -> None:
        self.draft.history.undo()
        self.changed()

    def redo(self) -> None:
        self.draft.history.redo()
        self.changed()

    def changed(self) -> None:
        self.draft.autosave_soon()
        self.proofs = {}
        self.tiles = tuple(tile for tile in self.tiles if tile in self.scenario.tiles)
        if self.piece and not path_of(self.scenario, self.piece):
            self.piece = None
        if self.brush.partition(" ")[2] not in ("", *self.scenario.roster.terrain):
            self.tool, self.brush = SELECT, "terrain"

    def select(self, tiles: Iterable[str] = (), piece: Piece | None = None) -> None:
        self.tiles, self.piece, self.finding = tuple(dict.fromkeys(tiles)), piece, ""

    def select_piece(self, key: str) -> None:
        self.select(piece=Piece.from_key(key) if key else None)

    def hold(self, tool: str) -> None:
        self.tool = tool
        if tool.startswith("terrain"):
            self.brush = tool

    def show_tab(self, tab: str) -> None:
        self.tab = tab

    def show_side(self, side: str) -> None:
        self._side = side
        if self.tool.split(" ")[0] in ("soldier", "vehicle", "exit", "marker"):
            self.tool = SELECT

    def close_dialog(self) -> None:
        self.dialog = None
