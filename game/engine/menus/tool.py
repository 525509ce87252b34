"""The base class of things that run on top of every screen."""

import pygame


class Tool:
    """Something that an `App` runs on every screen, such as the inspector."""

    def handle(self, event: pygame.Event) -> bool:
        """A look at an event before the screen has one. Returns whether it used the event."""
        return False

    def tick(self) -> None:
        """Called before the screen updates."""

    def draw(self, canvas: pygame.Surface, blend: float) -> None:
        """Called after the screen has drawn."""

    def shows_pointer(self) -> bool:
        return False
