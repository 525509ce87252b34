"""What the map screen says of a shipped level, read without loading its tiles and pictures."""

from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from game.paths import find_level


class Heading(NamedTuple):
    """A level's title and par time."""

    title: str
    par: int  # seconds, or 0


class LeafNote(NamedTuple):
    """What the map screen says of one tea leaf."""

    name: str
    title: str
    hint: str


def heading_of(level: str) -> Heading:
    return _read_heading(find_level(level))


def leaves_of(level: str) -> tuple[LeafNote, ...]:
    """From left to right."""
    return _read_leaves(find_level(level))


@cache
def _read_heading(path: Path) -> Heading:
    """A map's own properties come first in its file, so the rest is not read."""
    with path.open("rb") as file:
        elements = (element for _, element in ElementTree.iterparse(file))
        first = next(each for each in elements if each.tag in ("properties", "tileset", "map"))
    values = _values(first.findall("property"))
    par = values.get("par", "")
    return Heading(values.get("title") or path.stem, int(par) if par.isdecimal() else 0)


@cache
def _read_leaves(path: Path) -> tuple[LeafNote, ...]:
    """A leaf is known by its hint, as its class may be in a tileset."""
    things = ElementTree.parse(path).iter("object")
    leaves = []
    for thing in sorted(things, key=lambda each: float(each.get("x", 0))):
        values = _values(thing.findall("properties/property"))
        if "hint" in values:
            leaves.append(LeafNote(thing.get("name", ""), values.get("title", ""), values["hint"]))
    return tuple(leaves)


def _values(properties: list[ElementTree.Element]) -> dict[str, str]:
    return {each.get("name", ""): each.get("value", each.text or "") for each in properties}
