"""The pause menu. It interrupts play, which shows dimmed behind it."""

from pygame import Surface

from game.screens.menu import ROW_HEIGHT, Item, Menu

PANEL_WIDTH = 190


class Paused(Menu):
    """The menu over a level. Its retry is greyed out until a checkpoint has been reached."""

    def enter(self, previous: object) -> None:
        super().enter(previous)
        self.owner.speaker.play("pause")

    def items(self) -> list[Item]:
        session = self.owner.session
        return [
            Item("Resume", self.sends("back")),
            Item("Retry from checkpoint", session.retry if session.run.bookmark else None),
            Item("Restart level", session.restart),
            Item("Levels", self.sends("level_select")),
            Item("Options", self.sends("options")),
            Item("Quit to title", self.sends("title")),
        ]

    def draw(self, canvas: Surface, blend: float) -> None:
        self.draw_backdrop(canvas, blend)
        area = self.draw_frame(canvas, "Paused", PANEL_WIDTH, len(self.items()) * ROW_HEIGHT)
        self.draw_centred_items(canvas, area)
        self.draw_hint(canvas, "{confirm} Choose    {pause} Resume")
