"""A move, as text."""

from typing import Self

from workbench.engine.verb import UsedBy
from workbench.engine.verbs import VERBS
from workbench.model.values import clean_id, shown
from workbench.text.errors import MalformedMoveError
from workbench.text.messages import Message, all_of, msg, nearest, suggesting

UMPIRE = "umpire"
LONGEST = 1_000

_SIDE_FORMS = {verb.name: f"SIDE {verb.name} {verb.aim.value}".strip() for verb in VERBS if verb.users is UsedBy.SIDE}
_CARD_FORMS = {
    verb.name: f"SIDE CARD {verb.name} {verb.aim.value}".strip() for verb in VERBS if verb.users is not UsedBy.SIDE
}
UMPIRE_FORMS = {
    form.split()[1]: form
    for form in (
        "umpire place SIDE COUNTER TILE",
        "umpire seat SIDE SOLDIER VEHICLE SEAT",
        "umpire remove SIDE COUNTER eliminated|escaped|waiting",
        "umpire card SIDE CARD FROM-PILE TO-PILE",
        "umpire mark SIDE TILE none|scouted|controlled",
        "umpire damage SIDE VEHICLE N",
        "umpire suppress SIDE SOLDIER",
        "umpire rally SIDE SOLDIER",
        "umpire destroy SIDE STRUCTURE",
        "umpire rebuild STRUCTURE",
        "umpire points SIDE N",
        "umpire fire EVENT [SIDE] [COUNTER]",
        "umpire track TRACK N",
        "umpire lay TOKEN TILE",
        "umpire give TOKEN SIDE SOLDIER",
        "umpire recover TOKEN SIDE",
        "umpire winner SIDE|draw",
        "umpire concede SIDE|both",
    )
}
CONCEDE = "concede"
"""It ends a hopeless game. That is the players' own decision, so the game does not count as umpired."""
PLACE = "place"
SIDE_VERBS = frozenset(_SIDE_FORMS) - {PLACE}
"""No card may have one of these as its id. One may be called `place`, as format 1 allows: see `as_card_play`."""


def blanks_of(ruling: str) -> list[str]:
    """The words that follow the verb in one of `UMPIRE_FORMS`."""
    return [blank.strip("[]") for blank in UMPIRE_FORMS[ruling].split()[2:]]


def _fits(form: str, words: list[str]) -> bool:
    size = len(form.split())
    return size - form.count("[") <= len(words) <= (len(words) if form.endswith("...") else size)


class Move(str):
    """One decision, such as `lrdg scout move ridge`. It is its own text, so it compares, sorts and prints as that.

    `side` makes it (or is `"umpire"`), `verb` says what it does, `card` is the card played, bid, taken or assigned (or
    `None`), and `arguments` are the remaining words.
    """

    __slots__ = ("arguments", "card", "side", "verb")
    side: str
    verb: str
    card: str | None
    arguments: tuple[str, ...]

    def __new__(cls, text: str) -> Self:
        words = [clean_id(word) for word in text.split()] if isinstance(text, str) and len(text) <= LONGEST else []
        if len(words) < 2:
            message = msg('A move is written like "lrdg scout move ridge", but this is {value}.', value=shown(text))
            raise MalformedMoveError(message)
        verb_at = 1
        if words[0].lower() == UMPIRE:
            words[0], forms = UMPIRE, UMPIRE_FORMS
        else:
            forms = _SIDE_FORMS
            # A card may be called `End`; only the lower-case verbs are reserved.
            by_card = len(words) > 2 and words[1] not in SIDE_VERBS and words[2].lower() in _CARD_FORMS
            if words[1] == PLACE:
                by_card = by_card and len(words) != 4 and _fits(_CARD_FORMS[words[2].lower()], words)
            if by_card or (len(words) > 2 and words[1].lower() not in _SIDE_FORMS):
                verb_at, forms = 2, _CARD_FORMS
        verb = words[verb_at] = words[verb_at].lower()
        if verb not in forms:
            raise MalformedMoveError(_no_such_verb(words, verb, verb_at))
        if not _fits(forms[verb], words):
            raise MalformedMoveError(msg('This move is written "{form}".', form=forms[verb]))
        move = super().__new__(cls, " ".join(words))
        move.side, move.verb, move.card, move.arguments = words[0], verb, None, tuple(words[verb_at + 1 :])
        if verb_at == 2:
            move.card = words[1]
        elif forms is _SIDE_FORMS and len(move.arguments) == 1:
            move.card, move.arguments = words[2], ()
        return move

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (str(self),)


def as_card_play(move: Move) -> Move:
    """`lrdg place scout ridge` places the scout. Once a game is set up, it is Scout by a card whose id is `place`."""
    verb = move.arguments[0].lower() if move.verb == PLACE and move.side != UMPIRE else ""
    if verb not in _CARD_FORMS or not _fits(_CARD_FORMS[verb], move.split()):
        return move
    played = Move(move)
    played.card, played.verb, played.arguments = PLACE, verb, move.arguments[1:]
    return played


def _no_such_verb(words: list[str], verb: str, verb_at: int) -> Message:
    if words[0] == UMPIRE:
        return msg("The umpire's moves are {verbs}.", verbs=all_of(UMPIRE_FORMS))
    unknown = msg("There is no move called {verb}.", verb=shown(verb))
    return suggesting(unknown, nearest(verb, _CARD_FORMS if verb_at == 2 else _SIDE_FORMS))
