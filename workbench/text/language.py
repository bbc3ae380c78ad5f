"""The language in which messages are worded."""

import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

LANGUAGES = {"en": "English", "fr": "Français"}
BROWSER_VARIABLE = "WORKBENCH_BROWSER_LANGUAGE"
"""Set in the kernels of `workbench lab`."""

_chosen: str | None = None
_times_chosen = 0
_browser: str | None = None
_override: ContextVar[str | None] = ContextVar("language", default=None)


def supported(name: str) -> str:
    """The nearest language that we have to a locale's name, such as `fr_CA.UTF-8` or `French_France`."""
    return "fr" if str(name).lower().startswith("fr") else "en"


def locale_language() -> str:
    for variable in ("WORKBENCH_LANGUAGE", BROWSER_VARIABLE, "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return supported(name)
    return supported(locale.setlocale(locale.LC_CTYPE))


def _usual_language() -> str:
    return _chosen or _browser or locale_language()


def current_language() -> str:
    return _override.get() or _usual_language()


def set_language(language: str | None) -> None:
    """Word everything in `"en"` or `"fr"` from now on. `None` follows the user's locale again."""
    global _chosen, _times_chosen, _browser
    _chosen, _times_chosen, _browser = None if language is None else supported(language), _times_chosen + 1, None


def follow_browser(name: str) -> None:
    """Take a browser's locale for the user's, as the kernel's own may be a server's."""
    global _browser
    _browser = None if language_is_chosen() else supported(name)


class ViewLanguage:
    """The language of one editor or table: the usual one, or what it was switched to since the last `set_language`."""

    def __init__(self) -> None:
        self._own, self._since = "", -1

    @property
    def code(self) -> str:
        return self._own if self._since == _times_chosen else _usual_language()

    def switch(self, language: str) -> None:
        self._own, self._since = supported(language), _times_chosen


def language_is_chosen() -> bool:
    """Whether the user asked for a language, rather than leaving it to their locale."""
    return _chosen is not None or bool(os.environ.get("WORKBENCH_LANGUAGE"))


@contextmanager
def using_language(language: str | None) -> Iterator[None]:
    """Word everything inside the block in one language. `None` keeps the current one."""
    token = _override.set(supported(language) if language else current_language())
    try:
        yield
    finally:
        _override.reset(token)
