"""Picking the tiles and targets of a move: what is offered, how it lights up, and what a click on the board means."""

from typing import NamedTuple, assert_never

from workbench.game.choices import Aim, copies_to_take, tiles_named
from workbench.game.move import Move
from workbench.game.odds import chance_words
from workbench.model.names import event_name, piece_name, seat_name, tile_name
from workbench.model.scenario import Scenario
from workbench.render.cards import action_words
from workbench.render.overlay import Line, Mark, Overlay, Tint
from workbench.render.pieces import Piece, piece_of
from workbench.render.trails import acting_piece, trails
from workbench.text.messages import all_of, msg, plural, tr
from workbench.ui.board.gesture import BoardSpot, Gesture
from workbench.ui.common.markup import Act, act
from workbench.ui.table.view import View


class Offer(NamedTuple):
    """One thing that may be picked now, by its button or where it lies on the board."""

    does: Act
    name: object
    detail: object = None
    place: Piece | str | None = None
    label: object = ""
    risk: object = None
    """The events through which it may do its own side harm."""


def _aimed(view: View, aim: Aim, option: str) -> Offer:
    scenario, side, wanted, does = view.scenario, aim.side, aim.wants, act(view.do.pick, option)
    match wanted:
        case "target":
            enemy, odds = scenario.enemy(side) or "", view.odds(aim.then(option).text)
            name, piece = piece_name(scenario, enemy, option), piece_of(scenario, enemy, option)
            return Offer(does, name, odds and odds.sum, piece, odds and chance_words(odds))
        case "tile" | "route":
            own = view.position["sides"][side]
            fog = wanted == "route" and option not in (*own["scouted"], *own["controlled"])
            return Offer(does, tile_name(scenario, option), tr("unscouted") if fog else None, option)
        case "count":
            return Offer(does, plural("Draw {n} card", "Draw {n} cards", int(option)))
        case "seat":
            return Offer(does, seat_name(scenario, side, aim.picked[0], option), _seat_words(scenario, aim, option))
        case "piece":
            return Offer(does, piece_name(scenario, side, option), place=piece_of(scenario, side, option))
        case _:
            assert_never(wanted)


def _seat_words(scenario: Scenario, aim: Aim, seat: str) -> str:
    return ", ".join(map(action_words, scenario.army(aim.side).vehicles[aim.picked[0]].seats[seat].actions))


def _with_risk(view: View, offer: Offer, aim: Aim) -> Offer:
    names = [event_name(view.scenario, event) for event in view.risks(aim)]
    return offer._replace(risk=msg("⚠ {rules}", rules=all_of(names))) if names else offer


def options(view: View) -> list[Offer]:
    if aim := view.table.aim:
        return [_with_risk(view, _aimed(view, aim, each), aim.then(each)) for each in aim.options(view.legal)]
    if view.position["phase"] == "place":
        places = {move.arguments[-1]: act(view.do.play, move) for move in view.legal}
        return [Offer(does, tile_name(view.scenario, tile), place=tile) for tile, does in places.items()]
    return [_named(view, move, move.card) for move in view.legal if move.card and move.verb in ("take", "assign")]


def _named(view: View, move: Move, card: str) -> Offer:
    """A card to take, or a soldier to take a hit."""
    does, name = act(view.do.play, move), piece_name(view.scenario, move.side, card)
    if move.verb == "take":
        return Offer(does, name, f"×{copies_to_take(view.game.tables, view.game.session.state, card)}")
    left = sum(view.position["sides"][move.side][pile].get(card, 0) for pile in ("hand", "discard", "deck"))
    detail = plural("{n} card to lose", "{n} cards to lose", left) if left else msg("no card to lose")
    return Offer(does, name, detail, piece_of(view.scenario, move.side, card))


