"""What a designer may guess when typing a file, and the form that says it here."""

import unicodedata
from collections.abc import Collection
from typing import NamedTuple

from workbench.text.messages import Message, msg


class Form(NamedTuple):
    advice: Message
    example: str
    """YAML, as it stands at the top level of a scenario."""

    def after(self, message: Message) -> Message:
        return msg("{message} {advice} For example: {example}", message=message, **self._asdict())


MINES = Form(
    msg("A minefield is an event that attacks whoever stops on its tiles."),
    "events: {mines: {when: {enters: [TILE]}, repeat: true, do: [{attack: {dice: 1, target: it}}]}}",
)
TOKENS = Form(
    msg('Things to carry are tokens, which the goals "carry" and "recover" ask for.'), "tokens: {papers: TILE}"
)
CLOSED = Form(msg("A modifier closes tiles."), "modifiers: {cliffs: {closed: [TILE]}}")
HALT = Form(msg("A modifier makes counters stop on some tiles."), "modifiers: {wire: {halt: [TILE]}}")
WEATHER = Form(
    msg("Weather, darkness and the like are modifiers."), "modifiers: {storm: {while: {round: 4}, max_range: 1}}"
)
VALUES = Form(msg('A modifier changes actions under "actions".'), "modifiers: {mud: {actions: {move: -1}}}")
PERIOD = Form(
    msg('A modifier lasts for as long as its "while" holds.'),
    "modifiers: {storm: {while: {round: 4, not: {round: 8}}, max_range: 1}}",
)
TRACKS = Form(msg("A number that changes in play is a track, which events add to."), "tracks: {alarm: 0}")
AMOUNTS = Form(
    msg("Give each its number."), "events: {shot: {if: {round: 2}, do: [{track: {alarm: 1}}, {gain: {CARD: 2}}]}}"
)
JOURNEY = Form(
    msg('A move brings an event up through "enters".'), "events: {seen: {when: {enters: [TILE]}, do: [{fog: 1}]}}"
)
ARRIVAL = Form(
    msg('A counter can arrive in a round ("enters: 3"), or wait with "enters: on-event" for an event to bring it on.'),
    "events: {relief: {side: SIDE, if: {enemy: {demolish: 1}}, do: [{arrive: [COUNTER]}]}}",
)
CHOICE = Form(
    msg("Give a counter a list of tiles, and its side chooses one."),
    "sides: {SIDE: {units: {SOLDIER: {tile: [TILE, TILE], enters: on-play}}}}",
)
BLAST = Form(
    msg("An event can follow a demolition."),
    "events: {blast: {if: {demolish: [STRUCTURE]}, do: [{attack: {dice: 2, target: {tiles: [TILE]}}}]}}",
)
EVENT = Form(
    msg('Each event has an id. "when" is a moment or a move, "if" a goal, and "do" a list of effects.'),
    "events: {tribute: {when: round-end, if: {control: [TILE]}, repeat: true, do: [{points: 1}]}}",
)
MOMENT = Form(
    msg('A round or a goal goes under "if". With no "when", the event fires as soon as that holds.'),
    "events: {dawn: {if: {round: 5}, do: [{rally: all}]}}",
)
ATTACK = Form(
    msg("An event does harm by attacking."),
    "events: {shells: {when: round-start, do: [{attack: {dice: 2, target: {tiles: [TILE]}}}]}}",
)
ONCE = Form(
    msg('An event fires once, unless it has "repeat".'),
    "events: {tribute: {when: round-end, repeat: true, do: [{points: 1}]}}",
)
VICTORY = Form(msg("To win by an event, name it in a victory entry."), "sides: {SIDE: {victory: [{fired: [EVENT]}]}}")
GOAL = Form(
    msg('A goal is a section, all of whose keys must hold. "any" lists alternatives.'),
    "events: {awake: {if: {round: 3, any: [{track: {alarm: 2}}, {fired: [EVENT]}]}}}",
)


def _by_word(*rows: tuple[str, Form]) -> dict[str, Form]:
    return {each: form for words, form in rows for each in words.split()}


