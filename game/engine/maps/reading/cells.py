"""A tile layer's cells, from every encoding, compression and chunk layout."""

import base64
import json
import sys
import zlib
from array import array
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from ...names import quoted
from ...physics.box import Box
from .. import limits
from ..geometry import NOWHERE, box_round
from ..problems import Place, UnreadableError
from ..scenery import Cells
from .attributes import clean, whole

_EITHER_HEADER = zlib.MAX_WBITS | 32  # zlib's or gzip's
_GID_BYTES = 4
_AGAIN = "Save the map again from Tiled."


@dataclass(frozen=True)
class PackedCells:
    """Cells whose size is known, but which have not been decoded."""

    data: Element
    pieces: list[tuple[Box, str]]  # each chunk with its text, or else the whole layer as one
    box: Box
    place: Place

    @property
    def count(self) -> int:
        return max(self.box.area, sum(box.area for box, _ in self.pieces))

    def unpack(self) -> Cells:
        """The cells, or none if they are damaged."""
        try:
            if len(self.pieces) == 1:
                return Cells(self.box, _decode(self.data, self.pieces[0][1], self.box.area))
            cells = Cells(self.box, array("I", [0]) * self.box.area)
            for box, text in self.pieces:
                _paste(Cells(box, _decode(self.data, text, box.area)), cells)
        except UnreadableError as error:
            self.place.error(str(error))
            return Cells(NOWHERE, array("I"))
        return cells


def measure_cells(layer: Element, infinite: bool, place: Place) -> PackedCells:
    data = layer.find("data")
    if data is None:
        data = Element("data")
    clean(data, place)
    chunks = data.findall("chunk")
    x = whole(layer, "x")
    y = whole(layer, "y")
    pieces = [
        (_box(chunk).moved(x, y), chunk.text or "")
        for chunk in chunks
        if clean(chunk, place, "x", "y", "width", "height")
    ]
    if not chunks and ((data.text or "").strip() or not infinite):
        pieces = [(_box(layer), data.text or "")]
    for box, text in pieces:
        if not box.area and text.strip():
            place.error(f"the layer has cells, but no width or height. {_AGAIN}")
    pieces = [(box, text) for box, text in pieces if box.area]
    packed = PackedCells(data, pieces, box_round([box for box, _ in pieces]), place)
    if packed.count > limits.LAYER_CELLS:
        columns = packed.box.width
        raise place.fatal(limits.too_many_cells(columns, packed.count // columns))
    return packed


def _box(node: Element) -> Box:
    return Box.of_size(
        whole(node, "x"), whole(node, "y"), whole(node, "width"), whole(node, "height")
    )


def _paste(chunk: Cells, layer: Cells) -> None:
    width = chunk.box.width
    start = (chunk.box.top - layer.box.top) * layer.box.width + chunk.box.left - layer.box.left
    for source in range(0, len(chunk.gids), width):
        layer.gids[start : start + width] = chunk.gids[source : source + width]
        start += layer.box.width


def _decode(data: Element, text: str, count: int) -> "array[int]":
    encoding = data.get("encoding") or "csv"
    if encoding == "csv":
        return _from_csv(text.strip().removesuffix(","), count)
    if encoding == "base64":
        return _from_base64(text, data.get("compression", ""), count)
    raise UnreadableError(f"the encoding {quoted(encoding)} is unknown. Use csv or base64.")


def _from_csv(text: str, count: int) -> "array[int]":
    found = text.count(",") + 1 if text else 0
    if found != count:
        raise UnreadableError(f"the data has {found:,} cells, but should have {count:,}. {_AGAIN}")
    try:
        # Twice as fast as int() on each. Some scripts write whole numbers as 1.0.
        return array("I", json.loads(f"[{text}]", parse_float=_whole_number))
    except (ValueError, TypeError, OverflowError, RecursionError):
        raise UnreadableError(f"the data holds something other than tile ids. {_AGAIN}") from None


def _whole_number(text: str) -> int | None:
    return int(float(text)) if float(text).is_integer() else None


def _from_base64(text: str, compression: str, count: int) -> "array[int]":
    size = _GID_BYTES * count
    try:
        content = _inflate(base64.b64decode(text), compression, size + 1)
    except (ValueError, zlib.error):
        raise UnreadableError(f"the {compression or 'base64'} data is damaged. {_AGAIN}") from None
    if len(content) != size:
        found = "more" if len(content) > size else f"{len(content) // _GID_BYTES:,}"
        raise UnreadableError(
            f"the data has {found} cells, but the layer's size sets a limit of exactly "
            f"{count:,}. {_AGAIN}"
        )
    gids = array("I", content)
    if sys.byteorder == "big":
        gids.byteswap()
    return gids


def _inflate(content: bytes, compression: str, most: int) -> bytes:
    """Decompress no more than `most` bytes, as a little data can expand to gigabytes."""
    if not compression:
        return content
    if compression not in ("zlib", "gzip", "zstd"):
        raise UnreadableError(
            f"the compression {quoted(compression)} is unknown. Use zlib, gzip or zstd."
        )
    if compression == "zstd":
        inflated, has_ended = _from_zstd(content, most)
    else:
        stream = zlib.decompressobj(_EITHER_HEADER)
        inflated = stream.decompress(content, most)
        has_ended = stream.eof
    if len(inflated) < most and not has_ended:
        raise ValueError("the stream ends before its checksum")
    return inflated


def _from_zstd(content: bytes, most: int) -> tuple[bytes, bool]:
    try:
        if sys.version_info >= (3, 14):
            from compression import zstd
        else:
            from backports import zstd
    except ImportError:
        raise UnreadableError(
            "zstd data needs another package. Run `pip install backports.zstd`, or choose another "
            "Tile Layer Format in Map > Map Properties."
        ) from None
    stream = zstd.ZstdDecompressor()
    try:
        return stream.decompress(content, most), stream.eof
    except zstd.ZstdError as error:
        raise ValueError(error) from None
