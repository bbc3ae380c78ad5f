"""An action printed on a card or a seat, written `name [value] [squad]`."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, GetJsonSchemaHandler, model_serializer, model_validator

from workbench.engine.verb import AimedAt
from workbench.engine.verbs import ACTIONS, VERBS
from workbench.model import limits
from workbench.model.base import Model
from workbench.model.values import BadValueError, Count, Id, Items, as_keyword, is_number, keyword, shown
from workbench.text.messages import Message, msg

VERB_TITLES = {verb.name: Message(verb.title) for verb in VERBS if verb.title}
ACTION_NAMES = {name: VERB_TITLES[name] for name in ACTIONS}
"""Of the verbs that a card or a seat can print."""


def _no_value(name: Message) -> Message:
    return msg('"{action}" takes no value.', action=name)


class Action(Model):
    """An action, such as `attack 2`, `control` or `bolster 3 A`."""

    name: Annotated[str, keyword(*ACTION_NAMES)]
    value: Count | None = None
    squad: Id | None = None

    @classmethod
    def _expand(cls, data: object) -> object:
        if not isinstance(data, str):
            return data
        words = data.split(maxsplit=3)
        if len(words) > 1 and not is_number(words[1]) and (rule := ACTIONS.get(as_keyword(words[0]))):
            name = ACTION_NAMES[rule.name]
            message = msg(
                'Expected a whole number after "{action}", but found {value}.', action=name, value=shown(words[1])
            )
            raise BadValueError(message if rule.valued else _no_value(name))
        if not 1 <= len(words) <= 3 or (len(words) > 1 and not is_number(words[1])):
            raise BadValueError(
                msg('An action is written like "attack 2" or "bolster 3 A", but this is {value}.', value=shown(data))
            )
        return dict(zip(("name", "value", "squad"), words, strict=False))

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        rule, name = ACTIONS[self.name], ACTION_NAMES[self.name]
        limit = limits.ROUTE_LENGTH if rule.aim is AimedAt.ROUTE else limits.ACTION_VALUE
        if not rule.valued:
            if self.value is not None:
                raise BadValueError(_no_value(name))
        elif not 1 <= (self.value or 0) <= limit:
            raise BadValueError(msg('"{action}" needs a value from 1 to {limit}.', action=name, limit=limit))
        if self.squad is not None and not rule.squad:
            raise BadValueError(
                msg('"{action}" takes no squad, but is followed by {value}.', action=name, value=shown(self.squad))
            )
        return self

    @model_serializer
    def __str__(self) -> str:
        return " ".join(str(part) for part in (self.name, self.value, self.squad) if part is not None)

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: GetJsonSchemaHandler, /) -> dict[str, Any]:
        examples = [f"{name} 1" if rule.valued else name for name, rule in ACTIONS.items()]
        pattern = rf"^({'|'.join(ACTION_NAMES)})( [0-9]+( \S+)?)?$"
        return {"type": "string", "description": cls.__doc__, "pattern": pattern, "examples": examples}


def _each_once(actions: tuple[Action, ...]) -> tuple[Action, ...]:
    names = [action.name for action in actions]
    for name in names:
        if names.count(name) > 1:
            raise BadValueError(msg('"{key}" is written twice.', key=ACTION_NAMES[name]))
    return actions


Actions = Annotated[Items[Action], AfterValidator(_each_once)]