_ANYWHERE = _by_word(
    ("mine mined minefield champ_de_mine trap piege hazard", MINES),
    ("item object objet jeton document loot cargo carrie token", TOKENS),
    ("impassable blocked block closed wall obstacle cliff infranchissable passable", CLOSED),
    ("halt stop wire barbed_wire barbele difficult slow", HALT),
    ("weather meteo storm sandstorm tempete night nuit visibility", WEATHER),
    ("alarm alarme alert timer clock variable compteur", TRACKS),
    ("reinforcement renfort prisoner prisonnier captive", ARRIVAL),
    ("hidden ambush embuscade deploy deployment setup set_up", CHOICE),
    ("explode explosion explosive on_destroy on_destroyed on_demolish", BLAST),
    ("trigger twist script evenement on_enter", EVENT),
)
_WITHIN = {
    "Scenario": _by_word(("relief", ARRIVAL), ("piste", TRACKS)),
    "Event": _by_word(
        ("round turn manche", MOMENT),
        ("once time", ONCE),
        ("arrive gain fog point track scout suppress rally attack enter action card tile", EVENT),
    ),
    "Trigger": _by_word(
        ("round turn demolish demolished destroyed eliminate occupy control track fired point casualtie", MOMENT)
    ),
    "Effect": _by_word(("damage hit kill eliminate casualty casualtie", ATTACK), ("win lose victory end", VICTORY)),
    "Modifier": _by_word(
        ("move movement scout stalk maneuver drive navigate attack suppress strafe antitank demolish dice", VALUES),
        ("round until from duration", PERIOD),
    ),
    "Goal": _by_word(("and all et", GOAL)),
}
_BY_PLACE = {
    ("units", "enters"): ARRIVAL,
    ("vehicles", "enters"): ARRIVAL,
    ("events",): EVENT,
    ("events", "when"): MOMENT,
    ("events", "do"): EVENT,
    ("events", "if"): GOAL,
    ("do", "attack"): ATTACK,
    ("do", "track"): AMOUNTS,
    ("do", "gain"): AMOUNTS,
    ("when", "action"): JOURNEY,
    ("track",): GOAL,
    ("modifiers",): WEATHER,
    ("modifiers", "actions"): VALUES,
    ("modifiers", "while"): PERIOD,
    ("tracks",): TRACKS,
    ("tokens",): TOKENS,
}
_OTHER_WORDS = {
    "when": "on trigger quand",
    "do": "then effect result faire effet",
    "if": "condition require si while",
    "while": "if when condition tant_que",
    "roll": "chance die dice jet",
    "text": "description message texte",
    "enters": "arrive arrival enter",
    "arrive": "spawn reinforce reinforcement place enter",
    "gain": "card add_card",
    "points": "score vp",
    "max_range": "range portee",
    "defence": "cover",
    "forbid": "cannot disable ban",
    "protected": "invulnerable immune",
    "control": "hold capture",
    "demolish": "destroy",
    "eliminate": "kill",
    "round": "turn",
    "any": "or either",
    "special_rules": "rule regle regles_speciale",
    "maneuver": "guide guider",
    "flee": "escape exit",
    "round-start": "start start-of-round",
    "round-end": "end end-of-round",
}
"""By our word for it."""


def _stem(typed: str) -> str:
    """Without accents, nor a plural's "s"."""
    return unicodedata.normalize("NFD", typed).encode("ascii", "ignore").decode().removesuffix("s")


def synonym(typed: str, known: Collection[str]) -> str | None:
    """The one of the `known` words that says the same."""
    return next(
        (ours for ours, others in _OTHER_WORDS.items() if ours in known and _stem(typed) in others.split()), None
    )


def form_for_key(model: str, key: str) -> Form | None:
    """For a key that a model does not have."""
    return _WITHIN.get(model, {}).get(_stem(key)) or _ANYWHERE.get(_stem(key))


def form_for_place(fields: tuple[str, ...]) -> Form | None:
    """For a value of the wrong shape. `fields` lead to it, without the ids between them."""
    if fields[:1] == ("special_rules",):
        return EVENT
    return _BY_PLACE.get(fields[-2:]) or _BY_PLACE.get(fields[-1:])
