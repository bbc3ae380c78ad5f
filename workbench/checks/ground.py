"""Findings about the map and its physical tiles."""

from collections.abc import Iterator

from workbench.checks import fixes
from workbench.checks.finding import Finding
from workbench.checks.geography import Geography
from workbench.editing.tiles import cardboard
from workbench.model.names import tile_name
from workbench.model.scenario import Scenario
from workbench.text.messages import msg, nearest, plural, suggesting

MOST_GUESSES = 20
"""Looking for the nearest match among thousands of labels is slow, so only the first few get one."""


def islands(scenario: Scenario, geography: Geography) -> Iterator[Finding]:
    for island in geography.islands[1:]:
        tiles, bridge = geography.in_order(island), geography.bridge(island)
        message = plural(
            "{tiles} is cut off from the rest of the map: nobody can walk or shoot across the gap.",
            "{tiles} are cut off from the rest of the map: nobody can walk or shoot across the gap.",
            len(tiles),
            tiles=fixes.tile_list(scenario, tiles),
        )
        fix = fixes.bridging(bridge) if bridge else None
        yield Finding("disconnected-map", message, msg("Lay tiles between them."), ("tiles", tiles[0]), tiles, fix)


def chokepoints(scenario: Scenario, geography: Geography) -> Iterator[Finding]:
    if tiles := geography.cut_tiles:
        message = plural(
            "{tiles} is the only way between two parts of the map.",
            "{tiles} are each the only way between two parts of the map.",
            len(tiles),
            tiles=fixes.tile_list(scenario, tiles),
        )
        mend = msg("If you want a choice of routes, lay a second way round.")
        yield Finding("chokepoint", message, mend, ("tiles", tiles[0]), tiles)


def physical_tiles(scenario: Scenario) -> Iterator[Finding]:
    catalogue, guesses = scenario.roster.tiles, MOST_GUESSES
    laid: dict[str, list[str]] = {}
    labelled: dict[str, list[str]] = {}
    for name, tile in scenario.tiles.items():
        if tile.label is None:
            continue
        laid.setdefault(cardboard(tile.label).casefold(), []).append(name)
        labelled.setdefault(tile.label, []).append(name)
        if catalogue and tile.label not in catalogue:
            guesses -= 1
            message = msg('The roster lists no physical tile "{label}".', label=tile.label)
            message = suggesting(message, nearest(tile.label, catalogue) if guesses >= 0 else None)
            mend = msg("Use a tile that you own, or add this one to the roster.")
            yield Finding("unknown-label", message, mend, ("tiles", name, "label"), (name,))
    for names in laid.values():
        if len(names) > 1:
            message = msg(
                "{tiles} need the same physical tile, {label}, of which only one face can be up.",
                tiles=fixes.tile_list(scenario, names),
                label=cardboard(scenario.tiles[names[0]].label or ""),
            )
            mend = msg("Give one of them another label.")
            yield Finding("tile-used-twice", message, mend, ("tiles", names[1], "label"), tuple(names))
    for label, face in catalogue.items():
        if face.terrain is not None and face.terrain not in scenario.roster.terrain:
            guesses -= 1
            message = msg(
                'The physical tile {label} has the unknown terrain "{terrain}".', label=label, terrain=face.terrain
            )
            message = suggesting(message, nearest(face.terrain, scenario.roster.terrain) if guesses >= 0 else None)
            mend = msg("Use a terrain of the roster, or add this one to it.")
            tiles = tuple(labelled.get(label, ()))
            yield Finding("unknown-reference", message, mend, ("roster", "tiles", label, "terrain"), tiles)


def low_covers(scenario: Scenario, geography: Geography) -> Iterator[Finding]:
    for name, ground in geography.ground.items():
        if ground.low_cover is not None and ground.low_cover_from is None:
            tile = tile_name(scenario, name)
            message = msg("{tile} has a low cover, but nothing says from where it applies.", tile=tile)
            mend = msg("Set low_cover_from to same-terrain or same-tile.")
            yield Finding("low-cover-unused", message, mend, ("tiles", name, "low_cover"), (name,))
