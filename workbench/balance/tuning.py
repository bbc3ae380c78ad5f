"""Look for the fewest, smallest edits that even a scenario out."""

import threading
from collections.abc import Iterable
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from workbench import display
from workbench.balance import verdict, wording
from workbench.balance.changes import changes
from workbench.balance.crew import Crew, StoppedError
from workbench.balance.levers import chosen_levers, edits_of
from workbench.balance.options import MOST_GAMES, counted, hired, seed_from
from workbench.balance.played import side_index
from workbench.balance.racing import Race, Variant
from workbench.balance.rough import ROUGH_OPTIONS, RoughRace
from workbench.balance.series import Series
from workbench.balance.simulation import Simulation
from workbench.balance.statistics import Rate, mean_words, rate_words
from workbench.balance.study import SEARCH_BUDGET
from workbench.balance.target import FEW_DRAWS, Target, bounded
from workbench.balance.verdict import INTERVALS_NOTE
from workbench.bots.matches import Match
from workbench.bots.veteran import each_against_each
from workbench.checks.report import check
from workbench.display import plain_data
from workbench.engine.codes import NONE
from workbench.game import mode
from workbench.model.given import GivenScenario, as_scenario
from workbench.model.scenario import Scenario
from workbench.text.errors import InputError, Problem
from workbench.text.messages import Message, msg, plural

SEARCH_GAMES = 24
MOST_EDITS = 20


class Suggestion:
    """Some edits, the `scenario` that they give, and how it played on seeds that had no part in choosing them."""

    def __init__(self, original: Scenario, candidate: Variant, search: Series, target: Target) -> None:
        self.scenario = candidate.scenario
        self.simulation = Simulation(candidate.fresh)
        self.share: Rate = candidate.fresh.share(target.side)
        """The tuned side's share of the decided games, between veterans that were trained afresh."""
        self.search_share: Rate = search.share(target.side)
        """The same between search bots on a small budget. Its interval is wide."""
        self._changes = changes(original, candidate.scenario)
        self._fresh, self._search, self._target = candidate.fresh, search, target

    @property
    def changes(self) -> list[str]:
        """The edits, in the game's words."""
        return [str(each) for each in self._changes]

    @property
    def disputed(self) -> bool:
        """Whether the search bots' interval lies wholly off the veterans'."""
        return self.search_share.high < self.share.low or self.search_share.low > self.share.high

    def _evidence(self) -> list[Message]:
        fresh, search = self._fresh, self._search
        figures = msg(
            "{side} then wins {rate} of the decided games. Draws: {draws}. Mean length in rounds: {rounds}.",
            side=verdict.name_of(self.scenario, self._target.side),
            rate=rate_words(self.share),
            draws=rate_words(fresh.rate(NONE)),
            rounds=mean_words(fresh.length()),
        )
        words = {"rate": rate_words(self.search_share), "games": wording.games(search.games)}
        if not self.search_share.games:
            return [figures, msg("The search bot has not checked this.")]
        if self.disputed:
            return [figures, msg("Take care: between search bots it wins {rate}, in {games}.", **words)]
        return [figures, msg("Search bots do not contradict this: {rate}, in {games}.", **words)]

    def to_dict(self) -> dict[str, Any]:
        played = {"draws": self.simulation.rate("draw").to_dict(), "rounds": self.simulation.rounds.to_dict()}
        return plain_data(self, "changes", "share") | played | plain_data(self, "search_share", "disputed")

    def __str__(self) -> str:
        return "\n".join([*self.changes, *map(str, self._evidence())])

    def __repr__(self) -> str:
        return f"<Suggestion: {' '.join(self.changes)}>"


