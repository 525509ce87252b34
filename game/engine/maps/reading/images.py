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
from .image_headers import read_header

_DAMAGED = "the image is damaged or cut short. Export it again."


class Images:
    """The images of one map, each loaded once.

    With `skips_sketches`, an image layer whose whole folder is absent is only a warning. That is
    often a sketch that stayed on its author's disk.
    """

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
        """The picture of an image layer."""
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
            kind, width, height = read_header(content, suffix)
            self._check_size(width, height)
            return pygame.image.load(io.BytesIO(content), f"image.{kind}")
        except pygame.error as error:
            if "memory" in str(error):  # SDL's only way to say that the image itself is sound
                raise MemoryError from error
            raise UnreadableError(_DAMAGED) from None
        except (struct.error, ValueError, IndexError):
            raise UnreadableError(_DAMAGED) from None

    def _check_size(self, width: int, height: int) -> None:
        if not width * height:
            raise UnreadableError(_DAMAGED)
        if width * height > limits.IMAGE_PIXELS:
            raise LimitError(limits.image_too_large(width, height))
        self._pixels += width * height
        if self._pixels > limits.MAP_PIXELS:
            raise LimitError(limits.TOO_MANY_PIXELS)
