"""Sound, picture and assists. Each change takes effect and is saved at once."""

from pygame import Surface

from game.screens.menu import ROW_HEIGHT, Item, Menu
from game.shell.settings import SPEEDS, VOLUMES

PANEL_WIDTH = 250


class Options(Menu):
    """A slider or a switch for each setting."""

    def items(self) -> list[Item]:
        return [
            self._slider("Music volume", "music_volume", VOLUMES),
            self._slider("Effect volume", "effect_volume", VOLUMES),
            self._switch("Fullscreen", "fullscreen"),
            self._switch("Screen shake", "shake"),
            self._switch("Flashing", "flashing"),
            self._slider("Assist: game speed", "speed", SPEEDS, "%"),
            self._switch("Assist: no damage", "no_damage"),
            Item("Controls", self.sends("controls")),
            self._switch("Ghost of your best run", "ghost"),
            Item("Erase progress", self.sends("erase")),
            Item("Back", self.sends("back")),
        ]

    def _slider(self, label: str, setting: str, values: range, unit: str = "") -> Item:
        value = getattr(self.owner.saves.settings, setting)

        def adjust(direction: int) -> None:
            moved = min(max(value + direction * values.step, values[0]), values[-1])
            if moved != value:
                self.owner.change_settings(**{setting: moved})

        return Item(label, None, f"{value}{unit}", adjust)

    def _switch(self, label: str, setting: str) -> Item:
        is_on = getattr(self.owner.saves.settings, setting)

        def flip(direction: int = 1) -> None:
            self.owner.change_settings(**{setting: not is_on})

        return Item(label, flip, "On" if is_on else "Off", flip)

    def draw(self, canvas: Surface, blend: float) -> None:
        game = self.owner
        self.draw_backdrop(canvas, blend)
        area = self.draw_frame(canvas, "Options", PANEL_WIDTH, len(self.items()) * ROW_HEIGHT)
        self.draw_items(canvas, area)
        if game.base_screen.scene() and game.session.has_new_assists():
            self.draw_hint(
                canvas, "This assist applies when you retry or restart, or from the next level."
            )
        else:
            self.draw_hint(canvas, "{left} {right} Change    {confirm} Choose    {back} Back")
