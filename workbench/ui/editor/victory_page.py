"""The Victory tab: each side's ways to win, read back as sentences, and how a game starts and ends."""

from workbench.editing.fields import set_value
from workbench.editing.goals import remove_goal
from workbench.model import limits
from workbench.model.names import side_name
from workbench.model.scenario import first_holder
from workbench.model.sentences import goal_sentence, limit_sentence
from workbench.proofs.proof import STATUS_NAMES, Proof
from workbench.proofs.proving import prove
from workbench.render.findings import STATUS_TONES
from workbench.text.messages import msg
from workbench.ui.common.jobs import Job
from workbench.ui.common.markup import Html, act, h, join
from workbench.ui.editor import controls as c
from workbench.ui.editor.goal_builder import goal_builder
from workbench.ui.editor.playing import require_playable
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.working_copy import WorkingCopy


def _prove(state: EditorState, side: str, index: int) -> None:
    """The search runs beside the editor. An edit gives the document new `proofs`, so a late answer is never shown."""
    scenario, proofs = state.scenario, state.doc.proofs
    if not require_playable(state):
        return

    def fail(error: Exception) -> None:
        del proofs[side, index]
        raise error

    def search(job: Job) -> None:
        job.hand_over(proofs.__setitem__, (side, index), prove(scenario, side=side, index=index)[0])

    proofs[side, index] = None
    state.shell.start(search, fail)


def _watch(state: EditorState, proof: Proof, *_entry: object) -> None:
    state.table.play(proof.replay())


def _proof(state: EditorState, side: str, index: int) -> Html:
    if (side, index) not in state.doc.proofs:
        tip = msg("Look for a real game that is won this way")
        return c.button(msg("Can it be won?"), act(_prove, state, side, index), title=tip)
    if (proof := state.doc.proofs[side, index]) is None:
        return h("span.faint", msg("Looking for a winning game…"))
    watch = proof.record and c.button(msg("Watch"), act(_watch, state, proof, side, index), sign="play")
    return join(
        h("span", h(f"b.{STATUS_TONES[proof.status]}", STATUS_NAMES[proof.status]), " · ", proof.message), watch
    )


def _entry(state: EditorState, side: str, index: int) -> Html:
    scenario = state.scenario
    remove = c.icon_button("remove", msg("Remove this way to win"), state.doc.edit(remove_goal, side, index))
    return join(
        index > 0 and h("div.or", msg("or")),
        h(
            "div.entry",
            h("header", h("p.sentence", goal_sentence(scenario, side, scenario.sides[side].victory[index])), remove),
            goal_builder(state, side, ("sides", side, "victory", index), msg("+ Choose a condition…")),
            h("div.proof", _proof(state, side, index), role="status"),
        ),
    )


def _side(state: EditorState, side: str) -> Html:
    count = len(state.scenario.sides[side].victory)
    start = msg("+ Another way to win…") if count else msg("+ Choose how this side wins…")
    return h(
        "section.sheet",
        h("header", h("h3", c.side_label(state.scenario, side))),
        h("div", (_entry(state, side, index) for index in range(count))),
        goal_builder(state, side, ("sides", side, "victory", count), start),
    )


def _frame(doc: WorkingCopy) -> Html:
    scenario = doc.scenario
    endings = {"draw": msg("A draw"), "points": msg("More points wins")}
    endings |= {side: msg("{side} wins", side=side_name(scenario, side)) for side in scenario.sides}
    first = first_holder(scenario)
    fields = [
        (
            msg("First initiative"),
            c.menu(first, c.side_options(scenario), doc.edit(set_value, ("initiative",)), msg("First initiative")),
        ),
        (
            msg("Last round"),
            c.stepper(c.number_at(doc, ("round_limit",), msg("Last round"), least=1, max=limits.ROUNDS)),
        ),
        (msg("Then"), c.menu_at(doc, ("at_limit",), endings, msg("Then"))),
    ]
    return h("section.sheet.frame", (c.row(*each) for each in fields), h("p.sentence", limit_sentence(scenario)))


def victory_page(state: EditorState) -> Html:
    return join(h("div.columns", (_side(state, side) for side in state.scenario.sides)), _frame(state.doc))
