"""The title screen."""

import math

from pygame import Rect, Surface

from game.engine.units import TICK, TICKS_PER_SECOND
from game.screens.menu import ROW_HEIGHT, Item, Menu
from game.tiled.outline import heading_of
from game.view.ambience import draw_sky, draw_weather
from game.view.canvas import MIDDLE
from game.view.panels import draw_panel
from game.view.sprites import SPRITES, picture

IDLE_TICKS = 15 * TICKS_PER_SECOND
HOP_EVERY = 200  # ticks
HOP_TICKS = 36
HOP_HEIGHT = 26
HERO_X = 110
GROUND_Y = 230
SKY_SPEED = 0.5  # pixels a tick

LOGO_TOP = 22
BOB_HEIGHT = 2
BOB_TICKS = 250
PANEL_TOP = 128
PANEL_WIDTH = 112


class Title(Menu):
    """The logo and the first menu, over a garden in which the kettle hops."""

    idle_ticks = 0

    def enter(self, previous: object) -> None:
        super().enter(previous)
        self.idle_ticks = 0
        self.owner.speaker.play_music("title")

    def items(self) -> list[Item]:
        campaign = self.owner.campaign
        has_won = bool(self.owner.saves.records)
        resume = [Item("Continue", campaign.carry_on)] if has_won or campaign.bookmark() else []
        begin = [] if has_won else [Item("Play", campaign.start_next_new_level)]
        return [
            *resume,
            *begin,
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
        bob = round(BOB_HEIGHT * math.sin(math.tau * ticks / BOB_TICKS))
        canvas.blit(logo, logo.get_rect(midtop=(MIDDLE, LOGO_TOP + bob)))
        panel = Rect(0, PANEL_TOP, PANEL_WIDTH, (len(self.items()) + 1) * ROW_HEIGHT)
        panel.centerx = MIDDLE
        draw_panel(canvas, panel)
        self.draw_centred_items(canvas, panel.move(0, ROW_HEIGHT // 2))
        self.draw_hint(canvas, "{up} {down} Move    {confirm} " + self.prompt())

    def prompt(self) -> str:
        """What the confirm button will do. For Continue, that includes where it leads."""
        campaign = self.owner.campaign
        if self.items()[self.cursor].label != "Continue":
            return "Choose"
        if bookmark := campaign.bookmark():
            return f"Resume {heading_of(bookmark.level).title} at the checkpoint"
        return f"Start {heading_of(campaign.level_to_continue()).title}"


def draw_garden(canvas: Surface, ticks: float) -> None:
    """The picture behind the title and its menus."""
    draw_sky(canvas, ticks * SKY_SPEED)
    canvas.blit(picture("ui/title-ground"))
    hop = (ticks % HOP_EVERY - HOP_EVERY + HOP_TICKS) / HOP_TICKS  # negative while it stands
    pose = "idle" if hop < 0 else "jump" if hop < 0.5 else "fall"
    height = round(max(4 * HOP_HEIGHT * hop * (1 - hop), 0))
    SPRITES["hero"][pose].at(int(ticks)).draw(canvas, HERO_X, GROUND_Y - height)
    draw_weather(canvas, "snow", 0, 0, ticks * TICK)
