"""Measure the bundled scenarios, and write docs/gallery.md with its maps. Fails if a scenario misses a target."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import quantiles

from PIL import Image

import workbench as wb
from workbench.balance.happenings import Happenings
from workbench.balance.options import hired
from workbench.balance.rule_trials import RuleTrials
from workbench.balance.rules import RuleId, rule_name, rules_of
from workbench.balance.simulation import EXPERIMENT_GAMES, Simulation
from workbench.balance.statistics import Estimate, Rate, points_words
from workbench.balance.study import Study
from workbench.model.names import side_name
from workbench.model.sentences import goal_phrase, limit_sentence
from workbench.proofs.proof import Proofs
from workbench.text.language import using_language
from workbench.text.messages import word

DOCS = Path(__file__).resolve().parents[1] / "docs"
BOOK = {
    "signal-post": "A first lesson: Scout, Move, Demolish and Fuite on foot",
    "rearguard": "A defence against the clock: Control and cover",
    "missing-man": "A rescue under air attack: boarding a vehicle",
    "landing-ground": "A motor raid: structures and Fuite by vehicle",
    "convoy": "An ambush: soldiers who arrive when played",
    "lame-tank": "A duel with armour: Antitank, damage and Repair",
    "night-raid": "A sleeping garrison, a relief tank and an exit that opens late",
    "great-raid": "The full game, with most of both armies",
    "minefield": "Special rules: mines to lift, or to risk",
    "courier": "Special rules: a token that weighs its carrier down",
    "wells": "Special rules: points for holding, and a chosen set-up",
    "prisoner": "Special rules: an alarm track, and a soldier to set free",
}
"""What each scenario is about, in the order in which to play them."""

SEED = 1944
"""Never tune a scenario on this seed: the figures would flatter it."""
GAMES, RANDOM_GAMES = 4000, 500
DECISIVE = 0.10


@dataclass(frozen=True)
class Figures:
    name: str
    scenario: wb.Scenario
    faults: list[wb.Finding]
    proofs: Proofs
    veterans: Simulation
    tacticians: Simulation
    against_random: dict[str, Rate]
    """How often the tactician wins as each side."""
    rules: dict[RuleId, tuple[Rate, Estimate]]
    """How often each comes into play, and what the first side gains by it."""


def _rules(scenario: wb.Scenario, games: int) -> dict[RuleId, tuple[Rate, Estimate]]:
    """As in the balance report, without its other experiments."""
    if not rules_of(scenario):
        return {}
    study = Study(scenario, SEED)
    trials = RuleTrials(study)
    with hired(None, None, False, None) as crew:
        study.train(crew)
        crew.play([(study.usual, games)])
        trials.play(crew, min(games, EXPERIMENT_GAMES))
    seen = Happenings(study.usual)
    return {rule: (seen.rule_rate(rule), worth.gain) for rule, worth in trials.worths.items()}


def measure(name: str, scenario: wb.Scenario, *, games: int = GAMES) -> Figures:
    def batch(games: int, *bots: object) -> Simulation:
        return wb.simulate(scenario, games=games, bots=bots, seed=SEED, progress=False)

    veteran = wb.train(scenario, seed=SEED, progress=False)
    first, second = scenario.sides
    return Figures(
        name,
        scenario,
        [finding for finding in wb.check(scenario).findings if finding.severity != "note"],
        wb.prove(scenario),
        batch(games, veteran, veteran),
        batch(games, "tactician", "tactician"),
        {
            first: batch(RANDOM_GAMES, "tactician", "random").rate(first),
            second: batch(RANDOM_GAMES, "random", "tactician").rate(second),
        },
        _rules(scenario, games),
    )


def endings(batch: Simulation) -> Counter[tuple[str | None, int | None]]:
    """Games by winner and victory entry. Those that reached the round limit have no entry."""
    return Counter((row["winner"], row["goal"]) for row in batch.rows())


def _won_with_tokens(figures: Figures) -> float:
    """The share of the veterans' games. A token cannot be taken away to see what it is worth."""
    sides, ends = figures.scenario.sides, endings(figures.veterans)
    goals = {(name, index): goal for name, side in sides.items() for index, goal in enumerate(side.victory)}
    return sum(ends[key] for key, goal in goals.items() if goal.carry or goal.recover) / figures.veterans.games


