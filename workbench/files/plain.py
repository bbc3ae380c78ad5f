"""Models as the dicts, lists and scalars that a file holds."""

from functools import cache
from typing import Any

from workbench.model.action import Action
from workbench.model.base import Model
from workbench.model.goal import SomeOf


class Fields(dict[str, Any]):
    """The fields of a model that are not at their default. A plain `dict` is a table of ids, or a text by language."""

    def __init__(self, model: type[Model], fields: dict[str, Any], *, partial: bool = False) -> None:
        super().__init__(fields)
        self.model = model
        self.partial = partial
        """Whether the file need only hold what differs from the roster that it extends."""

    def default(self, name: str) -> Any:
        return plain(_defaults(self.model).get(name))

    @property
    def shortest(self) -> Any:
        """The short form, where there is one: `camp` for `{tile: camp}`."""
        return next(iter(self.values())) if list(self) == [self.model._shorthand] else self


@cache
def _defaults(model: type[Model]) -> dict[str, Any]:
    return {name: field.default for name, field in model.__pydantic_fields__.items()}


@cache
def _field_order(model: type[Model]) -> list[str]:
    first = [name for name in ("at", "terrain", "label") if name in _defaults(model) and "cover" in _defaults(model)]
    return list(dict.fromkeys([*first, *_defaults(model)]))


def fields_of(model: Model, **written: object) -> Fields:
    """A model's fields, with some given in the form in which they are to be written. `{count, of}` is written whole."""
    kind, values = type(model), model.__dict__
    defaults = _defaults(kind)
    fields = {
        name: written[name] if name in written else plain(values[name])
        for name in _field_order(kind)
        if name in written or values[name] != defaults[name] or kind is SomeOf
    }
    return Fields(kind, {name: value for name, value in fields.items() if value is not None})


def plain(value: object) -> Any:
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return fields_of(value) if isinstance(value, Model) and not isinstance(value, Action) else str(value)
