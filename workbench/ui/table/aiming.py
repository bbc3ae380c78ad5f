"""Picking the tiles and targets of a move: what is offered, how it lights up, and what a click on the board means."""

from collections.abc import Iterator
from typing import NamedTuple

from workbench.game.choices import JOURNEYS, ROUTES, SHOTS, Aim
from workbench.game.move import Move
from workbench.game.odds import chance_words
from workbench.game.session import Step
from workbench.model.names import piece_name, seat_name, tile_name
from workbench.model.scenario import Scenario
from workbench.render.cards import action_words
from workbench.render.overlay import Line, Mark, Overlay, Tint
from workbench.render.palette import side_style
from workbench.render.pieces import Piece
from workbench.text.messages import msg, plural, tr
from workbench.ui.board.gesture import Spot
from workbench.ui.table.desk import Sight


class Option(NamedTuple):
    """One thing that may be picked now, by its button or where it lies on the board."""

    command: str
    name: object
    detail: object = None
    place: Piece | str | None = None
    label: object = ""


def piece_of(scenario: Scenario, side: str, name: str) -> Piece:
    if name in scenario.structures:
        return Piece("structure", name)
    return Piece("vehicle" if name in scenario.sides[side].vehicles else "soldier", name, side)


def picks_a_tile(aim: Aim) -> bool:
    return aim.verb in JOURNEYS and (aim.verb != "maneuver" or bool(aim.picked))


def _aimed(sight: Sight, aim: Aim, option: str) -> Option:
    scenario, side, command = sight.scenario, aim.side, f"pick {option}"
    if odds := aim.verb in SHOTS and sight.odds(aim.then(option).text):
        enemy = scenario.enemy(side) or ""
        return Option(
            command,
            piece_name(scenario, enemy, option),
            odds.sum,
            piece_of(scenario, enemy, option),
            chance_words(odds),
        )
    if picks_a_tile(aim):
        own = sight.position["sides"][side]
        fog = aim.verb in ROUTES and option not in (*own["scouted"], *own["controlled"])
        return Option(command, tile_name(scenario, option), tr("unscouted") if fog else None, option)
    if aim.verb == "command":
        return Option(command, plural("Draw {n} card", "Draw {n} cards", int(option)))
    if aim.picked:
        return Option(command, seat_name(scenario, side, aim.picked[0], option), _seat_words(scenario, aim, option))
    return Option(command, piece_name(scenario, side, option), place=piece_of(scenario, side, option))


def _seat_words(scenario: Scenario, aim: Aim, seat: str) -> str:
    return ", ".join(map(action_words, scenario.army(aim.side).vehicles[aim.picked[0]].seats[seat].actions))


def options(sight: Sight) -> list[Option]:
    aim, scenario = sight.desk.aim, sight.scenario
    if aim:
        return [_aimed(sight, aim, option) for option in aim.options(sight.legal)]
    found = []
    for move in sight.legal:
        if move.card and move.verb in ("take", "assign"):
            own, name = sight.position["sides"][move.side], piece_name(scenario, move.side, move.card)
            if move.verb == "take":
                pile = "supply" if sight.position["pending"]["verb"] == "bolster" else "played"
                found.append(Option(f"play {move}", name, f"×{own[pile][move.card]}"))
            else:
                left = sum(own[pile].get(move.card, 0) for pile in ("hand", "discard", "deck"))
                detail = plural("{n} card to lose", "{n} cards to lose", left) if left else msg("no card to lose")
                found.append(Option(f"play {move}", name, detail, piece_of(scenario, move.side, move.card)))
    return found


def clicked(sight: Sight, spot: Spot) -> str | None:
    """The command that a click on the board stands for. A wrong target is picked too, for the rules to say why not."""
    aim, offered = sight.desk.aim, [each for each in options(sight) if each.place]
    if aim and picks_a_tile(aim):
        if aim.verb in ROUTES and aim.picked[-1:] == (spot.tile,):
            return f"play {aim.text}"
        return None if spot.tile is None else f"pick {spot.tile}"
    piece = spot.piece
    if piece and piece.kind == "soldier" and piece not in [each.place for each in offered]:
        aboard = sight.position["sides"][piece.side]["units"][piece.id]["aboard"]
        piece = Piece("vehicle", aboard, piece.side) if aboard else piece
    if found := [each for each in offered if each.place == piece]:
        return found[0].command
    if aim and aim.verb in SHOTS and piece and piece.kind in ("soldier", "vehicle", "structure"):
        return None if piece.side == aim.side else f"pick {piece.id}"
    there = [each for each in offered if isinstance(each.place, Piece) and tile_of(sight, each.place) == spot.tile]
    return there[0].command if len(there) == 1 and piece is None else None


