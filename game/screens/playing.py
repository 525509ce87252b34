"""The only screen that ticks the player's world."""

from pygame import Surface

from game.screens.screen import Screen
from game.view.panels import dim
from game.view.scene import Scene

FULL_SPEED = 100  # per cent


class Playing(Screen):
    """A level in play. It saves leaves and checkpoints as they are reached."""

    def has_won(self) -> bool:
        return self.owner.session.run.world.outcome == "won"

    def has_lost(self) -> bool:
        return self.owner.session.run.world.outcome == "lost"

    def update(self, dt: float) -> None:
        game = self.owner
        run = game.session.run
        checkpoint = run.world.checkpoint
        leaves = run.world.leaves
        if self.speed() < 1 or not game.debugger.time.machine.is_in("running"):
            run.is_assisted = True  # the inspector's time keys help as much as any assist
        game.debugger.advance(run, run.controls_from(game.devices))
        run.play_sounds(game.speaker)

        # Both are saved at once, so that no way of leaving the level loses them.
        level = run.saved_as()
        if level and run.world.leaves != leaves:
            game.campaign.keep_leaves(level, run.world.leaves)
        if run.world.checkpoint is not checkpoint:
            run.note_checkpoint()
            if level and run.bookmark:
                game.saves.set_bookmark(run.bookmark)

    def command(self, command: str) -> None:
        # An author who is watching the map must be able to look at both windows.
        if command == "pause" or (command == "lost" and not self.owner.session.is_watching_map()):
            self.machine.send("pause")

    def speed(self) -> float:
        return self.owner.saves.settings.speed / FULL_SPEED * self.owner.debugger.time.speed()

    def scene(self) -> Scene:
        return self.owner.session.run.scene

    def draw(self, canvas: Surface, blend: float) -> None:
        self.scene().draw(canvas, self.owner.style(), blend)

    def draw_backdrop(self, canvas: Surface, blend: float) -> None:
        self.scene().draw_under_menu(canvas, self.owner.style())
        dim(canvas)
