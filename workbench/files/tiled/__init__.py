"""Hexagonal maps of the Tiled editor, in and out. Hexagons touch one another just as our bricks do."""
