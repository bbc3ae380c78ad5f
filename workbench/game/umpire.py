"""The umpire's moves (S8). Each is checked in full before anything changes."""

from workbench.engine import codes as c
from workbench.engine import combat, events, refusing, rounds, umpiring, vehicles
from workbench.engine.cards import gain_cards
from workbench.engine.markers import Token
from workbench.engine.moves import FIRST_STRUCTURE
from workbench.engine.pieces import Card, Counter, Side, Structure, Vehicle
from workbench.engine.state import State
from workbench.game.move import CONCEDE, Move
from workbench.game.notation import Reader, look_up
from workbench.game.tables import PILES, Tables
from workbench.model.names import event_name, piece_name, side_name
from workbench.model.scenario import event_sides
from workbench.text.errors import IllegalMoveError
from workbench.text.messages import Message, msg, one_of

REMOVALS = {"eliminated": c.ELIMINATED, "escaped": c.ESCAPED, "waiting": c.WAITING}
MARKERS = ("none", "scouted", "controlled")


def rule(tables: Tables, state: State, move: Move) -> Move:
    """Make an umpire's move, and return it spelt as the scenario spells its ids."""
    if state.phase == c.OVER:
        raise IllegalMoveError(Message(refusing.GAME_OVER))
    if move.verb not in ("winner", CONCEDE) and not umpiring.between_moves(state):
        _require(state.phase != c.PLACING, msg("The umpire steps in once every counter has been placed."))
        raise IllegalMoveError(msg("The umpire steps in between moves: finish this one first."))
    umpire = _Umpire(tables, state)
    getattr(umpire, move.verb)(*move.arguments)
    if state.phase != c.OVER:
        umpiring.settle(state)
    return Move(" ".join([move.side, move.verb, *umpire.words]))


def _require(condition: bool, refusal: Message) -> None:
    if not condition:
        raise IllegalMoveError(refusal)


