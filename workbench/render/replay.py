"""A game as a small page that steps through it. All of it is drawn here, so its script knows no rule and no word."""

import gzip
import json
from base64 import b64encode
from collections.abc import Collection, Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

from workbench.game import views
from workbench.game.game import replay, session_of
from workbench.game.log import LogLine, event_lines, step_lines
from workbench.game.summary import summarise
from workbench.game.timeline import Timeline
from workbench.model.names import piece_name, side_name, track_name
from workbench.model.record import Record
from workbench.model.scenario import Scenario
from workbench.render.board import LAYERS, draw_board
from workbench.render.journal import player_words
from workbench.render.markup import Markup, h, joined, whole_page
from workbench.render.palette import TABLE, side_style
from workbench.render.summary import ending_words, result_words
from workbench.render.svg import document
from workbench.render.trails import trails
from workbench.render.twins import told_apart
from workbench.text.messages import plural, tr, word

_SCRIPT, _STYLE = (Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("replay.js", "replay.css"))
POLICY = (
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; "
    f"script-src 'sha256-{b64encode(sha256(_SCRIPT.encode()).digest()).decode()}'"
)


def _line(scenario: Scenario, line: LogLine) -> Markup:
    dice = (h("b.die", face, data_hit=hit) for face, hit in line.dice)
    colour = line.kind == "move" and line.side and f"--side:{side_style(scenario, line.side).colour}"
    return h("p", dice, line.words, line.cause and [" ", h("i", line.cause)], data_kind=line.kind, style=colour or None)


def _standing(scenario: Scenario, record: Record, position: Mapping[str, Any]) -> Iterator[Markup]:
    yield h("h2", tr("Round {round}", round=position["round"]) if position["round"] else tr("Set-up"))
    for side, own in position["sides"].items():
        style, player = side_style(scenario, side), record.players.get(side)
        head = [h("b", side_name(scenario, side)), h("span", player and player_words(player))]
        head.append(h("b", plural("{n} pt", "{n} pts", own["points"])))
        hand = [word(piece_name(scenario, side, card)) for card, n in own.get("hand", {}).items() for _ in range(n)]
        yield h("div.side", head, style=f"background:{style.fill};color:{style.ink}")
        yield h("p.hand", "hand" in own and tr("{place}: {text}", place=tr("Hand"), text=", ".join(hand) or "–"))
    for track, level in position["tracks"].items():
        yield h("p", tr("{place}: {text}", place=track_name(scenario, track), text=level))


def _frames(scenario: Scenario, record: Record, line: Timeline, known: Collection[str]) -> Iterator[dict[str, object]]:
    """For the set-up and each move: the fragments of the board that change, the sides, and the log's entry."""
    session, before = line.session, dict[str, str]()
    for moves in range(len(line.steps) + 1):
        state = line.state_after(moves)
        position = views.snapshot(session.tables, state) if known else views.view(session.tables, state, -1)
        board = draw_board(scenario, position, overlay=trails(scenario, line.steps, moves)).fragments
        changes = {key: board.get(key, "") for key in board | before if board.get(key) != before.get(key)}
        said = (
            step_lines(scenario, line.steps[moves - 1], known)
            if moves
            else event_lines(scenario, session.opening, known)
        )
        notes = (h("p.note", note.text) for note in record.notes if note.move == moves)
        entry = joined((_line(scenario, each) for each in said), notes)
        yield {"board": changes, "sides": joined(_standing(scenario, record, position)), "entry": entry}
        before = board


def replay_page(record: Record) -> str:
    """In the current language. The hands of an unfinished game are left out. Raises `InputError`."""
    session, scenario = session_of(replay(record)), told_apart(record.scenario)
    summary = summarise(session)
    frames = _frames(scenario, record, Timeline(session), list(scenario.sides) if summary.ending else ())
    data = gzip.compress(json.dumps({"layers": LAYERS, "frames": list(frames)}).encode(), mtime=0)
    title = word(scenario.title) or tr("Untitled scenario")
    steps = {"-1": ("◀", tr("Previous move")), "1": ("▶", tr("Next move"))}
    back, on = (h("button", sign, data_step=by, title=words, aria_label=words) for by, (sign, words) in steps.items())
    slider = h("input", type="range", max=len(record.moves), value=0, aria_label=tr("Timeline"))
    ending = [h("b", result_words(scenario, summary)), " ", ending_words(scenario, summary)]
    body = h(
        "body",
        h("header", h("h1", title), back, slider, on, h("output")),
        h(
            "main",
            Markup(document("", draw_board(scenario).bounds.grown(30), title=title)),
            style=f"background:{TABLE}",
        ),
        h("aside", h("div", id="sides"), h("div", id="log", aria_live="polite"), h("p", ending, id="end", hidden=True)),
        h(
            "footer",
            h("noscript", tr("This replay needs JavaScript."), " "),
            tr("An unofficial scenario for Undaunted: North Africa."),
        ),
        h("script", Markup(b64encode(data).decode()), type="text/plain", id="game"),
        h("script", Markup(_SCRIPT), type="module"),
    )
    return whole_page(title, POLICY, body, _STYLE)
