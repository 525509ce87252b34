"""What makes a hit feel like one: particles, hit-stop, shake, a flash, squash and stretch."""

from typing import NamedTuple

from .camera import Camera
from .particles import Burst, Particles
from .sprites import Frame, Sheet

FLASH_TICKS = 5
STRETCH_TICKS = 9


class Feedback(NamedTuple):
    """How one cue looks and feels."""

    bursts: tuple[Burst, ...] = ()
    freeze: int = 0  # ticks of hit-stop
    shake: float = 0  # pixels
    flash: bool = False  # the source turns white for a moment
    stretch: float = 0  # the source grows taller by this share, or squashes if it is negative


class _Stretch(NamedTuple):
    share: float
    began: int  # a tick


class Effects:
    """The feedback that is playing. A source is the name of whatever gave the cue."""

    def __init__(self, particle_sheet: Sheet, camera: Camera) -> None:
        self.particles = Particles(particle_sheet)
        self.freeze = 0  # ticks of hit-stop that are still due
        self.ticks = 0
        self._camera = camera
        self._flashes: dict[str, int] = {}  # for each source, the tick on which it began
        self._stretches: dict[str, _Stretch] = {}

    def play(self, feedback: Feedback, x: int, y: int, facing: int = 1, source: str = "") -> None:
        for burst in feedback.bursts:
            self.particles.add(burst, x, y, facing)
        self.freeze = max(self.freeze, feedback.freeze)
        self._camera.shake(feedback.shake)
        if feedback.flash:
            self._flashes[source] = self.ticks
        if feedback.stretch:
            self._stretches[source] = _Stretch(feedback.stretch, self.ticks)

    def update(self) -> None:
        self.ticks += 1
        self.particles.update()
        for source, began in list(self._flashes.items()):
            if self.ticks - began >= FLASH_TICKS:
                del self._flashes[source]
        for source, stretch in list(self._stretches.items()):
            if self.ticks - stretch.began >= STRETCH_TICKS:
                del self._stretches[source]

    def clear(self) -> None:
        self.freeze = 0
        self.particles.clear()
        self._flashes.clear()
        self._stretches.clear()

    def is_flashing(self, source: str) -> bool:
        return source in self._flashes

    def applied(self, source: str, frame: Frame, may_flash: bool = True) -> Frame:
        """The source's picture, with its flash and what is left of its squash or stretch."""
        if stretch := self._stretches.get(source):
            remaining = 1 - (self.ticks - stretch.began) / STRETCH_TICKS
            frame = frame.squashed(stretch.share * remaining)
        if may_flash and source in self._flashes:
            frame = frame.whitened()
        return frame
