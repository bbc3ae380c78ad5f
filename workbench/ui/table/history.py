"""The game so far: the round and the latest move, the timeline, and the log with its notes."""

from collections import defaultdict
from collections.abc import Iterable

from workbench.game.log import LogLine, event_lines, step_lines
from workbench.game.session import Step
from workbench.model.scenario import Scenario
from workbench.render.markup import Markup, h, joined
from workbench.text.language import current_language
from workbench.text.messages import tr
from workbench.ui.table.controls import dice, icon_button, side_colours
from workbench.ui.table.desk import Sight

SHOWN = 600
"""The most moves that the log shows on each side of the cursor."""
CHUNK = 16
_WHERE_BEGUN = {
    "onbeforeinput": "if (!this.value) this.begun = this.dataset.move",
    "onkeydown": "this.dataset.submit = `pin ${this.begun ?? this.dataset.move}`",
}
"""A bot may play on while a note is typed, and only the page knows which move it showed at the first key."""


def _lines_html(scenario: Scenario, lines: Iterable[LogLine]) -> Markup:
    return joined(
        h(
            "p",
            dice(line.dice),
            line.words,
            data_kind=line.kind,
            style=side_colours(scenario, line.side if line.kind == "move" else None),
        )
        for line in lines
    )


def _lines_at(sight: Sight, number: int) -> list[LogLine]:
    if number == 0:
        return list(event_lines(sight.scenario, sight.sitting.session.opening, sight.known))
    return step_lines(sight.scenario, sight.sitting.timeline.steps[number - 1], sight.known)


def latest_html(sight: Sight) -> Markup:
    scenario, cursor = sight.scenario, sight.sitting.timeline.cursor
    lines = _lines_at(sight, cursor) if cursor else []
    if any(line.kind == "round" for line in lines):
        lines = [line for line in lines if line.kind not in ("round", "draw", "reshuffle")]
    if any(line.kind == "initiative" for line in lines):
        lines = lines[1:]
    # A shot stays in view while its casualty is chosen, and when it was the last thing done in the turn.
    steps, start = sight.sitting.timeline.steps, cursor
    while start > 1 and steps[start - 1].move.verb in ("assign", "end") and cursor - start < 2:
        start -= 1
    if start < cursor and steps[start - 1].odds:
        earlier = [line for number in range(start, cursor) for line in _lines_at(sight, number)]
        lines = earlier[:1] + [line for line in earlier + lines if line.kind != "move"]
    notes = (h("p.wb-note", note.text) for note in sight.sitting.timeline.notes if note.move == cursor)
    news = _lines_html(scenario, lines) if cursor else h("p", h("b", scenario.title))
    return joined(
        h("div.wb-round", tr("Round {round}", round=sight.position["round"]), h("small", f"/{scenario.round_limit}")),
        h("div.wb-news", h("div", news, notes, data_key=cursor), aria_live="polite"),
    )


def timeline_html(sight: Sight) -> Markup:
    sitting, timeline = sight.sitting, sight.sitting.timeline
    last = len(timeline.steps)
    return joined(
        icon_button("undo", "undo", tr("Undo (Ctrl+Z)"), enabled=sitting.can_undo),
        icon_button("redo", "redo", tr("Redo (Ctrl+Y)"), enabled=sitting.can_redo),
        icon_button("step -1", "earlier", tr("Look one move back (J)"), enabled=timeline.cursor > 0),
        h("input", type="range", max=last, value=timeline.cursor, data_set="go", aria_label=tr("Timeline")),
        icon_button("step 1", "later", tr("Look one move on (K)"), enabled=not timeline.at_end),
        h("small", f"{timeline.cursor}/{last}"),
    )


class Log:
    """Words each move once for each reader, and sends the older part of the log only when it changes."""

    def __init__(self) -> None:
        self._worded: dict[object, dict[int, tuple[Step, Markup]]] = defaultdict(dict)

    def html(self, sight: Sight) -> tuple[Markup, Markup]:
        timeline, scenario = sight.sitting.timeline, sight.scenario
        worded, notes = self._worded[sight.known, current_language()], defaultdict(list)
        for index, note in enumerate(timeline.notes):
            remove = icon_button(f"unpin {index}", "close", tr("Remove this note"))
            notes[note.move].append(h("p.wb-note", h("span", note.text), remove))

        def entry(number: int) -> str:
            if number == 0:
                rules = scenario.special_rules and tr(
                    "Special rules, for the umpire to apply: {rules}", rules=scenario.special_rules
                )
                lines = joined(rules and h("p.wb-rules", rules), _lines_html(scenario, _lines_at(sight, 0)))
            else:
                step = timeline.steps[number - 1]
                if number not in worded or worded[number][0] is not step:
                    worded[number] = step, _lines_html(scenario, _lines_at(sight, number))
                lines = worded[number][1]
            current = ' aria-current="step"' if number == timeline.cursor else ""
            return f'<div class="wb-entry" data-do="go {number}"{current}>{lines}{"".join(notes.get(number, ()))}</div>'

        split = timeline.cursor // CHUNK * CHUNK
        older, newer = range(max(0, split - SHOWN), split), range(split, min(len(timeline.steps), split + SHOWN) + 1)
        return Markup("".join(map(entry, older))), Markup("".join(map(entry, newer)))


def note_html(sight: Sight) -> Markup:
    cursor = sight.sitting.timeline.cursor
    words = tr("Pin a note to move {n}…", n=cursor) if cursor else tr("Pin a note to the set-up…")
    labels = {"placeholder": words, "aria_label": words, "title": "N"}
    return h("input", type="text", maxlength=2000, data_submit="pin", data_move=cursor, **labels, **_WHERE_BEGUN)
