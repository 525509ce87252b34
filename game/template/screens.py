"""The screens. Each is a state of one machine, whose rules are in app.py."""

from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from engine.menus import Item, Menu, Screen
from looks import DIM, TITLE, draw_hud

if TYPE_CHECKING:  # app.py imports this file, so only the type checker may import that one
    from app import Game  # noqa: F401


class Playing(Screen["Game"]):
    """The only screen that steps the world."""

    def update(self, dt: float) -> None:
        game = self.owner
        game.debugger.advance(game.playback, game.read_controls)
        game.playback.scene.play_sounds(game.speaker)

    def speed(self) -> float:
        return self.owner.debugger.time.speed()

    def draw(self, canvas: Surface, blend: float) -> None:
        playback = self.owner.playback
        playback.scene.draw_world(canvas, blend)
        draw_hud(canvas, playback.world.player)


class MenuOverLevel(Menu["Game"]):
    """A menu in front of the dimmed level."""

    def draw(self, canvas: Surface, blend: float) -> None:
        self.owner.playback.scene.draw_world(canvas)
        canvas.fill(DIM, special_flags=pygame.BLEND_RGB_MULT)
        super().draw(canvas, blend)


class Title(MenuOverLevel):
    """The first screen."""

    heading = TITLE

    def items(self) -> list[Item]:
        return [
            Item("Play", self.sends("play")),
            Item("Quit", self.owner.quit),
        ]


class Paused(MenuOverLevel):
    """The level stands still behind this menu, because `Playing` is not updated."""

    heading = "Paused"

    def items(self) -> list[Item]:
        return [
            Item("Resume", self.sends("back")),
            Item("Quit to title", self.sends("title")),
        ]


class GameOver(MenuOverLevel):
    """The level is won, or the last life is lost."""

    def enter(self, previous: object) -> None:
        super().enter(previous)
        has_won = self.owner.playback.world.outcome == "won"
        self.heading = "You win!" if has_won else "Game over"

    def items(self) -> list[Item]:
        items = [
            Item("Play again", self.sends("play")),
            Item("Title", self.sends("title")),
        ]
        if self.owner.next_level():
            items.insert(0, Item("Next level", self.owner.play_next_level))
        return items
