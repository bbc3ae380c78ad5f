"""The form of a recipe: what it asks, what can be answered, and what is answered for someone who does not."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from workbench.model.grid import centre, neighbours
from workbench.model.names import Name, piece_name, side_name, tile_name
from workbench.model.scenario import Scenario
from workbench.text.errors import WorkbenchError
from workbench.text.messages import Message, msg

Answers = Mapping[str, Any]
Default = Callable[[Scenario, Answers], object]
"""It is given the answers to the questions before its own."""
Options = Callable[[Scenario, Answers], Mapping[str, Name]]


class Question(NamedTuple):
    key: str
    label: Message
    form: Literal["number", "flag", "menu", "tile", "counter"]
    default: Default
    options: Options | None = None
    many: bool = False
    """Whether the answer is a tuple of tiles or counters, and not one."""
    optional: bool = False
    span: tuple[int, int] = (0, 0)

    def checked(self, answer: object) -> object:
        """An answer as it was typed. `None` asks for the default."""
        least, most = self.span
        if self.form == "number" and answer is not None and answer not in range(least, most + 1):
            raise WorkbenchError(msg("give a whole number from {least} to {most}.", least=least, most=most))
        return answer


class Recipe(NamedTuple):
    """`make` takes a scenario, and the answers by their keys."""

    title: Message
    about: Message
    questions: Sequence[Question]
    make: Callable[..., Scenario]

    def answers(self, scenario: Scenario, given: Answers) -> dict[str, Any]:
        """Those that were given, as far as they still fit, and defaults for the others."""
        found: dict[str, Any] = {}
        for question in self.questions:
            answer = given.get(question.key)
            if question.options and answer:
                known = question.options(scenario, found)
                kept = tuple(each for each in (answer if question.many else [answer]) if each in known)
                answer = None if not kept else kept if question.many else answer
            found[question.key] = question.default(scenario, found) if answer is None else answer
        return found

    def apply(self, scenario: Scenario, given: Answers) -> Scenario:
        if len(scenario.sides) != 2 or not scenario.tiles:
            raise WorkbenchError(msg("A recipe needs a map and two sides."))
        answers = self.answers(scenario, given)
        for question in self.questions:
            if question.options and not question.optional and not answers[question.key]:
                empty = not question.options(scenario, answers)
                reason = msg("there is none yet. Place one on the map first.") if empty else msg("choose at least one.")
                raise WorkbenchError(msg("{field}: {reason}", field=question.label, reason=reason))
        return self.make(scenario, **answers)


def number(key: str, label: Message, default: int | Default, least: int, most: int) -> Question:
    return Question(key, label, "number", default if callable(default) else lambda *_: default, span=(least, most))


def tile_options(scenario: Scenario, *_: object) -> dict[str, Name]:
    return {name: tile_name(scenario, name) for name in scenario.tiles}


def tiles(key: str, label: Message, default: Default, *, many: bool = False, optional: bool = False) -> Question:
    return Question(key, label, "tile", default, tile_options, many, optional)


def counters(
    key: str,
    label: Message,
    among: Callable[[Scenario, str], Collection[str]],
    merit: Callable[[Scenario, str, str], object] | None,
    *,
    many: bool = False,
    optional: bool = False,
) -> Question:
    """Of the side that was answered. The default is the first with most `merit`, or without that nobody."""

    def options(scenario: Scenario, answers: Answers) -> dict[str, Name]:
        side = answers["side"]
        return {each: piece_name(scenario, side, each) for each in among(scenario, side)} if side else {}

    def default(scenario: Scenario, answers: Answers) -> object:
        merits: dict[str, Any] = {
            each: merit(scenario, answers["side"], each) for each in options(scenario, answers) if merit
        }
        best = max(merits, key=merits.__getitem__, default="")
        return tuple(filter(None, [best])) if many else best

    return Question(key, label, "counter", default, options, many, optional)


def side(label: Message, *, raiding: bool) -> Question:
    """The raiders are those who score by demolishing, or else the first side."""

    def default(scenario: Scenario, _: Answers) -> str:
        order = sorted(scenario.sides, key=lambda each: scenario.army(each).scores_structures_by != "demolish")
        return order[0 if raiding else -1] if order else ""

    return Question(
        "side", label, "menu", default, lambda scenario, _: {each: side_name(scenario, each) for each in scenario.sides}
    )


def nearest_tile(scenario: Scenario, to: Collection[str] = (), among: Collection[str] = ()) -> str:
    """The tile in the midst of some others, or of the whole map. It is `among` some, if any are given."""
    points = {name: centre(tile.at, scenario.stagger) for name, tile in scenario.tiles.items()}
    around = [points[name] for name in to if name in points] or [*points.values()]
    x, y = (sum(point[axis] for point in around) / max(1, len(around)) for axis in (0, 1))
    return min(among or points, key=lambda name: (points[name][0] - x) ** 2 + (points[name][1] - y) ** 2, default="")


def home_of(scenario: Scenario, side: str | None) -> str:
    placed = scenario.sides[side].placements.values() if side in scenario.sides and side else ()
    return nearest_tile(scenario, [each.home for each in placed])


def beside(scenario: Scenario, names: Collection[str]) -> tuple[str, ...]:
    """The tiles that touch some others."""
    known = [scenario.tiles[name] for name in names if name in scenario.tiles]
    cells = {cell for tile in known for cell in neighbours(tile.at, scenario.stagger)}
    return tuple(name for name, tile in scenario.tiles.items() if tile.at in cells and name not in names)
