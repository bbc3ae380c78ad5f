"""The legal moves, as a player comes to them: a card, then one of its actions, then each tile or target in turn."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, assert_never, cast

from workbench.engine import codes as c
from workbench.engine.movement import Journey
from workbench.engine.pieces import Card, Side, find_action
from workbench.engine.state import State
from workbench.engine.support import Taking
from workbench.engine.verb import AimedAt, Printed
from workbench.engine.verbs import NAMED, SHOTS, VERBS
from workbench.game.move import UMPIRE, Move
from workbench.game.tables import Tables
from workbench.model.action import VERB_TITLES
from workbench.model.names import event_name, token_name
from workbench.model.scenario import Scenario
from workbench.text.messages import Message, msg, word

Wanted = Literal["tile", "route", "target", "piece", "seat", "count"]
"""What is picked next. A target is the enemy's, and a piece the side's own."""


class Ability(NamedTuple):
    verb: str
    value: int | None = None
    squad: str | None = None
    aimed: tuple[str, ...] = ()
    """The token to pick up, or the event to use."""
    modifiers: tuple[str, ...] = ()
    """Those that bear on it now."""
    change: int = 0
    """What they have done to its value."""
    barred: bool = False
    """Whether they have taken it away."""

    def words(self, scenario: Scenario) -> str:
        if self.verb == "use":
            return word(event_name(scenario, *self.aimed))
        parts = VERB_TITLES[self.verb], self.value, self.squad, *(token_name(scenario, each) for each in self.aimed)
        return " ".join(word(part) for part in parts if part is not None)

    @property
    def glyph(self) -> str:
        return NAMED[self.verb].glyph

    @property
    def printed(self) -> bool:
        return isinstance(NAMED[self.verb], Printed)

    @property
    def follows(self) -> bool:
        """Whether it may come after a change of seat, or an arrival."""
        return c.FOLLOWING in NAMED[self.verb].phases


def touched(tables: Tables, state: State) -> dict[str, list[tuple[str, str]]]:
    """Each modifier that applies to anyone in play now, with the side and id of each such counter or card."""
    found: dict[str, list[tuple[str, str]]] = {}
    for modifier in state.special.modifiers:
        side = modifier.side.index
        for counter in modifier.counters if modifier.in_force else ():
            if (counter.on_board() or counter.status == c.COUNTERLESS) and modifier.touches(counter):
                piece = tables.sides[side], tables.piece(side, counter.piece)
                found.setdefault(tables.modifiers[modifier.index], []).append(piece)
    return found


def _modified(tables: Tables, state: State, card: Card, ability: Ability) -> Ability:
    verb, special = NAMED[ability.verb], state.special
    ranged = ability.verb in SHOTS and SHOTS[ability.verb].reach == c.IN_RANGE
    bearing = [
        each
        for each in special.touching(card)
        if verb.number in (*each.changes.forbid, *dict(each.changes.actions))
        or (ranged and each.changes.max_range >= 0)
    ]
    if isinstance(verb, Journey) and verb.travels:
        bearing += [each for each in special.touching(card.mover()) if each.changes.halt or each.changes.closed]
    before, now = find_action(card.unmodified, verb.number), find_action(card.actions, verb.number)
    if not bearing or (ability.printed and not before):
        return ability
    return ability._replace(
        modifiers=tuple(dict.fromkeys(tables.modifiers[each.index] for each in bearing)),
        change=now.value - before.value if now and before else 0,
        barred=not now if before else card.influence.forbids(verb.number),
    )


def _special_abilities(tables: Tables, state: State, owner: Side, card: Card) -> list[Ability]:
    special = state.special
    tokens = [each for each in special.tokens if each.status == c.LYING and each.tile is card.tile and card.on_board()]
    events = [
        each
        for each in special.by_trigger[c.ON_USE]
        if each.side is owner and each.names(card) and not each.spent() and (each.anywhere or card.remains())
    ]
    return [
        *(Ability("pickup", aimed=(tables.tokens[each.index],)) for each in tokens),
        *(Ability("use", aimed=(tables.events[each.index],)) for each in events),
    ]


def abilities(tables: Tables, state: State, side: str, card: str) -> list[Ability]:
    """What is worth showing on a card, whether or not it can be done now: its own actions, its seat's, and the rest."""
    owner = state.sides[tables.side_numbers[side]]
    held = owner.cards[tables.card_numbers[owner.index][card]]
    if held is owner.fog:
        return []
    found = {
        action.verb: Ability(action.rule.name, action.value or None, tables.squad(action.squad))
        for action in [*held.printed, *held.unmodified, *held.actions]
    }
    here = held.on_board()
    others = {
        "enter": held.awaits_play(),
        "rally": held.status == c.SUPPRESSED,
        "flee": here and any(way.side is owner and way.tile is held.tile for way in state.exits),
        "board": here and any(each.on_board() and each.tile is held.tile and each.seats for each in owner.vehicles),
        "dismount": here and held.seat is not None,
        "hunker": True,
    }
    rest = [*_special_abilities(tables, state, owner, held), *(Ability(verb) for verb in others if others[verb])]
    return [_modified(tables, state, held, each) for each in [*found.values(), *rest]]


