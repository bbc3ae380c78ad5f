"""The cards in hand, with their actions as buttons."""

from workbench.game.choices import SHOTS, Ability, Aim, abilities
from workbench.game.log import initiative_of
from workbench.game.odds import chance_words
from workbench.model.action import ACTION_NAMES, VERB_TITLES
from workbench.model.names import piece_name, side_name
from workbench.model.roster import FOG
from workbench.render.glyphs import card_picture
from workbench.render.markup import Markup, h, joined
from workbench.text.messages import tr, word
from workbench.ui.table.controls import button, icon, side_colours
from workbench.ui.table.desk import Sight

_PICTURES = {
    "enter": "card",
    "rally": "pinned",
    "flee": "move",
    "board": "wheel",
    "dismount": "wheel",
    "hunker": "helmet",
}


def ability_words(ability: Ability) -> str:
    return " ".join(word(part) for part in (VERB_TITLES[ability.verb], *ability[1:]) if part is not None)


class _Hand:
    def __init__(self, sight: Sight, side: str) -> None:
        self.sight, self.side, self.scenario = sight, side, sight.scenario
        self.phase = sight.position["phase"] if sight.acting == side else None
        self.focus_wanted = sight.desk.aim is None

    def _first(self) -> bool:
        wanted, self.focus_wanted = self.focus_wanted, False
        return wanted

    def _action(self, card: str, ability: Ability, usable: bool) -> Markup:
        verb, sight = ability.verb, self.sight
        content = icon(verb if verb in ACTION_NAMES else _PICTURES[verb]), h("span", ability_words(ability))
        kind = "wb-action" if verb in ACTION_NAMES else "wb-action.wb-aside"
        if not usable:
            return h(f"div.{kind}", *content)
        moves = Aim(self.side, card, verb).moves(sight.legal)
        reason = None if moves else sight.sitting.session.why_not(self.side, card, verb)
        aim, best = sight.desk.aim, None
        if moves and verb in SHOTS:
            best = chance_words(max(filter(None, map(sight.odds, moves)), key=lambda odds: odds.chance))
        return button(
            f"aim {self.side} {card} {verb}",
            *content,
            best and h("small", best),
            kind=kind,
            first=bool(moves) and self._first(),
            title=reason,
            aria_disabled=not moves,
            aria_pressed=aim is not None and (aim.card, aim.verb) == (card, verb),
        )

    def card(self, card: str, count: int, *, following: bool = False) -> Markup:
        sitting, side = self.sight.sitting, self.side
        entry, name = self.scenario.army(side).cards.get(card), piece_name(self.scenario, side, card)
        usable = following or self.phase == "play"
        shown = abilities(sitting.tables, sitting.timeline.state, side, card)
        rows = [
            self._action(card, each, usable)
            for each in shown
            if each.verb in ACTION_NAMES or (usable and (not following or each.verb == "flee"))
        ]
        initiative, unit = (
            initiative_of(self.scenario, side, card),
            self.sight.position["sides"][side]["units"].get(card),
        )
        foot = None
        if self.phase == "bid":
            words = tr("Bid {value}", value=initiative)
            label = f"{words}, {word(name)}"
            foot = button(f"play {side} bid {card}", words, kind="wb-bid", first=self._first(), aria_label=label)
        elif self.sight.position["sides"][side]["bid"] == card:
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
            data_status=unit and unit["status"],
            data_idle=self.phase == "follow" and not following,
            aria_label=name,
        )


def hand_html(sight: Sight) -> Markup:
    """The hand of the side to move if it may be seen, or else that of the person at the screen, or else card backs."""
    position, sitting = sight.position, sight.sitting
    if position["over"] or sitting.dealing:
        return Markup()
    side = position["to_move"] if position["to_move"] in sight.known or not sight.known else sight.known[0]
    held, colours = position["sides"][side], side_colours(sight.scenario, side)
    label = tr("Hand of {side}", side=side_name(sight.scenario, side))
    if side not in sight.known:
        backs = [h("div.wb-back", icon("navigate"))] * min(8, held["sizes"]["hand"])
        return h("div.wb-hand.wb-backs", backs, style=colours, role="img", aria_label=label)
    hand = _Hand(sight, side)
    order = sorted(held["hand"], key=lambda card: -initiative_of(sight.scenario, side, card))
    cards = joined(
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
