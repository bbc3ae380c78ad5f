"""The page itself: its briefing, its scripts, and Pyodide and our source packed inside it."""

import gzip
import json
import threading
from base64 import b64encode
from collections.abc import Callable, Mapping
from importlib.metadata import distribution
from pathlib import Path

from workbench.balance.veterans import usual_veteran
from workbench.bots.veteran import Veteran
from workbench.game.setup import tables_of
from workbench.game.skimming import revision_of
from workbench.model.scenario import Scenario
from workbench.render.markup import Markup, data_script, h, joined, whole_page
from workbench.render.twins import told_apart
from workbench.text.language import LANGUAGES, supported, using_language
from workbench.text.messages import msg, tr, word
from workbench.ui.common.scripts import module
from workbench.ui.page.lobby import lobby_html
from workbench.ui.sharing import runtime
from workbench.ui.sharing.briefing import briefing_html
from workbench.ui.sharing.cargo import cargo

_UI = Path(__file__).parents[1]
_STYLES = ("common/theme.css", "board/board.css", "table/table.css", "page/page.css")
_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:; "
    "style-src 'unsafe-inline'; img-src data:; form-action 'none'; base-uri 'none'"
)
"""The browser itself then keeps the page off the network."""
_GUARD = """addEventListener("error", ({ message }) => {
  if (document.documentElement.dataset.state === "ready") return;
  document.documentElement.dataset.state = "failed";
  document.querySelector(".wb-reason-why").textContent = message;
});
document.documentElement.dataset.state = "loading";"""
"""It runs even in a browser too old for the rest."""


def _text(name: str) -> str:
    return (_UI / name).read_text(encoding="utf-8")


def _in_each(draw: Callable[[], str]) -> dict[str, str]:
    drawn = {}
    for language in LANGUAGES:
        with using_language(language):
            drawn[language] = draw()
    return drawn


def _both(words: object, tag: str = "span") -> Markup:
    """The style sheet shows one."""
    return joined(h(tag, text, lang=language) for language, text in _in_each(lambda: word(words)).items())


def _licences() -> Markup:
    ours = distribution("undaunted-workbench").read_text("licenses/LICENSE")
    text = f"Undaunted workbench\n\n{ours}\n\n{_text('sharing/licences.txt')}"
    return h("details.wb-faint", h("summary", _both(msg("Licences of this page's parts"))), h("pre", text))


def _body(scenario: Scenario, titles: Mapping[str, str]) -> Markup:
    cannot = msg(
        "The game cannot run here. Save this file, and open it in a recent Chrome, Edge, Firefox or Safari "
        "rather than in a preview."
    )
    bar = h(
        "header.wb-bar",
        h("b", _both(titles)),
        h("button", _both(msg("Briefing and new games")), data_show="briefing"),
        h("button", _both(msg("Back to the game")), data_show="table"),
        (h("button", code.upper(), data_language=code, title=name) for code, name in LANGUAGES.items()),
    )
    briefings = (h("div", text, lang=language) for language, text in _in_each(lambda: briefing_html(scenario)).items())
    lobby = h(
        "aside.wb-shell",
        h("noscript", h("p", cannot.text("en")), h("p", cannot.text("fr"))),
        h("p.wb-loading", _both(msg("The game is loading. You can already choose.")), h("progress"), role="status"),
        h("p.wb-failed", _both(cannot), h("small.wb-reason-why"), role="alert"),
        h("div.wb-panel", id="lobby"),
    )
    return joined(
        bar,
        h("p.wb-forgets", _both(msg("This browser keeps nothing: the game is lost if you close or reload the page."))),
        h("main.wb-front", h("article", briefings, _licences()), lobby),
        h("div.wb-shell.wb-table", h("div", id="link"), h("div.wb-panel", id="panel"), h("div", id="board")),
    )


def parts_html(files: Mapping[str, bytes]) -> Markup:
    """What `worker.js` unpacks."""
    every = {**files, "pyodide-lock.json": json.dumps(runtime.LOCK).encode()}
    packed = {name: b64encode(gzip.compress(data, 6, mtime=0)).decode() for name, data in every.items()}
    return joined(h("script", Markup(text), type="text/plain", data_part=name) for name, text in packed.items())


def page_of(scenario: Scenario, veteran: Veteran, files: Mapping[str, bytes], stem: str, language: str | None) -> bytes:
    """The briefing comes first, so that a browser shows it before it has read the rest."""
    titles = _in_each(lambda: word(scenario.title) or tr("Untitled scenario"))
    first = supported(language or "en")
    about = {
        "revision": revision_of(scenario),
        "language": language and first,
        "titles": titles,
        "lobbies": _in_each(lambda: lobby_html(told_apart(scenario))),
        "worker": _text("page/worker.js"),
    }
    body = joined(
        _body(scenario, titles),
        h("script", Markup(_GUARD)),
        data_script("about", about),
        parts_html({**files, "workbench.zip": cargo(scenario, veteran, stem)}),
        h("script", Markup(module(_UI / "page/page.js")), type="module"),
    )
    style = "\n".join(map(_text, _STYLES))
    return whole_page(titles[first], _POLICY, h("body", body), style, lang=first, data_view="briefing").encode()


def page(scenario: Scenario, stem: str, language: str | None = None, stop: threading.Event | None = None) -> bytes:
    """With no language, it opens in its reader's. `stem` starts the names of the games that come back."""
    tables, files = tables_of(scenario), runtime.runtime()
    return page_of(scenario, usual_veteran(tables, stop), files, stem, language)
