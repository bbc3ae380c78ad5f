"""Playing on a shared page without a browser, by the very messages that its script would send."""

import json
import re
from collections import defaultdict
from html import unescape

from workbench.bots.veteran import Veteran
from workbench.game.skimming import revision_of
from workbench.ui.page.app import Page

MOVES = ("lift", "play", "aim", "pick", "dare")


class Presser:
    def play_on(self, chance):
        while self.move(chance):
            pass
        return self


class Tab(Presser):
    """`storage` is its browser's. `talk` holds each message with the traits that it changed."""

    def __init__(self, scenario, storage=None, *, game=None, language="en"):
        self.scenario, self.storage = scenario, {"pace": "instant"} if storage is None else storage
        self.page = Page({"scenario": scenario, "veteran": Veteran()}.get, revision_of(scenario), "raid")
        self.traits, self.talk, self.downloads, self.showing = defaultdict(dict), [], {}, {}
        self.send("page", language=language, stored=dict(self.storage), game=game)

    def reloaded(self):
        return Tab(self.scenario, self.storage, game=self.showing.get("game"))

    @property
    def game(self):
        return self.page.sitting.game

    def send(self, sender, **body):
        message = {"from": sender, "body": body, "when": "2026-01-01 12:00"}
        answer = json.loads(json.dumps(self.page.receive(message)))
        self.talk.append((message, answer["traits"]))
        self.wait = answer["wait"]
        for name, changed in answer["traits"].items():
            self.traits[name] |= changed
        for _, event in answer["events"]:
            if "store" in event:
                self.storage[event["store"]] = event["value"]
            elif "download" in event:
                self.downloads[event["download"]] = event["text"]
            elif "show" in event:
                self.showing = event
        assert not self.traits["link"]["notice"]["words"] and "fault" not in self.html("html")

    def settle(self):
        while self.wait is not None:
            self.send("clock", tick=True)
        return self

    def html(self, *regions):
        """The lobby's region is `html`."""
        drawn = self.traits["panel"] | self.traits["lobby"]
        return "".join(drawn[name] for name in regions or drawn if name not in ("_frame", "_data", "map_size"))

    def text(self, *regions):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.html(*regions))).split())

    def acts(self, *regions):
        return [unescape(key) for key in re.findall(r'data-act="([^"]*)"', self.html(*regions))]

    def press(self, key, *value):
        assert key in self.acts(), self.acts()
        in_lobby = key.startswith(("begin", "reopen")) or (key == "paste" and key not in self.acts_of_table())
        self.send("lobby" if in_lobby else "panel", act=key, **dict(zip(["value"], value, strict=False)))
        return self

    def acts_of_table(self):
        return self.acts("prompt") if self.showing.get("game") else []

    def paste(self, code):
        return self.press("paste", {"code": code})

    @property
    def code(self):
        found = re.search("<code>(.*?)</code>", self.html("prompt", "sheet"))
        return found and found[1]

    def move(self, chance):
        """Press one of the controls that lead to a move. Says whether there was one."""
        keys = [key for key in self.settle().acts("hand", "prompt") if key.startswith(MOVES)]
        if keys:
            self.press(chance.choice(keys))
        return bool(keys)
