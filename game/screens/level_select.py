"""The campaign's levels, with best times and coins. Winning one opens the next."""

from functools import partial

from pygame import Surface

from game.paths import campaign_levels
from game.screens.campaign import is_open, level_to_continue
from game.screens.menu import ROW_HEIGHT, Item, Menu, row_middle
from game.screens.screen import GameState
from game.view.canvas import GOLD, MIST
from game.view.sprites import draw_icon
from game.view.text import clock, write


class LevelSelect(Menu):
    levels: list[str]

    def enter(self, previous: GameState | None) -> None:
        self.levels = campaign_levels()
        self.cursor = self.levels.index(level_to_continue(self.owner.saves.records))

    def exit(self, following: GameState) -> None:
        if following.name != "paused":
            self.owner.undim()

    def items(self) -> list[Item]:
        records, items = self.owner.saves.records, []
        for index, level in enumerate(self.levels):
            name = level.partition("-")[2].replace("-", " ").title()
            start = partial(self.owner.start_level, level) if is_open(level, records) else None
            items.append(Item(f"{index + 1}  {name}", start))
        return [*items, Item("Back", self.sends("back"))]

    def draw(self, canvas: Surface, blend: float) -> None:
        self.owner.draw_backdrop(blend)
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
