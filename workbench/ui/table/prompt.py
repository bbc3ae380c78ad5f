"""The pane beside the hand, which says what the table is waiting for and offers the ways to go on."""

from workbench.balance.veterans import is_trained
from workbench.bots.protocol import AnyBot, needs_training
from workbench.game.choices import ROUTES, SHOTS, Aim
from workbench.game.entering import Entering
from workbench.game.log import move_words
from workbench.game.odds import odds_of
from workbench.game.summary import summarise
from workbench.model.action import VERB_TITLES
from workbench.model.names import piece_name, side_name
from workbench.render.journal import player_words
from workbench.render.markup import Markup, h
from workbench.render.summary import ending_words, hits_words, luck_words, result_words
from workbench.text.messages import Message, all_of, msg, plural, tr, word
from workbench.ui.table.aiming import options, picks_a_tile
from workbench.ui.table.controls import button, die, side_colours
from workbench.ui.table.desk import Sight
from workbench.ui.table.players import HINTING_BOT


def _pane(sight: Sight, kind: str, side: str | None, title: object, body: object, *buttons: object) -> Markup:
    reason = sight.desk.reason
    return h(
        "div.wb-prompt",
        h("h3", title, role="status"),
        h("div.wb-choices", reason and h("p.wb-reason", reason, role="alert"), body),
        h("footer", *buttons),
        data_prompt=kind,
        data_side=side,
        style=side_colours(sight.scenario, side),
    )


def _forecast_button() -> Markup:
    return button("forecast", tr("Who is winning?"), title=tr("Bots play on from here many times (W)"))


def _result(sight: Sight) -> Markup:
    sitting, scenario = sight.sitting, sight.scenario
    summary = summarise(sitting.session)
    luck = (
        h("div.wb-luck", h("b", side_name(scenario, side)), h("span", hits_words(each)), h("i", luck_words(each)))
        if each.shots
        else h("div.wb-luck", h("b", side_name(scenario, side)), h("span", hits_words(each)))
        for side, each in summary.luck.items()
    )
    how = h("p", ending_words(scenario, summary), summary.umpired and [" · ", tr("with umpire moves")])
    return _pane(
        sight,
        "over",
        summary.winner,
        tr("{result}, in round {round}", result=result_words(scenario, summary), round=summary.rounds),
        [how, luck],
        button("review", tr("Replay with open hands")),
        button("sheet journal", tr("Journal")),
        button("new", tr("New game"), kind="wb-primary"),
    )


def _looking_back(sight: Sight) -> Markup:
    sitting, timeline = sight.sitting, sight.sitting.timeline
    words = {"n": timeline.cursor, "total": len(timeline.steps)}
    if sitting.replaying:
        title = tr("Replay: move {n} of {total}", **words)
        way_on = button("step 1", tr("Next move"), kind="wb-primary", first=True)
    else:
        title = tr("Looking back: move {n} of {total}", **words)
        way_on = button(f"go {len(timeline.steps)}", tr("Back to the game"), kind="wb-primary")
    if timeline.at_end:
        way_on = button("resume", tr("Resume"), kind="wb-primary")
    body = [h("p", tr("Playing on from here starts a branch. This game is kept as it is."))]
    if sitting.veiled and sitting.replaying:
        body = [
            h("p", tr("This game is not over, so its hands are hidden.")),
            button("hands on", tr("Show both hands")),
        ]
    return _pane(
        sight, "past", None, title, body, _forecast_button(), button("branch", tr("Play on from here")), way_on
    )


def _curtain(sight: Sight, side: str) -> Markup:
    seat, name = sight.sitting.seats[side], side_name(sight.scenario, side)
    title = tr("Hand over to {side}", side=f"{word(name)} ({seat.name})" if seat.name else name)
    lift = button(f"lift {side}", tr("I play {side}: show my cards", side=name), kind="wb-primary.wb-large", first=True)
    return _pane(sight, "curtain", side, title, [h("p", tr("The other player should look away.")), lift])


def _entering(sight: Sight, entering: Entering) -> Markup:
    sitting, scenario, side = sight.sitting, sight.scenario, entering.side
    back = button("undo", tr("Back"), aria_disabled=not sitting.can_undo)
    if side:
        drawn = [piece_name(scenario, side, card) for card in entering.draws.get(side, ())]
        cards = (
            button(f"answer {card}", h("b", piece_name(scenario, side, card)), h("small", f"×{count}"), first=not index)
            for index, (card, count) in enumerate(entering.deck.items())
        )
        title = tr("Which card did {side} draw? (card {n})", side=side_name(scenario, side), n=len(drawn) + 1)
        earlier = sitting.can_redo and button("redo", tr("Keep the earlier hands"))
        return _pane(sight, "draw", side, title, cards, h("span", all_of(drawn)), earlier, back)
    assert entering.move is not None
    odds = odds_of(sitting.tables, sitting.session.state, sitting.session.code_of(entering.move))
    assert odds is not None
    faces = (button(f"answer {face}", die(face), kind="wb-plain", first=face == 1) for face in range(1, 11))
    shot = h("p", msg("{move}: {sum}", move=move_words(scenario, entering.move, ()), sum=odds.sum))
    title = tr("What did die {n} of {dice} show? (0 counts as 10)", n=len(entering.dice) + 1, dice=odds.dice)
    return _pane(sight, "die", sitting.asked, title, [shot, faces], h("span", map(die, entering.dice)), back)


