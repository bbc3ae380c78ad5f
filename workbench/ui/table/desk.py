"""Where games come into a journal: dropped, pasted, or entered by their result. The table and the editor share it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from workbench.files import disk
from workbench.game.collecting import Taken
from workbench.game.journal import Entry, Journal, collector_of, journal
from workbench.model import limits
from workbench.model.names import side_name
from workbench.render.journal import journal_html
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg, plural, tr
from workbench.ui.common.markup import Act, Html, act, carrying, h
from workbench.ui.table.controls import button

MOST_PROBLEMS = 8
UPLOAD_BYTES = 9_000_000
"""Jupyter drops a connection that sends 10 MB at once."""


class Desk:
    def __init__(self, games: Journal) -> None:
        self.journal = games
        self._said: object = None
        self._problems: list[object] = []
        self._typed: Mapping[str, Any] = {}
        """A result that was refused, to be mended."""
        self._forms = 0

    def _tell(self, taken: Taken) -> None:
        self._said, self._problems = taken.words, [*taken.problems]
        self.journal = journal(self.journal.scenario)

    def drop(self, files: Iterable[tuple[str, bytes | None]]) -> None:
        self._tell(collector_of(self.journal).take_uploads(files))

    def paste(self, form: Mapping[str, str]) -> None:
        if form["codes"].strip():
            self._tell(collector_of(self.journal).take_text(form["codes"]))

    def enter(self, number: int, form: Mapping[str, Any]) -> None:
        """Each form has its own `number`, so that a second click on one that has been entered does nothing."""
        self._said, self._problems, self._typed = None, [], form
        players = {side: form[f"player {side}"] for side in self.journal.scenario.sides}
        try:
            if not form["winner"]:
                raise WorkbenchError(msg("Say who won."))
            winner = form["winner"].partition(" ")[2] or None
            self.journal.add_result(winner, form["rounds"], players, form["note"].strip(), revision=form["revision"])
        except WorkbenchError as error:
            self._problems = [error]
        else:
            self._said, self._typed, self._forms = msg("The result was added."), {}, number + 1

    def strike(self, name: str) -> None:
        """Its file is kept, under a name that the journal passes over."""
        for path in (each.path for each in self.journal.entries if each.path.name == name):
            with disk.saving(path):
                path.replace(path.with_name(f"{path.stem}.old{path.suffix}"))
        self._said, self._problems = msg("The result was removed."), []
        self.journal = journal(self.journal.scenario)

    def _returns(self) -> Html:
        chooser = h("input", does=act(self.drop), type="file", multiple=True, data_limit=UPLOAD_BYTES)
        words = tr("Or paste their codes here")
        codes = h("textarea", name="codes", rows=1, placeholder=words, aria_label=words, spellcheck="false")
        return h(
            "section",
            h("h3", tr("Games that friends have sent back")),
            h("label.wb-drop", tr("Drop their files here, or click to choose them"), chooser),
            h("form", codes, button(act(self.paste), tr("Add")), does=act(self.paste), data_clears=True),
        )

    def _result(self) -> Html:
        scenario, typed = self.journal.scenario, self._typed

        def field(words: object, name: str, usual: object = "", **more: object) -> Html:
            value = typed.get(name, usual)
            return h(
                "label", h("span", words), h("input", does=None, name=name, value=value, **{"type": "text"} | more)
            )

        names = {side: side_name(scenario, side) for side in scenario.sides}
        winners = {"": "", **{f"side {side}": name for side, name in names.items()}, "draw": tr("Drawn game")}
        options = (h("option", each, value=key, selected=key == typed.get("winner")) for key, each in winners.items())
        form = h(
            "form",
            h("label", h("span", tr("Winner")), h("select", options, name="winner")),
            field(tr("Last round"), "rounds", type="number", min=1, max=limits.ROUNDS),
            field(tr("Code on the sheet"), "revision", self.journal.revision, size=6),
            (field(tr("Player of {side}", side=name), f"player {side}", maxlength=60) for side, name in names.items()),
            field(tr("Remarks"), "note", maxlength=limits.ANSWER_LENGTH, data_wide=True),
            button(act(self.enter, self._forms), tr("Add")),
            does=act(self.enter, self._forms),
            data_key=f"result {self._forms} {self.journal.revision}",
        )
        return h("section", h("h3", tr("A game played with the box")), form)

    def forms(self) -> Html:
        shown, more = self._problems[:MOST_PROBLEMS], len(self._problems) - MOST_PROBLEMS
        problems = [*shown, *[plural("…and {n} more.", "…and {n} more.", more)] * (more > 0)]
        news = h("div", self._said and h("p", self._said), (h("p.wb-refused", str(e)) for e in problems), role="status")
        return h("div.wb-desk", self._returns(), self._result(), news)

    def games(self, ways: Callable[[int, Entry], Iterable[tuple[object, Act]]]) -> Html:
        """`ways` gives the buttons that open a game, from its number and itself."""
        buttons = {}
        for number, entry in enumerate(self.journal.entries):
            offered = (
                [(tr("Remove"), act(self.strike, entry.path.name))] if entry.record.result else ways(number, entry)
            )
            buttons[entry.path] = h("div.wb-ways", (button(does, words) for words, does in offered))
        return carrying(journal_html(self.journal, lambda entry: buttons[entry.path]), buttons.values())
