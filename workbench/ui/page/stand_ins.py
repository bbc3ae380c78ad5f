"""The little that a page needs of three libraries, whose imports would double its wait. None of it knows a rule.

A page's scenario was validated when it was exported, so its models only hold values. Its maps are only measured.
`tests/ui/page/test_trimmed.py` holds all this to the real libraries, screen for screen.
"""

import sys
from collections.abc import Iterable, Iterator, Mapping
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any, ClassVar, Self


class _LeftOut(ModuleType):
    """Any name can be imported from it, and used in a type. Calling one is an error."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)

        def refuse(*_: object, **__: object) -> None:
            raise NotImplementedError(f"{self.__name__}.{name} is not in a shared page")

        made = type(name, (Exception,), {"__init__": refuse, "__class_getitem__": classmethod(lambda kind, _: kind)})
        setattr(self, name, made)
        return made


class BaseModel:
    __pydantic_fields__: ClassVar[dict[str, Any]] = {}
    model_fields: ClassVar[dict[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        own = (name for name in cls.__annotations__ if not name.startswith("_"))
        fields = {name: SimpleNamespace(default=getattr(cls, name, None)) for name in own}
        cls.model_fields = cls.__pydantic_fields__ = cls.__pydantic_fields__ | fields

    def __init__(self, **given: Any) -> None:
        for name, field in self.model_fields.items():
            value = given.get(name)
            self.__dict__[name] = field.default if value is None else tuple(value) if type(value) is list else value

    def __setattr__(self, name: str, value: object) -> None:
        """Nothing in a page comes from a file, so no origin is kept."""

    def __iter__(self) -> Iterator[tuple[str, Any]]:
        return ((name, self.__dict__[name]) for name in self.model_fields)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(tuple(self))

    def model_copy(self, update: Mapping[str, Any] | None = None) -> Self:
        copy: Self = holding(type(self), {**self.__dict__, **(update or {})})
        return copy


def holding(kind: type, fields: Mapping[str, Any]) -> Any:
    """A model with these values, unchecked."""
    model: Any = object.__new__(kind)
    model.__dict__.update(fields)
    return model


class Graph(dict[Any, dict[Any, None]]):
    def __init__(self) -> None:
        self.nodes: dict[Any, dict[str, Any]] = {}

    def add_nodes_from(self, nodes: Iterable[Any]) -> None:
        for node in nodes:
            self[node], self.nodes[node] = {}, {}

    def add_edges_from(self, edges: Iterable[tuple[Any, Any]]) -> None:
        for one, other in edges:
            self[one][other] = self[other][one] = None

    adjacency = dict.items


def single_source_shortest_path_length(graph: Graph, start: Any) -> dict[Any, int]:
    found, queue = {start: 0}, [start]
    for node in queue:
        for other in graph[node]:
            if other not in found:
                found[other] = found[node] + 1
                queue.append(other)
    return found


def connected_components(graph: Graph) -> Iterator[set[Any]]:
    seen: set[Any] = set()
    for node in graph:
        if node not in seen:
            yield (part := set(single_source_shortest_path_length(graph, node)))
            seen |= part


def _decorator(*given: object, **_: object) -> object:
    """It changes nothing, whether or not it is given arguments first."""
    return given[0] if given and isinstance(given[0], FunctionType) else lambda decorated: decorated


def _default(default: object = None, **_: object) -> object:
    return default


_GIVEN: dict[str, dict[str, object]] = {
    "pydantic": {"BaseModel": BaseModel, "ConfigDict": dict, "Field": _default, "PrivateAttr": _default}
    | dict.fromkeys(("AfterValidator", "BeforeValidator", "Discriminator", "Tag"), _decorator)
    | dict.fromkeys(("field_validator", "model_serializer", "model_validator"), _decorator),
    "networkx": {each.__name__: each for each in (Graph, single_source_shortest_path_length, connected_components)},
    "mypy_extensions": {"i64": int, "mypyc_attr": _decorator},
}


def install(left_out: Iterable[str]) -> None:
    """Before anything else of the workbench is imported."""
    for name in left_out:
        module = sys.modules[name] = _LeftOut(name)
        vars(module).update(_GIVEN.get(name, {}))
