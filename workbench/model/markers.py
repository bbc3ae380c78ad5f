"""Tokens and tracks, which goals, events and modifiers refer to."""

from workbench.model.base import Model
from workbench.model.values import Count, Id, Text


class Token(Model):
    """Something for a soldier to pick up and carry. A bare tile id will do."""

    _shorthand = "tile"

    tile: Id
    """Where it lies at first."""
    name: Text | None = None
    """The name to show."""
    side: Id | None = None
    """The side that may pick it up. The default is either."""


class Track(Model):
    """A number that events change. A bare number will do."""

    _shorthand = "start"

    start: Count
    """Its first value."""
    name: Text | None = None
    """The name to show."""
