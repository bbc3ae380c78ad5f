"""A page's side of the talk with `page.js`, which stands in for the widgets' models."""

import secrets
import traceback
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import Any

from workbench.game.move import Move
from workbench.game.session import Session
from workbench.game.tables import Tables
from workbench.render.board import LAYERS
from workbench.text.errors import WorkbenchError, fault_words
from workbench.text.language import set_language
from workbench.text.messages import msg, tr, word
from workbench.ui.board.gesture import read_gesture
from workbench.ui.board.traits import PARTS
from workbench.ui.common.markup import Act, Html, Step, act
from workbench.ui.page import turns
from workbench.ui.page.games import PageGame, Way, new_game
from workbench.ui.page.lobby import lobby_html
from workbench.ui.page.shelf import Shelf
from workbench.ui.page.sitting import Sitting
from workbench.ui.table import aiming, screen
from workbench.ui.table.view import View

Message = Mapping[str, Any]


class Page:
    """Messages come from, and traits go to, the `link`, `lobby`, `panel` and `board`, and the `page` itself."""

    def __init__(self, unpacked: Callable[[str], Any], revision: str, stem: str) -> None:
        """`unpacked` gives the `scenario`, or the `veteran`."""
        self.tables, self._unpacked = Tables(unpacked("scenario")), unpacked
        self.revision, self.stem = revision, stem
        self.sitting: Sitting | None = None
        self._shelf, self._pace, self._when = Shelf(self.tables, self._store), "steady", ""
        self._refusal: object = None
        self._notice: tuple[object, str] = ("", "")
        self._regions: dict[str, Mapping[str, Html]] = {}
        self._sent: dict[str, dict[str, Any]] = defaultdict(dict)
        self._changed: dict[str, dict[str, Any]] = defaultdict(dict)
        self._events: list[tuple[str, Message]] = []

    def receive(self, message: Message) -> dict[str, Any]:
        """The traits that have changed, the messages that follow them, and in how many seconds to send a `tick`."""
        sender, body, self._when = message["from"], message["body"], message["when"]
        if "echo" in body:
            self._events.append((sender, body))
        else:
            self._attempt(partial(self._obey, sender, body), in_lobby=sender in ("lobby", "page"))
            self._attempt(self._keep)
            self._attempt(self._draw)
        if "stamp" in body:
            self._set(sender, _answered=body["stamp"])
        answer = {"traits": self._changed, "events": self._events, "wait": self.sitting and self.sitting.wait}
        self._changed, self._events = defaultdict(dict), []
        return answer

    def _attempt(self, step: Step, *, in_lobby: bool = False) -> None:
        try:
            step()
            return
        except WorkbenchError as error:
            words: object = error.message
        except Exception as error:
            traceback.print_exc()
            words = fault_words(error)
        if in_lobby:
            self._refusal = words
        else:
            self.say(words, tone="bad")

    def _obey(self, sender: str, body: Message) -> None:
        sitting = self.sitting
        if sender == "page":
            self._follow_browser(body)
        elif "act" in body:
            acts = {key: does for each in self._regions.get(sender, {}).values() for key, does in each.acts.items()}
            does, values = acts.get(body["act"]), [body["value"]] if "value" in body else []
            if does and sender == "lobby":
                self._refusal = None
                does.run(*values)
            elif does and sitting:
                sitting.table.run(partial(does.run, *values))
        elif "dismiss" in body:
            self.say()
        elif sitting and "tick" in body:
            sitting.tick()
        elif sitting and body.get("shortcut") in sitting.shortcuts:
            sitting.table.run(sitting.shortcuts[body["shortcut"]])
        elif sitting and sender == "board":
            aiming.handle(View(sitting.table), read_gesture(body))

    def _follow_browser(self, body: Message) -> None:
        """`stored` is what the browser keeps: all of it at first, and then what another tab has changed."""
        if "language" in body:
            set_language(body["language"])
        stored = body.get("stored", {})
        self._pace = stored.get("pace") or self._pace
        for key, text in stored.items():
            self._shelf.note(key, text)
        if self.sitting and str(self.sitting.game.seed) in stored:
            self.sitting, self._refusal = None, msg("This game has gone on in another tab. Open it again to play here.")
            self._events.append(("page", {"show": "briefing", "game": None}))
        if body.get("game"):
            self.reopen(body["game"])

    # The lobby

    def begin(self, way: Way, side: str) -> None:
        self._sit(new_game(self.tables, secrets.randbits(32), way, side))

    def reopen(self, seed: str) -> None:
        if game := self._shelf.find(int(seed)):
            self._sit(game)

    def paste(self, form: Mapping[str, str]) -> None:
        self.take_code(form["code"])

    def _sit(self, game: PageGame, seen: int | None = None) -> None:
        self.sitting = Sitting(self, game, self._pace, seen=seen)
        self.say()
        self._events.append(("page", {"show": "table", "game": str(game.seed)}))

    # What a sitting asks for

    def take_code(self, text: str) -> None:
        if text.strip():
            self._sit(*turns.take_code(text, self.tables, self.revision, self._shelf.find))

    @cached_property
    def _veteran(self) -> Any:
        return self._unpacked("veteran")

    def veteran_move(self, session: Session, seed: int | None) -> Move:
        from workbench.bots.choosing import Question  # The table need not wait for the bots to load.

        return Question(session, seed=seed).answer(self._veteran)

    def reveal(self, tiles: list[str]) -> None:
        self._events.append(("board", {"do": "reveal", "tiles": tiles}))

    def say(self, words: object = "", *, tone: str = "info") -> None:
        self._notice = words, tone

    def download(self, name: str, content: bytes | str) -> None:
        self._events.append(("page", {"download": name, "text": content}))

    def switch_language(self, language: str) -> None:
        set_language(language)

    # Keeping and drawing

    def _store(self, key: str, value: str) -> None:
        self._events.append(("page", {"store": key, "value": value}))

    def _keep(self) -> None:
        if sitting := self.sitting:
            self._shelf.keep(sitting.game, self._when)
            if sitting.table.pace != self._pace:
                self._pace = sitting.table.pace
                self._store("pace", self._pace)

    def _set(self, model: str, **traits: object) -> None:
        changed = {name: value for name, value in traits.items() if self._sent[model].get(name) != value}
        self._sent[model] |= changed
        self._changed[model] |= changed

    def _does(self, name: str, *words: str) -> Act:
        return act(getattr(self, name), *words)

    def _draw(self) -> None:
        lobby = lobby_html(self.tables.scenario, self._does, self._shelf.latest_first(), self._refusal)
        self._regions = {"lobby": {"html": lobby}}
        self._set("lobby", html=lobby)
        words, tone = self._notice
        self._set("link", notice={"words": word(words), "tone": tone, "dismiss": tr("Dismiss")})
        if sitting := self.sitting:
            self._regions["panel"], board = sitting.draw()
            self._set("link", shortcuts=list(sitting.shortcuts))
            self._set("board", **board, _layers=LAYERS, _part_names=PARTS)
            self._set("panel", **self._regions["panel"], map_size=sitting.map_size)
            self._set("panel", _frame=screen.FRAME, _data={"repeats": screen.REPEATING})
