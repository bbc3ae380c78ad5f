"""What differs between the special rules of two revisions."""

from collections.abc import Iterator

from workbench.balance.amounts import amounts_of
from workbench.balance.rules import RuleId, condition_key, rule_name, rules_of
from workbench.balance.wording import decimal
from workbench.editing.fields import set_value
from workbench.model.clauses import condition_clause
from workbench.model.event import Event
from workbench.model.modifier import Modifier
from workbench.model.names import side_name, tile_name, token_name, track_name
from workbench.model.rule_sentences import event_sentence, modifier_sentence, token_sentence, track_sentence
from workbench.model.scenario import Scenario, event_sides
from workbench.text.messages import Message, msg


def rule_changes(old: Scenario, new: Scenario) -> Iterator[Message]:
    yield from _tracks(old, new)
    yield from _tokens(old, new)
    before, after = rules_of(old), rules_of(new)
    for rule in before | after:
        was, now = before.get(rule), after.get(rule)
        if now is None:
            yield msg('The rule "{name}" is gone.', name=rule_name(old, rule))
        elif was is None:
            yield msg('There is a new rule, "{name}". {rule}', name=rule_name(new, rule), rule=_sentence(new, rule))
        elif _bare(was) != _bare(now):
            yield from _edits(old, new, rule, _bare(was), _bare(now))
            if now.wording and now.wording == was.wording:
                yield msg('Your own wording of "{name}" has not followed: check it.', name=rule_name(new, rule))
    yield from _orders(old, new)
    if old.special_rules != new.special_rules:
        yield msg("The rules left in words are different. Bots do not play those.")


def _bare(rule: Event | Modifier) -> Event | Modifier:
    return rule.replace(name=None, text=None, wording=None)


def _sentence(scenario: Scenario, rule: RuleId) -> object:
    return (event_sentence if rule.kind == "events" else modifier_sentence)(scenario, rule.id)


def _edits(old: Scenario, new: Scenario, rule: RuleId, was: Event | Modifier, now: Event | Modifier) -> list[Message]:
    """Its numbers and its condition, one by one. If anything else has changed, the whole rule."""
    name, said = rule_name(new, rule), []
    earlier = {each.path: each.value for each in amounts_of(old, was)}
    for path, value, label, *_ in amounts_of(new, now):
        if earlier.get(path, value) != value:
            values = {"new": decimal(value, 0), "old": decimal(earlier[path], 0)}
            said.append(msg('In the rule "{name}", {what} is {new} instead of {old}.', name=name, what=label, **values))
            was = set_value(was, path, value)
    sides = event_sides(new, now) if isinstance(now, Event) else [now.side]
    side = sides[0] if len(sides) == 1 else None
    if was.condition and now.condition and was.condition != now.condition:
        before, after = condition_clause(old, side, was.condition), condition_clause(new, side, now.condition)
        said.append(msg('The rule "{name}" applies when {new} (before: {old}).', name=name, new=after, old=before))
        was = set_value(was, (condition_key(rule),), now.condition)
    if was == now:
        return said
    sentences = {"new": _sentence(new, rule), "old": _sentence(old, rule)}
    return [msg('The rule "{name}" has changed. Now: {new} Before: {old}', name=name, **sentences)]


def _tracks(old: Scenario, new: Scenario) -> Iterator[Message]:
    for track in {**old.tracks, **new.tracks}:
        was, now = old.tracks.get(track), new.tracks.get(track)
        name = track_name(new if now else old, track)
        if now is None:
            yield msg("The track {name} is gone.", name=name)
        elif was is None:
            yield msg("There is a new track. {rule}", rule=track_sentence(new, track))
        elif was.start != now.start:
            yield msg("The track {name} starts at {new} instead of {old}.", name=name, new=now.start, old=was.start)


def _tokens(old: Scenario, new: Scenario) -> Iterator[Message]:
    for token in {**old.tokens, **new.tokens}:
        was, now = old.tokens.get(token), new.tokens.get(token)
        name = token_name(new if now else old, token)
        if now is None:
            yield msg("The token {name} is gone.", name=name)
        elif was is None:
            yield msg("There is a new token. {rule}", rule=token_sentence(new, token))
        else:
            if was.tile != now.tile:
                tiles = {"new": tile_name(new, now.tile), "old": tile_name(old, was.tile)}
                yield msg("The token {name} lies on {new} instead of {old}.", name=name, **tiles)
            if was.side != now.side and now.side:
                yield msg("Only {side} may pick up {name}.", side=side_name(new, now.side), name=name)
            elif was.side != now.side:
                yield msg("Either side may pick up {name}.", name=name)


def _orders(old: Scenario, new: Scenario) -> Iterator[Message]:
    if [each for each in old.events if each in new.events] != [each for each in new.events if each in old.events]:
        yield msg("The events are tried in another order.")
    chosen = any(each.is_chosen for side in new.sides.values() for each in side.placements.values())
    if [*old.sides] == [*new.sides][::-1] != [*new.sides] and (chosen or new.events):
        first = side_name(new, next(iter(new.sides)))
        yield msg("{side} is now the first side, which places first and has the events with no side.", side=first)
