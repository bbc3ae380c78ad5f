"""Whether a side of a game in progress can still win. It asks what the checker asks, from the position as it is."""

from functools import lru_cache, reduce

from workbench.checks.denial import Denial
from workbench.checks.facts import ON_TILES, Fact
from workbench.checks.forces import Force, Placed, Soldier, suits
from workbench.checks.geography import geography_of
from workbench.checks.position import engine_pieces, facts_of, places
from workbench.checks.prospects import Prospects, horizon
from workbench.checks.reach import Piles
from workbench.checks.rules import Rules
from workbench.engine import codes as c
from workbench.engine.goals import UNBOUNDED, GoalState
from workbench.engine.pieces import Card, Side
from workbench.engine.state import State
from workbench.game.tables import Tables
from workbench.model.action import ACTION_NAMES
from workbench.model.goal import Goal, Requirement, Subjects
from workbench.model.sentences import goal_phrase
from workbench.text.messages import Message, msg


@lru_cache(maxsize=4)
def _model(tables: Tables) -> tuple[Rules, Denial, int]:
    scenario = tables.scenario
    return Rules(scenario, geography_of(scenario)), Denial(scenario), horizon(scenario)


class Outlook(Prospects):
    """All that could still happen in a game, until its last round or some other."""

    under_way = True

    def __init__(self, tables: Tables, state: State, last_round: int = 0) -> None:
        rules, denial, ends = _model(tables)
        super().__init__(rules, denial, max(last_round or ends, state.round))
        self.first_round, self._tables, self._state = max(1, state.round), tables, state
        self._pieces = engine_pieces(rules, tables, state)
        names = {piece: name for name, piece in self._pieces.items()}
        self._facts: dict[Fact, int] = {}
        for (word, *about), wait in facts_of(state).items():
            if wait <= self.last_round - int(state.round):
                tiles = self.geography.everywhere
                if word in ON_TILES:
                    tiles = self.geography.spot(tables.tiles[about.pop().index])
                elif word in ("controls", "off"):
                    about[-1] = tables.tiles[about[-1].index]
                fact: Fact = (word, *map(names.get, about, about))
                self._facts[fact] = self._facts.get(fact, 0) | tiles

    def _at_first(self, fact: Fact) -> int:
        if fact[0] == "uncontrolled" or (fact[0] == "standing" and not fact[1].structure):
            return self.geography.everywhere
        if fact[0] == "plays" and self._may_play_a_lone_card(self._pieces[fact[1]]):
            return self.geography.everywhere
        return self._facts.get(fact, 0)

    def _may_play_a_lone_card(self, side: Side) -> bool:
        """R1: if it has escaped this round's bid, or if Fog may join it."""
        escaped = self._state.phase != c.BIDDING and any(card.hand + card.played for card in side.cards)
        return escaped or side.fog.supply > 0

    def _side(self, name: str) -> Side:
        return self._state.sides[self._tables.side_numbers[name]]

    def awarded(self, side: str) -> int:
        return self._side(side).awarded

    def inflicted(self, side: str) -> int:
        return self._side(side).inflicted

    def level(self, track: str) -> int:
        return self._state.special.tracks[self._tables.tracks.index(track)].value

    def piles(self, force: Force, card: str) -> Piles:
        now: Card = self._pieces[force.cards[card]]
        gained_from = super().piles(force, card) if card in self.rules.gains[force] else Piles(0, 0, 0)
        return Piles(now.in_use(), now.supply, sum(gained_from) - now.in_use() - now.supply - now.removed)

    def origin(self, counter: Placed) -> tuple[tuple[str, ...], int]:
        return tuple(self._tables.tiles[tile.index] for tile in places(self._pieces[counter])), self.first_round

    def is_ordinary(self) -> bool:
        """False where an umpire has done what the scenario's rules never could, and its model does not follow."""
        counters = {self._pieces[each]: each for force in self.forces.values() for each in force.counters.values()}
        for side in self._state.sides:
            if side.awarded < 0 and not self.rules.outcomes["points"]:
                return False
            if any(each not in counters for each in side.counters if each.status != c.UNPLACED):
                return False
        for token, item in ((self._pieces[item], item) for item in self.rules.items.values()):
            if token.carrier and counters[token.carrier] not in self.rules.takers(item):
                return False
        return all(self._is_in_its_place(each) for piece, each in counters.items() if piece.remains())

    def _is_in_its_place(self, counter: Placed) -> bool:
        """On an island where it could start; and in a seat that suits him or, if he waits, in his own."""
        piece, island_of = self._pieces[counter], self.geography.island_of
        if all(self._tables.tiles[piece.tile.index] not in island_of[each] for each in counter.placement.tiles):
            return False
        if not isinstance(counter, Soldier):
            return True
        seats = [(vehicle, key) for vehicle in counter.force.vehicles.values() for key in vehicle.kind.seats]
        if piece.status == c.WAITING:
            return piece.seat is next((self._pieces[at] for at in seats if at[0].crew.get(at[1]) is counter), None)
        return piece.seat is None or any(self._pieces[at] is piece.seat and suits(counter, *at) for at in seats)

    def may_win(self, side: str) -> bool:
        scenario = self.scenario
        if self.last_round >= scenario.round_limit:  # S7
            enemy = scenario.enemy(side) or ""
            by_points = scenario.at_limit == "points" and self.most_points(side) >= self.least_points(enemy)
            if by_points or scenario.at_limit == side:
                return True
        return any(self.allows(side, goal) for goal in scenario.sides[side].victory)

    def why_not(self, side: str, required: Requirement) -> Message | None:
        """The plainest reasons for which a key of a goal can no longer hold."""
        force, state = self.forces[side], required.kind.state
        actions = {GoalState.DEMOLISHED: "demolish", GoalState.CONTROLLED: "control"}
        if state is GoalState.SCORED and self.prizes:
            actions[state] = self.method(side, self.prizes[0])
        if state in actions and not self.givers(force, actions[state]):
            return msg("It has nobody left who can use {action}.", action=ACTION_NAMES[actions[state]])
        listed = required.listed if required.kind.subjects is Subjects.OWN_COUNTERS else None
        for counter in (force.counters[name] for name in self.unable(side, required)) if listed else ():
            if self._at_first(("dead", counter)):
                return msg("It has lost {who}.", who=counter.name)
            if isinstance(counter, Soldier) and not self.ever("card", counter) and self.ever("at", counter):
                return msg("No card of {who} can come into play.", who=counter.name)
        return None


