"""People's results and comments, for the report, the meter and the editor."""

from collections.abc import Iterator

from workbench.balance import wording
from workbench.balance.people import Comment, People
from workbench.balance.statistics import rate_words
from workbench.balance.study import Study
from workbench.balance.verdict import name_of
from workbench.model.names import side_name
from workbench.render.figures import figure, side_label, small_print, table
from workbench.render.journal import player_words
from workbench.render.markup import Markup, h
from workbench.text.messages import msg, plural, tr, word

MOST_COMMENTS, TIP_COMMENTS, TIP_LENGTH = 50, 3, 120


def _signature(people: People, comment: Comment) -> str:
    entry, side = comment.entry, comment.side
    players = entry.record.players
    who = [word(player_words(players[each])) for each in ([side] if side in players else entry.people)]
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


def people_line(people: People, study: Study | None) -> Markup | None:
    """For the meter. The rest is in its tip."""
    if not people.entries:
        return None
    parts: list[object] = []
    if study and people.disagree(study):
        parts.append(h("b", tr("Disagreement")))
    if people.duels:
        words = {
            "side": name_of(people.scenario, 0),
            "score": rate_words(people.score),
            "games": wording.games(len(people.duels)),
        }
        parts.append(tr("People: {side} {score} in {games}", **words))
    if (rate := people.against_bots).games:
        parts.append(
            tr("Against bots, people win {rate} of {games}", rate=rate_words(rate), games=wording.games(rate.games))
        )
    parts = parts or [tr("No game by people of this revision")]
    tip: list[object] = [*filter(None, [study and people.comparison(study)]), *people.marks]
    tip += [msg("{place}: {text}", place=who, text=wording.games(rates[0].games)) for who, rates in people.groups]
    tip += [f"“{each.text[:TIP_LENGTH]}”" for each in people.comments[:TIP_COMMENTS]]
    line = ([" · " * bool(index), part] for index, part in enumerate(parts))
    return h("div.wb-line.wb-people", line, title="\n".join(map(word, tip)))
