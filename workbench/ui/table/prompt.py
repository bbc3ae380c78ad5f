"""The pane beside the hand, which says what the table is waiting for and offers the ways to go on."""

from workbench.bots.protocol import AnyBot, needs_training
from workbench.engine.verbs import SHOTS
from workbench.game.choices import Aim, abilities
from workbench.game.entering import Entering
from workbench.game.log import move_words, roll_words
from workbench.game.odds import odds_of
from workbench.game.summary import Luck, summarise
from workbench.model.action import VERB_TITLES
from workbench.model.names import piece_name, side_name
from workbench.render.journal import player_words
from workbench.render.summary import ending_words, hits_words, luck_words, result_words
from workbench.text.messages import Message, all_of, msg, plural, tr, word
from workbench.ui.common.markup import Html, act, h
from workbench.ui.table.aiming import options
from workbench.ui.table.controls import button, die, side_colours
from workbench.ui.table.hand import rule_told, rules_behind
from workbench.ui.table.players import HINTING_BOT
from workbench.ui.table.state import Risk
from workbench.ui.table.view import View


def pane(view: View, kind: str, side: str | None, title: object, body: object, *buttons: object) -> Html:
    reason = view.table.reason
    return h(
        "div.wb-prompt",
        h("h3", title, role="status"),
        h("div.wb-choices", reason and h("p.wb-reason", reason, role="alert"), body),
        h("footer", *buttons),
        data_prompt=kind,
        data_side=side,
        style=side_colours(view.scenario, side),
    )


def _forecast_button(view: View) -> Html | None:
    if "forecast" in view.table.lacks:
        return None
    return button(act(view.do.forecast), tr("Who is winning?"), title=tr("Bots play on from here many times (W)"))


def _luck(name: object, luck: Luck) -> Html:
    return h("div.wb-luck", h("b", name), h("span", hits_words(luck)), bool(luck.shots) and h("i", luck_words(luck)))


def result_pane(view: View, *buttons: Html) -> Html:
    game, scenario = view.game, view.scenario
    summary = summarise(game.session)
    luck = (_luck(side_name(scenario, side), each) for side, each in summary.luck.items())
    how = h("p", ending_words(scenario, summary), summary.umpired and [" · ", tr("with umpire moves")])
    return pane(
        view,
        "over",
        summary.winner,
        tr("{result}, in round {round}", result=result_words(scenario, summary), round=summary.rounds),
        [how, luck],
        button(act(view.do.review), tr("Replay with open hands")),
        *buttons,
    )


def _result(view: View) -> Html:
    return result_pane(
        view,
        button(act(view.do.analyse), tr("Review"), title=tr("Each side's chances, move by move")),
        button(act(view.do.sheet, "journal"), tr("Journal")),
        button(act(view.do.new), tr("New game"), main=True),
    )


def _looking_back(view: View) -> Html:
    game, timeline = view.game, view.game.timeline
    words = {"n": view.cursor, "total": len(timeline.steps)}
    if game.replaying:
        title = tr("Replay: move {n} of {total}", **words)
        way_on = button(act(view.do.step, 1), tr("Next move"), main=True, first=True)
    else:
        title = tr("Looking back: move {n} of {total}", **words)
        way_on = button(act(view.do.go, len(timeline.steps)), tr("Back to the game"), main=True)
    if view.viewer.at_end:
        way_on = button(act(view.do.resume), tr("Resume"), main=True)
    branches = "branch" not in view.table.lacks
    body = [h("p", tr("Playing on from here starts a branch. This game is kept as it is."))] * branches
    if view.viewer.veiled and game.replaying:
        body = [
            h("p", tr("This game is not over, so its hands are hidden.")),
            button(act(view.do.hands, True), tr("Show both hands")),
        ]
    return pane(
        view,
        "past",
        None,
        title,
        body,
        _forecast_button(view),
        branches and button(act(view.do.branch), tr("Play on from here")),
        way_on,
    )


