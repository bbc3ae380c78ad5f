"""A user's text, one language at a time.

A plain text does not say its language. It is judged by its own words and never by the language on screen, or else
switching that would put one language's text in the other's field, to be typed over.
"""

import re
from collections.abc import Mapping

from workbench.editing.fields import M, set_value, value_at
from workbench.text.errors import KeyPath

_FRENCH = re.compile(r"\b(?:l[ae]|les|d[eu]|des|une?|et|aux?|sur|dans|pour|est|sans|[ldj](?=['’]\w))\b|[àâçéèêëîïôœùû]")
_ENGLISH = re.compile(r"\b(?:the|of|and|to|in|at|with|is|are|must|from|for|by)\b")


def _language_of(text: str) -> str:
    return "fr" if len(_FRENCH.findall(text.lower())) > len(_ENGLISH.findall(text.lower())) else "en"


def texts_by_language(text: str | Mapping[str, str] | None) -> dict[str, str]:
    return dict(text) if isinstance(text, Mapping) else {_language_of(text): text} if text else {}


def as_text(texts: Mapping[str, str]) -> str | dict[str, str] | None:
    """A text in one language stays plain, unless it would then be taken for another language."""
    filled = {code: each for code, each in texts.items() if each.strip()}
    first = next(iter(filled.values()), None)
    return first if texts_by_language(first) == filled else filled


def set_text(root: M, path: KeyPath, language: str, text: str) -> M:
    """Set one language of a text field."""
    return set_value(root, path, as_text(texts_by_language(value_at(root, path)) | {language: text}))
