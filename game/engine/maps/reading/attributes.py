"""Checking each element's attributes, so that later steps can trust them."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

from ...names import quoted
from ..problems import Place

FARTHEST = 10**9

# A reader returns an attribute's usual spelling, or raises `ValueError` with what to use instead.
Reader = Callable[[str], str]


def _number(low: float, high: float, whole: bool = False) -> Reader:
    wanted = f"a {'whole number' if whole else 'number'} from {low:,} to {high:,}"

    def read(text: str) -> str:
        try:
            value = float(text)
        except ValueError:
            raise ValueError(wanted) from None
        if not low <= value <= high or (whole and not value.is_integer()):
            raise ValueError(wanted)
        return str(int(value)) if whole else text

    return read


def _choice(*choices: str) -> Reader:
    def read(text: str) -> str:
        if (word := text.strip().lower()) not in choices:
            raise ValueError(f"one of: {', '.join(choices)}")
        return word

    return read


def _flag(text: str) -> str:
    return "1" if _choice("0", "1", "false", "true")(text) in ("1", "true") else "0"


def _colour(text: str) -> str:
    digits = text.strip().removeprefix("#")
    if not re.fullmatch("([0-9a-fA-F]{6}|[0-9a-fA-F]{8})?", digits):
        raise ValueError("a colour, as #RRGGBB or #AARRGGBB")
    return digits


def _marked_colour(text: str) -> str:
    """Except in an image's `trans`, Tiled ignores a colour that lacks its `#`."""
    digits = _colour(text)
    return digits if "#" in text else ""


def _word(text: str) -> str:
    return text.strip().lower()


def _points(text: str) -> str:
    try:
        points = [pair.split(",") for pair in text.split()]
        return " ".join(f"{_PIXELS(x)},{_PIXELS(y)}" for x, y in points)
    except ValueError:
        raise ValueError(f"x,y pairs of numbers up to {FARTHEST:,}") from None


# Where an object's x and y lie in its picture, as shares of the width and height.
ALIGNMENTS = {
    "unspecified": (0, 1),
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}

_PIXELS = _number(-FARTHEST, FARTHEST)
_WHOLE = _number(-FARTHEST, FARTHEST, whole=True)
_COUNT = _number(0, FARTHEST, whole=True)
_TILE_SIZE = _number(1, 65_535, whole=True)
_FACTOR = _number(-10_000, 10_000)
_NAMED: dict[str, Reader] = {"name": str, "type": str.strip, "class": str.strip}
_LAYER = _NAMED | {
    "id": _COUNT,
    "visible": _flag,
    "opacity": _number(0, 1),
    "tintcolor": _marked_colour,
    "mode": _word,
    **dict.fromkeys(("offsetx", "offsety"), _PIXELS),
    **dict.fromkeys(("parallaxx", "parallaxy"), _FACTOR),
}
_READERS: dict[str, dict[str, Reader]] = {
    "map": {
        "class": str.strip,
        "orientation": _word,
        "renderorder": _choice("right-down", "right-up", "left-down", "left-up"),
        "infinite": _flag,
        "backgroundcolor": _marked_colour,
        **dict.fromkeys(("width", "height"), _COUNT),
        **dict.fromkeys(("tilewidth", "tileheight"), _TILE_SIZE),
        **dict.fromkeys(("parallaxoriginx", "parallaxoriginy"), _PIXELS),
    },
    "tileset": {
        "name": str,
        "source": str,
        "firstgid": _number(1, 2**28, whole=True),
        "objectalignment": _choice(*ALIGNMENTS),
        "tilerendersize": _choice("tile", "grid"),
        "fillmode": _choice("stretch", "preserve-aspect-fit"),
        **dict.fromkeys(("tilewidth", "tileheight", "margin", "spacing"), _COUNT),
    },
    "tileoffset": {"x": _WHOLE, "y": _WHOLE},
    "tile": _NAMED | dict.fromkeys(("id", "x", "y", "width", "height"), _COUNT),
    "frame": {"tileid": _COUNT, "duration": _COUNT},
    "image": {"source": str, "trans": _colour},
    "group": _LAYER,
    "layer": _LAYER | {"x": _WHOLE, "y": _WHOLE, "width": _COUNT, "height": _COUNT},
    "data": {"encoding": _word, "compression": _word},
    "chunk": {"x": _WHOLE, "y": _WHOLE, "width": _COUNT, "height": _COUNT},
    "imagelayer": _LAYER | {"x": _PIXELS, "y": _PIXELS, "repeatx": _flag, "repeaty": _flag},
    "objectgroup": _LAYER | {"draworder": _choice("topdown", "index")},
    "object": {
        **_NAMED,
        "id": _COUNT,
        "template": str,
        "gid": _number(0, 2**32 - 1, whole=True),
        "visible": _flag,
        "opacity": _number(0, 1),
        **dict.fromkeys(("x", "y", "width", "height", "rotation"), _PIXELS),
    },
    "polygon": {"points": _points},
    "polyline": {"points": _points},
}


def clean(node: Element, place: Place, *required: str) -> bool:
    """Keep the attributes that we use, report and drop bad ones, and spell `class` as `type`.

    Returns whether all the `required` ones are there.
    """
    readers = _READERS[node.tag]
    given = node.attrib
    kept = {}
    for name, text in given.items():
        if name in readers:
            try:
                kept[name] = readers[name](text)
            except ValueError as wanted:
                place.error(f"the {node.tag}'s '{name}' is {quoted(text)}. Use {wanted}.")
    if kind := kept.pop("class", "") or kept.pop("type", ""):
        kept["type"] = kind
    node.attrib = kept
    for name in required:
        if name not in given:
            place.error(f"the {node.tag} has no '{name}'. Save the file again from Tiled.")
    return all(name in kept for name in required)


def whole(node: Element, name: str, default: int = 0) -> int:
    return int(node.get(name, default))


def real(node: Element, name: str, default: float = 0) -> float:
    return float(node.get(name, default))


def colour(node: Element, name: str) -> tuple[int, int, int, int] | None:
    if not (digits := node.get(name)):
        return None
    alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
    return red, green, blue, alpha
