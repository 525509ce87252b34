"""Larger maps, made from shipped ones."""

from copy import deepcopy
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.paths import campaign_levels, find_level


def first_level() -> Path:
    return find_level(campaign_levels()[0])


def lengthened(source: Path, times: int, folder: Path) -> Path:
    """A CSV map repeated side by side, with all its objects but only one hero."""
    root = _movable(source)
    columns = int(root.attrib["width"])
    for node in (root, *root.iter("layer")):
        node.set("width", str(columns * times))
    for data in root.iter("data"):
        rows = [row.rstrip(",") for row in (data.text or "").split()]
        data.text = ",\n".join(",".join([row] * times) for row in rows)
    kit = next(each for each in root.iter("tileset") if "entities" in each.attrib["source"])
    hero = kit.get("firstgid")
    for group in root.iter("objectgroup"):
        originals = [each for each in group.findall("object") if each.get("gid") != hero]
        for lap in range(1, times):
            for copy in deepcopy(originals):
                copy.set("x", str(float(copy.attrib["x"]) + lap * columns * 16))
                copy.attrib.pop("name", None)
                group.append(copy)
    return _saved(root, folder / f"{source.stem}-x{times}.tmx")


def with_coins(source: Path, count: int, folder: Path) -> Path:
    """A map that is nearly all objects."""
    root = _movable(source)
    group = SubElement(root, "objectgroup", name="Coins")
    for index in range(count):
        row, column = divmod(index, 200)
        place = {"x": str(16 + column), "y": str(16 + row), "width": "16", "height": "16"}
        SubElement(group, "object", place, type="coin")
    return _saved(root, folder / f"{source.stem}-{count}-coins.tmx")


def _movable(source: Path) -> Element:
    root = ElementTree.parse(source).getroot()
    for node in root.iterfind(".//*[@source]"):
        node.set("source", str((source.parent / node.attrib["source"]).resolve()))
    return root


def _saved(root: Element, path: Path) -> Path:
    for number, thing in enumerate(root.iter("object"), 1):
        thing.set("id", str(number))
    ElementTree.ElementTree(root).write(path, "utf-8")
    return path
