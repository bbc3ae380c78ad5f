"""Messages that are worded when they are shown, through the gettext catalogues under `locale/`.

The English text is the key. `tests/text/test_catalogues.py` fails when a message has no French.
"""

import difflib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from workbench.text.language import current_language

LOCALE = Path(__file__).parent / "locale"


@cache
def catalogue(language: str) -> dict[str, tuple[str, ...]]:
    """Each English text of a language's `.po` files, with its singular and perhaps its plural."""
    if (packed := LOCALE / f"{language}.json").is_file():  # in a shared page, which has no Babel
        return {key: tuple(forms) for key, forms in json.loads(packed.read_bytes()).items()}
    entries: dict[str, tuple[str, ...]] = {}
    for path in sorted((LOCALE / language).glob("*.po")):
        from babel.messages.pofile import read_po

        with path.open("rb") as file:
            for entry in read_po(file):
                if entry.id and entry.string:
                    key = entry.id if isinstance(entry.id, str) else entry.id[0]
                    entries[key] = (entry.string,) if isinstance(entry.string, str) else tuple(entry.string)
    return entries


@dataclass(frozen=True)
class Message:
    """A `str.format` template with its arguments, each of which `word` can word."""

    template: str
    arguments: Mapping[str, object] = field(default_factory=dict, hash=False)
    many: str | None = None

    def text(self, language: str | None = None) -> str:
        language = language or current_language()
        forms = catalogue(language).get(self.template) or (self.template, self.many or self.template)
        singular = self.many is None or self.arguments["n"] in ((0, 1) if language == "fr" else (1,))
        template = forms[0] if singular else forms[-1]
        return template.format_map({name: word(value, language) for name, value in self.arguments.items()})

    def __str__(self) -> str:
        return self.text()


@dataclass(frozen=True)
class Listing:
    """Items worded as "a, b and c", or as "a, b or c"."""

    items: tuple[object, ...]
    either: bool = False

    def text(self, language: str | None = None) -> str:
        words = [word(item, language) for item in self.items]
        if len(words) < 2:
            return "".join(words)
        first, last = ", ".join(words[:-1]), words[-1]
        if self.either:
            return msg("{first} or {last}", first=first, last=last).text(language)
        return msg("{first} and {last}", first=first, last=last).text(language)

    def __str__(self) -> str:
        return self.text()


def word(value: object, language: str | None = None) -> str:
    """Word a message, a listing, a user's text (plain, or one per language) or a plain value."""
    if isinstance(value, str):
        return value
    if isinstance(value, Message | Listing):
        return value.text(language)
    if isinstance(value, Mapping):
        text = value.get(language or current_language()) or value.get("en")
        return str(text or next(filter(None, value.values()), ""))
    return "" if value is None else str(value)


def msg(template: str, /, **arguments: object) -> Message:
    """A message to be worded later."""
    return Message(template, arguments)


def plural(one: str, many: str, n: int, /, **arguments: object) -> Message:
    """A message whose form depends on `n`, which its templates may show as `{n}`."""
    return Message(one, {"n": n, **arguments}, many)


def tr(template: str, /, **arguments: object) -> str:
    """A message worded now, in the current language."""
    return Message(template, arguments).text()


def all_of(items: Iterable[object]) -> Listing:
    return Listing(tuple(items))


def one_of(items: Iterable[object]) -> Listing:
    return Listing(tuple(items), either=True)


def nearest(typed: str, choices: Iterable[str]) -> str | None:
    """The choice that a misspelt word most likely means."""
    folded = {choice.casefold(): choice for choice in choices}
    matches = difflib.get_close_matches(typed.casefold(), folded, n=1)
    return folded[matches[0]] if matches else None


def suggesting(message: Message, match: str | None) -> Message:
    """The message, followed by the nearest match if there is one."""
    return message if match is None else msg('{message} Did you mean "{match}"?', message=message, match=match)
