"""The search behind `tune`: single edits first, then pairs, and so on, with most games spent on the most promising.

At each depth the candidates race. All play a few games on the same seeds, the better third play three times as many,
and so on. The winners must then meet the target on fresh seeds. The nearest misses are extended by one more edit,
chosen by what each edit has been seen to do so far.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property

from workbench.balance.crew import Crew
from workbench.balance.levers import Edit
from workbench.balance.rows import derived_seed
from workbench.balance.series import Series
from workbench.balance.target import Target, logit
from workbench.bots.matches import Match
from workbench.checks.report import check
from workbench.game.setup import setup_faults
from workbench.model.scenario import Scenario
from workbench.text.errors import WorkbenchError
from workbench.text.messages import msg, plural

HEATS = (60, 180, 540, 1620)
MOST_SINGLES = 240
FIELD = 54
"""How many candidates race at each depth after the first."""
PARENTS = 4
SIZE_COST = 0.15
"""What one more step of size weighs against missing the target, in tolerances."""
USUAL_EFFECT = 0.5
"""Before an edit is tried, the spread of what one step of it may do to the log odds."""
INTERPLAY = 0.15
"""How far the effects of two edits may be from adding up, in log odds."""


def _complaints(scenario: Scenario) -> Counter[str]:
    return Counter(finding.code for finding in check(scenario).findings if finding.severity != "note")


class Candidate:
    def __init__(self, scenario: Scenario, seed: int, edits: tuple[Edit, ...] = (), parent: "Candidate | None" = None):
        self.scenario, self.edits, self.parent = scenario, edits, parent
        self.size = sum(edit.size for edit in edits)
        self.trial = Series(Match(scenario), seed)
        self.fresh = Series(Match(scenario), derived_seed(seed, "confirmation"))
        """Games that had no part in choosing it."""

    @cached_property
    def complaints(self) -> Counter[str]:
        return _complaints(self.scenario)

    @property
    def known(self) -> Series:
        return max(self.trial, self.fresh, key=lambda series: series.games)


class Race:
    """Its attributes hold all that is known so far, so it can be interrupted at any time."""

    def __init__(self, scenario: Scenario, edits: list[Edit], target: Target, seed: int, crew: Crew) -> None:
        self.edits, self.target, self.seed, self.crew = edits, target, seed, crew
        self.start = Candidate(scenario, seed)
        self.tried: list[Candidate] = []
        self.confirmed: list[Candidate] = []
        self.nearest: Candidate | None = None
        """If none was confirmed, the best miss."""
        self.needless = False

    def run(self, most_edits: int, wanted: int) -> None:
        self.crew.play([(self.start.trial, HEATS[-1])], msg("Measuring the scenario as it is"))
        self.target = self.target.allowing(self.start.trial)
        if self.target.miss(self.start.trial, 2) < 1 and self._confirm_patiently(self.start):
            self.needless = True
            return
        parents = [self.start]
        for depth in range(1, most_edits + 1):
            had_some = bool(self.confirmed)
            field = self._field(parents, MOST_SINGLES if depth == 1 else FIELD)
            self.tried += field
            self._confirm_best(self._race(field, depth, wanted), wanted)
            parents = self._parents(field)
            # One edit more than the fewest is worth offering as an alternative. Two more are not.
            if len(self.confirmed) >= wanted or had_some or not parents:
                break
        self.confirmed.sort(key=lambda each: (len(each.edits), each.size, self.target.miss(each.fresh)))
        if not self.confirmed:
            self._settle()

    def _sound(self, candidate: Candidate) -> bool:
        """No error, and no warning that the scenario did not have already."""
        return not candidate.complaints - self.start.complaints

    def _cost(self, candidate: Candidate) -> float:
        return self.target.miss(candidate.known) + SIZE_COST * candidate.size

    def _race(self, field: list[Candidate], depth: int, wanted: int) -> list[Candidate]:
        """The finalists, best first."""
        stage = plural("Trying {n} edit at a time", "Trying {n} edits at a time", depth)
        for heat, games in enumerate(HEATS):
            self.crew.play([(each.trial, games) for each in field], stage)
            room = max(len(field) // 3, PARENTS, wanted + 2)
            ranked = filter(self._sound, sorted(field, key=self._cost))
            field = [each for _, each in zip(range(room), ranked, strict=False)]
            # Those that cannot reach the target need only be known well enough to choose parents from.
            if heat >= 1:
                hopeful = [each for each in field if self.target.miss(each.trial, 2) < 0.5]
                field = hopeful if heat >= 2 else list(dict.fromkeys([*hopeful, *field[: 2 * PARENTS]]))
        return field

    def _confirm(self, candidate: Candidate) -> bool:
        """Play fresh games. It must come out well inside the tolerance, or it may be there by luck alone."""
        games = self.target.games_to_confirm()
        for part, doubt in ((games // 3, 1), (games, 0)):
            self.crew.play([(candidate.fresh, part)], msg("Confirming on fresh seeds"))
            if self.target.miss(candidate.fresh, doubt) > (0.4 if doubt else 0.5):
                return False
        return self.target.met_by(candidate.fresh)

    def _confirm_patiently(self, candidate: Candidate) -> bool:
        """For the last hope, play on until the interval lies within the tolerance, or is unlikely to get there."""
        for times in (1, 2, 4):
            self.crew.play(
                [(candidate.fresh, times * self.target.games_to_confirm())], msg("Confirming on fresh seeds")
            )
            if self.target.met_by(candidate.fresh) or self.target.miss(candidate.fresh, 1) > 0.85:
                break
        return self.target.met_by(candidate.fresh)

    def _confirm_best(self, finalists: list[Candidate], wanted: int) -> None:
        waiting = [each for each in finalists if self.target.miss(each.trial, 1) < 0.5]
        while waiting and len(self.confirmed) < wanted:
            # An alternative should be a different idea, so those that share nothing with an earlier one go first.
            used = {edit.subject for each in self.confirmed for edit in each.edits}
            best = min(
                waiting, key=lambda each: self._cost(each) + sum(edit.subject in used for edit in each.edits) / 2
            )
            waiting.remove(best)
            if self._confirm(best):
                self.confirmed.append(best)

    def _parents(self, field: list[Candidate]) -> list[Candidate]:
        """The nearest misses. One that has few games may only have been lucky, and ranks as if it had been."""
        ranked = sorted(field, key=lambda each: self.target.miss(each.known, -1) + SIZE_COST * each.size)
        parents: dict[frozenset[object], Candidate] = {}
        for each in ranked:
            if len(parents) < PARENTS and each not in self.confirmed and self._sound(each):
                parents.setdefault(frozenset(edit.subject for edit in each.edits), each)
        return list(parents.values())

    def _effects(self) -> dict[Edit, list[tuple[float, float, float]]]:
        """Each time that an edit was added: the change in log odds, its variance, and the change in length."""
        seen = defaultdict(list)
        for each in self.tried:
            if each.parent is not None:
                (odds, variance), (before, _) = self.target.odds(each.known), self.target.odds(each.parent.known)
                longer = each.known.length().value - each.parent.known.length().value
                seen[each.edits[-1]].append((odds - before, variance + INTERPLAY**2, longer))
        return seen

    def _surprise(self, parent: Candidate, edit: Edit, effects: list[tuple[float, float, float]]) -> float:
        """How unlikely the edit is to take the parent to the target: a negative log likelihood, plus its size."""
        target = self.target
        precision = 1 / (USUAL_EFFECT**2 * edit.size) + sum(1 / variance for _, variance, _ in effects)
        effect = sum(change / variance for change, variance, _ in effects) / precision
        gap, spread = logit(target.share) - target.odds(parent.known)[0] - effect, 1 / precision + INTERPLAY**2
        # Far from the target, what counts is the size of the stride, not how little is known about it.
        surprise = gap**2 / (2 * max(spread, abs(gap) / 2)) + math.log(spread) / 2
        if target.rounds is not None:
            longer = sum(each[2] for each in effects) / max(1, len(effects))
            surprise += abs(parent.known.length().value + longer - target.rounds) / target.slack
        return surprise + SIZE_COST * (parent.size + edit.size)

    def _field(self, parents: list[Candidate], size: int) -> list[Candidate]:
        """The likeliest ways to add one edit to a parent. No parent takes more than half of the places."""
        effects = self._effects()
        pairs = [(parent, edit) for parent in parents for edit in self._additions(parent)]
        pairs.sort(key=lambda pair: self._surprise(pair[0], pair[1], effects[pair[1]]))
        field: dict[frozenset[Edit], Candidate] = {}
        children: Counter[Candidate] = Counter()
        for parent, edit in pairs:
            edits = (*parent.edits, edit)
            if len(field) == size:
                break
            if frozenset(edits) in field or (len(parents) > 1 and children[parent] >= size // 2):
                continue
            if (scenario := _edited(parent.scenario, edit)) is not None:
                field[frozenset(edits)] = Candidate(scenario, self.seed, edits, parent)
                children[parent] += 1
        return list(field.values())

    def _additions(self, parent: Candidate) -> Iterator[Edit]:
        """Those that change something else, and do not merely pad out an answer that is known."""
        subjects = {edit.subject for edit in parent.edits}
        for edit in self.edits:
            edits = {*parent.edits, edit}
            if edit.subject not in subjects and not any(edits.issuperset(each.edits) for each in self.confirmed):
                yield edit

    def _settle(self) -> None:
        """Measure the nearest miss afresh, so that its figure is as honest as an answer's."""
        ranked = sorted(self.tried, key=lambda each: self.target.miss(each.known, -1) + SIZE_COST * each.size)
        best = next(filter(self._sound, ranked), None)
        if best is not None:
            if self._confirm_patiently(best):
                self.confirmed.append(best)
            elif self.target.miss(best.fresh, -2) < self.target.miss(self.start.known, 2):
                self.nearest = best


def _edited(scenario: Scenario, edit: Edit) -> Scenario | None:
    """None if the edit leaves nothing that can be played."""
    try:
        changed = edit.apply(scenario)
    except WorkbenchError:
        return None
    return None if setup_faults(changed) else changed