class Tuning:
    """What `tune` found. `suggestions` are alternatives, the fewest edits first, and each meets the target.

    If there are none, either the scenario has `reached` the target already, or `nearest` may hold the best miss.
    """

    def __init__(self, race: Race, searches: dict[Variant, Series], most_edits: int, *, interrupted: bool) -> None:
        self.scenario = scenario = race.start.scenario
        self.before = Simulation(race.start.known)
        self.side = list(scenario.sides)[race.target.side]

        def offer(candidate: Variant) -> Suggestion:
            return Suggestion(scenario, candidate, searches.get(candidate) or _search(candidate), race.target)

        self.suggestions = tuple(map(offer, race.confirmed))
        self.nearest = offer(race.nearest) if race.nearest else None
        self.reached = race.needless or bool(self.suggestions)
        self.interrupted = interrupted
        self.games = race.crew.games
        self._target, self._most_edits, self._seed = race.target, most_edits, race.seed
        self._tried = sum(bool(each.trial.games) for each in race.tried)
        self._rough = isinstance(race, RoughRace)

    @property
    def summary(self) -> list[str]:
        """The target, where the scenario stands, and what came of the search."""
        name = verdict.name_of(self.scenario, self._target.side)
        said = [msg("The target: {aim}.", aim=self._target.words(name))]
        if (share := self.before.share(self.side)).games:
            said.append(msg("As the scenario stands, it wins {rate}.", rate=rate_words(share)))
        if (draws := self.before.rate("draw")).value > FEW_DRAWS:
            said.append(msg("{rate} of the games are drawn.", rate=rate_words(draws)))
        if self.before.games and self._target.rounds is not None:
            said.append(msg("The mean length in rounds is {mean}.", mean=mean_words(self.before.rounds)))
        if self.suggestions:
            count = len(self.suggestions)
            said.append(plural("Here is {n} way to reach it.", "Here are {n} ways to reach it. Choose one.", count))
        elif self.reached:
            said.append(msg("It meets the target already, so nothing needs to change."))
        elif not self.interrupted:
            said.append(
                plural(
                    "The target is out of reach: no single edit of the kinds allowed was found to meet it. "
                    "Allow more kinds or more edits, or rethink the goals.",
                    "The target is out of reach: no set of up to {n} edits of the kinds allowed was found to meet it. "
                    "Allow more kinds or more edits, or rethink the goals.",
                    self._most_edits,
                )
            )
        if self.interrupted:
            said.append(msg("The search was stopped before its end."))
        if self._rough:
            said.append(msg("The engine is interpreted, so this search was a rough one. {cure}", cure=mode.cure()))
        return [str(each) for each in said]

    def _offers(self) -> list[tuple[Message, Suggestion]]:
        offers = [(msg("Option {n}", n=number), each) for number, each in enumerate(self.suggestions, 1)]
        return offers + ([(msg("The nearest that was found"), self.nearest)] if self.nearest else [])

    def _method(self) -> list[Message]:
        words = {"tried": self._tried, "games": wording.games(self.games), "seed": self._seed}
        tried = msg(
            "Candidates tried: {tried}, in {games}, with seed {seed}. The veteran bot played both sides.", **words
        )
        checked = msg(
            "Each option passes the checks, and its figures come from fresh veterans and seeds. "
            "The cross-check is by {bot}, on both sides.",
            bot=verdict.bot_words("search", SEARCH_BUDGET),
        )
        if self._rough:
            tried = msg("Candidates tried: {tried}, in {games}, with seed {seed}, between tacticians.", **words)
            checked = msg("Each option passes the checks, and its figures come from fresh seeds.")
        return [tried, *[checked] * bool(self._offers()), INTERVALS_NOTE, *verdict.cautions(self.scenario)]

    def to_dict(self) -> dict[str, Any]:
        """The result as plain data, as `workbench tune --json` prints it."""
        aim = {"side": self.side, "target": self._target.share, "before": self.before.share(self.side).to_dict()}
        return aim | plain_data(self, "reached", "suggestions", "nearest", "summary", "games", "interrupted")

    def __str__(self) -> str:
        offers = [f"{title}\n  " + str(each).replace("\n", "\n  ") for title, each in self._offers()]
        return "\n\n".join(["\n".join(self.summary), *offers, "\n".join(map(str, self._method()))])

    def __repr__(self) -> str:
        return f"<Tuning of {self.scenario!r}: {len(self.suggestions)} suggestions>"

    def _repr_html_(self) -> str:
        return display.draw("balance", "tuning_html", self)


