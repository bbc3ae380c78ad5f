"""People's results and comments, for the report, the meter and the editor."""

from collections.abc import Iterator

from workbench.balance import wording
from workbench.balance.people import Comment, People
from workbench.balance.statistics import rate_words
from workbench.balance.study import Study
from workbench.balance.verdict import name_of
from workbench.model.names import side_name
from workbench.model.record import PERSON
from workbench.render.figures import figure, side_label, small_print, table
from workbench.render.journal import player_words
from workbench.render.markup import Markup, h
from workbench.text.messages import msg, plural, tr, word

MOST_COMMENTS, TIP_COMMENTS, TIP_LENGTH = 50, 3, 120


def _signature(people: People, comment: Comment) -> str:
    entry, side = comment.entry, comment.side
    players = entry.record.players
    writers = (players[each] for each in ([side] if side in players else entry.people))
    who = [word(player_words(each)) for each in writers if each != PERSON]
    where = word(side_name(people.scenario, side)) if side in people.sides else ""
    older = "" if entry.revision == people.revision else tr("another revision")
    return ", ".join(filter(None, [*dict.fromkeys(who), where, f"{entry.started:%Y-%m-%d}", older]))


def people_html(people: People, study: Study | None = None) -> Iterator[object]:
    """With a study, it says whether the veterans agree."""
    scenario = people.scenario
    if not people.entries:
        yield h(
            "p", tr("The journal holds no finished game by people yet. Those you play at the table will show here.")
        )
        return
    if study and (comparison := people.comparison(study)):
        yield h("p", h("b", comparison) if people.disagree(study) else comparison)
    rows = [
        [who, wording.whole(rates[0].games), *(figure(rate_words(r)) for r in rates)] for who, rates in people.groups
    ]
    yield table(
        [tr("Players"), tr("Games"), *(side_label(scenario, side) for side in scenario.sides), tr("Draws")], rows
    )
    if marks := people.marks:
        yield h("p", " ".join(map(word, marks)))
    if comments := people.comments:
        said = (
            h("li", h("q", each.text), " ", h("span.wb-aside", _signature(people, each)))
            for each in comments[:MOST_COMMENTS]
        )
        yield h("ul.wb-comments", said)
    if (more := len(comments) - MOST_COMMENTS) > 0:
        yield small_print([plural("…and {n} more.", "…and {n} more.", more)])


def people_lines(people: People, study: Study | None) -> Iterator[Markup]:
    """For the meter. The rest is in their tip."""
    lines: list[object] = []
    if people.duels:
        played, side = wording.games(len(people.duels)), name_of(people.scenario, 0)
        words = tr("People: {side} {score} in {games}", side=side, score=rate_words(people.score), games=played)
        lines.append([h("b", tr("Disagreement")), " · ", words] if study and people.disagree(study) else words)
    if (rate := people.against_bots).games:
        played = wording.games(rate.games)
        lines.append(tr("Against bots, people win {rate} of {games}", rate=rate_words(rate), games=played))
    if people.entries and not lines:
        lines.append(tr("No game by people of this revision"))
    tip: list[object] = [*filter(None, [study and people.comparison(study)]), *people.marks]
    tip += [msg("{place}: {text}", place=who, text=wording.games(rates[0].games)) for who, rates in people.groups]
    tip += [f"“{each.text[:TIP_LENGTH]}”" for each in people.comments[:TIP_COMMENTS]]
    return (h("div.wb-line.wb-people", each, title="\n".join(map(word, tip))) for each in lines)
