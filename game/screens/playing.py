"""The only screen that ticks the player's world."""

from pygame import Surface

from game.screens.screen import Screen


class Playing(Screen):
    def update(self, dt: float) -> None:
        game = self.owner
        game.advance_run(lambda: game.devices.controls(game.run.world.hero.controls))

    def command(self, command: str) -> None:
        # An author who is watching the map must be able to look at both windows.
        if command == "pause" or (command == "lost" and not self.owner.is_watching_map()):
            self.machine.send("pause")

    def speed(self) -> float:
        return self.owner.saves.settings.speed / 100 * self.owner.time.speed()

    def draw(self, canvas: Surface, blend: float) -> None:
        run = self.owner.run
        run.scene.draw(canvas, self.owner.style(), blend, run.earlier.score)
