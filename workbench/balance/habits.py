"""A veteran's habits, in the game's words. Each phrase follows "by": "sending Saboteur to Dump"."""

from workbench.bots.compiled.habits import FOCUS, parts_of
from workbench.engine import codes as c
from workbench.engine.moves import FIRST_STRUCTURE
from workbench.engine.verbs import VERBS
from workbench.game.tables import Tables
from workbench.model.action import VERB_TITLES
from workbench.model.names import Name, event_name, piece_name, tile_name, token_name
from workbench.model.sentences import goal_phrase
from workbench.text.messages import Message, msg

WORDLESS = (c.END, c.DONE)
"""Leaving a card unplayed shows as shunning what it could have done."""


def way_to_win(tables: Tables, side: int, entry: int) -> object:
    """A victory entry. Any other number is the round limit."""
    name = tables.sides[side]
    entries = tables.scenario.sides[name].victory
    if 0 <= entry < len(entries):
        return goal_phrase(tables.scenario, name, entries[entry])
    return msg("win at the round limit")


def has_words(habit: int) -> bool:
    return parts_of(habit)[1] not in WORDLESS


def is_specific(habit: int) -> bool:
    return parts_of(habit)[3] != c.NONE


def overlap(first: int, second: int) -> bool:
    """Whether one is only a narrower case of the other."""
    (shunned, verb, actor, thing), other = parts_of(first), parts_of(second)
    return (shunned, verb) == other[:2] and all(
        ours == theirs or c.NONE in (ours, theirs) for ours, theirs in ((actor, other[2]), (thing, other[3]))
    )


def habit_phrase(tables: Tables, side: int, habit: int) -> Message:
    shunned, verb, actor, thing = parts_of(habit)

    def name(owner: int, piece: int) -> Name:
        return piece_name(tables.scenario, tables.sides[owner], tables.piece(owner, piece))

    if verb == FOCUS:
        return msg('playing for the goal "{goal}"', goal=way_to_win(tables, side, thing))
    if verb in (c.USE, c.PICKUP):
        return _special(tables, shunned, verb, name(side, actor), thing)
    if actor == c.NONE:
        return _about(shunned, verb, name(side if verb in (c.BOLSTER, c.INSPIRE) else 1 - side, thing), thing)
    who = name(side, actor)
    if verb in (c.MOVE, c.CONTROL, c.PLACE, c.ENTER) and thing != c.NONE:
        return _at(shunned, verb, who, tile_name(tables.scenario, tables.tiles[thing]))
    if verb == c.BOARD:
        words = {"who": who, "vehicle": name(side, thing)}
        if shunned:
            return msg("keeping {who} out of {vehicle}", **words)
        return msg("putting {who} aboard {vehicle}", **words)
    return _of(shunned, verb, who)


def _special(tables: Tables, shunned: bool, verb: int, who: Name, thing: int) -> Message:
    if verb == c.USE:
        words = {"who": who, "rule": event_name(tables.scenario, tables.events[thing])}
        does, shuns = msg('playing {who} for "{rule}"', **words), msg('not spending {who} on "{rule}"', **words)
    else:
        words = {"who": who, "token": token_name(tables.scenario, tables.tokens[thing])}
        does, shuns = msg("picking up {token} with {who}", **words), msg("not having {who} pick up {token}", **words)
    return shuns if shunned else does


def _about(shunned: bool, verb: int, whom: Name, piece: int) -> Message:
    if verb == c.BOLSTER:
        does, shuns = msg("bolstering {who}", who=whom), msg("leaving {who} in the supply", who=whom)
    elif verb == c.INSPIRE:
        does, shuns = msg("inspiring {who}", who=whom), msg("inspiring others than {who}", who=whom)
    elif verb == c.SUPPRESS:
        does, shuns = msg("suppressing {who}", who=whom), msg("not stopping to suppress {who}", who=whom)
    elif piece >= FIRST_STRUCTURE:
        does, shuns = msg("demolishing {what}", what=whom), msg("leaving {what} for later", what=whom)
    else:
        does, shuns = msg("firing at {who}", who=whom), msg("wasting no shots on {who}", who=whom)
    return shuns if shunned else does


def _at(shunned: bool, verb: int, who: Name, tile: Name) -> Message:
    words = {"who": who, "tile": tile}
    if verb == c.MOVE:
        return msg("keeping {who} away from {tile}", **words) if shunned else msg("sending {who} to {tile}", **words)
    if verb == c.PLACE:
        does, shuns = (
            msg("setting {who} up on {tile}", **words),
            msg("setting {who} up elsewhere than on {tile}", **words),
        )
        return shuns if shunned else does
    if verb == c.ENTER:
        does, shuns = msg("bringing {who} on at {tile}", **words), msg("not bringing {who} on at {tile}", **words)
        return shuns if shunned else does
    if shunned:
        return msg("not stopping for {who} to control {tile}", **words)
    return msg("controlling {tile} with {who}", **words)


def _of(shunned: bool, verb: int, who: Name) -> Message:
    phrases = {
        c.MOVE: (msg("keeping {who} on the move", who=who), msg("keeping {who} back", who=who)),
        c.ATTACK: (msg("firing with {who}", who=who), msg("having {who} do other things than fire", who=who)),
        c.HUNKER: (msg("thinning {who} out of the deck", who=who), msg("keeping {who} in the deck", who=who)),
        c.BID: (msg("bidding {who}", who=who), msg("saving {who} from the bid", who=who)),
        c.FLEE: (msg("fleeing early with {who}", who=who), msg("putting off the flight of {who}", who=who)),
        c.DISMOUNT: (msg("sending {who} on foot", who=who), msg("keeping {who} aboard", who=who)),
        c.ENTER: (msg("bringing {who} on early", who=who), msg("keeping {who} off the board", who=who)),
        c.RALLY: (msg("rallying {who}", who=who), msg("leaving {who} suppressed", who=who)),
        c.ASSIGN: (msg("letting {who} take the hits", who=who), msg("sparing {who} the hits", who=who)),
    }
    if verb in phrases:
        return phrases[verb][shunned]
    words = {"action": VERB_TITLES[VERBS[verb].name], "who": who}
    return msg("using {action} less with {who}", **words) if shunned else msg("using {action} with {who}", **words)