def _bot(sight: Sight, side: str) -> Markup:
    words = {"side": side_name(sight.scenario, side), "bot": player_words(sight.sitting.seats[side].label)}
    if sight.desk.bot_waits:
        onwards = button("continue", tr("Continue"), kind="wb-primary", first=True)
        return _pane(
            sight, "paused", side, tr("{bot} waits to play for {side}", **words), None, _forecast_button(), onwards
        )
    title = [tr("{bot} is playing for {side}", **words), h("span.wb-dots", "…")]
    practising = _practising(sight, sight.sitting.seats[side].bot)
    return _pane(sight, "bot", side, title, practising, button("pause", tr("Pause")))


def _practising(sight: Sight, bot: AnyBot | None) -> Markup | None:
    if bot is None or not needs_training(bot) or is_trained(sight.sitting.session.tables):
        return None
    words = tr("The veteran is practising this scenario first. That takes up to a minute, and only once.")
    return h("p.wb-hint", words, role="status")


def _aim_words(aim: Aim) -> Message:
    if aim.verb in SHOTS:
        return msg("pick a target")
    if aim.verb in ROUTES:
        return msg("pick the next tile, or stop") if aim.picked else msg("pick the route, tile by tile")
    if picks_a_tile(aim):
        return msg("pick a tile")
    if aim.verb == "command":
        return msg("how many cards?")
    if aim.verb == "maneuver":
        return msg("pick a soldier")
    return msg("pick a seat") if aim.picked else msg("pick a vehicle")


def _question(sight: Sight, side: str) -> tuple[Message, Message | None]:
    scenario, position = sight.scenario, sight.position
    name, pending = side_name(scenario, side), position["pending"]
    if aim := sight.desk.aim:
        card = piece_name(scenario, side, aim.card)
        return msg(
            "{card}, {action}: {question}", card=card, action=VERB_TITLES[aim.verb], question=_aim_words(aim)
        ), None
    match position["phase"]:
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
            if pending["verb"] == "suppress":
                return msg("{vehicle} is hit: who is suppressed?", vehicle=vehicle), None
            return msg("{vehicle} is hit: who takes the casualty?", vehicle=vehicle), None
    if len(sight.legal) == 1:
        return msg("{side}: no card left to play", side=name), None
    return msg("{side}: play your cards", side=name), msg(
        "Pick an action on a card. A faded one says why it cannot be used."
    )


def _stop_words(sight: Sight, aim: Aim) -> str:
    own = sight.position["sides"][aim.side]
    fog = min(len(set(aim.picked) - {*own["scouted"], *own["controlled"]}), own["supply"].get("fog", 0))
    return str(plural("Stop here (+{n} Fog)", "Stop here (+{n} Fog)", fog)) if fog else tr("Stop here")


def _asking(sight: Sight, side: str) -> Markup:
    desk, aim, offered = sight.desk, sight.desk.aim, options(sight)
    title, help_words = _question(sight, side)
    wide = "wb-target" if aim and aim.verb in SHOTS else ""
    body: list[object] = [
        button(each.command, h("b", each.name), each.detail and h("small", each.detail), kind=wide, first=not index)
        for index, each in enumerate(offered)
    ]
    if desk.hinting and (practising := _practising(sight, HINTING_BOT)):
        body.insert(0, practising)
    if desk.hint:
        hint = tr("The veteran suggests: {move}", move=move_words(sight.scenario, desk.hint, sight.known))
        body.insert(0, h("p.wb-hint", hint, " ", button(f"play {desk.hint}", tr("Play it"), first=True), role="status"))
    elif help_words and not desk.reason:
        body.append(h("p", help_words))
    if aim:
        stop = aim.text in sight.legal and button(f"play {aim.text}", _stop_words(sight, aim), kind="wb-primary")
        return _pane(sight, "aim", side, title, body, button("back", tr("Back"), title=tr("Esc")), stop)
    ask = button("hint", tr("Thinking…") if desk.hinting else tr("Hint"), title=tr("Ask the veteran bot (H)"))
    last = (
        button(f"play {side} {verb}", words, kind="wb-primary", first=len(sight.legal) == 1, title="E")
        for verb, words in (("done", tr("Done")), ("end", tr("End the turn")))
        if f"{side} {verb}" in sight.legal
    )
    return _pane(sight, sight.position["phase"], side, title, body, ask, _forecast_button(), last)


def prompt_html(sight: Sight) -> Markup:
    sitting = sight.sitting
    if sight.position["over"]:
        return _result(sight)
    if not sitting.live or sitting.asked is None:
        return _looking_back(sight)
    if sitting.curtained:
        return _curtain(sight, sitting.asked)
    if sitting.entering:
        return _entering(sight, sitting.entering)
    return _asking(sight, sight.acting) if sight.acting else _bot(sight, sitting.asked)
