"""What is drawn over any screen: the wipe between scenes, and notices."""

from pygame import Surface

from game.engine.units import TICKS_PER_SECOND
from game.view.canvas import CREAM, HEIGHT, MIDDLE, WIDTH
from game.view.panels import bubble
from game.view.wipes import draw_sweep

WIPE_TICKS = 22
NOTICE_TICKS = 7 * TICKS_PER_SECOND


class Wipe:
    def __init__(self) -> None:
        self._old: Surface | None = None
        self._ticks = 0

    def begin(self, canvas: Surface) -> None:
        self._old, self._ticks = canvas.copy(), 0

    def tick(self) -> None:
        self._ticks += 1
        if self._ticks >= WIPE_TICKS:
            self._old = None

    def draw(self, canvas: Surface, blend: float) -> None:
        if self._old:
            draw_sweep(canvas, self._old, (self._ticks + blend) / WIPE_TICKS)


class Notices:
    """Each in `waiting` is shown for a while. `problem` stays until it is cleared."""

    def __init__(self, waiting: list[str]) -> None:
        self.waiting = waiting
        self.problem = ""
        self._ticks = 0

    @property
    def shown(self) -> str:
        return self.problem or next(iter(self.waiting), "")

    def tick(self) -> None:
        if self.waiting and not self.problem:
            self._ticks = (self._ticks + 1) % NOTICE_TICKS
            if self._ticks == 0:
                del self.waiting[0]

    def draw(self, canvas: Surface) -> None:
        if self.shown:
            image = bubble(self.shown, WIDTH - 40, CREAM)
            canvas.blit(image, image.get_rect(midbottom=(MIDDLE, HEIGHT - 22)))
