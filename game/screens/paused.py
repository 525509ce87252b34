"""The pause menu, over a dimmed picture of the frozen world."""

from pygame import Surface

from game.screens.menu import ROW_HEIGHT, Item, Menu
from game.screens.screen import GameState


class Paused(Menu):
    def enter(self, previous: GameState | None) -> None:
        if not self.owner.is_dimmed():  # and so not coming back from one of its own menus
            self.cursor = 0
            self.owner.speaker.play("pause")
            self.owner.dim()

    def exit(self, following: GameState) -> None:
        if following.name not in ("options", "level_select"):
            self.owner.undim()

    def items(self) -> list[Item]:
        return [
            Item("Resume", self.sends("back")),
            Item("Restart level", self.owner.restart_level),
            Item("Levels", self.sends("level_select")),
            Item("Options", self.sends("options")),
            Item("Quit to title", self.sends("title")),
        ]

    def draw(self, canvas: Surface, blend: float) -> None:
        self.owner.draw_backdrop(blend)
        area = self.draw_frame(canvas, "Paused", 170, len(self.items()) * ROW_HEIGHT)
        self.draw_items(canvas, area, centred=True)
        self.draw_hint(canvas, "{confirm} Choose    {pause} Resume")
