"""How heat and an arena look."""

import pygame

from game.testing import Stage
from game.view import hud
from game.view.canvas import GOLD, SIZE, WIDTH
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


def test_the_camera_holds_a_shut_arena_wherever_the_hero_goes():
    hall = "." * 10 + ".@...|............A........K..|" + "." * 20
    sketch = room(hall, headroom=16) + ("\n" + "#" * len(hall)) * 5
    stage = Stage(sketch, arena={"target": "door door2"}, no_damage=True)
    scene = scene_of(stage)

    def places(actions, ticks):
        for _ in range(ticks):
            stage.hold(actions)
            scene.follow()
            yield scene.camera.position(0.5, shakes=False)

    list(places("right", 130))
    held = {*places("left jump", 100), *places("right", 200)}
    assert [left + WIDTH // 2 for left, _ in held] == [stage["arena"].x]
