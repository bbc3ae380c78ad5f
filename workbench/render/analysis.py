"""Map analysis as overlays for the board."""

from collections.abc import Callable, Sequence
from itertools import cycle

from workbench.checks.analysis import MapAnalysis, sides_of
from workbench.model.names import side_name
from workbench.model.scenario import Scenario
from workbench.render.board import board_svg
from workbench.render.overlay import Key, Line, Mark, Overlay, Tint
from workbench.render.palette import side_style
from workbench.text.messages import msg, plural

VIEW_NAMES = {
    "islands": msg("Islands"),
    "chokepoints": msg("Chokepoints"),
    "out-of-reach": msg("Out of reach"),
    "distances": msg("Distances"),
    "routes": msg("Safest routes"),
}
_ISLAND_TONES = ("good", "bad", "select", "warn", "info")


def _islands(_: Scenario, analysis: MapAnalysis, __: Sequence[str]) -> Overlay:
    islands = list(zip(analysis.islands, cycle(_ISLAND_TONES), strict=False))
    return Overlay(
        tints={tile: Tint(tone) for tiles, tone in islands for tile in tiles},
        labels={tile: number for number, (tiles, _) in enumerate(islands, 1) for tile in tiles if islands[1:]},
        legend=[Key(plural("The map is in {n} piece", "The map is in {n} pieces", len(islands)))],
    )


def _chokepoints(scenario: Scenario, analysis: MapAnalysis, sides: Sequence[str]) -> Overlay:
    cut = msg("The map splits without this tile")
    overlay = Overlay(
        tiles=dict.fromkeys(analysis.cut_tiles, Mark("warn", "!", cut)),
        legend=[Key(cut, "warn") if analysis.cut_tiles else Key(msg("No single tile splits the map"))],
    )
    shared: set[str] = set()
    for side in sides:
        tiles, name, tone = analysis.smallest_cut(side), side_name(scenario, side), side_style(scenario, side).colour
        shared = overlay.tints.keys() & tiles
        key = Key(msg("Fewest tiles between {side} and its objectives", side=name), tone, 0.55)
        none = Key(msg("No tile lies between {side} and an objective that it can reach", side=name))
        tints = {tile: Tint("info" if tile in shared else tone, 0.55) for tile in tiles}
        overlay |= Overlay(tints=tints, legend=[key if tiles else none])
    return overlay | Overlay(legend=[Key(msg("Both sides"), "info", 0.55)] if shared else [])


def _out_of_reach(scenario: Scenario, analysis: MapAnalysis, sides: Sequence[str]) -> Overlay:
    overlay, nobody = Overlay(), dict.fromkeys(analysis.out_of_reach(), "×")
    for side in sides:
        if tiles := [tile for tile in analysis.out_of_reach(side) if tile not in nobody]:
            tone = side_style(scenario, side).colour
            key = Key(msg("{side} can never enter", side=side_name(scenario, side)), tone, 0.55)
            overlay |= Overlay(tints=dict.fromkeys(tiles, Tint(tone, 0.55)), legend=[key])
    if nobody:
        key = Key(msg("Nobody can ever enter"), "neutral", 0.7)
        overlay |= Overlay(tints=dict.fromkeys(nobody, Tint("neutral", 0.7)), labels=nobody, legend=[key])
    return overlay if overlay.tints else Overlay(legend=[Key(msg("Every tile can be entered"))])


def _distances(scenario: Scenario, analysis: MapAnalysis, sides: Sequence[str]) -> Overlay:
    if not sides:
        return Overlay()
    distances = [analysis.distances(side) for side in sides]
    names = [side_name(scenario, side) for side in sides]
    if len(sides) > 1:
        steps = [analysis.steps(side) for side in sides]
        tiles = dict.fromkeys(tile for each in distances for tile in each)
        marks = {tile: Mark("info", " / ".join(str(each.get(tile, "×")) for each in steps)) for tile in tiles}
        key = Key(msg("Tiles to enter: {first} / {second}", first=names[0], second=names[-1]), "info")
        return Overlay(tiles=marks, legend=[key])
    near, tone = analysis.steps(sides[0]), side_style(scenario, sides[0]).colour
    farthest = max(near.values(), default=0) + 1
    tints = {tile: Tint(tone, 0.6 * (1 - steps / farthest)) for tile, steps in near.items()}
    marks = {tile: Mark("bad", "×") if steps is None else Mark("good", steps) for tile, steps in distances[0].items()}
    key = Key(msg("Tiles that {side} must enter to get there", side=names[0]), tone, 0.5)
    return Overlay(tints=tints, labels=near, tiles=marks, legend=[key, Key(msg("Its objectives"), "good")])


def _routes(scenario: Scenario, analysis: MapAnalysis, sides: Sequence[str]) -> Overlay:
    overlay = Overlay()
    for number, side in enumerate(sides):
        tone, routes = side_style(scenario, side).colour, analysis.safest_routes(side).values()
        overlay |= Overlay(
            lines=[Line(route, tone, arrow=True, dashed=number > 0) for route in routes],
            legend=[Key(msg("Best-covered routes of {side}", side=side_name(scenario, side)), tone)],
        )
    return overlay


_VIEWS: dict[str, Callable[[Scenario, MapAnalysis, Sequence[str]], Overlay]] = {
    "islands": _islands,
    "chokepoints": _chokepoints,
    "out-of-reach": _out_of_reach,
    "distances": _distances,
    "routes": _routes,
}


def analysis_overlay(scenario: Scenario, analysis: MapAnalysis, view: str, side: str | None = None) -> Overlay:
    """One of `VIEW_NAMES`, for one side or for both. A side that the analysis does not know counts as both."""
    sides = sides_of(analysis)
    return _VIEWS[view](scenario, analysis, [side] if side and side in sides else sides[:2])


def analysis_svg(scenario: Scenario, analysis: MapAnalysis, view: str, side: str | None, width: float = 720) -> str:
    overlay = analysis_overlay(scenario, analysis, view, side)
    return board_svg(scenario, overlay=overlay, title=False, key=False, width=width)
