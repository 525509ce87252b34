"""Loading images, once their headers show that they are of a safe size."""

import base64
import io
import struct
from collections.abc import Iterable
from pathlib import Path
from xml.etree.ElementTree import Element

import pygame

from ...physics.box import Box
from .. import limits
from ..problems import LimitError, Place, Severity, UnreadableError
from ..scenery import Picture
from .attributes import colour
from .files import Files, beside, stamp

_DAMAGED = "the image is damaged or cut short. Export it again."


class Images:
    def __init__(self, files: Files, skips_sketches: bool = False) -> None:
        self._files = files
        self._skips_sketches = skips_sketches
        self._loaded: dict[Path | Element, pygame.Surface | None] = {}
        self._pixels = 0

    def load(self, node: Element, place: Place, severity: Severity = "error") -> Picture | None:
        """The whole of an `<image>`. A fault is reported the first time only."""
        source = node.get("source")
        key = beside(place.file, source) if source else node
        if key not in self._loaded:
            self._loaded[key] = None
            try:
                self._loaded[key] = self._decode(key)
            except UnreadableError as error:
                place.report(severity, f"cannot use image {key if source else 'data'}: {error}")
        if (image := self._loaded[key]) is None:
            return None
        return Picture(image, Box(0, 0, *image.get_size()), colour(node, "trans"))

    def load_layer(self, node: Element, place: Place) -> Picture | None:
        """An image layer whose whole folder is absent is often a sketch on its author's disk."""
        folder = beside(place.file, node.get("source", "")).parent
        is_sketch = self._skips_sketches and stamp(folder) is None
        return self.load(node, place, "warning" if is_sketch else "error")

    def look_for(self, nodes: Iterable[Element], place: Place) -> None:
        """Warn, once for them all, if images that nothing shows are missing."""
        paths = [beside(place.file, source) for node in nodes if (source := node.get("source"))]
        unused = [path for path in dict.fromkeys(paths) if path not in self._loaded]
        if missing := [path for path in unused if not self._files.exists(path)]:
            self._loaded |= dict.fromkeys(missing)
            others = f", like {len(missing) - 1:,} more" if len(missing) > 1 else ""
            place.warn(
                f"the unused image {missing[0]} is missing{others}. "
                "Restore it, or remove what names it."
            )

    def _decode(self, source: Path | Element) -> pygame.Surface:
        try:
            if isinstance(source, Path):
                content = self._files.read(source)
                suffix = source.suffix.lower()
            else:
                content = base64.b64decode(source.findtext("data", ""))
                suffix = ""
            kind, width, height = _measure(content, suffix)
            self._spend(abs(width), abs(height))
            return pygame.image.load(io.BytesIO(content), f"image.{kind}")
        except pygame.error as error:
            if "memory" in str(error):  # SDL's only way to say that the image itself is sound
                raise MemoryError from error
            raise UnreadableError(_DAMAGED) from None
        except (struct.error, ValueError, IndexError):
            raise UnreadableError(_DAMAGED) from None

    def _spend(self, width: int, height: int) -> None:
        if not width * height:
            raise UnreadableError(_DAMAGED)
        if width * height > limits.IMAGE_PIXELS:
            raise LimitError(
                f"it is {width:,} x {height:,}, and the limit is 64 megapixels an image. Shrink it."
            )
        self._pixels += width * height
        if self._pixels > limits.MAP_PIXELS:
            raise LimitError("the map's images pass the limit of 256 megapixels in all. Use fewer.")


def _measure(content: bytes, suffix: str) -> tuple[str, int, int]:
    """An image's format, width and height."""
    if content.startswith(b"\x89PNG"):
        return "png", *_pair(">II", content, 16)
    if content.startswith(b"\xff\xd8"):
        return "jpg", *_measure_jpeg(content)
    if content.startswith(b"GIF8"):
        return "gif", *_pair("<HH", content, 6)
    if content.startswith(b"BM"):
        return "bmp", *_pair("<HH" if content[14] == 12 else "<ii", content, 18)
    if content.startswith(b"qoif"):
        return "qoi", *_pair(">II", content, 4)
    if content[8:12] == b"WEBP":
        return "webp", *_measure_webp(content)
    if suffix == ".tga":
        return "tga", *_pair("<HH", content, 12)
    raise UnreadableError("it is not a PNG, JPEG, GIF, BMP, WebP, QOI or TGA. Export it as PNG.")


def _measure_jpeg(content: bytes) -> tuple[int, int]:
    at = 2
    while (marker := content[at + 1]) not in _JPEG_FRAMES:
        at += 1 if marker == 0xFF else 2 + int.from_bytes(content[at + 2 : at + 4])
    height, width = _pair(">HH", content, at + 5)
    return width, height


_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def _measure_webp(content: bytes) -> tuple[int, int]:
    if content[12:16] == b"VP8X":
        width, height = (int.from_bytes(content[at : at + 3], "little") for at in (24, 27))
        return width + 1, height + 1
    if content[12:16] == b"VP8L":
        bits = int.from_bytes(content[21:25], "little")
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = _pair("<HH", content, 26)
    return width & 0x3FFF, height & 0x3FFF


def _pair(layout: str, content: bytes, at: int) -> tuple[int, int]:
    first, second = struct.unpack_from(layout, content, at)
    return first, second
