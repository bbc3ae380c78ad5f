"""The arrows and marks that show what a side has just done."""

from collections.abc import Iterator, Sequence

from workbench.game.choices import Aim, actor_of, tiles_named
from workbench.game.move import Move
from workbench.game.session import Step
from workbench.model.scenario import Scenario
from workbench.render.overlay import Line, Mark, Overlay
from workbench.render.palette import side_style
from workbench.render.pieces import Piece, piece_of
from workbench.text.messages import tr


def tiles_of(step: Step) -> list[str]:
    """Where a move took place."""
    return [tile for tile in (step.origin, *tiles_named(step.move), step.odds.tile if step.odds else None) if tile]


def acting_piece(scenario: Scenario, move: Move | Aim) -> Piece:
    return piece_of(scenario, move.side, actor_of(move) or "")


def _last_turn(steps: Sequence[Step]) -> Iterator[Step]:
    """The latest moves of one side, latest first."""
    acts = [step for step in reversed(steps) if step.move.verb not in ("bid", "end", "assign")]
    for step in acts:
        if (step.move.side, step.round) != (acts[0].move.side, acts[0].round):
            return
        yield step


def trails(scenario: Scenario, steps: Sequence[Step], moves: int) -> Overlay:
    """After so many of the steps."""
    lines, pieces = [], dict[Piece, Mark]()
    for age, step in enumerate(_last_turn(steps[max(0, moves - 30) : moves])):
        move = step.move
        if move.side not in scenario.sides:
            continue
        colour = side_style(scenario, move.side).colour
        if step.odds:
            hit = any(event.kind == "hit" for event in step.events)
            target = piece_of(scenario, scenario.enemy(move.side) or "", step.odds.target)
            pieces.setdefault(target, Mark("bad" if hit else "neutral", tr("hit") if hit else tr("miss")))
            lines.append(Line(tiles_of(step), colour, dashed=True))
        elif step.origin and tiles_named(move):
            lines.append(Line(tiles_of(step), colour, arrow=True))
        if age == 0 and step.origin:
            pieces.setdefault(acting_piece(scenario, move), Mark("warn"))
    return Overlay(lines=lines, pieces=pieces)
