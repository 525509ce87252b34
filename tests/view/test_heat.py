"""How the kettle's heat looks."""

import pygame

from game.testing import Stage
from game.view import hud
from game.view.canvas import GOLD, SIZE
from game.view.sprites import SPRITES
from tests.view.support import scene_of
from tests.world.support import room


def test_the_hero_is_drawn_from_the_sheet_of_its_heat():
    stage = Stage(room("@.h..")).hold("right", 8)
    scene = scene_of(stage)
    for heat in ("warm", "boiling"):
        stage.until(heat)
        idle = SPRITES[f"hero_{heat}"]["idle"]
        stage.until("idle")
        assert scene.pose_of(stage.hero) is idle.at(stage.hero.ticks_in_state, 1)


def test_the_heat_gauge_shows_only_when_there_is_heat():
    def middle_of_gauge(stage):
        canvas = pygame.Surface(SIZE)
        hud.draw_status(canvas, stage.world, hud.Carried())
        return canvas.get_at(hud.HEAT_BAR.center)[:3]

    stage = Stage(room("@.h.."))
    assert middle_of_gauge(stage) == (0, 0, 0)
    stage.hold("right", 8).until("boiling")
    assert middle_of_gauge(stage) == GOLD