def misses(figures: Figures) -> Iterator[str]:
    """Each target that the scenario does not meet."""
    yield from (f"`check` finds {finding.code}" for finding in figures.faults)
    for proof in figures.proofs:
        if proof.status != "proven":
            yield f"entry {proof.index} of {proof.side} is not proven"
    batch = figures.veterans
    for side in batch.wins:
        if not 0.42 <= batch.rate(side).value <= 0.58:
            yield f"{side} wins {batch.rate(side)} between veterans"
    if batch.rate("draw").value >= 0.05:
        yield f"veterans draw {batch.rate('draw')}"
    for side, rate in figures.against_random.items():
        if rate.value < 0.95:
            yield f"as {side}, the tactician beats the random bot in only {rate}"
    weighty = any(max(worth.low, -worth.high) >= DECISIVE for _, worth in figures.rules.values())
    if figures.rules and not weighty and _won_with_tokens(figures) < DECISIVE:
        yield "no special rule decides games"


def _table(*rows: tuple[object, ...]) -> str:
    head, *body = ["| " + " | ".join(map(str, row)) + " |" for row in rows]
    return "\n".join([head, "|---" * len(rows[0]) + "|", *body])


def _paragraph(text: str) -> str:
    return textwrap.fill(text, 120, break_on_hyphens=False)


def _section(figures: Figures) -> Iterator[str]:
    scenario, batch = figures.scenario, figures.veterans
    title, sides = word(scenario.title), {side: word(side_name(scenario, side)) for side in scenario.sides}
    with using_language("fr"):
        french = word(scenario.title)
    yield f"## {title}"
    yield f"`{figures.name}` · in French, *{french}*"
    yield f"![The set-up map of {title}](images/gallery/{figures.name}.png)"
    yield from map(_paragraph, word(scenario.briefing).split("\n\n"))

    won = endings(batch)
    ways = []
    for proof in figures.proofs:
        goal = goal_phrase(scenario, proof.side, scenario.sides[proof.side].victory[proof.index])
        proven = f"by round {proof.rounds}" if proof.status == "proven" else "no"
        ways.append((f"{sides[proof.side]}: {goal}", proven, f"{won[proof.side, proof.index] / batch.games:.1%}"))
    at_limit = sum(count for (_, entry), count in won.items() if entry is None)
    yield _table(
        ("Ending", "Proven", "Games between veterans"),
        *ways,
        (limit_sentence(scenario), "", f"{at_limit / batch.games:.1%}"),
    )
    yield _table(
        ("Bot results", *(f"{name} wins" for name in sides.values()), "Draws"),
        *(
            (bots, *map(each.rate, sides), each.draws)
            for bots, each in (("Between veterans", batch), ("Between tacticians", figures.tacticians))
        ),
        ("As the tactician, against the random bot", *figures.against_random.values(), ""),
    )
    if figures.rules:
        yield _table(
            ("Special rule", "Comes into play", f"Worth to {next(iter(sides.values()))}"),
            *(
                (word(rule_name(scenario, rule)), rate, points_words(worth))
                for rule, (rate, worth) in figures.rules.items()
            ),
        )
    if missed := list(misses(figures)):
        yield _paragraph(f"**Misses its targets:** {'; '.join(missed)}.")


def _summary(figures: Figures) -> tuple[object, ...]:
    title = word(figures.scenario.title)
    deciles = quantiles((row["rounds"] for row in figures.veterans.rows()), n=10, method="inclusive")
    anchor = title.lower().replace(" ", "-").replace("'", "")
    link = f"[{title}](#{anchor})"
    return link, BOOK[figures.name], len(figures.scenario.tiles), f"{deciles[0]:.0f} to {deciles[-1]:.0f}"


