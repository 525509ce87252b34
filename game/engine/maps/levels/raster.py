"""Which pixels a figure covers: those whose centres it holds, its outline included.

Points are whole numbers of tiny steps, so that the sums are exact. A mirrored figure then gives
exactly the mirrored pixels.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from ...physics.box import Box
from ..geometry import overlap
from .figures import Figure, is_upright_box

# The steps in a pixel. With so many factors, the scales that people type give whole steps.
STEPS = 2**8 * 3**2 * 5**4 * 7
_HALF = STEPS // 2

Spans = dict[int, list[tuple[int, int]]]  # for each row of pixels, runs from a left to a right
_Dot = tuple[int, int]  # in steps


def in_steps(pixels: float) -> int:
    return round(pixels * STEPS)


def pixel_box(left: int, top: int, right: int, bottom: int) -> Box:
    """The pixels of a rectangle given in steps. However thin it is, it has some."""
    first = _first_from(left)
    end = _first_after(right)
    if first >= end:
        first, end = _pixels_at(left + right, 2)
    row = _first_after(top)
    return Box(first, row, end, max(_first_after(bottom), row + 1))


class Outline:
    """A figure in the world: scaled, then moved by `x` and `y` steps."""

    def __init__(self, figure: Figure, scale: float, x: int = 0, y: int = 0) -> None:
        dots = [(x + in_steps(px * scale), y + in_steps(py * scale)) for px, py in figure.points]
        xs, ys = zip(*dots, strict=True)
        self.box = pixel_box(min(xs), min(ys), max(xs), max(ys))
        self.is_box = is_upright_box(Figure(list(dots), figure.is_closed))
        self._is_closed = figure.is_closed
        self._edges = list(pairwise(dots + dots[:1] if figure.is_closed else dots))
        twice_area = abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in self._edges))
        extent = max(max(xs) - min(xs), max(ys) - min(ys))
        # A sliver may miss every pixel's centre, so it is drawn with lines as well.
        self._has_lines = not figure.is_closed or twice_area < 2 * STEPS * extent

    def length(self, window: Box) -> int:
        """About how many pixels of outline `add_to` must follow."""
        if self.is_box:
            return 0
        return sum(
            min(abs(x2 - x1) // STEPS, window.width) + min(abs(y2 - y1) // STEPS, window.height)
            for (x1, y1), (x2, y2) in self._edges
        )

    def add_to(self, spans: Spans, window: Box) -> None:
        """Add those of its pixels that lie in the window to `spans`."""
        for y, left, right in self._runs(window):
            left = max(left, window.left)
            right = min(right, window.right)
            if left < right and window.top <= y < window.bottom:
                spans.setdefault(y, []).append((left, right))

    def _runs(self, window: Box) -> Iterator[tuple[int, int, int]]:
        if self.is_box:
            box = overlap(self.box, window)
            yield from ((y, box.left, box.right) for y in range(box.top, box.bottom))
            return
        if self._is_closed:
            yield from _inside(self._edges, window)
        if self._has_lines:
            for start, end in self._edges:
                yield from _along(start, end, window)


def _inside(edges: list[tuple[_Dot, _Dot]], window: Box) -> Iterator[tuple[int, int, int]]:
    """The runs of pixels inside a polygon, by the even-odd rule, as Tiled fills one."""
    crossings: Spans = defaultdict(list)
    for start, end in edges:
        for y, x, divisor in _crossings(start, end, window):
            crossings[y].append((_first_from(x, divisor), _first_after(x, divisor)))
    for y, row in crossings.items():
        row.sort()
        for (left, _), (_, right) in zip(row[::2], row[1::2], strict=True):
            yield y, left, right


def _along(start: _Dot, end: _Dot, window: Box) -> Iterator[tuple[int, int, int]]:
    """A line's pixels. Where it can be walked on, they are the top of the ground under it."""
    (x1, y1), (x2, y2) = sorted((start, end))
    run = x2 - x1
    rise = y2 - y1
    if abs(rise) > run:
        for y, x, divisor in _crossings(start, end, window):
            yield y, *_pixels_at(x, divisor)
    elif run:
        for x in range(max(_first_from(x1), window.left), min(_first_after(x2), window.right)):
            height = y1 * run + rise * (x * STEPS + _HALF - x1)
            yield _first_from(height, run) if rise else _first_after(y1), x, x + 1


def _crossings(start: _Dot, end: _Dot, window: Box) -> Iterator[tuple[int, int, int]]:
    """Each row whose middle an edge crosses, and where, as a fraction."""
    (x1, y1), (x2, y2) = (start, end) if start[1] < end[1] else (end, start)
    for y in range(max(_first_after(y1), window.top), min(_first_after(y2), window.bottom)):
        yield y, x1 * (y2 - y1) + (x2 - x1) * (y * STEPS + _HALF - y1), y2 - y1


def _first_from(steps: int, divisor: int = 1) -> int:
    """The first pixel whose centre is at or after `steps / divisor`."""
    return -((_HALF * divisor - steps) // (STEPS * divisor))


def _first_after(steps: int, divisor: int = 1) -> int:
    """The first pixel whose centre is after `steps / divisor`."""
    return (steps - _HALF * divisor) // (STEPS * divisor) + 1


def _pixels_at(steps: int, divisor: int) -> tuple[int, int]:
    """The pixel that holds a place, or both if it lies between two."""
    half = _HALF * divisor
    return _first_from(steps - half, divisor), _first_after(steps + half, divisor)
