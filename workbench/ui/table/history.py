"""The game so far: the round and the latest move, the timeline, and the log with its notes."""

from collections import defaultdict
from collections.abc import Iterable

from workbench.game.log import LogLine
from workbench.game.session import Step
from workbench.model.scenario import Scenario
from workbench.text.language import current_language
from workbench.text.messages import tr
from workbench.ui.common.markup import Html, act, h, join
from workbench.ui.table.controls import die, icon_button, side_colours
from workbench.ui.table.view import View

SHOWN = 600
"""The most moves that the log shows on each side of the cursor."""
CHUNK = 16


def _lines_html(scenario: Scenario, lines: Iterable[LogLine]) -> Html:
    return join(
        h(
            "p",
            (die(*each) for each in line.dice),
            line.words,
            line.cause and h("span.wb-cause", tr("{rule}: {words}", rule="", words=line.cause)),
            data_kind=line.kind,
            style=side_colours(scenario, line.side if line.kind == "move" else None),
        )
        for line in lines
    )


def latest_html(view: View) -> Html:
    scenario, cursor = view.scenario, view.cursor
    lines = [line for line in view.game.events(view.known, cursor) if cursor or line.kind != "arrival"]
    if any(line.kind == "round" for line in lines):
        lines = [line for line in lines if line.kind not in ("round", "draw", "reshuffle")]
    if any(line.kind == "initiative" for line in lines):
        lines = lines[1:]
    # A shot or an event stays in view while a casualty is chosen, and when it was the last thing done in the turn.
    steps, start = view.game.timeline.steps, cursor
    while start > 1 and steps[start - 1].move.verb in ("assign", "end") and cursor - start < 2:
        start -= 1
    if start < cursor and any(event.kind in ("die", "event") for event in steps[start - 1].events):
        earlier = [line for number in range(start, cursor) for line in view.game.events(view.known, number)]
        lines = earlier[:1] + [line for line in earlier + lines if line.kind != "move"]
    notes = (h("p.wb-note", note.text) for note in view.game.timeline.notes if note.move == cursor)
    title, now = not cursor and h("p", h("b", scenario.title)), view.position["round"]
    news = _lines_html(scenario, (line._replace(cause=None) for line in lines))
    when = [tr("Round {round}", round=now), h("small", f"/{scenario.round_limit}")] if now else tr("Set-up")
    return join(
        h("div.wb-round", when),
        h("div.wb-news", h("div", title, news, notes, data_key=cursor), aria_live="polite"),
    )


def timeline_html(view: View) -> Html:
    game, cursor, last, go = view.game, view.cursor, len(view.game.timeline.steps), act(view.do.go)
    return join(
        icon_button(act(view.do.undo), "undo", tr("Undo (Ctrl+Z)"), enabled=game.can_undo),
        icon_button(act(view.do.redo), "redo", tr("Redo (Ctrl+Y)"), enabled=game.can_redo),
        icon_button(act(view.do.step, -1), "earlier", tr("Look one move back (J)"), enabled=cursor > 0),
        h("input", type="range", max=last, value=cursor, does=go, data_live=True, aria_label=tr("Timeline")),
        icon_button(act(view.do.step, 1), "later", tr("Look one move on (K)"), enabled=not view.viewer.at_end),
        h("small", f"{cursor}/{last}"),
    )


class Log:
    """Words each move once for each reader, and sends the older part of the log only when it changes."""

    def __init__(self) -> None:
        self._drawn: dict[object, dict[int, tuple[Step, Html]]] = defaultdict(dict)

    def html(self, view: View) -> tuple[Html, Html]:
        steps, notes = view.game.timeline.steps, defaultdict(list)
        drawn = self._drawn[view.known, current_language()]
        for index, note in enumerate(view.game.timeline.notes):
            remove = icon_button(act(view.do.unpin, index), "close", tr("Remove this note"))
            notes[note.move].append(h("p.wb-note", h("span", note.text), remove))

        def entry(number: int) -> Html:
            if number in (0, view.cursor) or number in notes:
                return _entry(view, number, notes.get(number))
            if number not in drawn or drawn[number][0] is not steps[number - 1]:
                drawn[number] = steps[number - 1], _entry(view, number, None)
            return drawn[number][1]

        split = view.cursor // CHUNK * CHUNK
        older, newer = range(max(0, split - SHOWN), split), range(split, min(len(steps), split + SHOWN) + 1)
        return join(map(entry, older)), join(map(entry, newer))


def _entry(view: View, number: int, notes: list[Html] | None) -> Html:
    return h(
        "div.wb-entry",
        number == 0 and written_rules_html(view.scenario),
        _lines_html(view.scenario, view.game.events(view.known, number)),
        notes,
        does=act(view.do.go, number),
        data_clickable=True,
        data_key=number,
        aria_current=number == view.cursor and "step",
    )


def written_rules_html(scenario: Scenario) -> Html | None:
    words = tr("Left in words, for the umpire to apply: {rules}", rules=scenario.special_rules)
    return h("p.wb-rules", words) if scenario.special_rules else None


def note_html(view: View) -> Html:
    """A bot may play on while a note is typed, so the form tells at which move it was begun."""
    words = tr("Pin a note to move {n}…", n=view.cursor) if view.cursor else tr("Pin a note to the set-up…")
    labels = {"placeholder": words, "aria_label": words, "title": "N", "autocomplete": "off"}
    line = h("input", does=None, type="text", name="text", maxlength=2000, **labels)
    return h("form", line, does=act(view.do.pin), data_clears=True, data_moment=view.cursor)
