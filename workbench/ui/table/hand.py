"""The cards in hand, with their actions as buttons."""

from collections.abc import Iterable
from typing import Literal

from workbench.game.choices import Ability, Aim, abilities
from workbench.game.log import initiative_of
from workbench.game.odds import chance_words
from workbench.model.names import event_name, modifier_name, piece_name, side_name
from workbench.model.roster import FOG
from workbench.model.rule_sentences import rule_words
from workbench.model.scenario import Scenario
from workbench.render.glyphs import card_picture
from workbench.text.messages import Message, msg, tr, word
from workbench.ui.common.markup import Html, act, h, join
from workbench.ui.table.controls import button, icon, side_colours
from workbench.ui.table.view import View


def rule_told(scenario: Scenario, kind: Literal["events", "modifiers"], rule: str) -> Message:
    name = (event_name if kind == "events" else modifier_name)(scenario, rule)
    return msg("{rule}: {words}", rule=name, words=rule_words(scenario, kind, rule))


def rules_behind(scenario: Scenario, ability: Ability) -> list[Message]:
    """The special rules that give a card this action, or change it."""
    events = [rule_told(scenario, "events", each) for each in ability.aimed if ability.verb == "use"]
    return [*events, *(rule_told(scenario, "modifiers", each) for each in ability.modifiers)]


def _tip(lines: Iterable[Message | str | None]) -> str | None:
    return "\n".join(word(line) for line in lines if line) or None


class _Hand:
    def __init__(self, view: View, side: str) -> None:
        self.view, self.side, self.scenario = view, side, view.scenario
        self.phase = view.position["phase"] if view.acting == side else None
        self.focus_wanted = view.table.aim is None

    def _first(self) -> bool:
        wanted, self.focus_wanted = self.focus_wanted, False
        return wanted

    def _action(self, card: str, ability: Ability, usable: bool) -> Html:
        verb, view = ability.verb, self.view
        sign = "▲" if ability.change > 0 else "▼" if ability.change else "✱"
        content = (
            icon(ability.glyph),
            h("span", ability.words(self.scenario)),
            bool(ability.modifiers) and h("em", sign),
        )
        kind = "wb-action.wb-named" if ability.aimed else "wb-action" if ability.printed else "wb-action.wb-aside"
        rules = rules_behind(self.scenario, ability)
        if not usable:
            return h(f"div.{kind}", *content, title=_tip(rules), data_barred=ability.barred)
        whole = Aim(self.side, card, verb, ability.aimed)
        moves = whole.moves(view.legal)
        reason = None if moves else view.game.why_not(whole)
        aim, best = view.table.aim, max(filter(None, map(view.odds, moves)), key=lambda odds: odds.chance, default=None)
        return button(
            act(view.do.aim, self.side, card, verb, *ability.aimed),
            *content,
            best and h("small", chance_words(best)),
            kind=kind,
            first=bool(moves) and self._first(),
            title=_tip([reason, *rules]),
            data_barred=ability.barred,
            aria_disabled=not moves,
            aria_pressed=aim is not None and (aim.card, aim.verb) == (card, verb),
        )

    def card(self, card: str, count: int, *, following: bool = False) -> Html:
        view, game, side = self.view, self.view.game, self.side
        entry, name = self.scenario.army(side).cards.get(card), piece_name(self.scenario, side, card)
        usable = following or self.phase == "play"
        shown = abilities(game.tables, game.state_after(view.cursor), side, card)
        rows = [
            self._action(card, each, usable)
            for each in shown
            if each.printed or (usable and (each.follows or not following))
        ]
        initiative, own = initiative_of(self.scenario, side, card), view.position["sides"][side]
        foot = None
        if self.phase == "bid":
            words, does = tr("Bid {value}", value=initiative), act(view.do.play, f"{side} bid {card}")
            foot = button(does, words, kind="wb-bid", first=self._first(), aria_label=f"{words}, {word(name)}")
        elif own["bid"] == card:
            foot = h("div.wb-bid", tr("Your bid"))
        return h(
            "section.wb-card",
            h(
                "header",
                h("b", initiative, title=tr("Initiative")),
                h("span", name),
                entry and entry.squad and h("i", entry.squad),
            ),
            h("div.wb-art", icon(card_picture(self.scenario.army(side), card))),
            h("p", tr("This card can only be bid.")) if card == FOG else h("div.wb-actions", rows),
            foot,
            count > 1 and h("span.wb-copies", f"×{count}"),
            data_card=card,
            data_key=f"{side} {card} {following}",
            data_stacked=count > 1,
            data_status=own["units"].get(card, {}).get("status"),
            data_idle=self.phase == "follow" and not following,
            aria_label=name,
        )


def hand_html(view: View) -> Html:
    """The hand of the side to move if it may be seen, or else that of the person at the screen, or else card backs."""
    position, game = view.position, view.game
    if position["phase"] in ("over", "place") or game.dealing or view.table.risk:
        return Html()
    side = position["to_move"] if position["to_move"] in view.known or not view.known else view.known[0]
    held, colours = position["sides"][side], side_colours(view.scenario, side)
    label = tr("Hand of {side}", side=side_name(view.scenario, side))
    if side not in view.known:
        backs = [h("div.wb-back", icon("navigate"))] * min(8, held["sizes"]["hand"])
        return h("div.wb-hand.wb-backs", backs, style=colours, role="img", aria_label=label)
    hand = _Hand(view, side)
    order = sorted(held["hand"], key=lambda card: -initiative_of(view.scenario, side, card))
    cards = join(
        hand.phase == "follow" and hand.card(position["pending"]["card"], 1, following=True),
        (hand.card(card, held["hand"][card]) for card in order),
    )
    return h(
        "div.wb-hand",
        cards or h("div.wb-no-cards", tr("No card in hand")),
        style=colours,
        role="group",
        aria_label=label,
    )
