"""The search behind `tune`: single edits first, then pairs, and so on, with most games spent on the most promising.

At each depth the candidates race, played by the veteran of the scenario that they extend. All play a few games on the
same seeds, the better third play three times as many, and so on. A veteran that has not seen an edit misjudges it, so
the finalists' veterans go on to practise them. The winners must then meet the target between veterans that are trained
afresh, on fresh seeds. The nearest misses are extended by one more edit, chosen by what each edit has been seen to do.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from workbench.balance.crew import Crew
from workbench.balance.happenings import complaints
from workbench.balance.levers import Edit
from workbench.balance.rows import derived_seed
from workbench.balance.series import Series
from workbench.balance.study import VETERAN_COST
from workbench.balance.target import Target, logit
from workbench.balance.training import AFTER_AN_EDIT, COST, Training, finish, usual_games
from workbench.bots.matches import Match
from workbench.bots.veteran import Veteran, each_against_each
from workbench.game.setup import setup_faults
from workbench.model.scenario import Scenario
from workbench.text.errors import WorkbenchError
from workbench.text.messages import Message, msg, plural

HEATS = (50, 150, 450)
FINAL = 2000
"""The games of a candidate whose veteran has practised it."""
FINALISTS = 6
MOST_CONFIRMATIONS = 3
"""At one depth, beyond the alternatives that are wanted."""
FRESH_TRAININGS = 2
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


class Variant:
    def __init__(self, scenario: Scenario, seed: int, edits: tuple[Edit, ...] = (), parent: "Variant | None" = None):
        self.scenario, self.edits, self.parent = scenario, edits, parent
        self.size = sum(edit.size for edit in edits)
        self.veteran: Veteran = parent.veteran if parent else Veteran()
        self.practised = False
        self.trial = Series(Match(scenario, (self.veteran, self.veteran)), seed)
        self.fresh = Series(Match(scenario), derived_seed(seed, "confirmation"))
        """Games, and veterans, that had no part in choosing it."""
        self.fresh_veterans: tuple[Veteran, ...] = ()

    def practise(self, crew: Crew) -> None:
        if not self.practised:
            training = Training(self.scenario, self.trial.seed, start=self.veteran)
            (self.veteran,) = finish([training], crew)
            self.trial, self.practised = Series(Match(self.scenario, (self.veteran,) * 2), self.trial.seed), True

    def train_afresh(self, count: int, crew: Crew) -> None:
        if len(self.fresh_veterans) < count:
            numbers = range(len(self.fresh_veterans), count)
            trainings = [Training(self.scenario, derived_seed(self.fresh.seed, f"training {n}")) for n in numbers]
            self.fresh_veterans += finish(trainings, crew, msg("Training fresh veterans"))
            # The edits that extend it are to be judged as it will be.
            self.veteran = self.fresh_veterans[0]
            self.fresh = Series(Match(self.scenario, each_against_each(self.fresh_veterans)), self.fresh.seed)

    @cached_property
    def complaints(self) -> Counter[str]:
        return complaints(self.scenario)

    @property
    def known(self) -> Series:
        return self.fresh if self.fresh.games else self.trial


class Race:
    """Its attributes hold all that is known so far, so it can be interrupted at any time."""

    variant: type[Variant] = Variant
    heats, final, singles, field, finalists = HEATS, FINAL, MOST_SINGLES, FIELD, FINALISTS

    def __init__(self, scenario: Scenario, edits: list[Edit], target: Target, seed: int, crew: Crew) -> None:
        self.edits, self.target, self.seed, self.crew = edits, target, seed, crew
        self.start = self.variant(scenario, seed)
        self.tried: list[Variant] = []
        self.confirmed: list[Variant] = []
        self.nearest: Variant | None = None
        """If none was confirmed, the best miss."""
        self.needless = False

    def run(self, most_edits: int, wanted: int) -> None:
        first_look = Series(Match(self.start.scenario), self.seed)
        self.crew.play([(first_look, self.heats[-1])], msg("Taking a first look, with tacticians"))
        self.crew.foretell(self._work(wanted), first_look)
        self._play_finals([self.start], msg("Measuring the scenario as it is"))
        self.target = self.target.allowing(self.start.trial)
        if self.target.miss(self.start.trial, 2) < 1 and self._confirm_patiently(self.start):
            self.needless = True
            return
        parents = [self.start]
        for depth in range(1, most_edits + 1):
            had_some = bool(self.confirmed)
            field = self._field(parents, self.singles if depth == 1 else self.field)
            self.tried += field
            self._confirm_best(self._race(field, depth, wanted), wanted)
            parents = self._parents(field) if len(self.confirmed) < wanted and not had_some else []
            # One edit more than the fewest is worth offering as an alternative. Two more are not.
            if not parents:
                break
        self.confirmed.sort(key=lambda each: (len(each.edits), each.size, self.target.miss(each.fresh)))
        if not self.confirmed:
            self._settle()

    def _work(self, wanted: int) -> float:
        """In games between tacticians, if two depths are raced, and each alternative takes two tries to confirm."""
        practised = 2 * (FINALISTS + PARENTS) * (COST * usual_games() / AFTER_AN_EDIT + VETERAN_COST * FINAL)
        raced = VETERAN_COST * len(HEATS) * HEATS[0] * (min(len(self.edits), MOST_SINGLES) + FIELD)
        return practised + raced + COST * usual_games() * (1 + wanted * (1 + FRESH_TRAININGS))

    def _play_finals(self, candidates: list[Variant], stage: Message) -> None:
        for each in candidates:
            each.practise(self.crew)
        self.crew.play([(each.trial, self.final) for each in candidates], stage)

    def _sound(self, candidate: Variant) -> bool:
        """No error, and no warning that the scenario did not have already."""
        return not candidate.complaints - self.start.complaints

    def _cost(self, candidate: Variant) -> float:
        return self.target.miss(candidate.known) + SIZE_COST * candidate.size

    def _race(self, field: list[Variant], depth: int, wanted: int) -> list[Variant]:
        """The finalists, best first."""
        stage = plural("Trying {n} edit at a time", "Trying {n} edits at a time", depth)
        for games in self.heats:
            self.crew.play([(each.trial, games) for each in field], stage)
            room = max(0 if games == self.heats[-1] else len(field) // 3, self.finalists + wanted)
            field = list(islice(filter(self._sound, sorted(field, key=self._cost)), room))
        # Those that cannot reach the target need only be known well enough to choose parents from.
        field = [each for place, each in enumerate(field) if place < PARENTS or self.target.miss(each.trial, 2) < 1]
        self._play_finals(field, stage)
        return field

    def _confirm(self, candidate: Variant) -> bool:
        """It must come out well inside the tolerance, or it may be there by luck. One training may rule it out."""
        games = self.target.games_to_confirm()
        for trainings, part, most in ((1, games // 3, 1.5), (FRESH_TRAININGS, games, 0.6)):
            candidate.train_afresh(trainings, self.crew)
            self.crew.play([(candidate.fresh, part)], msg("Confirming on fresh seeds"))
            if self.target.miss(candidate.fresh) > most:
                return False
        return self.target.met_by(candidate.fresh)

    def _confirm_patiently(self, candidate: Variant) -> bool:
        """For the last hope, play on until the interval lies within the tolerance, or is unlikely to get there."""
        candidate.train_afresh(FRESH_TRAININGS, self.crew)
        for times in (1, 2, 4):
            games = times * self.target.games_to_confirm()
            self.crew.play([(candidate.fresh, games)], msg("Confirming on fresh seeds"))
            if self.target.met_by(candidate.fresh) or self.target.miss(candidate.fresh, 1) > 0.85:
                break
        return self.target.met_by(candidate.fresh)

    def _confirm_best(self, finalists: list[Variant], wanted: int) -> None:
        waiting = [each for each in finalists if self.target.miss(each.trial, 1) < 0.7]
        for _ in range(MOST_CONFIRMATIONS + wanted):
            if not waiting or len(self.confirmed) == wanted:
                break
            # An alternative should be a different idea, so those that share nothing with an earlier one go first.
            used = {edit.subject for each in self.confirmed for edit in each.edits}
            best = min(
                waiting, key=lambda each: self._cost(each) + sum(edit.subject in used for edit in each.edits) / 2
            )
            waiting.remove(best)
            if self._confirm(best):
                self.confirmed.append(best)

    def _parents(self, field: list[Variant]) -> list[Variant]:
        """The nearest misses, of those that a veteran has practised."""
        ranked = sorted((each for each in field if each.practised), key=self._cost)
        parents: dict[frozenset[object], Variant] = {}
        for each in ranked:
            if len(parents) < PARENTS and each not in self.confirmed:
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

    def _surprise(self, parent: Variant, edit: Edit, effects: list[tuple[float, float, float]]) -> float:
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

    def _field(self, parents: list[Variant], size: int) -> list[Variant]:
        """The likeliest ways to add one edit to a parent. No parent takes more than half of the places."""
        effects = self._effects()
        pairs = [(parent, edit) for parent in parents for edit in self._additions(parent)]
        pairs.sort(key=lambda pair: self._surprise(pair[0], pair[1], effects[pair[1]]))
        field: dict[frozenset[Edit], Variant] = {}
        children: Counter[Variant] = Counter()
        for parent, edit in pairs:
            edits = (*parent.edits, edit)
            if len(field) == size:
                break
            if frozenset(edits) in field or (len(parents) > 1 and children[parent] >= size // 2):
                continue
            if (scenario := _edited(parent.scenario, edit)) is not None:
                field[frozenset(edits)] = self.variant(scenario, self.seed, edits, parent)
                children[parent] += 1
        return list(field.values())

    def _additions(self, parent: Variant) -> Iterator[Edit]:
        """Those that change something else, and do not merely pad out an answer that is known."""
        subjects = {edit.subject for edit in parent.edits}
        for edit in self.edits:
            edits = {*parent.edits, edit}
            if edit.subject not in subjects and not any(edits.issuperset(each.edits) for each in self.confirmed):
                yield edit

    def _settle(self) -> None:
        """Measure the nearest miss afresh, so that its figure is as honest as an answer's."""
        best = min((each for each in self.tried if each.practised), key=self._cost, default=None)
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
