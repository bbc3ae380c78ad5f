"""What is selected on the map."""

from collections.abc import Iterable

from workbench.editing.fields import value_at
from workbench.model.scenario import Scenario
from workbench.render.pieces import Piece
from workbench.text.errors import KeyPath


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


class Selection:
    """Some tiles, a piece, or a finding."""

    def __init__(self) -> None:
        self.select()

    def select(self, tiles: Iterable[str] = (), piece: Piece | None = None, finding: str = "") -> None:
        self.tiles, self.piece, self.finding = tuple(dict.fromkeys(tiles)), piece, finding

    def toggle(self, tile: str) -> None:
        self.select([each for each in self.tiles if each != tile] if tile in self.tiles else [*self.tiles, tile])

    def select_piece(self, key: str) -> None:
        self.select(piece=Piece.from_key(key) if key else None)

    def keep_to(self, scenario: Scenario) -> None:
        """Let go of what the scenario no longer has."""
        self.tiles = tuple(tile for tile in self.tiles if tile in scenario.tiles)
        if self.piece and not path_of(scenario, self.piece):
            self.piece = None
