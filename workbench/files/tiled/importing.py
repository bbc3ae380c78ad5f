"""A Tiled map becomes a draft scenario."""

import os
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from workbench.files import disk
from workbench.files.documents import load_roster
from workbench.files.tiled.cells import Cells, flattened
from workbench.files.tiled.document import Map, MapObject, Template, Tileset, parse
from workbench.files.tiled.linked import LinkedFiles, Tilesets, file_name
from workbench.files.tiled.rules import with_rules
from workbench.files.tiled.terrains import Terrains, as_id, declared, ground_fields, text_property, unused
from workbench.files.tiled.things import things
from workbench.model import limits
from workbench.model.grid import Cell
from workbench.model.roster import Roster
from workbench.model.scenario import DEFAULT_ROSTER, Scenario, Side
from workbench.model.tile import Tile
from workbench.model.values import shown
from workbench.text.errors import InputError, Problem, refusal
from workbench.text.messages import Listing, Message, all_of, msg, plural

TILE_CLASS = "tile"
"""The class of the objects that name a tile, and give its own fields."""


class Imported(NamedTuple):
    scenario: Scenario
    notes: tuple[Message, ...]
    """What was left out, and what the designer has to fill in."""


def import_map(path: disk.StrPath, *, roster: Roster | disk.StrPath = DEFAULT_ROSTER) -> Scenario:
    """Read a hexagonal map of the Tiled editor (`.tmx` or `.tmj`) as a draft scenario, with no forces.

    Terrain that the roster lacks is added to it. Whatever is left out is told in a warning.
    """
    scenario, notes = read_map_file(path, roster=roster)
    for note in notes:
        warnings.warn(str(note), stacklevel=2)
    return scenario


def read_map_file(path: disk.StrPath, *, roster: Roster | disk.StrPath = DEFAULT_ROSTER) -> Imported:
    place = disk.absolute(path)
    whole = roster if isinstance(roster, Roster) else load_roster(roster)
    return read_map(disk.read_bytes(place), os.fspath(path), folder=place.parent, roster=whole)


def read_map(content: bytes, name: str, *, folder: Path | None = None, roster: Roster | None = None) -> Imported:
    """Read a map from the bytes of a file called `name`. Other files are looked for only with a `folder`."""
    disk.check_size(len(content), name)
    tiled = parse(Map, bytes(content), name)
    _check_grid(tiled, name)
    filled = Cells(tiled, name)
    if not (cells := filled.pictures):
        raise refusal(msg("No cell of this map is filled. Paint some in a tile layer."), file=name)
    roster = roster or load_roster(DEFAULT_ROSTER)
    files = LinkedFiles(folder)
    tilesets, terrains = Tilesets(tiled.tilesets, files), Terrains(roster)
    numbers = set().union(*cells.values())
    if len(numbers) > limits.TILES:
        raise refusal(msg("The map uses more than {limit} different pictures.", limit=limits.TILES), file=name)
    pictures = {number: tilesets.picture(number) for number in sorted(numbers)}
    named = {number for number, (_, picture) in pictures.items() if declared(picture) is not None}
    # The topmost picture that names a terrain counts, so that a decoration does not hide the ground under it.
    top = {cell: next((each for each in reversed(stack) if each in named), stack[-1]) for cell, stack in cells.items()}
    order = sorted(Counter(top.values()).most_common(), key=lambda pair: pair[0] not in named)
    fields = {number: terrains.tile_fields(pictures[number][0].name, pictures[number][1]) for number, _ in order}

    placed = list(things(tiled, tilesets, files))
    tags = {
        cell: thing for thing, middle in placed if thing.kind.lower() == TILE_CLASS and (cell := filled.under(middle))
    }
    tiles = _tiles(tiled, {cell: fields[number] for cell, number in top.items()}, tags, terrains, name)
    draft = Scenario(
        title=file_name(name).stem,
        roster=roster if terrains.table == roster.terrain else roster.replace(terrain=terrains.table),
        stagger="columns" if tiled.staggeraxis == "x" else "rows",
        tiles=tiles,
        sides={side: Side() for side in list(roster.sides)[:2]},
    )
    try:
        draft = draft.replace(title=text_property(tiled, "title") or draft.title)
    except InputError as error:
        terrains.misread.append(("title", error))
    try:
        draft = with_rules(draft, tiled.properties.get("rules"))
    except InputError as error:
        terrains.misread.append(("rules", error))
    return Imported(draft, (*_left_out(tiled, filled, len(placed) - len(tags)), *_to_fill_in(files, terrains)))


