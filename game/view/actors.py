"""Drawing entities. The picture follows the current state and its timer, and nothing else."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.engine.simulation import Entity
from game.view.canvas import COPPER, INK, WHITE
from game.view.sprites import Animation, Frame, sheet, stretched

PLATFORM_END = 8


def animation_of(entity: Entity) -> Animation | None:
    """STATE_VARIANT, or STATE, or a parent state's, or any: a new state shows before it has art."""
    poses, state = sheet(entity.kind), entity.state
    if found := poses.get(f"{state}_{entity.variant()}") or poses.get(state):
        return found
    parents = (poses[each.name] for each in reversed(entity.machine.path) if each.name in poses)
    return next(parents, None) or next(iter(poses.values()), None)


def frame_of(entity: Entity, extra_ticks: int = 0) -> Frame:
    animation = animation_of(entity)
    if animation is None:
        return _stand_in(2 * entity.half_width, entity.height)
    frame = animation.at(entity.ticks_in_state + extra_ticks, entity.facing)
    extra_width = 2 * entity.half_width - entity.size[0]
    return _widened(frame, extra_width) if extra_width else frame


def squashed(frame: Frame, stretch: float) -> Frame:
    """Taller and thinner by a share, or the reverse, about its feet."""
    across, along = 1 - stretch, 1 + stretch
    size = round(frame.image.width * across), round(frame.image.height * along)
    bottom = round((frame.dy + frame.image.height) * along)
    return Frame(
        pygame.transform.scale(frame.image, size), round(frame.dx * across), bottom - size[1]
    )


def whitened(frame: Frame) -> Frame:
    image = frame.image.copy()
    image.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
    return Frame(image, frame.dx, frame.dy)


def faded(frame: Frame) -> Frame:
    image = frame.image.copy()
    image.fill((255, 255, 255, 120), special_flags=pygame.BLEND_RGBA_MULT)
    return Frame(image, frame.dx, frame.dy)


@lru_cache(maxsize=128)
def _widened(frame: Frame, extra: int) -> Frame:
    image = stretched(frame.image, frame.image.width + extra, frame.image.height, PLATFORM_END)
    return Frame(image, frame.dx - extra // 2, frame.dy)


@lru_cache(maxsize=16)
def _stand_in(width: int, height: int) -> Frame:
    """For a new entity that has no art yet."""
    image = Surface((width, height))
    image.fill(COPPER)
    pygame.draw.rect(image, INK, image.get_rect(), 1)
    return Frame(image, -width // 2, -height)
