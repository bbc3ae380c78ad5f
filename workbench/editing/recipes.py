"""The recipes: for each twist, a short form with an answer ready for every question."""

from collections.abc import Callable
from functools import partial

from workbench.editing import twists
from workbench.editing.questions import (
    Answers,
    Question,
    Recipe,
    beside,
    counters,
    home_of,
    nearest_tile,
    number,
    side,
    tiles,
)
from workbench.engine.combat import FACES
from workbench.model import limits
from workbench.model.scenario import Scenario, may_demolish
from workbench.text.messages import msg


def _soldiers(scenario: Scenario, side: str) -> list[str]:
    return [*scenario.sides[side].soldiers]


def _placed(scenario: Scenario, side: str) -> list[str]:
    return [*scenario.sides[side].placements]


def _any_soldier(scenario: Scenario, side: str) -> list[str]:
    """Those on the map come first."""
    return [*_soldiers(scenario, side), *(name for name, card in scenario.army(side).cards.items() if card.is_soldier)]


def _any_vehicle(scenario: Scenario, side: str) -> list[str]:
    return [*scenario.sides[side].vehicles, *scenario.army(side).vehicles]


def _good_at(*actions: str) -> Callable[[Scenario, str, str], object]:
    def merit(scenario: Scenario, side: str, soldier: str) -> list[int]:
        card = scenario.army(side).cards.get(soldier)
        values = {action.name: action.value or 1 for action in (card.actions if card else ())}
        return [values.get(name, 0) for name in actions]

    return merit


def _free(scenario: Scenario, side: str, counter: str) -> bool:
    """Whether no other twist has a use for it."""
    placed = scenario.sides[side].placements.get(counter)
    return placed is None or placed.enters is None


def _spared(scenario: Scenario, side: str, soldier: str) -> object:
    """A side cannot do without its scout."""
    return _free(scenario, side, soldier), _good_at("scout")(scenario, side, soldier) == [0]


def _heavy(scenario: Scenario, side: str, counter: str) -> object:
    return _free(scenario, side, counter), counter in scenario.sides[side].vehicles


def _middle(scenario: Scenario, _: Answers) -> str:
    return nearest_tile(scenario, [home_of(scenario, each) for each in scenario.sides])


def _parking(scenario: Scenario, answers: Answers) -> str:
    kind = scenario.army(answers["side"]).vehicles.get(answers["vehicle"])
    open_ground = [name for name in scenario.tiles if kind and scenario.ground(name).admits(tracked=kind.tracked)]
    return nearest_tile(scenario, [_middle(scenario, answers)], open_ground)


def _our_home(scenario: Scenario, answers: Answers) -> str:
    return home_of(scenario, answers["side"])


def _their_home(scenario: Scenario, answers: Answers) -> str:
    return home_of(scenario, scenario.enemy(answers["side"]))


def _their_ground(scenario: Scenario, answers: Answers) -> tuple[str, ...]:
    return beside(scenario, [_their_home(scenario, answers)])


def _exit(scenario: Scenario, answers: Answers) -> str:
    ours = (way.tile for way in scenario.exits if way.side == answers["side"] and way.tile in scenario.tiles)
    return next(ours, "") or _our_home(scenario, answers)


def _richest(scenario: Scenario, answers: Answers) -> str:
    standing = [each for each in scenario.structures.values() if each.tile in scenario.tiles]
    return max(standing, key=lambda each: each.points).tile if standing else _middle(scenario, answers)


def _prize(scenario: Scenario, answers: Answers) -> str:
    return next((tile for tile in scenario.objectives if tile in scenario.tiles), "") or _middle(scenario, answers)


def _around(key: str, scenario: Scenario, answers: Answers) -> tuple[str, ...]:
    """A counter's tile and two beside it."""
    ours = scenario.sides.get(answers["side"])
    placed = ours and (ours.soldiers | ours.vehicles).get(answers[key])
    return (placed.home, *beside(scenario, [placed.home])[:2]) if placed and placed.home in scenario.tiles else ()


def _cause(scenario: Scenario, answers: Answers) -> str:
    enemy = scenario.enemy(answers["side"]) or ""
    return "demolish" if any(may_demolish(scenario, enemy, each) for each in scenario.structures) else "round"


_CAUSES = {
    "demolish": msg("the enemy has demolished so many structures"),
    "casualties": msg("the enemy has inflicted so many casualties"),
    "points": msg("the enemy has so many points"),
    "round": msg("this round begins"),
}
_WAY = tiles("way", msg("The way out"), _exit)
_DICE = msg("Dice of the blast")
_CARDS = number("cards", msg("Cards gained for each soldier"), 3, 1, limits.COUNT)
_ONLY = Question("only", msg("This replaces the other ways to win"), "flag", lambda *_: False)
_POINTS = msg("Points to win")

