"""A level of Kettlehop from a few lines of ASCII."""

from collections.abc import Mapping

from game.engine.simulation import Level, sketch
from game.world.world import World


def sketch_level(
    text: str, legend: Mapping[str, str], settings: Mapping[str, Mapping[str, object]]
) -> Level:
    return sketch.sketch_level(World, text, legend, settings)
