"""Pydantic's validation errors, put in our own words."""

from dataclasses import dataclass

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from workbench.model import limits
from workbench.model.hints import Form, form_for_key, form_for_place, synonym
from workbench.model.places import field_path, place_names
from workbench.model.values import BadValueError, brief, shown
from workbench.text.errors import InputError, Problem
from workbench.text.messages import Message, msg, nearest, one_of, suggesting

ENOUGH = 3 * limits.PROBLEMS
MORE_MISTAKES = msg("There are more mistakes. Mend these first.")
WRITTEN_TWICE = msg('"{key}" is written twice.')
LEFT_EMPTY = object()
"""Stands in for the empty value of a field that has no default."""


@dataclass(frozen=True)
class UnknownKey:
    """Stands in for the value of an unknown or repeated key, to carry the known ones into its error."""

    name: str
    known: tuple[str, ...]
    model: str

    @property
    def meant(self) -> str | Form | None:
        """The key that it stands for, or else the form that would say it."""
        name = self.name[: limits.ID_LENGTH]
        if f"{name}s" in self.known:
            return f"{name}s"
        return synonym(name, self.known) or form_for_key(self.model, name) or nearest(name, self.known)


def capped(problems: list[Problem]) -> list[Problem]:
    """The first problems of a hopeless file, and a word that there are more."""
    if len(problems) <= limits.PROBLEMS:
        return problems
    return [*problems[: limits.PROBLEMS], Problem(MORE_MISTAKES, file=problems[0].file)]


def shape_problems(error: ValidationError) -> list[Problem]:
    details = error.errors(include_url=False)[:ENOUGH]
    # A misspelt key is one mistake, not also a missing key.
    meant = {(*each["loc"][:-1], each["input"].meant) for each in details if isinstance(each["input"], UnknownKey)}
    problems: list[Problem] = []
    for each in details:
        cause = each.get("ctx", {}).get("error")
        path = tuple(part for part in each["loc"] if part != "[key]" and not str(part).startswith(" "))
        path = tuple(brief(part) if isinstance(part, str) else part for part in path)
        if isinstance(cause, InputError):
            problems.extend(cause.problems)
        elif not (each["type"] == "missing" and each["loc"] in meant):
            message = cause.message if isinstance(cause, BadValueError) else _worded(each)
            if _is_a_guess(each, message) and (form := form_for_place(field_path(path))):
                message = form.after(message)
            if each["input"] is LEFT_EMPTY:
                message = msg("This cannot be left empty.")
            # Such a message quotes the last key as it has to be typed.
            quoted = each["type"] == "missing" or isinstance(each["input"], UnknownKey)
            problems.append(Problem(message, path, _names=place_names(path[:-1] if quoted else path)))
    return problems


def _is_a_guess(error: ErrorDetails, message: Message) -> bool:
    """Whether a value has another shape altogether, and not just a slip in it."""
    if error["loc"][:1] == ("special_rules",):
        return isinstance(error["input"], list | dict)
    wrong_word = "choices" in message.arguments and error["loc"][-1] != "[key]"
    return wrong_word or error["type"] in ("dict_type", "model_type", "model_attributes_type")


def _worded(error: ErrorDetails) -> Message:
    value, context = error["input"], error.get("ctx", {})
    if isinstance(value, UnknownKey):
        if value.name in value.known:
            return msg('"{key}" is written twice.', key=value.name)
        unknown = msg("Unknown key {key}.", key=shown(error["loc"][-1]))
        if meant := value.meant:
            return meant.after(unknown) if isinstance(meant, Form) else suggesting(unknown, meant)
        return msg("{message} The keys here are {keys}.", message=unknown, keys=one_of(value.known))
    match error["type"]:
        case "missing":
            return msg('"{key}" is missing.', key=error["loc"][-1])
        case "greater_than_equal" if context["ge"] == 0:
            return msg("This cannot be negative, but it is {value}.", value=value)
        case "greater_than_equal":
            return msg("This must be at least {limit}, but it is {value}.", limit=context["ge"], value=shown(value))
        case "less_than_equal":
            return msg("The limit is {limit}, but this is {value}.", limit=context["le"], value=shown(value))
        case "tuple_type" | "list_type":
            return msg("Expected a list, but found {value}.", value=shown(value))
        case "dict_type" | "model_type" | "model_attributes_type":
            return msg("Expected a section of keys and values, but found {value}.", value=shown(value))
    return msg("This cannot be {value}.", value=shown(value))
