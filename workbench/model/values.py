"""The small types that the schemas are made of. Each reads a value as people type it."""

import datetime
import re
import unicodedata
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from typing import Annotated, Any, NoReturn, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag

from workbench.model import limits
from workbench.model.hints import synonym
from workbench.text.errors import FrozenError
from workbench.text.messages import Message, msg, nearest, one_of, suggesting

K = TypeVar("K")
V = TypeVar("V")


MISTAKES: ContextVar[list[Message] | None] = ContextVar("mistakes", default=None)
"""Those found so far in the value being validated, so that a hopeless one can be given up early."""


class BadValueError(ValueError):
    """What a validator raises, so that its message can be worded later."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
        if (found := MISTAKES.get()) is not None:
            found.append(message)


class FrozenMap(dict[K, V]):
    """A dict that cannot be changed. `table | {key: value}` gives a plain, changed copy."""

    def _refuse(self, *arguments: object, **options: object) -> NoReturn:
        raise FrozenError

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[type[Self], tuple[dict[K, V]]]:
        return type(self), (dict(self),)


EMPTY: FrozenMap[Any, Any] = FrozenMap()


def shown(value: object) -> Message | str:
    """A wrong value, short enough to quote in a message."""
    if isinstance(value, Mapping):
        return msg("a section")
    if isinstance(value, list | tuple):
        return msg("a list")
    if value is None:
        return msg("nothing")
    text = "…" if isinstance(value, int) and abs(value) >= 10**40 else str(value)
    return msg('"{value}"', value=brief(text))


def brief(text: str) -> str:
    """Typed text cut to a length and to characters that a message can hold."""
    return "".join(each if each.isprintable() else " " for each in text[:64]) + ("…" if len(text) > 64 else "")


_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
"""Soft hyphens, zero-width spaces and direction marks, which come along with text copied from a web page."""


def clean_id(text: str) -> str:
    return unicodedata.normalize("NFC", text.translate(_INVISIBLE)).strip()


def _id(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise BadValueError(msg("Expected an id, but found {value}.", value=shown(value)))
    text = clean_id(str(value))
    if not text or " " in text or not text.isprintable():
        raise BadValueError(msg("An id is one word without spaces, but this is {value}.", value=shown(text)))
    if len(text) > limits.ID_LENGTH:
        raise BadValueError(msg("An id has at most {limit} characters.", limit=limits.ID_LENGTH))
    return text


def is_number(value: object) -> bool:
    return isinstance(value, int | float) or (isinstance(value, str) and bool(_WHOLE.fullmatch(value.strip())))


_WHOLE = re.compile(r"([-+−]?[0-9]{1,40})(\.0*)?")


def whole(value: object) -> int:
    """A whole number, perhaps quoted. Unlike Pydantic's lax mode, `true` is not 1."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and (match := _WHOLE.fullmatch(value.strip())):
        return int(match[1].replace("−", "-"))
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    raise BadValueError(msg("Expected a whole number, but found {value}.", value=shown(value)))


def _flag(value: object) -> bool:
    text = value.strip().lower() if isinstance(value, str) else value
    if text is True or text in ("true", "yes", "on", "oui", "vrai"):
        return True
    if text is False or text in ("false", "no", "off", "non", "faux"):
        return False
    raise BadValueError(msg("Expected true or false, but found {value}.", value=shown(value)))


def _plain_text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float | datetime.date):
        raise BadValueError(msg("Expected text, but found {value}.", value=shown(value)))
    text = str(value)
    if len(text) > limits.TEXT_LENGTH:
        raise BadValueError(msg("A text has at most {limit} characters.", limit=limits.TEXT_LENGTH))
    # No SVG, PDF or UTF-8 file can hold these.
    text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", "", re.sub(r"\r\n?", "\n", text))
    return unicodedata.normalize("NFC", text)


def _language(value: object) -> str:
    text = str(value).strip().lower()
    if not re.fullmatch(r"[a-z]{2,3}([-_][a-z0-9]{2,8})?", text):
        raise BadValueError(msg("Expected a language such as en or fr, but found {value}.", value=shown(value)))
    return text


_KEYWORD_SPELLINGS = {"manoeuvre": "maneuver", "manœuvre": "maneuver", "anti-tank": "antitank", "pick-up": "pickup"}


