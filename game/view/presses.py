"""A press is a platform that can hurt, so it must not look like a lift."""

from game.engine.scene import EDGE
from game.engine.simulation import Entity
from game.engine.sprites import Frame, stand_in
from game.view.sprites import SPRITES

NAME_ENDING = "-press"


def is_press(entity: Entity) -> bool:
    return entity.is_platform and entity.name.endswith(NAME_ENDING)


def press_frame(press: Entity) -> Frame:
    usual_width, _ = press.size
    art = SPRITES.frame("press", press.machine) or stand_in(*press.size)
    return art.enlarged(2 * press.half_width - usual_width, 0, EDGE)
