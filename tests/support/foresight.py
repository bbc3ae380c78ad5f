"""What happens in real games, to hold against what the checker foresees."""

import random

import workbench as wb
from tests.support.generated import generated
from tests.support.generated_rules import ruled, with_rules
from tests.support.harsh import harsh
from workbench.checks.goals import entry_findings
from workbench.engine import codes as c
from workbench.engine import rounds
from workbench.engine.legal import legal_moves
from workbench.engine.moves import verb_of
from workbench.engine.playing import play


def harshly_ruled(seed):
    return with_rules(harsh(seed), seed)


MAKERS = [generated, harsh, ruled, harshly_ruled]


def busy_game(state, seed, *, start=True):
    """Random play that seldom passes or hunkers down, with dice that always hit. Yields before each move, and after."""
    rng = random.Random(seed)
    state.chance.dice.listed = [10] * 20_000
    if start:
        rounds.start(state, seed)
    yield
    shy = (c.END, c.HUNKER, *((c.ATTACK, c.STRAFE, c.SUPPRESS) if seed % 2 else ()))
    while state.phase != c.OVER:
        moves = legal_moves(state)
        busy = [move for move in moves if verb_of(move) not in shy] if rng.random() < 0.95 else moves
        play(state, rng.choice(busy or moves[-1:]))
        yield


def happenings(tables, state):
    """What is so in a position, each as a word, a side and what it is about."""
    special, sides = state.special, tables.sides
    for side, name in zip(state.sides, sides, strict=True):
        for counter in side.counters:
            who = tables.piece(side.index, counter.piece)
            if counter.on_board():
                yield "reaches", name, who, tables.tiles[counter.tile.index]
            elif counter.status in (c.ELIMINATED, c.ESCAPED):
                yield "dead" if counter.status == c.ELIMINATED else "fled", name, who
        if state.winner == side.index and state.ending == c.BY_GOAL:
            yield from (("wins", name, index) for index, goal in enumerate(state.victory[side.index]) if goal.holds())
        if special.in_use:
            yield "points", name, side.points
            yield "casualties", name, side.inflicted
    yield from (("fired", sides[0], tables.events[dial.index]) for dial in special.fired if dial.value)
    yield from (("track", sides[0], tables.tracks[dial.index], dial.value) for dial in special.tracks)
    for token in (each for each in special.tokens if each.status != c.LYING):
        yield "carried" if token.carrier else "recovered", sides[token.side], tables.tokens[token.index]
    for event in special.events if state.round else ():
        yield "if", sides[event.side.index], tables.events[event.index], event.condition.holds()
    for modifier in special.modifiers if state.round else ():
        yield "while", sides[modifier.side.index], tables.modifiers[modifier.index], modifier.condition.holds()


def is_foreseen(prospects, word, side, name, value=None):
    force, scenario = prospects.forces[side], prospects.scenario
    match word:
        case "reaches":
            return prospects.ever(word, force.counters[name], value)
        case "dead" | "fled":
            return prospects.ever(word, force.counters[name])
        case "wins" if prospects.under_way:
            return prospects.allows(side, scenario.sides[side].victory[name])
        case "wins":
            return not list(entry_findings(prospects, side, name))
        case "points":
            return prospects.least_points(side) <= name <= prospects.most_points(side)
        case "casualties":
            return name <= prospects.most_casualties(side)
        case "fired":
            return prospects.ever(word, prospects.rules.incidents[name])
        case "track":
            return value <= prospects.highest(name)
        case "carried" | "recovered":
            return prospects.ever(word, force, prospects.rules.items[name])
    goal = (scenario.events if word == "if" else scenario.modifiers)[name].condition or wb.Goal()
    return prospects.allows(side, goal) if value else prospects.may_fail(side, goal)
