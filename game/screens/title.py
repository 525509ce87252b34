"""The title screen."""

import math

from pygame import Rect, Surface

from game.engine.units import TICK, TICKS_PER_SECOND
from game.screens.menu import ROW_HEIGHT, Item, Menu
from game.view.ambience import draw_sky, draw_weather
from game.view.canvas import MIDDLE
from game.view.panels import draw_panel
from game.view.sprites import SPRITES, picture

IDLE_TICKS = 15 * TICKS_PER_SECOND
HOP_EVERY = 200  # ticks
HOP_TICKS = 36
HOP_HEIGHT = 26


class Title(Menu):
    idle_ticks = 0

    def enter(self, previous: object) -> None:
        super().enter(previous)
        self.idle_ticks = 0
        self.owner.speaker.play_music("title")

    def items(self) -> list[Item]:
        return [
            Item("Continue" if self.owner.saves.records else "Play", self.owner.campaign.carry_on),
            Item("Levels", self.sends("level_select")),
            Item("Options", self.sends("options")),
            Item("Quit", self.owner.quit),
        ]

    def command(self, command: str) -> None:
        self.idle_ticks = 0
        if command == "pause":  # Esc points at Quit rather than quitting; a pad's Start starts
            if not self.owner.devices.uses_pad:
                self.cursor = len(self.items()) - 1
                return
            command = "confirm"
        super().command(command)

    def point_at(self, position: tuple[int, int]) -> bool:
        self.idle_ticks = 0
        return super().point_at(position)

    def update(self, dt: float) -> None:
        self.idle_ticks += 1

    def is_left_alone(self) -> bool:
        return self.idle_ticks >= IDLE_TICKS

    def draw_backdrop(self, canvas: Surface, blend: float) -> None:
        draw_garden(canvas, self.owner.ticks + blend)

    def draw(self, canvas: Surface, blend: float) -> None:
        ticks = self.owner.ticks
        self.draw_backdrop(canvas, blend)
        logo = picture("ui/logo")
        canvas.blit(logo, logo.get_rect(midtop=(MIDDLE, 22 + round(2 * math.sin(ticks / 40)))))
        panel = Rect(MIDDLE - 56, 128, 112, (len(self.items()) + 1) * ROW_HEIGHT)
        draw_panel(canvas, panel)
        self.draw_centred_items(canvas, panel.move(0, ROW_HEIGHT // 2))
        self.draw_hint(canvas, "{up} {down} Move    {confirm} Choose")


def draw_garden(canvas: Surface, ticks: float) -> None:
    """The picture behind the title and its menus."""
    draw_sky(canvas, ticks / 2)
    canvas.blit(picture("ui/title-ground"))
    hop = (ticks % HOP_EVERY - HOP_EVERY + HOP_TICKS) / HOP_TICKS  # negative while it stands
    pose = "idle" if hop < 0 else "jump" if hop < 0.5 else "fall"
    height = round(max(4 * HOP_HEIGHT * hop * (1 - hop), 0))
    SPRITES["hero"][pose].at(int(ticks)).draw(canvas, 110, 230 - height)
    draw_weather(canvas, "snow", 0, 0, ticks * TICK)