def _why_lost(outlook: Outlook, unhurried: Outlook, side: str, goal: Goal) -> Message:
    words = {"side": outlook.forces[side].title, "goal": goal_phrase(outlook.scenario, side, goal)}
    if unhurried.allows(side, goal):
        return msg("{side} has no time left to {goal}.", **words)
    lead = msg("{side} can no longer {goal}.", **words)
    causes = (unhurried.why_not(side, each) for each in unhurried.failing(side, goal) if each)
    cause = next(filter(None, causes), None)
    return msg("{lead} {cause}", lead=lead, cause=cause) if cause else lead


def hopeless(tables: Tables, state: State, side: str) -> Message | None:
    """Why a side can no longer win, whatever both sides play, draw and roll; `None` if it may.

    It uses only what both players can see, and leaves the position as it is.
    """
    outlook = Outlook(tables, state)
    if state.phase == c.OVER or outlook.may_win(side) or not outlook.is_ordinary():
        return None
    unhurried = Outlook(tables, state, UNBOUNDED)
    reasons = dict.fromkeys(_why_lost(outlook, unhurried, side, goal) for goal in outlook.forces[side].side.victory)
    if not reasons:
        return msg("{side} has no way to win.", side=outlook.forces[side].title)
    return reduce(lambda lead, cause: msg("{lead} {cause}", lead=lead, cause=cause), reasons)
