"""What a study of veterans says, in plain words that claim no more than its range allows."""

from workbench.balance.statistics import Estimate, rate_words
from workbench.balance.study import Study, pairings_of
from workbench.balance.verdict import EVEN, LOPSIDED, name_of
from workbench.balance.wording import percent, whole
from workbench.engine.codes import NONE
from workbench.model.scenario import Scenario
from workbench.text.messages import Message, msg

SETTLED = 0.2
"""The widest range that is not called unsettled."""
ROUGHLY = 0.1


def for_side(score: Estimate, side: int) -> Estimate:
    """From the first side's score."""
    return Estimate(1 - score.value, 1 - score.high, 1 - score.low) if side else score


def leader(score: Estimate) -> int:
    return int(score.value < 0.5)


def is_settled(score: Estimate) -> bool:
    return score.high - score.low <= SETTLED


def favoured(score: Estimate) -> int | None:
    """The side that is ahead over the whole range, unless the scenario is even all the same."""
    ahead = for_side(score, leader(score))
    return leader(score) if ahead.low > 0.5 and ahead.high > 0.5 + EVEN else None


def headline(scenario: Scenario, score: Estimate) -> Message:
    """A few words, such as "Favours LRDG", for the first side's score and its range."""
    ahead, name = for_side(score, leader(score)), name_of(scenario, leader(score))
    if not is_settled(score):
        return msg("Unsettled") if favoured(score) is None else msg("Unsettled, but favours {side}", side=name)
    if ahead.low >= LOPSIDED:
        return msg("Heavily favours {side}", side=name)
    if ahead.low > 0.5 + EVEN:
        return msg("Favours {side}", side=name)
    if favoured(score) is not None:
        return msg("Leans towards {side}", side=name)
    if score.low >= 0.5 - EVEN and score.high <= 0.5 + EVEN:
        return msg("Even")
    if score.low >= 0.5 - ROUGHLY and score.high <= 0.5 + ROUGHLY:
        return msg("Roughly even")
    return msg("No clear favourite")


def headline_of(study: Study) -> Message:
    if not study.done:
        return msg("No verdict")
    return (
        msg("Nobody wins") if study.usual.wins(NONE) == study.usual.games else headline(study.scenario, study.range())
    )


def verdict(study: Study) -> Message:
    """The headline, with the figure behind it."""
    if not study.done:
        return msg("No verdict: the veterans were stopped before they had finished.")
    score = study.range()
    ahead = for_side(score, leader(score))
    return msg(
        "{headline}. Between veterans {side} scores {value}, and from {low} to {high} once best replies are tried.",
        headline=headline_of(study),
        side=name_of(study.scenario, leader(score)),
        value=percent(ahead.value),
        low=percent(ahead.low),
        high=percent(ahead.high),
    )


def doubt(study: Study) -> Message | None:
    """Why the range is wide, if it is: the largest of its causes."""
    if not study.done or is_settled(study.range()):
        return None
    scores = [each.value for each in pairings_of(study.usual).values()]
    disagreement = msg(
        "It is unsettled because the trainings learnt different play: {side} scores from {low} to {high}, depending "
        "on which veterans meet.",
        side=name_of(study.scenario, 0),
        low=percent(min(scores)),
        high=percent(max(scores)),
    )
    reaches = [study.reach(side) for side in (0, 1)]
    causes = [
        (sum(each.spread for each in reaches), disagreement),
        (
            sum(each.score.high - each.score.value for each in reaches) / 2,
            msg("It is unsettled because too few games were played to tell."),
        ),
    ]
    for side, reach in enumerate(reaches):
        usual = study.usual.score(side).value
        words = {"side": name_of(study.scenario, side), "score": rate_words(reach.score), "usual": percent(usual)}
        if reach.kind == "training":
            cause = msg(
                "It is unsettled because {side}, trained against the veterans' play, goes from {usual} to {score}.",
                **words,
            )
        elif reach.kind == "search":
            cause = msg("It is unsettled because search takes {side} from {usual} to {score}.", **words)
        else:
            cause = msg("It is unsettled because the plain tactician takes {side} from {usual} to {score}.", **words)
        causes.append((reach.score.value - usual, cause))
    return max(causes, key=lambda each: each[0])[1]


def against_first_look(study: Study) -> Message | None:
    """If the tacticians' figure lies outside the range."""
    first, score = study.first_look.score(0), study.range()
    if not study.first_look.games or (first.high >= score.low and first.low <= score.high):
        return None
    side = leader(score)
    return msg(
        "The balance depends on how well it is played: between tacticians, who learn nothing, {side} scores {score}.",
        side=name_of(study.scenario, side),
        score=rate_words(for_side(first, side)),
    )


def findings(study: Study) -> list[Message]:
    return [each for each in (verdict(study), doubt(study), against_first_look(study)) if each]


def method(study: Study) -> Message:
    return msg(
        "{n} veterans practised the scenario apart, {games} games each, with seed {seed}. A draw counts as half. The "
        "range runs between the best replies found to each side's play, by more training and by search, widened for "
        "luck and for the spread between trainings.",
        n=len(study.so_far()),
        games=whole(min((each.games for each in study.so_far()), default=0)),
        seed=study.seed,
    )
