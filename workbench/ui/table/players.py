"""Who plays a side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from workbench.bots.protocol import BUILT_IN, AnyBot, bot_name, checked_bot
from workbench.model.record import BOT, PERSON, THEN
from workbench.model.values import shown
from workbench.text.errors import WorkbenchError
from workbench.text.messages import all_of, msg, nearest, one_of, suggesting

Players = Sequence[AnyBot] | Mapping[str, AnyBot]
USUAL_BOT = "tactician"
HINTING_BOT = "veteran"
BARE_NAMES = ("random", "tactician", "search")
"""In a record, these mean bots even without the prefix."""


@dataclass(frozen=True)
class Participant:
    bot: AnyBot | None = None
    name: str = ""
    """The person's."""

    @property
    def label(self) -> str:
        """As a record's `players` holds it."""
        name = self.name if self.bot is None else bot_name(self.bot)
        name = " ".join(name.replace(THEN.strip(), " ").split())[:60]
        if self.bot is not None:
            return BOT + name
        return f'"{name}"' if name.startswith(BOT) or name in BARE_NAMES else name or PERSON


def recorded_player(label: str) -> Participant:
    """The last to hold a seat. A bot of the user's own is not in the record, so the usual one stands in for it."""
    last = label.split(THEN)[-1]
    if last.startswith(BOT) or last in BARE_NAMES:
        name = last.removeprefix(BOT)
        return Participant(name if name in BUILT_IN else USUAL_BOT)
    return Participant(name="" if last == PERSON else last)


def player_for(given: object) -> Participant:
    if not isinstance(given, str):
        return Participant(checked_bot(given))
    name, names = given.strip().lower(), [PERSON, *BUILT_IN]
    if name not in names:
        wrong = msg(
            "A player is {names}, or a bot of your own, but this is {value}.", names=one_of(names), value=shown(given)
        )
        raise WorkbenchError(suggesting(wrong, nearest(name, names)))
    return Participant(None if name == PERSON else name)


def seats_for(players: Players, sides: Sequence[str]) -> dict[str, Participant]:
    """From two players in the order of the sides, or from side -> player, where a side left out is a person's."""
    if isinstance(players, Mapping) and players.keys() <= set(sides):
        return {side: player_for(players.get(side, PERSON)) for side in sides}
    if isinstance(players, list | tuple) and len(players) == len(sides):
        return dict(zip(sides, map(player_for, players), strict=True))
    raise WorkbenchError(
        msg('Name the players of {sides}, as in players=("person", "tactician").', sides=all_of(sides))
    )
