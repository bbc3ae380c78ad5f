"""Game after game between two bots, in place."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from workbench.bots.compiled.referee import Referee
from workbench.bots.compiled.tally import Tally
from workbench.bots.protocol import TACTICIANS, AnyBot, bot_name
from workbench.bots.seats import Cancelled, SeatedBot
from workbench.engine.building import build
from workbench.engine.chance import SEED_RANGE
from workbench.engine.verbs import VERBS
from workbench.game.game import replay, session_of
from workbench.game.notation import Reader
from workbench.game.session import Session
from workbench.game.setup import tables_of
from workbench.model.record import BOT, Record
from workbench.model.scenario import Scenario

TallyKey = tuple[str | int, ...]


@dataclass(frozen=True)
class Match:
    """All that decides a game but its seed. It pickles, if the user's bots do."""

    scenario: Scenario
    bots: tuple[AnyBot, AnyBot] = TACTICIANS
    """In the order of the scenario's sides. To be played, those that need training must have had it."""
    budget: int | None = None
    """The trials of `search` for a decision."""
    initiative: str | None = None
    """The side that holds the marker first, in place of the scenario's."""
    banned: tuple[tuple[str, str], ...] = ()
    """The (side, card) pairs that can only be bid or hunker down."""
    position: tuple[int, ...] | None = None
    """A `saving.dump` to play on from."""
    hidden: tuple[str, ...] = ()
    """With a position, the sides whose hand, deck, discard and bid are dealt afresh, so that no result betrays them."""
    tallies: bool = False


class Outcome(NamedTuple):
    """How one game went."""

    winner: int
    """The side's place in the scenario, or -1 for a draw."""
    ending: int
    """A key of `views.ENDINGS`."""
    entry: int
    """The winner's victory entry, or -1 if no goal ended the game."""
    rounds: int
    decisions: int
    lead_changes: int
    """How often the side nearer to a goal changed from one round's end to the next. Counted only with tallies."""


class Runner:
    """Plays the games of a match. Build it once, and use it from one thread at a time."""

    def __init__(self, match: Match) -> None:
        scenario = match.scenario if match.initiative is None else match.scenario.replace(initiative=match.initiative)
        self.match = match
        self.tables = tables = tables_of(scenario)
        self.state = state = build(tables.layout)
        reader = Reader(tables)
        for name, card in match.banned:
            side = reader.side(name)
            state.sides[side].cards[reader.card(side, card)].banned = True
        self.seats = [SeatedBot(tables, state, side, bot, match.budget) for side, bot in enumerate(match.bots)]
        self.referee = Referee(state, self.seats[0].player, self.seats[1].player)
        self.referee.position = list(match.position or ())
        self.referee.hidden = [state.sides[reader.side(name)] for name in match.hidden]
        self.referee.tally = Tally(state) if match.tallies else None

    def begin(self, seed: int) -> None:
        for seat in self.seats:
            seat.begin(seed % SEED_RANGE)
        self.referee.begin(seed % SEED_RANGE)

    def play(self, seed: int, cancelled: Cancelled | None = None) -> Outcome:
        """One game, which depends on the seed alone. Raises `CancelledError` once `cancelled()` is true."""
        referee, state = self.referee, self.state
        self.begin(seed)
        while referee.advance():
            referee.make(self.seats[state.to_move].choose(referee, cancelled))
        return Outcome(*referee.result())

    def record(self, seed: int, before: Record | None = None) -> Record:
        """The game of that seed again. A match with a position needs the game `before` it, and no hidden side."""
        if self.match.hidden or (before is None) != (self.match.position is None):
            raise ValueError("Only a game that is known from its first move can be recorded.")
        referee, tally = self.referee, self.referee.tally
        moves: list[int] = []
        referee.moves, referee.tally = moves, None
        try:
            self.play(seed)
        finally:
            referee.moves, referee.tally = None, tally
        if before is None:
            session = Session(self.tables, seed, {}, ())
        else:
            session = session_of(replay(before))
            session.forget_listed()
            session.state.chance.generator.seed(seed % SEED_RANGE)
        for move in moves:
            session.play(move)
        names = (BOT + bot_name(bot) for bot in self.match.bots)
        return session.record().replace(players=dict(zip(self.tables.sides, names, strict=True)))

    def take_tallies(self) -> Counter[TallyKey]:
        """The counts over the games since the last call. Zeros are left out, and counts of batches add up.

        | key                                  | counts                                                          |
        |--------------------------------------|-----------------------------------------------------------------|
        | "games",                             | the games                                                       |
        | "movement", side, tile               | moves that ended on the tile, or went through it                |
        | "casualties", side, tile             | casualties that the side suffered there                         |
        | "control", side, tile                | rounds at whose end the side controlled it                      |
        | "plays", side, card, verb            | uses of the card; the verbs include `bid`, `hunker` and `take`  |
        | "rides", side, vehicle               | actions that one of its seats gave, and flights                 |
        | "habit", side, number                | games in which a watched veteran showed it, even with no tallies|
        | "eliminated" or "escaped", side, id  | games in which the soldier or vehicle ended so                  |
        | "destroyed", structure               | games in which it fell                                          |
        | "advanced", side, entry              | games in which the victory entry came nearer than at the start  |
        | "fired", event                       | its firings                                                     |
        | "fired in", event                    | games in which it fired                                         |
        | "first fired", event                 | the round of its first firing, added up over those games        |
        | "touched", modifier                  | games in which it touched a counter on the board, or a leader   |
        | "carried" or "recovered", side, token| games in which the side picked it up, or fled with it           |
        """
        tally, tables = self.referee.tally, self.tables
        counts: dict[TallyKey, int] = {}
        for side, seat in zip(tables.sides, self.seats, strict=True):
            if seat.habits is not None:
                counts |= {("habit", side, habit): n for habit, n in seat.habits.counts.items()}
                seat.habits.counts = {}
        if tally is None:
            return Counter(counts)
        self.referee.tally = Tally(self.state)
        counts["games",] = tally.games
        counts |= {("destroyed", name): n for name, n in zip(tables.structures, tally.destroyed, strict=True)}
        rules = tally.rules
        for kind, ids, numbers in (
            ("fired", tables.events, rules.fired),
            ("fired in", tables.events, rules.fired_in.games),
            ("first fired", tables.events, rules.first_rounds),
            ("touched", tables.modifiers, rules.touched.games),
        ):
            counts |= {(kind, name): n for name, n in zip(ids, numbers, strict=True)}
        for index, (side, own) in enumerate(zip(tables.sides, tally.sides, strict=True)):
            for kind in ("movement", "casualties", "control"):
                counts |= {(kind, side, tile): n for tile, n in zip(tables.tiles, getattr(own, kind), strict=True)}
            for card, plays in zip(tables.cards[index], own.plays, strict=True):
                counts |= {("plays", side, card, verb.name): n for verb, n in zip(VERBS, plays, strict=True)}
            counts |= {("rides", side, name): n for name, n in zip(tables.vehicles[index], own.rides, strict=True)}
            for kind in ("eliminated", "escaped"):
                names = [*tables.cards[index], *tables.vehicles[index]]
                counts |= {(kind, side, name): n for name, n in zip(names, getattr(own, kind), strict=True)}
            counts |= {("advanced", side, entry): n for entry, n in enumerate(own.advanced)}
            for kind, seen in (("carried", rules.carried[index]), ("recovered", rules.recovered[index])):
                counts |= {(kind, side, name): n for name, n in zip(tables.tokens, seen.games, strict=True)}
        return +Counter(counts)
