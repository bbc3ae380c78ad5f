"""`workbench replay`."""

from typing import Annotated

from workbench.cli.output import JsonFlag, about, print_json, say
from workbench.game import game as games
from workbench.model.names import side_name
from workbench.text.messages import Message, msg, plural


def replay(
    file: Annotated[str, about("A game record, in YAML or JSON.")],
    /,
    *,
    log: Annotated[bool, about("Tell the game move by move, with both sides' draws.")] = False,
    json: JsonFlag = False,
) -> None:
    """Replay a game record, and say how the game stands."""
    game = games.replay(file)
    snapshot = game.snapshot()
    if json:
        print_json(snapshot | {"log": game.log()} if log else snapshot)
        return
    say(game.scenario.title or file)
    for line in game.log() if log else ():
        say(line)
    say(plural("{n} move replayed.", "{n} moves replayed.", len(game.moves)))
    say(_standing(game, snapshot["round"]))
    for side, state in snapshot["sides"].items():
        name = side_name(game.scenario, side)
        say(plural("{side}: {n} objective point", "{side}: {n} objective points", state["points"], side=name))


def _standing(game: games.Game, number: int) -> Message:
    if game.to_move:
        return msg("Round {number}: {side} is to move.", number=number, side=side_name(game.scenario, game.to_move))
    if game.winner:
        return msg("{side} won in round {number}.", number=number, side=side_name(game.scenario, game.winner))
    return msg("The game was drawn in round {number}.", number=number)