def copies_to_take(tables: Tables, state: State, card: str) -> int:
    """How many of a card lie where the action that is taking cards takes them from."""
    held = state.sides[state.to_move].cards[tables.card_numbers[state.to_move][card]]
    return cast(Taking, VERBS[state.pending_verb]).copies(held)


@dataclass(frozen=True)
class Aim:
    """A move half made: the card, its action, and the arguments picked so far."""

    side: str
    card: str
    verb: str
    picked: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return " ".join([self.side, self.card, self.verb, *self.picked])

    @property
    def wants(self) -> Wanted:
        return self._next()[0]

    @property
    def question(self) -> Message:
        return self._next()[1]

    def _next(self) -> tuple[Wanted, Message]:
        match NAMED[self.verb].aim:
            case AimedAt.TILE | AimedAt.ARRIVAL:
                return "tile", msg("pick a tile")
            case AimedAt.ROUTE if self.picked:
                return "route", msg("pick the next tile, or stop")
            case AimedAt.ROUTE:
                return "route", msg("pick the route, tile by tile")
            case AimedAt.SOLDIER_AND_TILE:
                return ("tile", msg("pick a tile")) if self.picked else ("piece", msg("pick a soldier"))
            case AimedAt.TARGET:
                return "target", msg("pick a target")
            case AimedAt.VEHICLE | AimedAt.SEAT:
                return ("seat", msg("pick a seat")) if self.picked else ("piece", msg("pick a vehicle"))
            case AimedAt.COUNT:
                return "count", msg("how many cards?")
            case AimedAt.TOKEN | AimedAt.EVENT:
                raise ValueError(f"Each aim of {self.verb} is an ability of its own.")
            case AimedAt.NOTHING | AimedAt.CARD | AimedAt.OCCUPANT | AimedAt.COUNTER_AND_TILE:
                raise ValueError(f"There is nothing to pick for {self.verb}.")
            case unknown:
                assert_never(unknown)

    def moves(self, legal: Iterable[Move]) -> list[Move]:
        """The legal moves that this could still become."""
        start = (self.card, self.verb, self.picked)
        return [move for move in legal if (move.card, move.verb, move.arguments[: len(self.picked)]) == start]

    def options(self, legal: Iterable[Move]) -> list[str]:
        """What may be picked next."""
        at = len(self.picked)
        return list(dict.fromkeys(move.arguments[at] for move in self.moves(legal) if len(move.arguments) > at))

    def then(self, option: str) -> "Aim":
        return replace(self, picked=(*self.picked, option))

    def back(self) -> "Aim | None":
        return replace(self, picked=self.picked[:-1]) if self.picked else None


_NAMES_ITS_ACTOR = (AimedAt.SOLDIER_AND_TILE, AimedAt.COUNTER_AND_TILE)


def _aimed_at(move: Move | Aim) -> AimedAt:
    return AimedAt.NOTHING if move.side == UMPIRE else NAMED[move.verb].aim


def actor_of(move: Move | Aim) -> str | None:
    """Who moves or acts: the card, the soldier whom it maneuvers, or the counter that is placed."""
    words = move.picked if isinstance(move, Aim) else move.arguments
    return words[0] if words and _aimed_at(move) in _NAMES_ITS_ACTOR else move.card


def tiles_named(move: Move) -> tuple[str, ...]:
    aim = _aimed_at(move)
    if aim in _NAMES_ITS_ACTOR:
        return move.arguments[1:]
    return move.arguments if aim in (AimedAt.TILE, AimedAt.ROUTE, AimedAt.ARRIVAL) else ()
