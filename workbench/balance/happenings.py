"""What went on in a series of games: where, to whom, and what never did."""

from collections import Counter
from functools import cached_property

from workbench.balance.rules import RuleId, rules_of
from workbench.balance.series import Series
from workbench.balance.statistics import Rate
from workbench.checks.report import check
from workbench.editing.decks import cards_listed, copies_used
from workbench.game.tables import gained_cards
from workbench.model.roster import FOG
from workbench.model.scenario import Scenario

_IDLE_VERBS = ("bid", "hunker", "take", "assign", "place")
MOST_TRIED = 12


def complaints(scenario: Scenario) -> Counter[str]:
    """The codes of its errors and warnings."""
    return Counter(finding.code for finding in check(scenario).findings if finding.severity != "note")


def cards_in(scenario: Scenario) -> list[tuple[str, str]]:
    """Each side and card of which a game can have a copy, Fog aside."""
    listed = [each for each in cards_listed(scenario) if copies_used(scenario, *each)]
    gained = [(side, card) for side in scenario.sides for card in sorted(gained_cards(scenario, side) - {FOG})]
    return list(dict.fromkeys(listed + gained))


class Happenings:
    """For a series that was played with tallies."""

    def __init__(self, series: Series) -> None:
        self.series, self.scenario = series, series.match.scenario

    def rate(self, *key: str | int) -> Rate:
        return Rate(self.series.tally[key], self.series.games)

    def rule_rate(self, rule: RuleId) -> Rate:
        """The games in which an event fired, or a modifier touched somebody."""
        return self.rate("fired in" if rule.kind == "events" else "touched", rule.id)

    @cached_property
    def idle_rules(self) -> list[RuleId]:
        """Those that came into play in fewer than one game in a hundred."""
        return [rule for rule in rules_of(self.scenario) if 100 * self.rule_rate(rule).count < self.series.games]

    def per_game(self, kind: str, side: str) -> dict[str, float]:
        """For each tile where it ever happened: a side's `movement`, `casualties` or rounds of `control`."""
        counts = {tile: self.series.tally[kind, side, tile] for tile in self.scenario.tiles}
        return {tile: count / self.series.games for tile, count in counts.items() if count}

    @cached_property
    def lead_changes(self) -> Counter[int]:
        return Counter(row.lead_changes for row in self.series)

    @cached_property
    def unused_tiles(self) -> list[str]:
        """Those that no counter started on, or entered in as many as one game in a hundred."""
        sides, tally = self.scenario.sides, self.series.tally
        starts = {tile for side in sides.values() for each in side.placements.values() for tile in each.tiles}
        entries = {tile: sum(tally["movement", side, tile] for side in sides) for tile in self.scenario.tiles}
        return [tile for tile, count in entries.items() if tile not in starts and 100 * count < self.series.games]

    @cached_property
    def needless_tiles(self) -> list[str]:
        """Unused tiles that can all be taken away with no new complaint from `check`. Only the first few are tried."""
        needless: list[str] = []
        before = complaints(self.scenario)
        for tile in self.unused_tiles[:MOST_TRIED]:
            kept = {name: each for name, each in self.scenario.tiles.items() if name not in (*needless, tile)}
            if not complaints(self.scenario.replace(tiles=kept)) - before:
                needless.append(tile)
        return needless

    @cached_property
    def unused_vehicles(self) -> list[tuple[str, str]]:
        """Those with a seat that gives an action, which was used in fewer than one game in a hundred."""
        return [
            (side, vehicle)
            for side, placed in self.scenario.sides.items()
            for vehicle in placed.vehicles
            if any(seat.actions for seat in self.scenario.army(side).vehicles[vehicle].seats.values())
            and 100 * self.series.tally["rides", side, vehicle] < self.series.games
        ]

    @cached_property
    def unplayed_cards(self) -> list[tuple[str, str]]:
        """Those that were played for an action in fewer than one game in a hundred."""
        plays: Counter[tuple[object, ...]] = Counter()
        for key, count in self.series.tally.items():
            if key[0] == "plays" and key[3] not in _IDLE_VERBS:
                plays[key[1:3]] += count
        cards = dict.fromkeys(cards_listed(self.scenario) + cards_in(self.scenario))
        return [each for each in cards if 100 * plays[each] < self.series.games]

    @cached_property
    def idle_goals(self) -> list[tuple[str, int]]:
        """The victory entries that decided fewer than one game in a hundred."""
        return [
            (side, entry)
            for index, (side, placed) in enumerate(self.scenario.sides.items())
            for entry in range(len(placed.victory))
            if 100 * self.series.endings[index, entry] < self.series.games
        ]