def as_keyword(value: object) -> str:
    """A keyword as we spell it: lower case, with hyphens."""
    text = re.sub(r"[\s_]+", "-", value.strip().lower()) if isinstance(value, str) else ""
    return _KEYWORD_SPELLINGS.get(text, text)


def keyword(*choices: str, besides: Message | None = None) -> BeforeValidator:
    """Reads one of a few keywords, in any letter case. `besides` names what else the field takes."""

    def read(value: object) -> str:
        if as_keyword(value) in choices:
            return as_keyword(value)
        typed = brief(as_keyword(value))
        expected = one_of([besides, *choices] if besides else choices)
        message = msg("Expected {choices}, but found {value}.", choices=expected, value=shown(value))
        if re.search(r"-\d", typed):  # "round 5" is no slip for "round-end"
            raise BadValueError(message)
        raise BadValueError(suggesting(message, synonym(typed, choices) or nearest(typed, choices)))

    return BeforeValidator(read)


def _listed(value: object) -> object:
    """One item stands for a list of one."""
    if value == {}:
        return ()
    return [value] if isinstance(value, str | int | Mapping) else value


def at_most(limit: int) -> BeforeValidator:
    """Refuses a long table or list before any of its entries is looked at."""

    def check(value: object) -> object:
        if isinstance(value, Mapping | list | tuple) and len(value) > limit:
            raise BadValueError(msg("Too many entries: the limit is {limit}.", limit=limit))
        return value

    return BeforeValidator(check)


def distinct(spell: Callable[[str], str]) -> BeforeValidator:
    """Refuses two keys that would read as one, rather than lose one of them."""

    def check(value: object) -> object:
        if isinstance(value, Mapping) and not isinstance(value, FrozenMap):
            seen = set()
            for key in value:
                if (cleaned := spell(str(key))) in seen:
                    raise BadValueError(msg('"{key}" is written twice.', key=cleaned))
                seen.add(cleaned)
        return {} if value == [] else value

    return BeforeValidator(check)


def _translated(value: object) -> object:
    """A language with nothing after it is not translated yet."""
    return {key: text for key, text in value.items() if text is not None} if isinstance(value, Mapping) else value


Id = Annotated[str, BeforeValidator(_id)]
Flag = Annotated[bool, BeforeValidator(_flag)]
Whole = BeforeValidator(whole)
Count = Annotated[int, Field(ge=0, le=limits.COUNT), Whole]
Positive = Annotated[int, Field(ge=1, le=limits.COUNT), Whole]
Signed = Annotated[int, Field(ge=-limits.COUNT, le=limits.COUNT), Whole]
Round = Annotated[int, Field(ge=1, le=limits.ROUNDS), Whole]
PlainText = Annotated[str, BeforeValidator(_plain_text)]
Items = Annotated[tuple[V, ...], at_most(limits.ENTRIES), BeforeValidator(_listed)]
TileList = Annotated[tuple[Id, ...], at_most(limits.TILES), BeforeValidator(_listed)]
Table = Annotated[dict[Id, V], distinct(clean_id), at_most(limits.ENTRIES), AfterValidator(FrozenMap)]
TileTable = Annotated[dict[Id, V], distinct(clean_id), at_most(limits.TILES), AfterValidator(FrozenMap)]
_Translations = Annotated[
    dict[Annotated[str, BeforeValidator(_language)], PlainText],
    BeforeValidator(_translated),
    distinct(str.lower),
    at_most(limits.LANGUAGES),
    AfterValidator(FrozenMap),
]

# A tag names one branch of a union. Tags start with a space, which no key does, so that error paths can drop them.
Text = Annotated[
    Annotated[PlainText, Tag(" plain")] | Annotated[_Translations, Tag(" each")],
    Discriminator(lambda value: " each" if isinstance(value, Mapping) else " plain"),
]
"""Plain text, or one text per language. `workbench.text.messages.word` picks the one to show."""


def _format(value: int) -> int:
    if value > limits.FORMAT:
        message = msg(
            "This file is in format {found}, but this workbench reads up to format {known}. Update the workbench.",
            found=value,
            known=limits.FORMAT,
        )
        raise BadValueError(message)
    return value


Format = Annotated[int, Field(ge=1), Whole, AfterValidator(_format)]