def _curtain(view: View, side: str) -> Html:
    seat, name = view.game.seats[side], side_name(view.scenario, side)
    title = tr("Hand over to {side}", side=f"{word(name)} ({seat.name})" if seat.name else name)
    lift = button(
        act(view.do.lift, side), tr("I play {side}: show my cards", side=name), main=True, kind="wb-large", first=True
    )
    return pane(view, "curtain", side, title, [h("p", tr("The other player should look away.")), lift])


def _entering(view: View, entering: Entering) -> Html:
    game, scenario, side = view.game, view.scenario, entering.side
    back = button(act(view.do.undo), tr("Back"), enabled=game.can_undo)
    if side:
        drawn = [piece_name(scenario, side, card) for card in entering.draws.get(side, ())]
        cards = (
            button(
                act(view.do.answer, card),
                h("b", piece_name(scenario, side, card)),
                h("small", f"×{count}"),
                first=not index,
            )
            for index, (card, count) in enumerate(entering.deck.items())
        )
        title = tr("Which card did {side} draw? (card {n})", side=side_name(scenario, side), n=len(drawn) + 1)
        earlier = game.can_redo and button(act(view.do.redo), tr("Keep the earlier hands"))
        return pane(view, "draw", side, title, cards, h("span", all_of(drawn)), earlier, back)
    roll, move = entering.roll, entering.move
    assert roll is not None
    if roll.rule:
        purpose = msg("Special rule: {roll}", roll=roll_words(scenario, roll))
    else:
        assert move is not None
        odds = odds_of(game.tables, game.session.state, game.session.code_of(move))
        purpose = msg("{move}: {sum}", move=move_words(scenario, move, ()), sum=odds and odds.sum)
    faces = (
        button(act(view.do.answer, str(face)), die(face), kind="wb-plain", first=face == 1) for face in range(1, 11)
    )
    entered = [die(face) for face in roll.faces if face]
    title = tr("What did die {n} of {dice} show? (0 counts as 10)", n=len(entered) + 1, dice=len(roll.faces))
    return pane(view, "die", game.asked, title, [h("p.wb-purpose", purpose), faces], h("span", entered), back)


def _warning(view: View, risk: Risk) -> Html:
    scenario, move = view.scenario, risk.move
    return pane(
        view,
        "risk",
        move.side,
        tr("⚠ {move}: take the risk?", move=move_words(scenario, move, view.known)),
        (h("p", rule_told(scenario, "events", event)) for event in risk.events),
        button(act(view.do.back), tr("Back"), title=tr("Esc"), first=True),
        button(act(view.do.dare, move, "always"), tr("Yes, and stop asking")),
        button(act(view.do.dare, move, "once"), tr("Yes"), main=True),
    )


def _bot(view: View, side: str) -> Html:
    words = {"side": side_name(view.scenario, side), "bot": player_words(view.game.seats[side].label)}
    if view.table.bot_waits:
        onwards = button(act(view.do.continue_), tr("Continue"), main=True, first=True)
        return pane(
            view, "paused", side, tr("{bot} waits to play for {side}", **words), None, _forecast_button(view), onwards
        )
    title = [tr("{bot} is playing for {side}", **words), h("span.wb-dots", "…")]
    practising = _practising(view, view.game.seats[side].bot)
    return pane(view, "bot", side, title, practising, button(act(view.do.pause), tr("Pause")))


def _practising(view: View, bot: AnyBot | None) -> Html | None:
    if bot is None or not needs_training(bot) or view.table.is_trained(view.game.tables):
        return None
    words = tr("The veteran is practising this scenario first. That takes up to a minute, and only once.")
    return h("p.wb-hint", words, role="status")