def page(book: list[Figures]) -> str:
    parts = [
        "<!-- Written by `python3 run.py bench gallery`. Change the scenarios or benchmarks/gallery.py instead. -->",
        "# The scenario book",
        _paragraph(
            "These scenarios come with the workbench, in English and French. They are our own and unofficial, and"
            " their places are invented. They use the bundled roster, whose values are **stand-ins**: with the printed"
            " values, the balance will differ. They are listed in a good order for learning the game."
        ),
        _table(("Scenario", "Idea", "Tiles", "Rounds, in 8 bot games of 10"), *map(_summary, book)),
        '```python\nwb.bundled()  # their names\nwb.play(wb.load("signal-post"))\n'
        'wb.export("signal-post", "sheet.pdf", language="fr")\n```',
        "**Every figure here is a bot result**, not one from games between people. See [the method](#method).",
        *(part for figures in book for part in _section(figures)),
        "## Method",
        _paragraph(
            f"A [veteran](bots.md) practises each scenario, then plays both sides"
            f" {book[0].veterans.games:,} times. So do tacticians, and the tactician plays the random bot"
            f" {RANDOM_GAMES} times from each seat. All of that uses seed {SEED}. The scenarios were balanced on other"
            " seeds, but one that missed a target here was revised and measured again, which flatters a narrow pass."
            " They are even for veterans alone, so beginners may find some of them lopsided."
            " Brackets hold 95% intervals,"
            " which cover luck only: [`assess`](balance.md) gives the range. A proven round is that of a game found"
            " by [`prove`](checking.md), which chooses the draws, the dice and the enemy's moves. A special rule's"
            " worth is measured as in [the report](balance.md#the-report)."
        ),
        "`python3 run.py bench gallery` writes this page, and fails unless in every scenario:",
        "- `check` finds no error or warning;\n"
        "- every victory entry is proven;\n"
        "- each side wins 42 to 58% between veterans;\n"
        f"- of its special rules, if any, one is worth {DECISIVE * 100:.0f} points or more, over its whole interval,\n"
        f"  or a token wins {DECISIVE:.0%} of the games;\n"
        "- under 5% of the games are drawn;\n"
        "- the tactician beats the random bot at least 95% of the time, from either seat.",
    ]
    return "\n\n".join(parts) + "\n"


def _draw(scenario: wb.Scenario, path: Path) -> None:
    path.unlink(missing_ok=True)  # or the lighter picture would be kept as somebody's work
    wb.export(scenario, path)
    with Image.open(path) as image:
        lighter = image.convert("RGB").quantize(255, method=Image.Quantize.FASTOCTREE)
    lighter.save(path, optimize=True)


def publish(book: list[Figures], docs: Path) -> None:
    """Write the page and the maps, and then exit with the targets that were missed, if any."""
    images = docs / "images" / "gallery"
    images.mkdir(parents=True, exist_ok=True)
    with using_language("en"):
        for figures in book:
            _draw(figures.scenario, images / f"{figures.name}.png")
        (docs / "gallery.md").write_text(page(book), encoding="utf-8")
        if missed := [f"{figures.name}: {miss}" for figures in book for miss in misses(figures)]:
            raise SystemExit("\n".join(["The gallery was written, but targets were missed.", *missed]))


def main() -> None:
    print(_table(("Scenario", "LRDG, veterans (42 to 58%)", "LRDG, tacticians", "Targets")))
    book = []
    for name in BOOK:
        book.append(figures := measure(name, wb.load(name)))
        rates = [batch.rate("lrdg") for batch in (figures.veterans, figures.tacticians)]
        print(f"| {name} | {rates[0]} | {rates[1]} | {'MISSED' if any(misses(figures)) else 'met'} |", flush=True)
    publish(book, DOCS)
