"""A map's objects as Tiled shows them: with what they take from a template or a picture, and their middles."""

import math
from collections.abc import Iterator
from pathlib import PurePosixPath

from workbench.files.tiled.cells import PICTURE, Point, flattened
from workbench.files.tiled.document import Map, MapObject, Template, TileImage, Tileset
from workbench.files.tiled.linked import LinkedFiles, Tilesets

_SHAPES = ("point", "ellipse", "polygon", "polyline")


def things(tiled: Map, tilesets: Tilesets, files: LinkedFiles) -> Iterator[tuple[MapObject, Point]]:
    for layer, (left, top) in flattened(tiled.layers):
        for thing in layer.objects:
            whole, pictures = _with_template(thing, tilesets, files)
            if whole.gid & PICTURE:
                tileset, picture = pictures.picture(whole.gid & PICTURE)
                whole = _over(MapObject(type=picture.kind, properties=picture.properties), whole)
                x, y = _picture_middle(whole, tileset, picture)
            else:
                x, y = _shape_middle(whole)
            # It turns clockwise about its own x and y.
            cos, sin = math.cos(math.radians(whole.rotation)), math.sin(math.radians(whole.rotation))
            yield whole, (left + whole.x + x * cos - y * sin, top + whole.y + x * sin + y * cos)


def _over(base: MapObject, thing: MapObject) -> MapObject:
    """What an object does not set, it takes from `base`."""
    own = {name: getattr(thing, name) for name in thing.model_fields_set}
    if any(own.get(shape) for shape in _SHAPES):
        own |= {shape: getattr(thing, shape) for shape in _SHAPES}
    own |= {"x": thing.x, "y": thing.y, "type": thing.kind or base.kind}
    return base.model_copy(update=own | {"properties": base.properties | thing.properties})


def _with_template(thing: MapObject, tilesets: Tilesets, files: LinkedFiles) -> tuple[MapObject, Tilesets]:
    """An object in full, and the tilesets that its picture's number refers to: a template has its own."""
    template = files.open(Template, thing.template) if thing.template else None
    if template is None:
        return thing, tilesets
    if template.tileset and not thing.gid:
        source = PurePosixPath(thing.template.replace("\\", "/")).parent / template.tileset.source.replace("\\", "/")
        tilesets = Tilesets([template.tileset.model_copy(update={"source": str(source)})], files)
    return _over(template.object, thing), tilesets


def _shape_middle(thing: MapObject) -> Point:
    """From the object's x and y, before it is turned. A polygon's or a line's is that of the box around it."""
    if corners := thing.polygon or thing.polyline:
        xs, ys = [each.x for each in corners], [each.y for each in corners]
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return (0, 0) if thing.point else (thing.width / 2, thing.height / 2)


def _picture_middle(thing: MapObject, tileset: Tileset, picture: TileImage) -> Point:
    """A picture hangs by its bottom left corner, unless its tileset says otherwise, and stretches with its offset."""
    usual = (
        picture.width or picture.imagewidth or tileset.tilewidth,
        picture.height or picture.imageheight or tileset.tileheight,
    )
    width, height = thing.width or usual[0], thing.height or usual[1]
    corner = "bottomleft" if tileset.objectalignment == "unspecified" else tileset.objectalignment
    right, down = (("left" in corner) - ("right" in corner)) / 2, (("top" in corner) - ("bottom" in corner)) / 2
    offset = tileset.tileoffset
    return width * (right + offset.x / (usual[0] or math.inf)), height * (down + offset.y / (usual[1] or math.inf))
