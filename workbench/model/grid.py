"""The geometry of squares laid like bricks (P1)."""

Cell = tuple[int, int]
"""A place for a tile: (column, row)."""


def neighbours(cell: Cell, stagger: str = "rows") -> list[Cell]:
    """The six places that touch one."""
    if stagger == "columns":
        return [(column, row) for row, column in neighbours((cell[1], cell[0]))]
    column, row = cell
    left = column if row % 2 else column - 1
    beside = [(column - 1, row), (column + 1, row)]
    return [*beside, (left, row - 1), (left + 1, row - 1), (left, row + 1), (left + 1, row + 1)]


def centre(cell: Cell, stagger: str = "rows") -> tuple[float, float]:
    """Where a tile's centre lies, in tile widths, with y growing downwards."""
    column, row = cell
    return (column, row + column % 2 / 2) if stagger == "columns" else (column + row % 2 / 2, row)
