"""What each gesture on the board does, with the tool in hand."""

from collections.abc import Sequence

from workbench.editing import layout, pieces, removal, tiles
from workbench.model.scenario import Scenario
from workbench.render.pieces import Piece
from workbench.text.errors import WorkbenchError
from workbench.text.messages import all_of, msg, plural
from workbench.ui.board.gesture import Gesture, Spot
from workbench.ui.board.widget import Mode
from workbench.ui.editor.desk import SELECT, Desk, path_of
from workbench.ui.editor.dialogs import Answer, ask
from workbench.ui.editor.markup import h

_BRUSHES = ("terrain", "marker", "erase")


def board_mode(desk: Desk) -> Mode:
    return "paint" if desk.tool.split(" ")[0] in _BRUSHES else "move"


def handle(desk: Desk, gesture: Gesture) -> None:
    at = gesture.at
    match gesture.kind:
        case "drop":
            _use(desk, gesture.item, [at])
        case "paint" | "click" if desk.tool != SELECT:
            # The spots of a stroke are places, and hold no piece.
            _use(desk, desk.tool, gesture.spots if len(gesture.spots) > 1 else [at])
        case "paint" | "click":
            _click(desk, at, adding=gesture.shift or gesture.ctrl)
        case "context":
            desk.hold(SELECT)
            desk.select(() if at.piece or not at.tile else [at.tile], at.piece)
        case "select":
            kept = desk.tiles if gesture.shift or gesture.ctrl else ()
            desk.select([*kept, *(spot.tile for spot in gesture.spots if spot.tile)])
        case "drag" if gesture.to and at.piece:
            _put(desk, at.piece, gesture.to)
        case "drag" if gesture.to and at.tile:
            moving = desk.tiles if at.tile in desk.tiles else (at.tile,)
            desk.apply(layout.move_tiles(desk.scenario, moving, at.cell, gesture.to.cell))
            desk.select(moving)


def _click(desk: Desk, at: Spot, *, adding: bool) -> None:
    if at.tile and adding:
        desk.select(
            [tile for tile in desk.tiles if tile != at.tile] if at.tile in desk.tiles else [*desk.tiles, at.tile]
        )
    elif at.piece:
        desk.select(piece=at.piece)
    elif at.tile:
        desk.select([at.tile])
    elif at.slot and not desk.tiles and not desk.piece:
        _use(desk, desk.brush, [at])
    else:
        desk.select()


def _use(desk: Desk, item: str, spots: Sequence[Spot]) -> None:
    scenario, at = desk.scenario, spots[0]
    covered = [spot.tile for spot in spots if spot.tile]
    match item.split(" "):
        case ["terrain", *terrain]:
            desk.apply(tiles.paint(scenario, [spot.cell for spot in spots], next(iter(terrain), None)))
        case ["marker", side, "scouted" | "controlled" | "none" as kind]:
            marker = None if kind == "none" else kind
            desk.apply(pieces.mark(scenario, side, covered, marker))
        case ["erase"] if len(spots) == 1 and at.piece:
            remove_piece(desk, at.piece)
        case ["erase"]:
            remove_tiles(desk, covered)
        case ["label", label]:
            desk.apply(tiles.lay_physical_tile(scenario, at.cell, label))
            desk.hold(SELECT)
        case ["structure"]:
            _placed(
                desk, added := pieces.add_structure(scenario, _tile(at)), Piece("structure", [*added.structures][-1])
            )
        case ["objective"]:
            _placed(desk, pieces.add_objective(scenario, _tile(at)), Piece("objective", _tile(at)))
        case ["exit", side]:
            _placed(desk, pieces.add_exit(scenario, side, _tile(at)), Piece("exit", str(len(scenario.exits))))
        case _:
            _put(desk, Piece.from_key(item), at)


def _tile(spot: Spot) -> str:
    if spot.tile is None:
        raise WorkbenchError(msg("There is no tile there. Pieces stand on tiles."))
    return spot.tile


def _placed(desk: Desk, scenario: Scenario, piece: Piece) -> None:
    desk.apply(scenario)
    desk.select(piece=piece)
    desk.hold(SELECT)


def _vehicle_at(scenario: Scenario, spot: Spot, side: str) -> str | None:
    """The side's vehicle under the pointer, which may be on one of its crew."""
    path = path_of(scenario, spot.piece) if spot.piece else None
    return str(path[3]) if path and path[:3] == ("sides", side, "vehicles") else None


def _put(desk: Desk, piece: Piece, to: Spot) -> None:
    scenario, tile = desk.scenario, _tile(to)
    match piece.kind:
        case "soldier" if vehicle := _vehicle_at(scenario, to, piece.side):
            moved = pieces.seat_soldier(scenario, piece.side, piece.id, vehicle)
        case "soldier":
            moved = pieces.place_soldier(scenario, piece.side, piece.id, tile)
        case "vehicle":
            moved = pieces.place_vehicle(scenario, piece.side, piece.id, tile)
        case "structure":
            moved = pieces.move_structure(scenario, piece.id, tile)
        case "exit":
            moved = pieces.move_exit(scenario, int(piece.id), tile)
        case _:
            moved, piece = pieces.move_objective(scenario, piece.id, tile), Piece("objective", tile)
    _placed(desk, moved, piece)


def remove_selection(desk: Desk) -> None:
    if desk.piece:
        remove_piece(desk, desk.piece)
    else:
        remove_tiles(desk, desk.tiles)


def remove_piece(desk: Desk, piece: Piece) -> None:
    scenario = desk.scenario
    match piece.kind:
        case "exit":
            desk.apply(removal.remove_exit(scenario, int(piece.id)))
        case "objective":
            desk.apply(removal.remove_objective(scenario, piece.id))
        case "structure":
            apply_removal(desk, removal.remove_structure(scenario, piece.id))
        case _:
            apply_removal(desk, removal.remove_counter(scenario, piece.side, piece.id))
    desk.select()


def apply_removal(desk: Desk, after: Scenario) -> None:
    """Remove something at once, and say what went."""
    lost = removal.losses(desk.scenario, after)
    desk.apply(after)
    if lost:
        desk.host.say(msg("Removed: {things}. Undo brings it all back.", things=all_of(lost)))


def remove_tiles(desk: Desk, names: Sequence[str]) -> None:
    """Remove bare tiles at once. Ask first if anything would go with them."""
    if not names:
        return
    after = removal.remove_tiles(desk.scenario, names)
    if not (lost := removal.losses(desk.scenario, after)):
        desk.apply(after)
        return
    ask(
        desk,
        "remove",
        plural("Remove this tile?", "Remove these {n} tiles?", len(names)),
        lambda: [h("p", msg("This would go too:")), h("ul", (h("li", each) for each in lost))],
        [Answer("remove", msg("Remove"), lambda: desk.apply(removal.remove_tiles(desk.scenario, names)), "danger")],
    )
