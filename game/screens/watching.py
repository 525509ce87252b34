"""A replay in the window. The game closes after it, unless the inspector is open."""

from pygame import Surface

from game.engine.buttons import Controls
from game.screens.screen import GameState, Screen

LINGER_TICKS = 90


class Watching(Screen):
    inputs: list[Controls]
    lingered = 0

    def enter(self, previous: GameState | None) -> None:
        self.inputs = list(self.owner.run.setup.inputs())

    def update(self, dt: float) -> None:
        game, world = self.owner, self.owner.run.world
        is_over = world.outcome != "playing" or world.ticks == len(self.inputs)
        game.advance_run(None if is_over else lambda: self.inputs[world.ticks])
        self.lingered = self.lingered + 1 if is_over and not game.inspector.is_open else 0
        if self.lingered >= LINGER_TICKS:
            game.quit()

    def command(self, command: str) -> None:
        if command == "pause":
            self.owner.quit()

    def speed(self) -> float:
        return self.owner.time.speed()

    def draw(self, canvas: Surface, blend: float) -> None:
        self.owner.run.scene.draw(canvas, self.owner.style(), blend)
