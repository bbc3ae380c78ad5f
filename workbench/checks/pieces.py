"""Findings about a side's cards, soldiers and vehicles."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from workbench.checks import fixes
from workbench.checks.causes import Cause, why_homeless, why_idle, why_not_there, why_stranded, why_unhit, why_unplayed
from workbench.checks.finding import Finding, Fix
from workbench.checks.forces import Force, Machine, Soldier
from workbench.checks.goals import explained
from workbench.checks.laws import protecting
from workbench.checks.prospects import Prospects
from workbench.checks.rules import DRIVING, WITHOUT_COUNTER
from workbench.editing.arrivals import placement_path
from workbench.editing.decks import copies_left, copies_used, set_cards, usual_deck
from workbench.editing.fields import set_value, value_at
from workbench.editing.pieces import place_soldier, place_vehicle
from workbench.engine.verbs import ACTIONS
from workbench.model.action import ACTION_NAMES
from workbench.model.names import piece_name, seat_name, tile_name
from workbench.model.roster import FOG
from workbench.model.scenario import Scenario
from workbench.model.unit import ON_EVENT
from workbench.text.errors import KeyPath
from workbench.text.messages import all_of, msg, plural

LATE_ROUND = 3
"""Cards that wait for less cost too little to mention."""


def _card_path(force: Force, card: str) -> KeyPath:
    return ("sides", force.name, "deck" if force.side.deck.get(card) else "supply", card)


def _counter_path(force: Force, counter: str) -> KeyPath:
    for name, vehicle in force.side.vehicles.items():
        for seat, who in vehicle.crew.items():
            if who == counter:
                return ("sides", force.name, "vehicles", name, "crew", seat)
    return ("sides", force.name, "vehicles" if counter in force.side.vehicles else "units", counter)


def _homeless(scenario: Scenario, force: Force, card: str) -> Finding:
    who = piece_name(scenario, force.name, card)
    home = next((tile for each in force.counters.values() if (tile := each.placement.home) in scenario.tiles), None)
    fix = fixes.trimming(force.name, card, copies_used(scenario, force.name, card))
    if home:
        label = msg("Place {who} on {tile}", who=who, tile=tile_name(scenario, home))
        fix = Fix(label, partial(place_soldier, side=force.name, soldier=card, tile=home))
    cause = why_homeless(scenario, force, card)._replace(fix=fix)
    return explained("card-without-counter", None, cause, _card_path(force, card))


def cards(prospects: Prospects, force: Force) -> Iterator[Finding]:
    scenario, side, placed = prospects.scenario, force.name, force.side.soldiers
    if not prospects.ever("plays", force):
        fill = Fix(msg("Fill out the deck"), partial(usual_deck, side=side))
        message = msg(
            "{side} can never play a card: that takes two in the deck, as one goes to the bid.", side=force.title
        )
        fix = fill if placed and not any(force.side.supply.values()) else None
        yield Finding("cannot-play", message, msg("Add cards to the deck."), ("sides", side, "deck"), fix=fix)
    for card in {**force.side.deck, **force.side.supply}:
        used, left = copies_used(scenario, side, card), copies_left(scenario, side, card)
        if used and card in force.army.cards and force.army.cards[card].is_soldier and card not in placed:
            yield _homeless(scenario, force, card)
        if left is not None and left < 0:
            message = plural(
                "{side} uses {n} card of {card}, but the box holds {copies}.",
                "{side} uses {n} cards of {card}, but the box holds {copies}.",
                used,
                side=force.title,
                card=piece_name(scenario, side, card),
                copies=used + left,
            )
            mend = msg("Take some out, or nobody will be able to set this up on a table.")
            fix = fixes.trimming(side, card, -left)
            yield Finding("too-many-copies", message, mend, _card_path(force, card), fix=fix)


def supply(prospects: Prospects, force: Force) -> Iterator[Finding]:
    scenario, side = prospects.scenario, force.name
    known = [card for card, copies in force.side.supply.items() if copies and card != FOG and card in force.army.cards]
    stuck = [card for card in known if not prospects.bolsters(force, card)]
    for card in stuck:
        if not prospects.comes_to_hand(force, card):
            tiles = force.soldiers[card].placement.tiles if card in force.soldiers else ()
            cause = why_unplayed(prospects, force, card, tiles)
            yield explained("card-never-enters", None, cause, ("sides", side, "supply", card))
    if spare := [card for card in stuck if prospects.comes_to_hand(force, card)]:
        message = msg(
            "No Bolster can bring in the spare cards of {who} from the supply of {side}.",
            who=fixes.piece_list(scenario, side, spare),
            side=force.title,
        )
        mend = msg("Add a card that can Bolster them, or take them out of the supply.")
        yield Finding("card-never-enters", message, mend, ("sides", side, "supply", spare[0]))


def counters(prospects: Prospects, force: Force) -> Iterator[Finding]:
    scenario = prospects.scenario
    for name, counter in force.counters.items():
        late = counter.first_round > prospects.last_round
        awaited = counter.placement.enters == ON_EVENT and not prospects.ever("arrives", counter)
        if (late or awaited) and (name in force.vehicles or name in force.side.units):
            cause = why_idle(prospects, counter)
            assert cause
            yield explained("never-arrives", None, cause, (*_counter_path(force, name), "enters"))
        has_cards = copies_used(scenario, force.name, name) or name in prospects.rules.gains[force]
        if isinstance(counter, Soldier) and counter.card.is_soldier and not has_cards:
            cause = why_unplayed(prospects, force, name, counter.placement.tiles)
            yield explained("counter-without-cards", None, cause, _counter_path(force, name))


def _bringing(side: str, counter: str, cards: dict[str, int]) -> Fix:
    def bring(scenario: Scenario) -> Scenario:
        path = (*placement_path(scenario, side, counter), "cards")
        for card in cards:
            scenario = set_cards(scenario, side, "deck", card, 0)
        return set_value(scenario, path, {**Counter(value_at(scenario, path)) + Counter(cards)})

    return Fix(plural("Let the card arrive with it", "Let the {n} cards arrive with it", sum(cards.values())), bring)


def late_cards(prospects: Prospects, force: Force) -> Iterator[Finding]:
    """S1: a waiting soldier's cards fill hands, and do nothing."""
    deck = force.side.deck
    for name, counter in force.counters.items():
        late = counter.placement.enters == ON_EVENT or counter.first_round >= LATE_ROUND
        if not late or counter.host is not counter or not prospects.ever("at", counter):
            continue
        men = counter.crew.values() if isinstance(counter, Machine) else [counter]
        if idle := {man.id: deck[man.id] for man in men if deck.get(man.id)}:
            count, total = sum(idle.values()), sum(deck.values())
            message = plural(
                "Until {who} arrives, {n} card of the {total} in the deck can do nothing, which weakens {side}.",
                "Until {who} arrives, {n} cards of the {total} in the deck can do nothing, which weakens {side}.",
                count,
                who=counter.name,
                total=total,
                side=force.title,
            )
            mend = msg("Unless that is a price you mean it to pay, let the counter bring its cards when it arrives.")
            fix = _bringing(force.name, name, idle) if total - count > 1 else None
            yield Finding("cards-clog-deck", message, mend, _card_path(force, next(iter(idle))), fix=fix)