class _Umpire:
    """One public method for each of `move.UMPIRE_FORMS`. Each reads its words in order, which `words` then holds."""

    def __init__(self, tables: Tables, state: State) -> None:
        self.tables, self.state, self.reader = tables, state, Reader(tables)
        self.words: list[str] = []

    def _side(self, name: str) -> Side:
        side = self.state.sides[self.reader.side(name)]
        self.words.append(self.tables.sides[side.index])
        return side

    def _piece(self, side: Side, piece: int) -> Counter:
        self.words.append(self.tables.piece(side.index, piece))
        return side.counter(piece)

    def _name(self, side: Side, counter: Counter) -> object:
        owner = self.tables.sides[side.index]
        return piece_name(self.tables.scenario, owner, self.tables.piece(side.index, counter.piece))

    def _counter(self, side: Side, name: str, *, on_board: bool = False) -> Counter:
        counter = self._piece(side, self.reader.piece(side.index, name))
        shown = self._name(side, counter)
        _require(counter.status != c.COUNTERLESS, msg("{card} has no counter on the board.", card=shown))
        _require(counter.on_board() or not on_board, msg("{target} is not on the board.", target=shown))
        return counter

    def _soldier(self, side: Side, name: str, *, on_board: bool = False) -> Card:
        card = side.cards[self.reader.card(side.index, name)]
        self._counter(side, self.tables.piece(side.index, card.piece), on_board=on_board)
        return card

    def _vehicle(self, side: Side, name: str) -> Vehicle:
        vehicle = side.vehicles[self.reader.vehicle(side.index, name)]
        self._counter(side, self.tables.piece(side.index, vehicle.piece), on_board=True)
        return vehicle

    def _tile(self, name: str) -> int:
        tile = self.reader.tile(name)
        self.words.append(self.tables.tiles[tile])
        return tile

    def _structure(self, name: str) -> Structure:
        index = self.reader.structure(name) - FIRST_STRUCTURE
        self.words.append(self.tables.structures[index])
        return self.state.structures[index]

    def _token(self, name: str) -> Token:
        index = self.reader.token(name)
        self.words.append(self.tables.tokens[index])
        return self.state.special.tokens[index]

    def _number(self, text: str, lowest: int = 0) -> int:
        number = self.reader.number(text, lowest)
        self.words.append(str(number))
        return number

    def _choice(self, word: str, choices: tuple[str, ...]) -> str:
        wrong = msg("Expected {choices}, but found {value}.", choices=one_of(choices), value=word)
        self.words.append(look_up(word, {choice: choice for choice in choices}, wrong))
        return self.words[-1]

    def _gain_if_arriving(self, side: Side, counter: Counter) -> None:
        """D2."""
        if counter.status == c.WAITING:
            gain_cards(self.state, side, counter.gains)

    def place(self, side: str, counter: str, tile: str) -> None:
        owner = self._side(side)
        piece, where = self._counter(owner, counter), self.state.tiles[self._tile(tile)]
        self._gain_if_arriving(owner, piece)
        umpiring.place(piece, where)

    def seat(self, side: str, soldier: str, vehicle: str, seat: str) -> None:
        owner = self._side(side)
        who, host = self._soldier(owner, soldier), self._vehicle(owner, vehicle)
        place = host.seats[self.reader.seat(owner.index, host.index, seat)]
        self.words.append(self.tables.seats[owner.index][host.index][place.index])
        if reason := vehicles.seat_refusal(who, place):
            raise IllegalMoveError(Message(reason))
        self._gain_if_arriving(owner, who)
        umpiring.seat_soldier(who, place)

    def remove(self, side: str, counter: str, status: str) -> None:
        owner = self._side(side)
        piece = self._counter(owner, counter, on_board=True)
        umpiring.remove(self.state, owner, piece, REMOVALS[self._choice(status, tuple(REMOVALS))])

    def card(self, side: str, card: str, source: str, destination: str) -> None:
        owner = self._side(side)
        moved = owner.cards[self._piece(owner, self.reader.card(owner.index, card)).piece]
        start, end = self._choice(source, PILES), self._choice(destination, PILES)
        _require(getattr(moved, start), msg("There is no {card} card there to take.", card=self._name(owner, moved)))
        setattr(moved, start, getattr(moved, start) - 1)
        setattr(moved, end, getattr(moved, end) + 1)

    def mark(self, side: str, tile: str, marker: str) -> None:
        owner, where, marker = self._side(side), self.state.tiles[self._tile(tile)], self._choice(marker, MARKERS)
        umpiring.unmark(owner, where)
        if marker == "scouted":
            self.state.mark_scouted(owner, where)
        elif marker == "controlled":
            self.state.mark_controlled(owner, where)

    def damage(self, side: str, vehicle: str, damage: str) -> None:
        owner = self._side(side)
        hit = self._vehicle(owner, vehicle)
        combat.set_damage(self.state, owner, hit, min(self._number(damage), hit.integrity))

    def suppress(self, side: str, soldier: str) -> None:
        self._soldier(self._side(side), soldier, on_board=True).status = c.SUPPRESSED

    def rally(self, side: str, soldier: str) -> None:
        self._soldier(self._side(side), soldier, on_board=True).status = c.READY

    def destroy(self, side: str, structure: str) -> None:
        combat.destroy_structure(self.state, self._side(side).index, self._structure(structure))

    def rebuild(self, structure: str) -> None:
        rebuilt = self._structure(structure)
        rebuilt.standing, rebuilt.destroyed_by = True, c.NONE

    def points(self, side: str, points: str) -> None:
        self._side(side).awarded += self._number(points, -999)

    def fire(self, event: str, side: str | None = None, counter: str | None = None) -> None:
        """Its effects happen, whatever its `when`, `if` and `roll`, and even if it has fired before."""
        index, scenario = self.reader.event(event), self.tables.scenario
        self.words.append(self.tables.events[index])
        name, sides = event_name(scenario, self.words[0]), event_sides(scenario, scenario.events[self.words[0]])
        _require(bool(side) or len(sides) == 1, msg("Name the side that {event} happens to.", event=name))
        owner = self._side(side or sides[0])
        fired = self.state.special.event_of(owner, index)
        if fired is None:
            other = side_name(scenario, sides[0])
            raise IllegalMoveError(msg("{event} is an event of {side}.", event=name, side=other))
        it = self._counter(owner, counter, on_board=True) if counter else None
        if any(effect.on_it for effect in fired.effects):
            _require(it is not None, msg("Name the counter that {event} happens to.", event=name))
        events.fire(self.state, fired, it.mover() if isinstance(it, Card) else it)

    def track(self, track: str, value: str) -> None:
        index = self.reader.track(track)
        self.words.append(self.tables.tracks[index])
        self.state.special.tracks[index].value = self._number(value)

    def lay(self, token: str, tile: str) -> None:
        self._token(token).lay(self.state.tiles[self._tile(tile)])

    def give(self, token: str, side: str, soldier: str) -> None:
        given, owner = self._token(token), self._side(side)
        given.give(owner, self._soldier(owner, soldier, on_board=True))

    def recover(self, token: str, side: str) -> None:
        self._token(token).recover(self._side(side).index)

    def winner(self, side: str) -> None:
        winner = self._choice(side, (*self.tables.sides, "draw"))
        rounds.finish(self.state, self.tables.side_numbers.get(winner, c.NONE), c.BY_UMPIRE)

    def concede(self, side: str) -> None:
        loser = self.tables.side_numbers.get(self._choice(side, (*self.tables.sides, "both")))
        rounds.finish(self.state, c.NONE if loser is None else 1 - loser, c.BY_RESIGNING)