def handle(view: View, gesture: Gesture) -> None:
    table, at, to = view.table, gesture.at, gesture.to
    if gesture.kind == "context" and table.aim:
        table.run(view.do.back)
    elif gesture.kind == "drag" and table.umpiring and at.piece and at.piece.side and to and to.tile:
        table.run(act(view.do.place, at.piece.side, at.piece.id, to.tile).run)
    elif gesture.kind == "drag" and table.umpiring and at.piece and at.piece.kind == "token" and to and to.tile:
        table.run(act(view.do.lay, at.piece.id, to.tile).run)
    elif gesture.kind == "click" and table.umpiring and not table.aim:
        table.ruling.point_at(at)
    elif gesture.kind == "click" and (does := _clicked(view, at)):
        table.run(does.run)


def _clicked(view: View, spot: BoardSpot) -> Act | None:
    """What a click on the board stands for. A wrong target is picked too, for the rules to say why not."""
    aim, offered = view.table.aim, [each for each in options(view) if each.place]
    if view.acting and view.position["phase"] == "place":
        counter = view.position["pending"]["counter"]
        return act(view.do.play, f"{view.acting} place {counter} {spot.tile}") if spot.tile else None
    if aim and aim.wants in ("tile", "route"):
        if aim.wants == "route" and aim.picked[-1:] == (spot.tile,):
            return act(view.do.play, aim.text)
        return act(view.do.pick, spot.tile) if spot.tile else None
    piece = spot.piece
    if piece and piece.kind == "soldier" and piece not in [each.place for each in offered]:
        aboard = view.position["sides"][piece.side]["units"][piece.id]["aboard"]
        piece = Piece("vehicle", aboard, piece.side) if aboard else piece
    if found := [each for each in offered if each.place == piece]:
        return found[0].does
    if aim and aim.wants == "target" and piece and piece.kind in ("soldier", "vehicle", "structure"):
        return None if piece.side == aim.side else act(view.do.pick, piece.id)
    there = [each for each in offered if isinstance(each.place, Piece) and tile_of(view, each.place) == spot.tile]
    return there[0].does if len(there) == 1 and piece is None else None


def tile_of(view: View, piece: Piece) -> str | None:
    if piece.kind == "structure":
        return view.scenario.structures[piece.id].tile
    counters = view.position["sides"][piece.side]["units" if piece.kind == "soldier" else "vehicles"]
    tile: str | None = counters.get(piece.id, {}).get("tile")
    return tile


def _shown(view: View, move: Move, tone: str) -> Overlay:
    """A move that has not been made yet."""
    actor = acting_piece(view.scenario, move)
    pieces, start = {actor: Mark(tone)}, tile_of(view, actor) or ""
    if odds := view.odds(move):
        pieces[piece_of(view.scenario, view.scenario.enemy(move.side) or "", odds.target)] = Mark(
            tone, chance_words(odds)
        )
    line = Line([start, odds.tile] if odds else [start, *tiles_named(move)], tone, arrow=not odds, dashed=bool(odds))
    arrival = {} if start else dict.fromkeys(tiles_named(move), Mark(tone))
    return Overlay(pieces=pieces, lines=[line], tiles=arrival)


def overlay(view: View) -> Overlay:
    aim, offered = view.table.aim, options(view)
    if view.table.risk:
        return _shown(view, view.table.risk.move, "warn")
    marks = {
        each.place: Mark("warn" if each.risk else "good", each.label or each.risk or "", each.detail)
        for each in offered
        if each.place
    }
    tiles = {place: mark for place, mark in marks.items() if isinstance(place, str)}
    lit = Overlay(
        tiles=tiles,
        tints={tile: Tint(mark.tone, 0.3) for tile, mark in tiles.items()},
        pieces={place: mark for place, mark in marks.items() if isinstance(place, Piece)},
    )
    if aim is None:
        return (
            lit | _shown(view, view.table.hint, "info")
            if view.table.hint
            else trails(view.scenario, view.game.timeline.steps, view.cursor) | lit
        )
    actor = acting_piece(view.scenario, aim)
    route = aim.picked if aim.wants == "route" else ()
    return lit | Overlay(
        pieces={actor: Mark("select")},
        tiles={tile: Mark("select", tip=tr("Click again to stop here.")) for tile in route[-1:]},
        lines=[Line([tile_of(view, actor) or "", *route], "select", arrow=True)],
    )