def tile_of(sight: Sight, piece: Piece) -> str | None:
    if piece.kind == "structure":
        return sight.scenario.structures[piece.id].tile
    counters = sight.position["sides"][piece.side]["units" if piece.kind == "soldier" else "vehicles"]
    tile: str | None = counters.get(piece.id, {}).get("tile")
    return tile


def _route(move: Move) -> tuple[str, ...]:
    return move.arguments[move.verb == "maneuver" :] if move.verb in JOURNEYS else ()


def tiles_of(step: Step) -> list[str]:
    """Where a move took place."""
    return [tile for tile in (step.origin, *_route(step.move), step.odds.tile if step.odds else None) if tile]


def _actor(sight: Sight, move: Move | Aim, arguments: tuple[str, ...]) -> Piece:
    return piece_of(
        sight.scenario, move.side, arguments[0] if move.verb == "maneuver" and arguments else move.card or ""
    )


def _last_turn(sight: Sight) -> Iterator[Step]:
    """The latest moves of one side, back from the cursor."""
    timeline = sight.sitting.timeline
    steps = timeline.steps[max(0, timeline.cursor - 30) : timeline.cursor]
    acts = [step for step in reversed(steps) if step.move.verb not in ("bid", "end", "assign")]
    for step in acts:
        if (step.move.side, step.round) != (acts[0].move.side, acts[0].round):
            return
        yield step


def _trails(sight: Sight) -> Overlay:
    scenario, lines, pieces = sight.scenario, [], dict[Piece, Mark]()
    for age, step in enumerate(_last_turn(sight)):
        move = step.move
        if move.side not in scenario.sides:
            continue
        colour = side_style(scenario, move.side).colour
        if step.odds:
            hit = any(event.kind == "hit" for event in step.events)
            target = piece_of(scenario, scenario.enemy(move.side) or "", step.odds.target)
            pieces.setdefault(target, Mark("bad" if hit else "neutral", tr("hit") if hit else tr("miss")))
            lines.append(Line(tiles_of(step), colour, dashed=True))
        elif step.origin and _route(move):
            lines.append(Line(tiles_of(step), colour, arrow=True))
        if age == 0 and step.origin:
            pieces.setdefault(_actor(sight, move, move.arguments), Mark("warn"))
    return Overlay(lines=lines, pieces=pieces)


def _hinted(sight: Sight, move: Move) -> Overlay:
    actor = _actor(sight, move, move.arguments)
    pieces, start = {actor: Mark("info")}, tile_of(sight, actor) or ""
    if odds := sight.odds(move):
        pieces[piece_of(sight.scenario, sight.scenario.enemy(move.side) or "", odds.target)] = Mark(
            "info", chance_words(odds)
        )
    line = Line([start, odds.tile] if odds else [start, *_route(move)], "info", arrow=not odds, dashed=bool(odds))
    return Overlay(pieces=pieces, lines=[line])


def overlay(sight: Sight) -> Overlay:
    aim, offered = sight.desk.aim, options(sight)
    marks = {each.place: Mark("good", each.label, each.detail) for each in offered if each.place}
    tiles = {place: mark for place, mark in marks.items() if isinstance(place, str)}
    lit = Overlay(
        tiles=tiles,
        tints=dict.fromkeys(tiles, Tint("good", 0.3)),
        pieces={place: mark for place, mark in marks.items() if isinstance(place, Piece)},
    )
    if aim is None:
        return (_hinted(sight, sight.desk.hint) if sight.desk.hint else _trails(sight)) | lit
    actor = _actor(sight, aim, aim.picked)
    route = aim.picked if aim.verb in ROUTES else ()
    return lit | Overlay(
        pieces={actor: Mark("select")},
        tiles={tile: Mark("select", tip=tr("Click again to stop here.")) for tile in route[-1:]},
        lines=[Line([tile_of(sight, actor) or "", *route], "select", arrow=True)],
    )
