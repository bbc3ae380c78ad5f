"""Objective structures."""

from workbench.model.base import Model
from workbench.model.values import Count, Id, Items, Text


class Structure(Model):
    """Something that one side scores by demolishing it, and the other by controlling its tile while it stands."""

    tile: Id
    """Where it stands."""
    name: Text | None = None
    """The name to show."""
    defence: Count
    """What a Demolish die must reach. One hit destroys it."""
    points: Count = 1
    """The objective points that it is worth."""
    demolishers: Items[Id] | None = None
    """The sides that may aim Demolish at it. The default is those that score structures that way."""