def _search(candidate: Variant) -> Series:
    bots = each_against_each(candidate.fresh_veterans, searching=True)
    return Series(Match(candidate.scenario, bots, SEARCH_BUDGET), candidate.fresh.seed)


@dataclass(frozen=True)
class Request:
    """The options of `tune` that say what to look for."""

    target: float = 0.5
    side: str | None = None
    tolerance: float = 0.03
    rounds: float | None = None
    change: Iterable[str] | None = None
    max_edits: int = 4
    alternatives: int = 3
    search_games: int = SEARCH_GAMES
    seed: int | None = 1


def tuned(scenario: Scenario, request: Request, crew: Crew) -> Tuning:
    if errors := [finding for finding in check(scenario).findings if finding.severity == "error"]:
        problems = [Problem(each._message, (), each.file, each.line) for each in errors]
        raise InputError([*problems, Problem(msg("Mend the scenario's errors before tuning it."))])
    share = bounded("target", request.target, 0.05, 0.95)
    if rough := mode.is_slow():
        looser = dict(ROUGH_OPTIONS)
        looser["tolerance"] = min(looser["tolerance"], round(min(share, 1 - share), 6))
        usual = [name for name in looser if getattr(request, name) == getattr(Request, name)]
        request = replace(request, **{name: looser[name] for name in usual})
    target = Target(
        0 if request.side is None else side_index(scenario, request.side),
        share,
        bounded("tolerance", request.tolerance, 0.005, round(min(share, 1 - share), 6)),
        None if request.rounds is None else bounded("rounds", request.rounds, 1, scenario.round_limit),
    )
    most_edits = counted("max_edits", request.max_edits, 1, MOST_EDITS)
    wanted = counted("alternatives", request.alternatives, 1, 20)
    search_games = counted("search_games", request.search_games, 0, MOST_GAMES)
    edits = edits_of(scenario, chosen_levers(request.change))
    race = (RoughRace if rough else Race)(scenario, edits, target, seed_from(request.seed), crew)
    searches: dict[Variant, Series] = {}
    with suppress(StoppedError, KeyboardInterrupt):
        race.run(most_edits, wanted)
        searches = {each: _search(each) for each in race.confirmed}
        crew.play([(each, search_games) for each in searches.values()], msg("Cross-checking with the search bot"))
        return Tuning(race, searches, most_edits, interrupted=False)
    crew.dismiss()
    return Tuning(race, searches, most_edits, interrupted=True)


def tune(
    scenario: GivenScenario,
    *,
    target: float = 0.5,
    side: str | None = None,
    tolerance: float = 0.03,
    rounds: float | None = None,
    change: Iterable[str] | None = None,
    max_edits: int = 4,
    alternatives: int = 3,
    search_games: int = SEARCH_GAMES,
    seed: int | None = 1,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
    stop: threading.Event | None = None,
) -> Tuning:
    """Look for the fewest, smallest edits after which `side` wins `target` of the decided games between veterans.

    `side` is the first by default. `rounds` asks for a mean length too. `change` limits what may be edited to some of
    `deck`, `supply`, `fog`, `initiative`, `starts`, `scouted`, `arrivals`, `cover`, `defence`, `goals` and `rules`.
    Each suggestion is cross-checked in `search_games` games between search bots. The other options are those of
    `simulate`. Interrupting returns the suggestions that were already confirmed.
    """
    request = Request(target, side, tolerance, rounds, change, max_edits, alternatives, search_games, seed)
    with hired(workers, executor, progress, stop) as crew:
        return tuned(as_scenario(scenario), request, crew)
