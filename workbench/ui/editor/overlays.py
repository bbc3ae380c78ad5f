"""What is laid over the board: the selection, the chosen finding, and the overlay picked above the board."""

from workbench.checks.analysis import sides_of
from workbench.game.odds import Odds, chance_words, setup_odds
from workbench.model.action import ACTION_NAMES
from workbench.model.names import piece_name, side_name, tile_name
from workbench.model.scenario import Scenario
from workbench.render.analysis import VIEW_NAMES, analysis_overlay
from workbench.render.findings import SEVERITY_TONES
from workbench.render.overlay import Key, Line, Mark, Overlay, Tint
from workbench.render.pieces import Piece
from workbench.terrain.adjacency import Mover, graph, ranges_from
from workbench.text.messages import msg, word
from workbench.ui.editor import controls as c
from workbench.ui.editor.desk import SELECT, Desk
from workbench.ui.editor.findings import chosen_finding
from workbench.ui.editor.markup import Html, act, h, join
from workbench.ui.editor.tray import hint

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


def _selected_tile(desk: Desk) -> str | None:
    scenario, piece = desk.scenario, desk.piece
    if piece and piece.side:
        side = scenario.sides[piece.side]
        tile = (side.soldiers | side.vehicles)[piece.id].tile
    elif piece and piece.kind == "structure":
        tile = scenario.structures[piece.id].tile
    elif piece:
        tile = piece.id if piece.kind == "objective" else scenario.exits[int(piece.id)].tile
    else:
        tile = desk.tiles[0] if desk.tiles else ""
    return tile if tile in scenario.tiles else None


def _range(desk: Desk) -> Overlay:
    if (start := _selected_tile(desk)) is None:
        return _note(msg("Click a tile to see the range from it."))
    ranges = ranges_from(graph(desk.scenario), start)
    furthest = max(ranges.values()) or 1
    return Overlay(
        tints={tile: Tint("info", 0.7 * steps / furthest) for tile, steps in ranges.items()},
        labels={tile: ranges.get(tile, "∞") for tile in desk.scenario.tiles},
        legend=[Key(msg("Range from {tile}", tile=tile_name(desk.scenario, start)), "info", 0.5)],
    )


def _ground(scenario: Scenario, mover: Mover) -> Overlay:
    ground = graph(scenario, mover=mover)
    return Overlay(
        tints={tile: _OPEN if tile in ground else _CLOSED for tile in scenario.tiles},
        lines=[Line(edge, "good") for edge in ground.edges],
        legend=[Key(msg("Open ground"), *_OPEN), Key(msg("Closed ground"), *_CLOSED)],
    )


def _reach(desk: Desk, counter: Piece) -> Overlay:
    """Under the whole rules: the scouting, seats and cards that it would take count too."""
    analysis = desk.report.map
    tiles = set(analysis.reach(counter.side, counter.id) if counter.side in sides_of(analysis) else ())
    return Overlay(
        tints={tile: _OPEN if tile in tiles else _CLOSED for tile in desk.scenario.tiles},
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


def _target(scenario: Scenario, enemy: str, shot: Odds) -> Piece:
    if shot.target in scenario.structures:
        return Piece("structure", shot.target)
    return Piece("vehicle" if shot.target in scenario.sides[enemy].vehicles else "soldier", shot.target, enemy)


def _odds(desk: Desk) -> Overlay:
    scenario, shooter = desk.scenario, desk.piece
    if shooter is None or shooter.kind != "soldier":
        return _note(msg("Click a soldier to see his chance to hit each enemy."))
    shots: dict[Piece, list[Odds]] = {}
    # Suppress does no harm, so it gives the figure only where nothing else can.
    for shot in sorted(
        setup_odds(scenario, shooter.side, shooter.id), key=lambda each: (each.verb == "suppress", -each.chance)
    ):
        shots.setdefault(_target(scenario, scenario.enemy(shooter.side) or "", shot), []).append(shot)
    if not shots:
        return _note(
            msg("He has no target from here.")
            if desk.report.ok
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


def _subjects(desk: Desk) -> c.Options:
    """What the overlay can be shown for."""
    if desk.overlay == "ground":
        return {**{str(key): label for key, label in _MOVERS.items()}, **_counters(desk.scenario)}
    if desk.overlay in VIEW_NAMES and desk.overlay != "islands":
        return {"": msg("Both sides"), **c.side_options(desk.scenario)}
    return {}


def _subject(desk: Desk) -> str:
    subjects = _subjects(desk)
    return desk.overlay_subject if desk.overlay_subject in subjects else next(iter(subjects), "")


def _picked(desk: Desk) -> Overlay:
    match desk.overlay:
        case "adjacency":
            return Overlay(lines=[Line(edge, "info") for edge in graph(desk.scenario).edges])
        case "range":
            return _range(desk)
        case "ground":
            mover = next((each for each in _MOVERS if each == _subject(desk)), None)
            return _ground(desk.scenario, mover) if mover else _reach(desk, Piece.from_key(_subject(desk)))
        case "odds":
            return _odds(desk)
        case view if view in VIEW_NAMES:
            return analysis_overlay(desk.scenario, desk.report.map, view, _subject(desk))
    return Overlay()


def board_overlay(desk: Desk) -> Overlay:
    selection = Overlay(tiles=dict.fromkeys(desk.tiles, Mark()), pieces={desk.piece: Mark()} if desk.piece else {})
    if finding := chosen_finding(desk):
        tone = SEVERITY_TONES[finding.severity]
        selection |= Overlay(
            tints=dict.fromkeys(finding.tiles, Tint(tone, 0.45)), tiles=dict.fromkeys(finding.tiles, Mark(tone))
        )
    return _picked(desk) | selection


def _show_overlay(desk: Desk, name: str) -> None:
    desk.overlay = name
    if name in ("range", "odds"):
        desk.hold(SELECT)


def _show_subject(desk: Desk, subject: str) -> None:
    desk.overlay_subject = subject


def _shooters(desk: Desk) -> Html:
    options = {key: name for key, name in _counters(desk.scenario).items() if key.startswith("soldier ")}
    chosen = desk.piece.key if desk.piece and desk.piece.key in options else ""
    return c.menu(chosen, {"": "—", **options}, act(desk.select_piece), msg("Shooter"))


def strip(desk: Desk) -> Html:
    """The line above the board."""
    subjects = _subjects(desk)
    return join(
        h("span.hint", hint(desk), title=hint(desk)),
        c.menu(desk.overlay, _OVERLAYS, act(_show_overlay, desk), msg("Overlay")),
        c.menu(_subject(desk), subjects, act(_show_subject, desk), _OVERLAYS[desk.overlay]) if subjects else None,
        desk.overlay == "odds" and _shooters(desk),
    )
