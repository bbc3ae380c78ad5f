"""The balance report."""

from functools import cached_property
from typing import Any

from workbench import display
from workbench.balance import advice, claims, verdict
from workbench.balance.assessment import Assessment
from workbench.balance.experiments import Experiments
from workbench.balance.happenings import Happenings
from workbench.balance.people import People
from workbench.balance.played import PlayedGames, save_rows, series_of, suffix_of
from workbench.balance.rules import rules_of
from workbench.balance.statistics import Estimate
from workbench.bots.protocol import TACTICIANS
from workbench.display import plain_data
from workbench.engine.codes import NONE
from workbench.files.disk import StrPath
from workbench.files.replacing import write_output
from workbench.game.game import Game
from workbench.text.messages import Message


class BalanceReport:
    """What veterans, a batch of games and some experiments say about a scenario. It draws itself in a notebook."""

    def __init__(self, simulation: PlayedGames, assessment: Assessment, experiments: Experiments) -> None:
        self.simulation = simulation
        self.assessment = assessment
        self.interrupted = simulation.interrupted
        self._study, self._experiments = assessment._study, experiments
        batch = series_of(simulation)
        plain = batch.match.bots == TACTICIANS and self._study.usual.games
        self._series = self._study.usual if plain else batch
        """The games that are looked into: the veterans', unless the user chose other bots."""
        self._happenings = Happenings(self._series)
        self._people = People(batch.match.scenario)

    @cached_property
    def _sentences(self) -> list[Message]:
        lessons, batch = self.assessment.lessons, series_of(self.simulation)
        said = advice.sentences(self._study, lessons, batch, self._experiments, self._happenings)
        return [*filter(None, [self._people.dispute(self._study)]), *said]

    @property
    def summary(self) -> list[str]:
        """A few plain sentences, the most pressing first."""
        return [str(each) for each in self._sentences]

    def _method(self) -> list[Message]:
        said = verdict.method(self._series, interrupted=self.interrupted, alone=False)
        return [*[claims.method(self._study)] * self._study.done, *said]

    @property
    def initiative(self) -> Estimate | None:
        """The win rate that the side holding the initiative first gains by it."""
        return self._experiments.initiative

    @property
    def cards(self) -> dict[tuple[str, str], Estimate]:
        """For each side and card, the win rate that the side loses when it may not play that card."""
        return {(each.side, each.card): each.loss for each in self._experiments.cards}

    @property
    def rules(self) -> dict[tuple[str, str], Estimate]:
        """By `"events"` or `"modifiers"` and id, the win rate that the first side gains by each rule that was tried."""
        return {(rule.kind, rule.id): worth.gain for rule, worth in self._experiments.rules.worths.items()}

    @cached_property
    def _examples(self) -> dict[str, int]:
        """The numbers of the games worth watching."""
        series, found = self._series, {}
        if decided := [row for row in series if row.winner != NONE]:
            usual = max({(row.winner, row.goal) for row in decided}, key=lambda end: (series.endings[end], end))
            alike = sorted((row for row in decided if (row.winner, row.goal) == usual), key=lambda row: row.rounds)
            found["typical"] = alike[len(alike) // 2].game
            found["shortest"] = min(decided, key=lambda row: (row.rounds, row.decisions)).game
        if (stalled := next((row.game for row in series if row.goal == NONE), None)) is not None:
            found["stalled"] = stalled
        return found

    @cached_property
    def replays(self) -> dict[str, Game]:
        """A `"typical"` game, the `"shortest"`, and one that `"stalled"` until the round limit, if any did."""
        return {kind: PlayedGames(self._series).game(number) for kind, number in self._examples.items()}

    def save(self, path: StrPath) -> None:
        """Write the report to an `.html` file that needs no network, or one row a game to a `.csv` file."""
        if suffix_of(path) == ".csv":
            save_rows(self.simulation, path)
        else:
            write_output(path, display.draw("balance_report", "report_page", self).encode())

    def to_dict(self) -> dict[str, Any]:
        """The main figures as plain data, as `workbench report --json` prints them."""
        tried, seen = self._experiments, self._happenings
        cards = [plain_data(each, "side", "card") | {"worth": each.loss.to_dict()} for each in tried.cards]
        ladder = [plain_data(each, "stronger", "weaker", "share") for each in tried.ladder]
        worths = {rule: worth.gain.to_dict() for rule, worth in tried.rules.worths.items()}
        rules = [
            rule._asdict() | {"rate": seen.rule_rate(rule).to_dict(), "worth": worths.get(rule)}
            for rule in rules_of(seen.scenario)
        ]
        figures = self.simulation.to_dict() | plain_data(self, "summary", "assessment", "initiative")
        return figures | {
            "cards": cards,
            "rules": rules,
            "ladder": ladder,
            "unused_tiles": seen.unused_tiles,
            "examples": self._examples,
        }

    def __str__(self) -> str:
        said = [*self.summary, *(each.text for each in self.assessment.lessons if not each.dominant)]
        return "\n".join([*(f"- {each}" for each in said), *map(str, self._method())])

    def __repr__(self) -> str:
        return f"<Balance report on {self.simulation.scenario!r}: {self.assessment.verdict}>"

    def _repr_html_(self) -> str:
        return display.draw("balance_report", "report_html", self)
