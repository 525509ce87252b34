"""The only screen that ticks the player's world."""

import pygame
from pygame import Surface

from game.screens.screen import Screen
from game.view.scene import Scene

DIMMING = (95, 95, 135)


class Playing(Screen):
    def has_won(self) -> bool:
        return self.owner.session.run.world.outcome == "won"

    def has_lost(self) -> bool:
        return self.owner.session.run.world.outcome == "lost"

    def update(self, dt: float) -> None:
        game = self.owner
        run = game.session.run
        game.debugger.advance(run, run.controls_from(game.devices))
        run.play_sounds(game.speaker)

    def command(self, command: str) -> None:
        # An author who is watching the map must be able to look at both windows.
        if command == "pause" or (command == "lost" and not self.owner.session.is_watching_map()):
            self.machine.send("pause")

    def speed(self) -> float:
        return self.owner.saves.settings.speed / 100 * self.owner.debugger.time.speed()

    def scene(self) -> Scene:
        return self.owner.session.run.scene

    def draw(self, canvas: Surface, blend: float) -> None:
        run = self.owner.session.run
        run.scene.draw(canvas, self.owner.style(), blend, run.earlier.score)

    def draw_backdrop(self, canvas: Surface, blend: float) -> None:
        run = self.owner.session.run
        run.scene.draw_under_menu(canvas, self.owner.style(), run.earlier.score)
        canvas.fill(DIMMING, special_flags=pygame.BLEND_RGB_MULT)