RECIPES = {
    "minefield": Recipe(
        msg("Minefield"),
        msg("Mines stop whoever enters, and attack him, until they are cleared."),
        [
            side(msg("Dangerous to"), raiding=True),
            tiles("tiles", msg("Mined tiles"), lambda *given: tuple(filter(None, [_middle(*given)])), many=True),
            number("dice", _DICE, 1, 1, limits.ACTION_VALUE),
            counters(
                "clearers", msg("Cleared by"), _soldiers, _good_at("repair", "demolish"), many=True, optional=True
            ),
            tiles(
                "edge",
                msg("From the mines, or from"),
                lambda scenario, answers: beside(scenario, answers["tiles"]),
                many=True,
                optional=True,
            ),
            number("roll", msg("On a roll of at least"), 4, 1, FACES),
        ],
        twists.minefield,
    ),
    "sandstorm": Recipe(
        msg("Sandstorm"),
        msg("For some rounds, shots are short, vehicles slow and aircraft grounded."),
        [
            number("first", msg("From round"), 4, 1, limits.ROUNDS // 2),
            number("rounds", msg("Rounds that it lasts"), 4, 1, limits.ROUNDS // 2),
            number("reach", msg("Longest range"), 1, 0, limits.COUNT),
        ],
        twists.sandstorm,
    ),
    "alarm": Recipe(
        msg("Alarm"),
        msg("The garrison sleeps until the raiders fire, or are seen too often."),
        [
            side(msg("The raiders"), raiding=True),
            tiles("tiles", msg("Watched tiles"), _their_ground, many=True, optional=True),
            number("roll", msg("Seen on a roll of at least"), 6, 1, FACES),
            number("level", msg("Sightings that wake it"), 2, 1, limits.COUNT),
        ],
        twists.alarm,
    ),
    "relief": Recipe(
        msg("Relief column"),
        msg("Some counters arrive only when called, and their cards stay out of the deck until then."),
        [
            side(msg("Side"), raiding=False),
            counters("counters", msg("The column"), _placed, _heavy, many=True),
            Question("cause", msg("Called when"), "menu", _cause, lambda *_: _CAUSES),
            number(
                "count", msg("Number"), lambda _, answers: 1 if answers["cause"] == "demolish" else 3, 1, limits.COUNT
            ),
            _CARDS,
        ],
        twists.relief,
    ),
    "prisoner": Recipe(
        msg("Prisoner"),
        msg("A soldier is held until a comrade reaches him. Get him out to win."),
        [
            side(msg("Side"), raiding=True),
            counters("soldier", msg("The prisoner"), _any_soldier, _spared),
            tiles("tile", msg("Held on"), _their_home),
            _WAY,
            _CARDS,
            _ONLY,
        ],
        twists.prisoner,
    ),
    "documents": Recipe(
        msg("Documents"),
        msg("Pick up the papers, and flee with them to win."),
        [
            side(msg("Side"), raiding=True),
            tiles("tile", msg("They lie on"), _their_home),
            _WAY,
            number("burden", msg("Defence that their carrier loses"), 1, 0, limits.COUNT),
            _ONLY,
        ],
        twists.documents,
    ),
    "stolen-truck": Recipe(
        msg("Stolen truck"),
        msg("An empty vehicle is yours once you reach it. Drive it out to win."),
        [
            side(msg("Side"), raiding=True),
            counters("vehicle", msg("The vehicle"), _any_vehicle, _free),
            tiles("tile", msg("Parked on"), _parking),
            _WAY,
            _ONLY,
        ],
        twists.stolen_truck,
    ),
    "explosion": Recipe(
        msg("Exploding fuel"),
        msg("A structure blows up when it is demolished. A bare tile gets a fuel dump."),
        [
            tiles("tile", msg("The structure on"), _richest),
            number("dice", _DICE, 2, 1, limits.ACTION_VALUE),
            tiles(
                "shaken",
                msg("Suppresses soldiers on"),
                lambda scenario, answers: beside(scenario, [answers["tile"]]),
                many=True,
                optional=True,
            ),
        ],
        twists.explosion,
    ),
    "hold-the-well": Recipe(
        msg("Hold the ground"),
        msg("A tile scores for its holder at the end of each round, in place of its objective marker."),
        [tiles("tile", msg("Tile"), _prize), number("points", _POINTS, 6, 1, limits.COUNT), _ONLY],
        twists.holding,
    ),
    "points-for-escapes": Recipe(
        msg("Points for escapes"),
        msg("Each flight by an exit scores."),
        [
            side(msg("Side"), raiding=True),
            _WAY,
            number("each", msg("Points for each"), 1, 1, limits.COUNT),
            number("points", _POINTS, 4, 1, limits.COUNT),
            _ONLY,
        ],
        twists.escapes,
    ),
    "ambush": Recipe(
        msg("Ambush"),
        msg("A soldier appears where his side chooses when his card is played. Another may choose his set-up."),
        [
            side(msg("Side"), raiding=False),
            counters("soldier", msg("In hiding"), _soldiers, _good_at("attack")),
            tiles("tiles", msg("Appears on one of"), partial(_around, "soldier"), many=True),
            counters("other", msg("Placed at set-up"), _placed, None, optional=True),
            tiles("starts", msg("On one of"), partial(_around, "other"), many=True, optional=True),
        ],
        twists.ambush,
    ),
    "scorched-earth": Recipe(
        msg("Scorched earth"),
        msg("The defenders win by wrecking their own pump, or by taking the enemy's base."),
        [
            side(msg("Side"), raiding=False),
            tiles("tile", msg("The pump stands on"), _middle),
            tiles("base", msg("The enemy's base"), _their_home, optional=True),
            tiles("closed", msg("Impassable ground"), lambda *_: (), many=True, optional=True),
            counters("wreckers", msg("Given Demolish 2"), _soldiers, _good_at("control"), many=True, optional=True),
            number("defence", msg("The pump's defence"), 6, 0, limits.COUNT),
            _ONLY,
        ],
        twists.scorched_earth,
    ),
}