def _check_grid(tiled: Map, file: str) -> None:
    if tiled.orientation != "hexagonal":
        kinds = {"orthogonal": msg("orthogonal"), "isometric": msg("isometric"), "staggered": msg("isometric")}
        message = msg(
            "This map is {kind}, so its cells do not touch six others as the game's tiles do. "
            "In Tiled's map properties, set the orientation to Hexagonal (Staggered).",
            kind=kinds.get(tiled.orientation, shown(tiled.orientation)),
        )
        raise refusal(message, file=file, line=tiled.line)
    if tiled.staggeraxis not in ("x", "y") or tiled.staggerindex not in ("odd", "even"):
        message = msg('The stagger axis must be "x" or "y", and the stagger index "odd" or "even".')
        raise refusal(message, file=file, line=tiled.line)


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _tiles(
    tiled: Map, cells: dict[Cell, dict[str, Any]], tags: dict[Cell, MapObject], terrains: Terrains, file: str
) -> dict[str, Tile]:
    # We shift odd lines. Where Tiled shifts even ones, numbering them from one more keeps who touches whom.
    shift = tiled.staggerindex == "even"
    right, down = (shift, 0) if tiled.staggeraxis == "x" else (0, shift)
    if any(max(abs(x + right), abs(y + down)) > limits.COORDINATE for x, y in cells):
        raise refusal(msg("A cell lies more than {limit} cells from the origin.", limit=limits.COORDINATE), file=file)
    left, top = (min(axis) for axis in zip(*cells, strict=True))
    given = {as_id(thing.name) for thing in tags.values()}
    tiles: dict[str, Tile] = {}
    for cell in dict.fromkeys([*tags, *sorted(cells, key=lambda cell: cell[::-1])]):
        tag = tags.get(cell)
        grid_name = f"{_letters(cell[0] - left)}{cell[1] - top + 1}"
        key = as_id(tag.name) if tag else ""
        if not key or key in tiles:
            key = unused(grid_name, given)
        tiles[key] = Tile(at=(cell[0] + right, cell[1] + down), **cells[cell])
        if tag:
            try:
                own = {"name": text_property(tag, "name"), "label": tag.properties.get("label") or None}
                tiles[key] = tiles[key].replace(**own, **ground_fields(tag))
            except InputError as error:
                terrains.misread.append((key, error))
    return tiles


def _few(names: Iterable[object]) -> Listing:
    listed = list(names)
    return all_of(listed if len(listed) <= 12 else [*listed[:10], msg("{n} others", n=len(listed) - 10)])


def _left_out(tiled: Map, cells: Cells, objects: int) -> Iterator[Message]:
    if objects:
        yield plural("{n} object was left out.", "{n} objects were left out.", objects)
    if images := sum(layer.type == "imagelayer" for layer, _ in flattened(tiled.layers)):
        yield plural("{n} image layer was left out.", "{n} image layers were left out.", images)
    if cells.askew:
        yield msg("Layer offsets were left out: {names}.", names=_few(map(shown, cells.askew)))
    if covered := sum(len(set(stack)) > 1 for stack in cells.pictures.values()):
        yield plural(
            "{n} cell has pictures in several layers: only the top terrain was kept.",
            "{n} cells have pictures in several layers: only the top terrain was kept.",
            covered,
        )


def _to_fill_in(files: LinkedFiles, terrains: Terrains) -> Iterator[Message]:
    if templates := files.unread(Template):
        yield msg(
            "These templates could not be read, so their objects may be missing or misplaced: {names}. "
            "Put them beside the map, or detach the objects from them in Tiled.",
            names=_few(map(shown, templates)),
        )
    if tilesets := files.unread(Tileset):
        yield msg(
            "These tilesets could not be read, so their pictures name no terrain: {names}. "
            "Put them beside the map, or embed them in it.",
            names=_few(map(shown, tilesets)),
        )
    for key, error in terrains.misread[: limits.PROBLEMS]:
        reason = Problem(error.problems[0].message, error.problems[0].path)
        yield msg("The properties of {name} were left out. {reason}", name=shown(key), reason=reason)
    if terrains.overflowed:
        yield msg("A roster has at most {limit} terrains, so the rarest pictures have none.", limit=limits.ENTRIES)
    if terrains.blank:
        yield msg("Fill in the cover and vehicle access of the new terrain: {names}.", names=_few(terrains.blank))
