"""The special rules: how they stand at a glance, and each in full."""

from collections.abc import Iterable, Iterator

from workbench.game.choices import touched
from workbench.model.event import Rule
from workbench.model.names import (
    counter_name,
    event_name,
    modifier_name,
    piece_name,
    side_name,
    tile_name,
    token_name,
    track_name,
)
from workbench.model.rule_sentences import rule_words, token_sentence, track_sentence
from workbench.text.messages import Message, all_of, msg, plural, tr
from workbench.ui.common.markup import Html, act, h, join
from workbench.ui.table.controls import button, icon, side_colours
from workbench.ui.table.history import written_rules_html
from workbench.ui.table.view import View


def _touched(view: View) -> dict[str, list[tuple[str, str]]]:
    return touched(view.game.tables, view.game.state_after(view.cursor))


def _whereabouts(view: View, token: str) -> Message:
    scenario, now = view.scenario, view.position["tokens"][token]
    if now["status"] == "lying":
        return msg("on {tile}", tile=tile_name(scenario, now["tile"]))
    if now["status"] == "carried":
        return msg("carried by {carrier}", carrier=piece_name(scenario, now["side"], now["carrier"]))
    return msg("recovered by {side}", side=side_name(scenario, now["side"]))


def _chips(view: View) -> Iterator[Html]:
    scenario = view.scenario
    for track, value in view.position["tracks"].items():
        yield h("span", track_name(scenario, track), " ", h("b", value), data_track=track)
    if names := [modifier_name(scenario, modifier) for modifier in _touched(view)]:
        yield h("span", tr("In force: {rules}", rules=all_of(names)), data_on=True)
    for token, now in view.position["tokens"].items():
        name, colours = token_name(scenario, token), side_colours(scenario, now["side"])
        yield h("span", icon("token"), h("b", name), " ", _whereabouts(view, token), style=colours)


def glance_html(view: View) -> Html:
    if not view.game.session.state.special.in_use:
        return Html()
    return button(
        act(view.do.sheet, "rules"),
        h("u", tr("Special rules…"), title="R"),
        _chips(view),
        kind="wb-glance",
        aria_expanded=view.table.sheet == "rules",
    )


def _entry(name: object, now: object, words: object, rule: Rule | None = None, *, on: bool = False) -> Html:
    story = rule and rule.text and h("p", rule.text, data_kind="story")
    return h("section.wb-rule", h("header", h("b", name), h("span", now)), h("p", words), story, data_on=on)


def _modifiers(view: View) -> Iterator[Html]:
    scenario, applying = view.scenario, _touched(view)
    for key, modifier in sorted(scenario.modifiers.items(), key=lambda each: each[0] not in applying):
        pieces = applying.get(key, ())
        whom = all_of(side_name(scenario, side) for side in dict.fromkeys(side for side, _ in pieces))
        if modifier.units or modifier.tiles or modifier.carrying:
            whom = all_of(counter_name(scenario, *each) for each in pieces)
        now = tr("In force for {whom}", whom=whom) if pieces else tr("Applies to nobody now")
        yield _entry(
            modifier_name(scenario, key), now, rule_words(scenario, "modifiers", key), modifier, on=bool(pieces)
        )


def _events(view: View) -> Iterator[Html]:
    scenario = view.scenario
    for key, event in scenario.events.items():
        times = view.position["fired"].get(key, 0)
        now = plural("Has happened once", "Has happened {n} times", times) if times else msg("Has not happened")
        yield _entry(event_name(scenario, key), now, rule_words(scenario, "events", key), event if times else None)


def _markers(view: View) -> Iterable[Html]:
    scenario = view.scenario
    for track, value in view.position["tracks"].items():
        yield _entry(track_name(scenario, track), tr("Now at {n}", n=value), track_sentence(scenario, track))
    for token in view.position["tokens"]:
        yield _entry(token_name(scenario, token), _whereabouts(view, token), token_sentence(scenario, token))


def rules_html(view: View) -> Html:
    return join(h("div.wb-spread", _modifiers(view), _events(view), _markers(view)), written_rules_html(view.scenario))
