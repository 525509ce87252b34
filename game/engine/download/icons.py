"""A picture as the icon file that Windows or macOS wants. Both hold PNG pictures."""

import io
import struct
from pathlib import Path

import pygame

WINDOWS_SIZES = (16, 32, 48, 256)
ICO_HEADER = struct.Struct("<HHH")  # zero, 1 for an icon, how many pictures
ICO_ENTRY = struct.Struct("<BBxxHHII")  # width, height, planes, bits a pixel, length, offset
MAC_SIZE = 256
ICNS_HEADER = struct.Struct(">4sI")  # a type, and a length that includes this header


def windows_icon(picture: Path) -> bytes:
    pngs = [_as_png(picture, size) for size in WINDOWS_SIZES]
    head = ICO_HEADER.pack(0, 1, len(pngs))
    offset = len(head) + ICO_ENTRY.size * len(pngs)
    for size, png in zip(WINDOWS_SIZES, pngs, strict=True):
        side = size % 256  # the format writes 256 as 0
        head += ICO_ENTRY.pack(side, side, 1, 32, len(png), offset)
        offset += len(png)
    return head + b"".join(pngs)


def mac_icon(picture: Path) -> bytes:
    png = _as_png(picture, MAC_SIZE)
    entry = ICNS_HEADER.pack(b"ic08", ICNS_HEADER.size + len(png)) + png
    return ICNS_HEADER.pack(b"icns", ICNS_HEADER.size + len(entry)) + entry


def _as_png(picture: Path, size: int) -> bytes:
    icon = pygame.Surface((size, size), pygame.SRCALPHA)
    icon.blit(pygame.transform.scale(pygame.image.load(picture), icon.size))  # pixels stay sharp
    file = io.BytesIO()
    pygame.image.save(icon, file, "icon.png")
    return file.getvalue()
