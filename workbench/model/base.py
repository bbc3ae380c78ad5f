"""What all schemas share: they are frozen, forgive spelling where one thing can be meant, and edit by copy."""

import re
from collections.abc import Mapping
from itertools import islice
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, ValidationError, model_validator

from workbench.model import limits
from workbench.model.origin import Origin
from workbench.model.shape import ENOUGH, LEFT_EMPTY, MORE_MISTAKES, UnknownKey, shape_problems
from workbench.model.values import MISTAKES, BadValueError, Format
from workbench.text.errors import FrozenError, InputError

SPELLINGS = {"defense": "defence", "armor": "armour"}


def canonical_key(key: object) -> str:
    """A field's name as we spell it: `Round-Limit` is `round_limit`, `defense` is `defence`, and `if_` is `if`."""
    text = re.sub(r"[\s-]+", "_", str(key).strip().lower()).removesuffix("_")
    return SPELLINGS.get(text, text)


def add_keyword_field(namespace: dict[str, Any], name: str, annotation: str, description: str) -> None:
    """In a class body, declare an optional field that Python's syntax cannot, such as `if`.

    Unlike an alias, it has one name in files, paths and code. The module needs `from __future__ import annotations`.
    """
    namespace["__annotations__"][name] = annotation
    namespace[name] = Field(None, description=description)


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    _shorthand: ClassVar[str | None] = None
    """The field that a bare value stands for, as in `engineer: camp`."""

    if not TYPE_CHECKING:

        def __init__(self, /, **fields):
            outer = MISTAKES.set([])
            try:
                super().__init__(**fields)
            except ValidationError as error:
                raise InputError(shape_problems(error)) from None
            finally:
                MISTAKES.reset(outer)

        # Keeps Pydantic from calling this for nested models, which would hide their errors' paths.
        __init__.__pydantic_base_init__ = True

        def __setattr__(self, name, value):
            if not name.startswith("_"):
                raise FrozenError
            super().__setattr__(name, value)

    @classmethod
    def _expand(cls, data: object) -> object:
        """Turn a short form into a mapping of fields."""
        if cls._shorthand and isinstance(data, str | int):
            return {cls._shorthand: data}
        return {} if data is None or data == [] else data

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: object) -> object:
        if len(MISTAKES.get() or ()) > ENOUGH:
            raise BadValueError(MORE_MISTAKES)
        data = cls._expand(data)
        if not isinstance(data, Mapping):
            return data
        known = cls.__pydantic_fields__
        tidy: dict[str, object] = {}
        # Past that many keys, most are unknown, and listing them all would only be slow.
        for key, value in islice(data.items(), 2 * len(known) + 4):
            name = key if key in known else canonical_key(key)
            if name not in known:
                tidy[str(key)] = UnknownKey(name, tuple(known), cls.__name__)
            elif name in tidy:
                tidy[name.upper()] = UnknownKey(name, tuple(known), cls.__name__)
            elif value is not None:  # an empty section takes its default
                tidy[name] = value
            elif known[name].is_required():
                tidy[name] = LEFT_EMPTY
        return tidy

    def replace(self, **changes: object) -> Self:
        """A validated copy with some fields changed. `None` gives a field its default again."""
        fields: dict[str, Any] = {name: getattr(self, name) for name in self.__pydantic_fields__}
        return type(self)(**(fields | {name.removesuffix("_"): value for name, value in changes.items()}))


class Document(Model):
    """A model that may have been read from a file, and remembers where. `==` and dumps ignore that."""

    format: Format = limits.FORMAT
    """The version of the file format."""

    _origin: Origin = PrivateAttr(default=Origin())

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(tuple(getattr(self, name) for name in self.__pydantic_fields__))

    def replace(self, **changes: object) -> Self:
        copy = super().replace(**changes)
        copy._origin = self._origin
        return copy


D = TypeVar("D", bound=Document)


def origin_of(document: Document) -> Origin:
    return document._origin


def with_origin(document: D, origin: Origin) -> D:
    """The same value, remembering another origin."""
    copy = document.model_copy()
    copy._origin = origin
    return copy
