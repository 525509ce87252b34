"""Reading the map screen's files early, as no one frame has time for them all."""

from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import ParseError

from game.paths import campaign_levels, recorded_levels
from game.tiled.outline import heading_of, leaves_of


def read_outlines() -> Iterator[None]:
    """Each step reads one file, and `heading_of` and `leaves_of` keep what they have read."""
    for read, levels in (heading_of, recorded_levels()), (leaves_of, campaign_levels()):
        for level in levels:
            yield
            with suppress(OSError, ParseError):  # a broken level must not stop the others' play
                read(level)
