"""A replay in the window. It ends soon after its inputs do, unless the inspector is open."""

from pygame import Surface

from game.engine.buttons import Controls
from game.screens.screen import GameState, Screen
from game.view.scene import Scene

LINGER_TICKS = 90


class Watching(Screen):
    """A level that a replay plays."""

    inputs: list[Controls]
    then: str  # "quit" or "title"

    def enter(self, previous: GameState | None) -> None:
        self.inputs = list(self.owner.session.run.setup.inputs())
        self.then = self.machine.payload

    def update(self, dt: float) -> None:
        game = self.owner
        run = game.session.run
        game.debugger.advance(run, self._next_controls)
        run.play_sounds(game.speaker)
        if run.scene.overtime >= LINGER_TICKS and not game.debugger.inspector.is_open:
            self._leave()

    def command(self, command: str) -> None:
        if command == "pause":
            self._leave()

    def speed(self) -> float:
        return self.owner.debugger.time.speed()

    def scene(self) -> Scene:
        return self.owner.session.run.scene

    def draw(self, canvas: Surface, blend: float) -> None:
        self.scene().draw(canvas, self.owner.style(), blend)

    def _next_controls(self) -> Controls | None:
        tick = self.owner.session.run.world.ticks
        return self.inputs[tick] if tick < len(self.inputs) else None

    def _leave(self) -> None:
        if self.then == "quit":
            self.owner.quit()
        else:
            self.machine.send("back")
