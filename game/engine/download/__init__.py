"""Building a zip of a game that needs no Python: unpack it, double-click, play."""

from .build import Download, build_download, main

__all__ = ["Download", "build_download", "main"]
