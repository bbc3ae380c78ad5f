"""The balance panel's page on people's games: where they are added, and what they say."""

from collections.abc import Callable, Iterator
from functools import partial

from workbench.balance.people import People
from workbench.game.journal import Entry, journal, last_change
from workbench.model.record import Record
from workbench.render.people import people_html
from workbench.text.messages import msg, tr
from workbench.ui.common.jobs import Job
from workbench.ui.common.markup import Act, Html, Step, h, join
from workbench.ui.common.shell import Shell
from workbench.ui.meter.page import Page, text
from workbench.ui.table.desk import Desk


class PeoplePage(Page[People]):
    """Its `result` is of the scenario as it is now, or None."""

    name, title = "people", msg("People's games")

    def __init__(self, shell: Shell, draw: Step, watch: Callable[[Record], object]) -> None:
        super().__init__(shell, draw, {})
        self._watch = watch
        self._desk: Desk | None = None
        self._read: object = None
        self._job: Job | None = None

    def refresh(self) -> None:
        """Read the journal in the background, if it or the scenario has changed."""
        before, self._read = self._read, (self.scenario, changed := last_change(self.scenario))
        if before == self._read:
            return
        if self._job:
            self._job.cancel()
        if self.result and (not changed or self.result.scenario != self.scenario):
            self.result = None
        if changed:
            found = partial(People, self.scenario)
            self._job = self._shell.start(lambda job: job.hand_over(self._finish, found()), self.fail, self._draw)

    def _ways(self, _number: int, entry: Entry) -> Iterator[tuple[str, Act]]:
        if entry.over:
            yield tr("Replay"), Act(f"watch {entry.path.name}", partial(self._watch, entry.record))

    def regions(self) -> dict[str, Html]:
        if not self.sound:
            return {"controls": text(h("p.wb-trouble", tr("Mend the scenario's errors first."))), "result": Html()}
        self.refresh()
        games = journal(self.scenario)
        if self._desk is None or self._desk.journal.scenario != self.scenario:
            self._desk = Desk(games)
        desk = self._desk
        desk.journal = games
        found = join(self.result and text(people_html(self.result)), h("div.wb-balance", desk.games(self._ways)))
        trouble = self._trouble and text(h("p.wb-trouble", self._trouble))
        return {"controls": h("div", desk.forms(), trouble, data_key=self.name), "result": found}
