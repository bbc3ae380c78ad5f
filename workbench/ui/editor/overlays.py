"""What is laid over the board: the selection, the chosen finding, and the overlay picked above the board."""

from workbench.checks.analysis import sides_of
from workbench.engine.verbs import SHOTS
from workbench.game.odds import Odds, chance_words, setup_odds
from workbench.model.action import ACTION_NAMES
from workbench.model.names import piece_name, side_name, tile_name
from workbench.model.scenario import Scenario
from workbench.render.analysis import VIEW_NAMES, analysis_overlay
from workbench.render.findings import SEVERITY_TONES
from workbench.render.overlay import Key, Line, Mark, Overlay, Tint
from workbench.render.pieces import Piece, piece_of
from workbench.terrain.adjacency import Mover, graph, ranges_from
from workbench.text.messages import msg, word
from workbench.ui.common.markup import Html, act, h, join
from workbench.ui.editor import controls as c
from workbench.ui.editor.findings import chosen_finding
from workbench.ui.editor.rules_page import rule_overlay
from workbench.ui.editor.state import EditorState
from workbench.ui.editor.tools import SELECT
from workbench.ui.editor.tray import hint
from workbench.ui.editor.working_copy import WorkingCopy

_OVERLAYS = {
    "": msg("No overlay"),
    "adjacency": msg("Who touches whom"),
    "range": msg("Range from a tile"),
    "ground": msg("Ground open to…"),
    "odds": msg("Chance to hit"),
    **VIEW_NAMES,
}
_OPEN, _CLOSED = Tint("good", 0.3), Tint("bad", 0.7)
_MOVERS: dict[Mover, object] = {
    "wheeled": msg("Wheeled vehicles"),
    "tracked": msg("Tracked vehicles"),
    "foot": msg("Soldiers on foot"),
}


def _note(words: object) -> Overlay:
    return Overlay(legend=[Key(words)])


def _selected_tile(state: EditorState) -> str | None:
    scenario, piece = state.scenario, state.selection.piece
    if piece and piece.side:
        side = scenario.sides[piece.side]
        tile = (side.soldiers | side.vehicles)[piece.id].home
    elif piece and piece.kind in ("structure", "token"):
        tile = getattr(scenario, f"{piece.kind}s")[piece.id].tile
    elif piece:
        tile = piece.id if piece.kind == "objective" else scenario.exits[int(piece.id)].tile
    else:
        tile = state.selection.tiles[0] if state.selection.tiles else ""
    return tile if tile in scenario.tiles else None


def _range(state: EditorState) -> Overlay:
    if (start := _selected_tile(state)) is None:
        return _note(msg("Click a tile to see the range from it."))
    ranges = ranges_from(graph(state.scenario), start)
    furthest = max(ranges.values()) or 1
    return Overlay(
        tints={tile: Tint("info", 0.7 * steps / furthest) for tile, steps in ranges.items()},
        labels={tile: ranges.get(tile, "∞") for tile in state.scenario.tiles},
        legend=[Key(msg("Range from {tile}", tile=tile_name(state.scenario, start)), "info", 0.5)],
    )


def _ground(scenario: Scenario, mover: Mover) -> Overlay:
    ground = graph(scenario, mover=mover)
    return Overlay(
        tints={tile: _OPEN if tile in ground else _CLOSED for tile in scenario.tiles},
        lines=[Line(edge, "good") for edge in ground.edges],
        legend=[Key(msg("Open ground"), *_OPEN), Key(msg("Closed ground"), *_CLOSED)],
    )


def _reach(doc: WorkingCopy, counter: Piece) -> Overlay:
    """Under the whole rules: the scouting, seats and cards that it would take count too."""
    analysis = doc.report.map
    tiles = set(analysis.reach(counter.side, counter.id) if counter.side in sides_of(analysis) else ())
    return Overlay(
        tints={tile: _OPEN if tile in tiles else _CLOSED for tile in doc.scenario.tiles},
        legend=[Key(msg("Within reach in some game"), *_OPEN), Key(msg("Never"), *_CLOSED)],
    )


def _counters(scenario: Scenario) -> dict[str, object]:
    return {
        Piece(kind, name, side).key: msg(
            "{piece} ({side})", piece=piece_name(scenario, side, name), side=side_name(scenario, side)
        )
        for side, placed in scenario.sides.items()
        for kind, names in (("soldier", placed.soldiers), ("vehicle", placed.vehicles))
        for name in names
    }


