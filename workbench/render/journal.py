"""A journal as a table, and as CSV."""

from collections.abc import Callable
from statistics import fmean

from workbench.game.journal import Entry, Journal, summary_of
from workbench.model.names import side_name
from workbench.model.origin import shown_path
from workbench.model.record import BOT, PERSON, THEN, Answers
from workbench.model.scenario import Scenario
from workbench.render.markup import Markup, h, output
from workbench.render.spreadsheet import csv_text
from workbench.render.summary import ending_words, result_words
from workbench.render.twins import told_apart
from workbench.text.messages import Message, msg, tr, word

BOT_NAMES = {
    "random": msg("Random bot"),
    "tactician": msg("Tactician bot"),
    "veteran": msg("Veteran bot"),
    "search": msg("Search bot"),
}


def player_words(player: str) -> Message | str:
    """One seat of a record's `players`."""
    if THEN in player:
        return THEN.join(word(player_words(each)) for each in player.split(THEN))
    if player.startswith(BOT):
        return BOT_NAMES.get(name := player.removeprefix(BOT)) or msg("Bot {name}", name=name)
    return msg("Person") if player == PERSON else player


def _answer_words(scenario: Scenario, answers: Answers) -> object:
    marks = [answers.fair and tr("fair {n}/5", n=answers.fair), answers.fun and tr("fun {n}/5", n=answers.fun)]
    said = ", ".join(filter(None, [*(mark or "" for mark in marks), answers.unclear and f"“{answers.unclear}”"]))
    if said and answers.side in scenario.sides:
        return msg("{place}: {text}", place=side_name(scenario, answers.side or ""), text=said)
    return said


def _row(entry: Entry, revisions: list[str], current: str, actions: object) -> Markup:
    record, summary = entry.record, summary_of(entry)
    scenario, number = record.scenario, revisions.index(entry.revision) + 1
    remarks = [
        ending_words(told_apart(scenario), summary),
        entry.branched_at is not None and tr("branch from move {n}", n=entry.branched_at),
        record.seed is None and tr("played with the box"),
    ]
    players = (
        h("div", msg("{side}: {player}", side=side_name(scenario, side), player=player_words(player)))
        for side, player in record.players.items()
    )
    notes: list[object] = [msg("Move {n}: {text}", n=note.move, text=note.text) for note in record.notes]
    notes += [*(_answer_words(scenario, each) for each in record.answers), record.result and record.result.note]
    cells = [
        f"{entry.started:%Y-%m-%d %H:%M}",
        [h("b", result_words(scenario, summary)), *(h("div", h("small", each)) for each in remarks if each)],
        (entry.rounds or "?") if record.result else entry.rounds,
        players,
        h("span", tr("{n} (current)", n=number) if entry.revision == current else number, title=entry.revision),
        (h("div", each) for each in notes if each),
        actions,
    ]
    return h("tr", (h("td", cell, style="text-align:left") for cell in cells))


def journal_html(journal: Journal, actions: Callable[[Entry], object] = lambda entry: entry.path.name) -> Markup:
    """`actions` fills a game's last cell. Umpired games come after the others."""
    revisions = list(dict.fromkeys(entry.revision for entry in reversed(journal.entries)))
    heads = [tr("Started"), tr("Result"), tr("Rounds"), tr("Players"), tr("Revision"), tr("Notes"), ""]
    current = journal.revision
    head = h("thead", h("tr", (h("th", each, style="text-align:left") for each in heads)))
    rows = []
    for umpired in (False, True):
        games = [_row(each, revisions, current, actions(each)) for each in journal.entries if each.umpired == umpired]
        title = h("th", tr("Games with umpire moves"), colspan=len(heads), style="text-align:left;padding-top:1.2em")
        rows += [h("tbody", umpired and h("tr", title), games)] if games else []
    return output(
        "wb-journal",
        h("table", head, rows) if journal.entries else h("p", tr("No game of this scenario has been played yet.")),
        (h("p", tr("Left out: {reason}", reason=reason)) for reason in journal.unreadable.values()),
        h("p", h("small", tr("Games are kept in {folder}.", folder=shown_path(journal.folder)))),
    )


def _columns(entry: Entry, current: str) -> dict[str, object]:
    summary, record = summary_of(entry), entry.record
    row: dict[str, object] = {
        "file": entry.path.name,
        "started": entry.started.isoformat(" "),
        "revision": f"r{entry.revision}",
        "current": int(entry.revision == current),
        "winner": summary.winner,
        "ending": summary.ending,
        "goal": summary.goal,
        "rounds": summary.rounds,
        "moves": len(record.moves),
        "umpired": int(summary.umpired),
        "branched_at": entry.branched_at,
        "notes": "\n".join(f"{note.move}: {note.text}" for note in record.notes),
    }
    for side in record.scenario.sides:
        luck = summary.luck.get(side)
        row[f"{side}_player"] = record.players.get(side)
        row |= {f"{side}_shots": luck and luck.shots, f"{side}_hits": luck and luck.hits}
        row[f"{side}_expected"] = luck and round(luck.expected, 2)
    for question in ("fair", "fun"):
        marks = [mark for each in record.answers if (mark := getattr(each, question))]
        row[question] = fmean(marks) if marks else None
    said = [*(each.unclear for each in record.answers), record.result.note if record.result else ""]
    return row | {"comments": "\n".join(filter(None, said))}


def journal_csv(journal: Journal, *, local: bool = False) -> str:
    """One row for each game, oldest first. Its headings are the same in every language."""
    current = journal.revision
    rows = [_columns(entry, current) for entry in reversed(journal.entries)]
    headings = list(dict.fromkeys(key for row in rows for key in row)) or ["file"]
    return csv_text(headings, (map(row.get, headings) for row in rows), local=local)
