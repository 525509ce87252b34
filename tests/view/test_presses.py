"""What can hurt looks unlike what carries."""

import pygame
import pytest

from game.paths import find_level
from game.tiled import load_level
from game.view.scene import Scene
from game.world.world import World

DANGER = (0xFF, 0x2E, 0x63)


@pytest.mark.slow
def test_only_the_platforms_that_are_presses_show_the_danger_colour():
    loaded = load_level(find_level("08-boiler-house"))
    scene = Scene(World(loaded.level), loaded.scenery)
    striped = {
        platform.name
        for platform in scene.world.roster.entities
        if platform.kind == "platform"
        and pygame.mask.from_threshold(scene.pose_of(platform).image, DANGER, (1, 1, 1)).count()
    }
    sizes = ("small", "middle", "big", "first-twin", "second-twin")
    assert striped == {f"{size}-press" for size in sizes}
