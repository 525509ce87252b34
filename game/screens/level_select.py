"""The campaign's levels, with best times and coins. Winning one opens the next."""

from functools import partial

from pygame import Surface

from game.engine.text import clock
from game.paths import campaign_levels
from game.screens.menu import ROW_HEIGHT, Item, Menu, row_middle
from game.view.canvas import GOLD, MIST
from game.view.sprites import draw_icon
from game.view.text import write


class LevelSelect(Menu):
    levels: list[str]

    def enter(self, previous: object) -> None:
        super().enter(previous)
        self.levels = campaign_levels()
        self.cursor = self.levels.index(self.owner.campaign.level_to_continue())

    def items(self) -> list[Item]:
        campaign = self.owner.campaign
        items = []
        for index, level in enumerate(self.levels):
            name = level.partition("-")[2].replace("-", " ").title()
            start = partial(campaign.start_level, level) if campaign.is_open(level) else None
            items.append(Item(f"{index + 1}  {name}", start))
        return [*items, Item("Back", self.sends("back"))]

    def draw(self, canvas: Surface, blend: float) -> None:
        self.draw_backdrop(canvas, blend)
        items = self.items()
        area = self.draw_frame(canvas, "Levels", 320, len(items) * ROW_HEIGHT)
        self.draw_items(canvas, area)
        for row, level in enumerate(self.levels):
            y = row_middle(area, row)
            if record := self.owner.saves.records.get(level):
                draw_icon(canvas, "clock", area.right - 114, y)
                write(canvas, clock(record.ticks), MIST, midleft=(area.right - 105, y))
                draw_icon(canvas, "coin", area.right - 46, y)
                colour = GOLD if record.coins >= record.all_coins else MIST
                coins = f"{record.coins}/{record.all_coins}"
                write(canvas, coins, colour, midleft=(area.right - 38, y))
            elif not items[row].is_enabled:
                draw_icon(canvas, "lock", area.right - 6, y)
        self.draw_hint(canvas)