def _on_closed_ground(prospects: Prospects, vehicle: Machine, tile: str) -> Finding:
    scenario, geography, choices = prospects.scenario, prospects.geography, vehicle.placement.tiles
    path = ("sides", vehicle.force.name, "vehicles", vehicle.id, "tile")
    who, fix = vehicle.name, None
    if choices[1:]:
        label = msg("Take {tile} off the list", tile=tile_name(scenario, tile))
        fix = fixes.setting(label, path, [each for each in choices if each != tile])
    elif to := next((each for each in geography.ranges(tile) if each in geography.open_to[vehicle.kind.tracked]), None):
        label = msg("Place {who} on {tile}", who=who, tile=tile_name(scenario, to))
        fix = Fix(label, partial(place_vehicle, side=vehicle.force.name, vehicle=vehicle.id, tile=to))
    message = msg("{who} starts on {tile}, which is closed to it.", who=who, tile=tile_name(scenario, tile))
    mend = msg("Move the vehicle, or open the tile to it.")
    return Finding("vehicle-on-closed-tile", message, mend, path, (tile,), fix)


def _stays_put(prospects: Prospects, vehicle: Machine) -> bool:
    tiles = prospects.tiles("at", vehicle)
    return len(tiles) == 1 or (len(tiles) == len(vehicle.placement.tiles) and not prospects.ever("steps", vehicle))


