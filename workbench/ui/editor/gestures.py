"""What each gesture on the board does, with the tool in hand."""

from collections.abc import Sequence

from workbench.editing import layout, pieces, removal, tiles
from workbench.model.scenario import Scenario
from workbench.render.pieces import Piece
from workbench.text.errors import WorkbenchError
from workbench.text.messages import all_of, msg, plural
from workbench.ui.board.gesture import BoardSpot, Gesture
from workbench.ui.board.widget import Mode
from workbench.ui.editor.dialogs import Answer
from workbench.ui.editor.selection import path_of
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.tools import SELECT

_BRUSHES = ("terrain", "marker", "erase")


def board_mode(state: EditorState) -> Mode:
    if armed := state.picking.armed:
        return armed.mode
    if state.nav.tab == "rules":
        return "pan"
    return "paint" if state.tools.tool.split(" ")[0] in _BRUSHES else "move"


def handle(state: EditorState, gesture: Gesture) -> None:
    at = gesture.at
    match gesture.kind:
        case "drop":
            _use(state, gesture.item, [at])
        case "paint" | "click" if state.tools.tool != SELECT:
            # The spots of a stroke are places, and hold no piece.
            _use(state, state.tools.tool, gesture.spots if len(gesture.spots) > 1 else [at])
        case "paint" | "click":
            _click(state, at, adding=gesture.adding)
        case "context":
            state.tools.hold(SELECT)
            state.selection.select(() if at.piece or not at.tile else [at.tile], at.piece)
        case "select":
            kept = state.selection.tiles if gesture.adding else ()
            state.selection.select([*kept, *(spot.tile for spot in gesture.spots if spot.tile)])
        case "drag" if gesture.to and at.piece:
            _put(state, at.piece, gesture.to)
        case "drag" if gesture.to and at.tile:
            moving = state.selection.tiles if at.tile in state.selection.tiles else (at.tile,)
            state.doc.apply(layout.move_tiles(state.scenario, moving, at.cell, gesture.to.cell))
            state.selection.select(moving)


def _click(state: EditorState, at: BoardSpot, *, adding: bool) -> None:
    if at.tile and adding:
        state.selection.toggle(at.tile)
    elif at.piece:
        state.selection.select(piece=at.piece)
    elif at.tile:
        state.selection.select([at.tile])
    elif at.slot and not state.selection.tiles and not state.selection.piece:
        _use(state, state.tools.brush, [at])
    else:
        state.selection.select()


def _use(state: EditorState, item: str, spots: Sequence[BoardSpot]) -> None:
    scenario, at = state.scenario, spots[0]
    covered = [spot.tile for spot in spots if spot.tile]
    match item.split(" "):
        case ["terrain", *terrain]:
            state.doc.apply(tiles.paint(scenario, [spot.cell for spot in spots], next(iter(terrain), None)))
        case ["marker", side, "scouted" | "controlled" | "none" as kind]:
            marker = None if kind == "none" else kind
            state.doc.apply(pieces.mark(scenario, side, covered, marker))
        case ["erase"] if len(spots) == 1 and at.piece:
            remove_piece(state, at.piece)
        case ["erase"]:
            remove_tiles(state, covered)
        case ["label", label]:
            state.doc.apply(tiles.lay_physical_tile(scenario, at.cell, label))
            state.tools.hold(SELECT)
        case ["structure"]:
            added = pieces.add_structure(scenario, _tile(at))
            _placed(state, added, Piece("structure", [*added.structures][-1]))
        case ["objective"]:
            _placed(state, pieces.add_objective(scenario, _tile(at)), Piece("objective", _tile(at)))
        case ["exit", side]:
            _placed(state, pieces.add_exit(scenario, side, _tile(at)), Piece("exit", str(len(scenario.exits))))
        case _:
            _put(state, Piece.from_key(item), at)


def _tile(spot: BoardSpot) -> str:
    if spot.tile is None:
        raise WorkbenchError(msg("There is no tile there. Pieces stand on tiles."))
    return spot.tile


def _placed(state: EditorState, scenario: Scenario, piece: Piece) -> None:
    state.doc.apply(scenario)
    state.selection.select(piece=piece)
    state.tools.hold(SELECT)


def _vehicle_at(scenario: Scenario, spot: BoardSpot, side: str) -> str | None:
    """The side's vehicle under the pointer, which may be on one of its crew."""
    path = path_of(scenario, spot.piece) if spot.piece else None
    return str(path[3]) if path and path[:3] == ("sides", side, "vehicles") else None


def _put(state: EditorState, piece: Piece, to: BoardSpot) -> None:
    scenario, tile = state.scenario, _tile(to)
    match piece.kind:
        case "soldier" if vehicle := _vehicle_at(scenario, to, piece.side):
            moved = pieces.seat_soldier(scenario, piece.side, piece.id, vehicle)
        case "soldier":
            moved = pieces.place_soldier(scenario, piece.side, piece.id, tile)
        case "vehicle":
            moved = pieces.place_vehicle(scenario, piece.side, piece.id, tile)
        case "structure":
            moved = pieces.move_structure(scenario, piece.id, tile)
        case "token":
            moved = pieces.move_token(scenario, piece.id, tile)
        case "exit":
            moved = pieces.move_exit(scenario, int(piece.id), tile)
        case _:
            moved, piece = pieces.move_objective(scenario, piece.id, tile), Piece("objective", tile)
    _placed(state, moved, piece)


def remove_selection(state: EditorState) -> None:
    if state.selection.piece:
        remove_piece(state, state.selection.piece)
    else:
        remove_tiles(state, state.selection.tiles)


def remove_piece(state: EditorState, piece: Piece) -> None:
    scenario = state.scenario
    match piece.kind:
        case "exit":
            state.doc.apply(removal.remove_exit(scenario, int(piece.id)))
        case "objective":
            state.doc.apply(removal.remove_objective(scenario, piece.id))
        case "structure" | "token":
            apply_removal(state, removal.remove_named(scenario, f"{piece.kind}s", piece.id))
        case _:
            apply_removal(state, removal.remove_counter(scenario, piece.side, piece.id))
    state.selection.select()


def apply_removal(state: EditorState, after: Scenario) -> None:
    """Remove something at once, and say what went."""
    lost = removal.losses(state.scenario, after)
    state.doc.apply(after)
    if lost:
        state.shell.say(msg("Removed: {things}. Undo brings it all back.", things=all_of(lost)))


def remove_tiles(state: EditorState, names: Sequence[str]) -> None:
    """Remove bare tiles at once. Ask first if anything would go with them."""
    if not names:
        return
    after = removal.remove_tiles(state.scenario, names)
    if not (lost := removal.losses(state.scenario, after)):
        state.doc.apply(after)
        return
    answer = Answer("remove", msg("Remove"), state.doc.edit(removal.remove_tiles, names).run, "danger")
    title = plural("Remove this tile?", "Remove these {n} tiles?", len(names))
    state.dialogs.ask(title, msg("This would go too:"), answer, items=lost)