def _odds(state: EditorState) -> Overlay:
    scenario, shooter = state.scenario, state.selection.piece
    if shooter is None or shooter.kind != "soldier":
        return _note(msg("Click a soldier to see his chance to hit each enemy."))
    shots: dict[Piece, list[Odds]] = {}
    possible = setup_odds(scenario, shooter.side, shooter.id)
    # A shot that does no harm gives the figure only where nothing else can.
    for shot in sorted(possible, key=lambda each: (not SHOTS[each.verb].harms, -each.chance)):
        shots.setdefault(piece_of(scenario, scenario.enemy(shooter.side) or "", shot.target), []).append(shot)
    if not shots:
        return _note(
            msg("He has no target from here.")
            if state.doc.report.ok
            else msg("He has no target, or an error prevents the set-up.")
        )
    marks = {
        target: Mark(
            "good" if each[0].chance >= 0.5 else "warn" if each[0].chance >= 0.25 else "bad",
            chance_words(each[0]),
            "\n".join(word(msg("{action}: {sum}", action=ACTION_NAMES[shot.verb], sum=shot.sum)) for shot in each),
        )
        for target, each in shots.items()
    }
    return Overlay(pieces=marks, legend=[Key(msg("Point at a target to see the sum."))])


def _subjects(state: EditorState) -> c.Options:
    """What the overlay can be shown for."""
    if state.nav.overlay == "ground":
        return {**{str(key): label for key, label in _MOVERS.items()}, **_counters(state.scenario)}
    if state.nav.overlay in VIEW_NAMES and state.nav.overlay != "islands":
        return {"": msg("Both sides"), **c.side_options(state.scenario)}
    return {}


def _subject(state: EditorState) -> str:
    subjects = _subjects(state)
    return state.nav.overlay_subject if state.nav.overlay_subject in subjects else next(iter(subjects), "")


def _picked(state: EditorState) -> Overlay:
    match state.nav.overlay:
        case "adjacency":
            return Overlay(lines=[Line(edge, "info") for edge in graph(state.scenario).edges])
        case "range":
            return _range(state)
        case "ground":
            mover = next((each for each in _MOVERS if each == _subject(state)), None)
            return _ground(state.scenario, mover) if mover else _reach(state.doc, Piece.from_key(_subject(state)))
        case "odds":
            return _odds(state)
        case view if view in VIEW_NAMES:
            return analysis_overlay(state.scenario, state.doc.report.map, view, _subject(state))
    return Overlay()


def board_overlay(state: EditorState) -> Overlay:
    tiles, piece = state.selection.tiles, state.selection.piece
    selection = _picked(state) | Overlay(tiles=dict.fromkeys(tiles, Mark()), pieces={piece: Mark()} if piece else {})
    if state.nav.tab == "rules":
        selection = rule_overlay(state)
    if finding := chosen_finding(state):
        tone = SEVERITY_TONES[finding.severity]
        selection |= Overlay(
            tints=dict.fromkeys(finding.tiles, Tint(tone, 0.45)), tiles=dict.fromkeys(finding.tiles, Mark(tone))
        )
    return selection | armed.overlay(state.scenario) if (armed := state.picking.armed) else selection


def _show_overlay(state: EditorState, name: str) -> None:
    state.nav.show_overlay(name)
    if name in ("range", "odds"):
        state.tools.hold(SELECT)


def _shooters(state: EditorState) -> Html:
    options = {key: name for key, name in _counters(state.scenario).items() if key.startswith("soldier ")}
    chosen = state.selection.piece.key if state.selection.piece and state.selection.piece.key in options else ""
    return c.menu(chosen, {"": "—", **options}, act(state.selection.select_piece), msg("Shooter"))


def strip(state: EditorState) -> Html:
    """The line above the board."""
    if armed := state.picking.armed:
        return h("span.hint.picking", armed.hint)
    if state.nav.tab == "rules":
        return Html()
    subjects, overlay, words = _subjects(state), state.nav.overlay, hint(state.tools.tool)
    return join(
        h("span.hint", words, title=words),
        c.menu(overlay, _OVERLAYS, act(_show_overlay, state), msg("Overlay")),
        c.menu(_subject(state), subjects, act(state.nav.show_subject), _OVERLAYS[overlay]) if subjects else None,
        overlay == "odds" and _shooters(state),
    )