def _why_parked(prospects: Prospects, vehicle: Machine) -> Cause:
    tile = vehicle.placement.home
    if cause := why_stranded(prospects, vehicle):
        return cause
    for beside in prospects.geography.beside[tile]:
        if beside in prospects.geography.open_to[vehicle.kind.tracked]:
            return why_not_there(prospects, vehicle, beside)
    return Cause(msg("No tile beside it is open to it."), msg("Move the vehicle, or open a lane for it."), (tile,))


def vehicles(prospects: Prospects, force: Force) -> Iterator[Finding]:
    enemy = force.enemy
    for name, vehicle in force.vehicles.items():
        tile, path = vehicle.placement.home, ("sides", force.name, "vehicles", name)
        if not prospects.geography.tiles.issuperset(starts := vehicle.placement.tiles):
            continue
        ground = prospects.geography.open_to[vehicle.kind.tracked]
        yield from (_on_closed_ground(prospects, vehicle, start) for start in starts if start not in ground)
        # One that a modifier protects is meant to be safe.
        if enemy and prospects.ever("at", vehicle) and not prospects.ever("hit", vehicle) and not protecting(vehicle):
            lead = msg("Nothing can ever damage {who}.", who=vehicle.name)
            yield explained("invulnerable-vehicle", lead, why_unhit(prospects, enemy, vehicle), path)
        # One whose seats give no way to drive is an emplacement, and meant to stay.
        drives = any(action.name in DRIVING for seat in vehicle.kind.seats.values() for action in seat.actions)
        if drives and prospects.ever("at", vehicle) and _stays_put(prospects, vehicle):
            lead = msg("{who} can never leave its tile.", who=vehicle.name)
            yield explained("stranded-vehicle", lead, _why_parked(prospects, vehicle), path, tile)


def roster_actions(prospects: Prospects, force: Force) -> Iterator[Finding]:
    """Actions that the rules never let a card or a seat of this scenario use."""
    scenario, army = prospects.scenario, ("roster", "sides", force.name)
    mend = msg("Take it off in the roster.")
    for name, card in force.army.cards.items():
        if card.is_soldier or not copies_used(scenario, force.name, name):
            continue
        if idle := [ACTION_NAMES[action.name] for action in card.actions if action.name not in WITHOUT_COUNTER]:
            who = piece_name(scenario, force.name, name)
            message = msg("{card} has no counter, and so can never use {actions}.", card=who, actions=all_of(idle))
            hint = msg("Give the card a defence to make it a soldier, or take the action off.")
            yield Finding("unusable-action", message, hint, (*army, "cards", name, "actions"))
    for name, vehicle in force.vehicles.items():
        for key, seat in vehicle.kind.seats.items():
            if idle := [ACTION_NAMES[action.name] for action in seat.actions if not ACTIONS[action.name].from_seat]:
                message = msg(
                    'A seat never gives {actions}, but "{seat}" of {vehicle} lists it.',
                    actions=all_of(idle),
                    seat=seat_name(scenario, force.name, name, key),
                    vehicle=piece_name(scenario, force.name, name),
                )
                yield Finding("unusable-action", message, mend, (*army, "vehicles", name, "seats", key, "actions"))


def thresholds(scenario: Scenario) -> Iterator[Finding]:
    """V1, for the whole roster: its values are typed in before any vehicle is placed."""
    for side, army in scenario.roster.sides.items():
        for name, vehicle in army.vehicles.items():
            if vehicle.critical and vehicle.critical > vehicle.integrity:
                path = ("roster", "sides", side, "vehicles", name, "critical")
                message = msg(
                    "{who} is destroyed at {integrity} damage, before its critical threshold of {critical}.",
                    who=piece_name(scenario, side, name),
                    integrity=vehicle.integrity,
                    critical=vehicle.critical,
                )
                mend = msg("In the roster, lower the threshold or raise the integrity.")
                label = msg("Lower the threshold to {value}", value=vehicle.integrity)
                yield Finding(
                    "critical-too-high", message, mend, path, (), fixes.setting(label, path, vehicle.integrity)
                )
