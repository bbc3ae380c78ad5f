"""Tiled's XML, turned into the shape of its JSON and back, so that the rest of this package knows one format."""

import re
from typing import Any
from xml.etree.ElementTree import Element, ParseError, SubElement, TreeBuilder, indent, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from workbench.text.errors import InputError, refusal
from workbench.text.messages import Message, msg

LINE = " line"
"""The key under which each section remembers where it starts."""

SECTIONS = 100_000
"""The elements of an XML file, or the objects of a JSON one."""

_DEPTH = 60
_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}

Tree = dict[str, Any]


class _BoundedBuilder(TreeBuilder):
    """Notes each element's line, and stops at once on a file with too much in it."""

    def __init__(self, file: str) -> None:
        super().__init__()
        self.file, self.depth, self.count = file, 0, 0
        self.parser: Any = DefusedXMLParser(target=self)

    def refusal(self, message: Message) -> InputError:
        return refusal(message, file=self.file, line=self.parser.parser.CurrentLineNumber)

    def start(self, tag: str, attributes: dict[str, Any]) -> Element:
        self.depth, self.count = self.depth + 1, self.count + 1
        if self.depth > _DEPTH:
            raise self.refusal(msg("Sections are nested too deeply: the limit is {limit}.", limit=_DEPTH))
        if self.count > SECTIONS:
            raise self.refusal(msg("Too many entries: the limit is {limit}.", limit=SECTIONS))
        return super().start(tag, attributes | {LINE: self.parser.parser.CurrentLineNumber})

    def end(self, tag: str) -> Element:
        self.depth -= 1
        return super().end(tag)


def _properties(element: Element) -> Tree:
    return {
        each.get("name", ""): _properties(each) or each.get("value", each.text or "")
        for each in element.iterfind("properties/property")
    }


def _part(element: Element, **more: object) -> Tree:
    return {**element.attrib, "properties": _properties(element), **more}


def _cells(element: Element, encoding: str | None) -> object:
    return (element.text or "") if encoding else [tile.get("gid", "0") for tile in element.iterfind("tile")]


def _thing(element: Element) -> Tree:
    thing = _part(element)
    for shape in element:
        if shape.tag in ("point", "ellipse"):
            thing[shape.tag] = True
        elif shape.tag in ("polygon", "polyline"):
            pairs = (pair.partition(",") for pair in shape.get("points", "").split()[:SECTIONS])
            thing[shape.tag] = [{"x": x, "y": y} for x, _, y in pairs]
    return thing


def _layers(parent: Element) -> list[Tree]:
    layers = []
    for element in parent:
        if element.tag not in _LAYERS:
            continue
        objects = [_thing(each) for each in element.iterfind("object")]
        layer = _part(element, type=_LAYERS[element.tag], layers=_layers(element), objects=objects)
        if (data := element.find("data")) is not None:
            encoding = data.get("encoding")
            chunks = [_part(chunk, data=_cells(chunk, encoding)) for chunk in data.iterfind("chunk")]
            layer |= {**data.attrib, "chunks": chunks, "data": None if chunks else _cells(data, encoding)}
        layers.append(layer)
    return layers


def _attributes(parent: Element, tag: str) -> Tree:
    return next((dict(each.attrib) for each in parent.iterfind(tag)), {})


def _picture(element: Element) -> Tree:
    image = _attributes(element, "image")
    sizes = {f"image{key}": image[key] for key in ("width", "height") if key in image}
    return _part(element, image=image.get("source", ""), **sizes)


def _tileset(element: Element) -> Tree:
    tiles = [_picture(each) for each in element.iterfind("tile")]
    return _part(element, type="tileset", tiles=tiles, tileoffset=_attributes(element, "tileoffset"))


def as_json(text: str, file: str) -> Tree | None:
    """A map, a tileset or a template; `None` for other XML. Entities are refused, and no other file is opened."""
    builder = _BoundedBuilder(file)
    try:
        # The text is decoded already, whatever its declaration says.
        builder.parser.feed(re.sub(r"<\?xml [^>\n]{0,200}>", "", text, count=1))
        root = builder.parser.close()
    except ParseError as error:
        message = msg("This is not valid XML. Save the map again from Tiled.")
        raise refusal(message, file=file, line=error.position[0]) from None
    except DefusedXmlException:
        raise builder.refusal(msg("XML entities are not read. Tiled never writes them.")) from None
    if root.tag == "map":
        return _part(root, tilesets=[_tileset(each) for each in root.iterfind("tileset")], layers=_layers(root))
    if root.tag == "template" and (thing := root.find("object")) is not None:
        return {"type": "template", "object": _thing(thing), "tileset": _attributes(root, "tileset") or None}
    return _tileset(root) if root.tag == "tileset" else None


def _element(parent: Element, tag: str, tree: Tree, *omitted: str) -> Element:
    plain = {key: value for key, value in tree.items() if isinstance(value, str | int) and key not in omitted}
    texts = {key: str(+value if isinstance(value, int) else value) for key, value in plain.items()}
    element = SubElement(parent, tag, texts)
    if tree.get("properties"):
        properties = SubElement(element, "properties")
        for each in tree["properties"]:
            _element(properties, "property", each)
    return element


def _csv(block: Tree) -> str:
    data, width = block["data"], block["width"]
    rows = (",".join(map(str, data[start : start + width])) for start in range(0, len(data), width))
    return "\n" + ",\n".join(rows) + "\n"


def as_xml(tree: Tree, images: list[str]) -> str:
    """A map that `exporting` made. `images` holds a PNG in base64 for each tile of its one tileset."""
    root = _element(Element("file"), "map", tree, "type")
    [source] = tree["tilesets"]
    tileset = _element(root, "tileset", source | {"columns": 0}, "image", "imagewidth", "imageheight")
    for tile, image in zip(source["tiles"], images, strict=True):
        picture = {"format": "png", "width": source["tilewidth"], "height": source["tileheight"]}
        SubElement(_element(_element(tileset, "tile", tile), "image", picture), "data", encoding="base64").text = image
    ground, names = tree["layers"]
    data = SubElement(_element(root, "layer", ground, "type", "x", "y"), "data", encoding="csv")
    data.text = _csv(ground) if "data" in ground else None
    for chunk in ground.get("chunks", ()):
        _element(data, "chunk", chunk).text = _csv(chunk)
    group = _element(root, "objectgroup", names, "type", "x", "y")
    for thing in names["objects"]:
        SubElement(_element(group, "object", thing, "point"), "point")
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