def _question(view: View, side: str) -> tuple[Message, Message | None]:
    scenario, position = view.scenario, view.position
    name, pending = side_name(scenario, side), position["pending"]
    if aim := view.table.aim:
        card = piece_name(scenario, side, aim.card)
        return msg("{card}, {action}: {question}", card=card, action=VERB_TITLES[aim.verb], question=aim.question), None
    match position["phase"]:
        case "place":
            counter = piece_name(scenario, side, pending["counter"])
            return msg("{side}: where does {counter} start?", side=name, counter=counter), None
        case "bid":
            rule = msg(
                "The higher bid plays first, and both cards are discarded. A tie goes to {side}.",
                side=side_name(scenario, position["initiative"]),
            )
            return msg("{side}: bid a card", side=name), rule
        case "follow":
            return msg("{card} may now take one action", card=piece_name(scenario, side, pending["card"])), None
        case "take":
            return msg("{action}: take card {n}", action=VERB_TITLES[pending["verb"]], n=pending["taken"] + 1), None
        case "assign":
            vehicle = piece_name(scenario, side, pending["vehicle"])
            if not SHOTS[pending["verb"]].harms:
                return msg("{vehicle} is hit: who is suppressed?", vehicle=vehicle), None
            return msg("{vehicle} is hit: who takes the casualty?", vehicle=vehicle), None
    if len(view.legal) == 1:
        return msg("{side}: no card left to play", side=name), None
    return msg("{side}: play your cards", side=name), msg(
        "Pick an action on a card. A faded one says why it cannot be used."
    )


def _stop_words(view: View, aim: Aim) -> str:
    own = view.position["sides"][aim.side]
    fog = min(len(set(aim.picked) - {*own["scouted"], *own["controlled"]}), own["supply"].get("fog", 0))
    return str(plural("Stop here (+{n} Fog)", "Stop here (+{n} Fog)", fog)) if fog else tr("Stop here")


def _asking(view: View, side: str) -> Html:
    table, aim, offered = view.table, view.table.aim, options(view)
    title, help_words = _question(view, side)
    wide = "wb-target" if aim and aim.wants == "target" else ""
    body: list[object] = [
        button(
            each.does,
            h("b", each.name),
            each.detail and h("small", each.detail),
            each.risk and h("small.wb-risk", each.risk),
            kind=wide,
            first=not index,
        )
        for index, each in enumerate(offered)
    ]
    if table.hinting and (practising := _practising(view, HINTING_BOT)):
        body.insert(0, practising)
    if table.hint:
        hint = tr("The veteran suggests: {move}", move=move_words(view.scenario, table.hint, view.known))
        play = button(act(view.do.play, table.hint), tr("Play it"), first=True)
        body.insert(0, h("p.wb-hint", hint, " ", play, role="status"))
    elif help_words and not table.reason:
        body.append(h("p", help_words))
    if aim:
        shown = abilities(view.game.tables, view.game.session.state, side, aim.card)
        body += (h("p", rule) for each in shown if each.verb == aim.verb for rule in rules_behind(view.scenario, each))
        stop = aim.text in view.legal and button(act(view.do.play, aim.text), _stop_words(view, aim), main=True)
        return pane(view, "aim", side, title, body, button(act(view.do.back), tr("Back"), title=tr("Esc")), stop)
    ask = "hint" not in table.lacks and button(
        act(view.do.hint), tr("Thinking…") if table.hinting else tr("Hint"), title=tr("Ask the veteran bot (H)")
    )
    last = (
        button(act(view.do.play, f"{side} {verb}"), words, main=True, first=len(view.legal) == 1, title="E")
        for verb, words in (("done", tr("Done")), ("end", tr("End the turn")))
        if f"{side} {verb}" in view.legal
    )
    return pane(view, view.position["phase"], side, title, body, ask, _forecast_button(view), last)


def prompt_html(view: View) -> Html:
    game = view.game
    if view.position["over"]:
        return _result(view)
    if not view.viewer.live or game.asked is None:
        return _looking_back(view)
    if view.viewer.curtained:
        return _curtain(view, game.asked)
    if game.entering:
        return _entering(view, game.entering)
    if view.table.risk:
        return _warning(view, view.table.risk)
    return _asking(view, view.acting) if view.acting else _bot(view, game.asked)
