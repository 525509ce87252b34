"""An image's format and size, read from its header without decoding it.

The offsets are those that each format's specification gives.
"""

import struct

from ..problems import UnreadableError

_OLDEST_BMP_HEADER = 12  # its length in bytes; it has sides of 16 bits
_JPEG_PADDING = 0xFF
_JPEG_FRAME_MARKERS = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_WEBP_SIDE_BITS = 14
_WEBP_SIDE_MASK = 2**_WEBP_SIDE_BITS - 1


def read_header(content: bytes, suffix: str) -> tuple[str, int, int]:
    """The format, width and height. A header cut short raises `struct.error` or `IndexError`."""
    if content.startswith(b"\x89PNG"):
        return "png", *_two_numbers(">II", content, offset=16)
    if content.startswith(b"\xff\xd8"):
        return "jpg", *_jpeg_size(content)
    if content.startswith(b"GIF8"):
        return "gif", *_two_numbers("<HH", content, offset=6)
    if content.startswith(b"BM"):
        layout = "<HH" if content[14] == _OLDEST_BMP_HEADER else "<ii"
        width, height = _two_numbers(layout, content, offset=18)
        return "bmp", abs(width), abs(height)  # a negative height means that the top row is first
    if content.startswith(b"qoif"):
        return "qoi", *_two_numbers(">II", content, offset=4)
    if content[8:12] == b"WEBP":
        return "webp", *_webp_size(content)
    if suffix == ".tga":  # it has no signature
        return "tga", *_two_numbers("<HH", content, offset=12)
    raise UnreadableError("it is not a PNG, JPEG, GIF, BMP, WebP, QOI or TGA. Export it as PNG.")


def _jpeg_size(content: bytes) -> tuple[int, int]:
    """Skips from segment to segment. Each is 0xFF, a marker, and its length in two bytes."""
    at = 2
    while (marker := content[at + 1]) not in _JPEG_FRAME_MARKERS:
        at += 1 if marker == _JPEG_PADDING else 2 + int.from_bytes(content[at + 2 : at + 4])
    height, width = _two_numbers(">HH", content, offset=at + 5)
    return width, height


def _webp_size(content: bytes) -> tuple[int, int]:
    variant = content[12:16]
    if variant == b"VP8X":  # extended
        width = int.from_bytes(content[24:27], "little")
        height = int.from_bytes(content[27:30], "little")
        return width + 1, height + 1
    if variant == b"VP8L":  # lossless
        bits = int.from_bytes(content[21:25], "little")
        return (bits & _WEBP_SIDE_MASK) + 1, (bits >> _WEBP_SIDE_BITS & _WEBP_SIDE_MASK) + 1
    width, height = _two_numbers("<HH", content, offset=26)
    return width & _WEBP_SIDE_MASK, height & _WEBP_SIDE_MASK


def _two_numbers(layout: str, content: bytes, offset: int) -> tuple[int, int]:
    first, second = struct.unpack_from(layout, content, offset)
    return first, second
