"""Drawing small pictures on a surface of any size."""

import pygame

from . import font
from .style import Colour

# The inspector is laid out in its own pixels, which are enlarged to leave about this many.
LEAST_WIDTH = 320
USUAL_HEIGHT = 270

TAG_HEIGHT = 7
WIDEST_TAG = 184


class Overlay:
    """A surface, measured in the inspector's pixels. Each of those is `scale` real pixels wide."""

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        scale_by_width = surface.width // LEAST_WIDTH
        scale_by_height = round(surface.height / USUAL_HEIGHT)
        self.scale = max(min(scale_by_width, scale_by_height), 1)
        self.area = self.shrink(surface.get_rect())

    def shrink(self, rect: pygame.Rect) -> pygame.Rect:
        """From the surface's pixels to the inspector's."""
        return pygame.Rect([length // self.scale for length in rect])

    def enlarge(self, rect: pygame.Rect) -> pygame.Rect:
        return pygame.Rect([length * self.scale for length in rect])

    def paste(self, picture: pygame.Surface, place: pygame.Rect) -> None:
        self.surface.blit(pygame.transform.scale_by(picture, self.scale), self.enlarge(place))

    def draw_tag(self, text: str, tag: pygame.Rect, ink: Colour, background: Colour) -> None:
        picture = pygame.Surface(tag.size)
        picture.fill(background)
        x = (tag.width - font.width_of(text, WIDEST_TAG)) // 2
        y = (tag.height - font.HEIGHT + 1) // 2
        font.write(picture, text, x, y, ink, WIDEST_TAG)
        self.paste(picture, tag)


def tag_for(text: str) -> pygame.Rect:
    """A label that fits the text, with a pixel to spare on each side."""
    return pygame.Rect(0, 0, font.width_of(text, WIDEST_TAG) + 2, TAG_HEIGHT)
