"""Collecting pixels into the cells of a `Region`, without ever holding a whole picture of them."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

from ...physics.box import Box
from ...physics.region import EMPTY, FULL, SHAPED, Grid, Region, Shape
from .. import limits
from ..problems import LimitError
from .raster import Spans

# A run of square cells that all gain the same pixels: its row, its first column, the column after
# its last, and the pixels as bits, row by row from the top left.
Stroke = tuple[int, int, int, int]


def box_strokes(box: Box, size: int) -> Iterator[Stroke]:
    """The strokes that fill a box, from the first cell's corner. `size` is a cell's side."""
    for row, rows_end, top, bottom in _parts(box.top, box.bottom, size):
        for first, end, left, right in _parts(box.left, box.right, size):
            bits = _box_bits(left, top, right, bottom, size)
            for each in range(row, rows_end):
                yield each, first, end, bits


def span_strokes(spans: Spans, size: int, *, only_top: bool) -> Iterator[Stroke]:
    """The strokes that fill spans. With `only_top`, just the pixels that have none above them."""
    step = size // 8  # the bytes in one line of a cell
    for row in sorted({y // size for y in spans}):
        band = [spans.get(y, []) for y in range(row * size - 1, (row + 1) * size)]
        # A cell can differ from the one before it only near where a span starts or ends.
        ends = {x // size for runs in band for run in runs for x in run}
        columns = sorted(ends | {column + 1 for column in ends})
        above, *lines = (_line_bits(runs, columns[0] * size) for runs in band)
        if only_top:
            lines = [line & ~over for over, line in pairwise([above, *lines])]
        packed = [line.to_bytes((columns[-1] - columns[0]) * step, "little") for line in lines]
        for first, end in pairwise(columns):
            at = (first - columns[0]) * step
            if bits := int.from_bytes(b"".join(it[at : at + step] for it in packed), "little"):
                yield row, first, end, bits


class Canvas:
    """The pixels of one material, as they are collected. Paint first, and erase afterwards."""

    def __init__(self, grid: Grid, *, is_ledge: bool) -> None:
        self._grid = grid
        self._size = size = grid.tile_width
        self._cells = bytearray(grid.columns * grid.rows)
        self._shapes: dict[int, int] = {}
        # A full cell of ledge holds feet at its top, so that line is all that it has.
        self._full = _box_bits(0, 0, size, 1 if is_ledge else size, size)
        self._is_ledge = is_ledge

    def paint(self, strokes: Iterable[Stroke], columns: int = 0, rows: int = 0) -> None:
        """Add the strokes, moved by `columns` and `rows`. Raises `LimitError`."""
        for row, first, end, bits in strokes:
            indices = self._indices(row + rows, first + columns, end + columns)
            if bits == self._full and not self._is_ledge:
                self._cells[indices.start : indices.stop] = bytes([FULL]) * len(indices)
                continue
            for index in indices:
                held = self._bits_at(index)
                self._set(index, held | bits if held else bits)
            self._check_size()

    def erase(self, strokes: Iterable[Stroke], columns: int = 0, rows: int = 0) -> None:
        for row, first, end, bits in strokes:
            for index in self._indices(row + rows, first + columns, end + columns):
                if self._cells[index] != EMPTY:
                    self._set(index, self._bits_at(index) & ~bits)
            self._check_size()

    def region(self) -> Region:
        if self._cells.count(EMPTY) == len(self._cells):
            return Region(self._grid)
        kept = {index: bits for index, bits in self._shapes.items() if self._cells[index] == SHAPED}
        shared = {bits: self._shape(bits) for bits in set(kept.values())}
        shapes = {index: shared[bits] for index, bits in kept.items()}
        return Region(self._grid, bytes(self._cells), shapes)

    def _indices(self, row: int, first: int, end: int) -> range:
        columns = self._grid.columns
        first = max(first, 0)
        end = min(end, columns)
        if first >= end or not 0 <= row < self._grid.rows:
            return range(0)
        return range(row * columns + first, row * columns + end)

    def _bits_at(self, index: int) -> int:
        return self._full if self._cells[index] == FULL else self._shapes.get(index, 0)

    def _set(self, index: int, bits: int) -> None:
        if bits and bits != self._full:
            self._cells[index] = SHAPED
            self._shapes[index] = bits
        else:
            self._cells[index] = FULL if bits else EMPTY
            self._shapes.pop(index, None)

    def _check_size(self) -> None:
        if len(self._shapes) > limits.EDGE_CELLS:
            raise LimitError(limits.TOO_MANY_EDGE_CELLS)

    def _shape(self, bits: int) -> Shape:
        size = self._size
        return tuple((bits >> y * size) & ((1 << size) - 1) for y in range(size))


def _parts(start: int, end: int, size: int) -> Iterator[tuple[int, int, int, int]]:
    """A length as up to three runs of cells, each with the pixels that it covers in a cell."""
    while start < end:
        cell, inset = divmod(start, size)
        if inset or end - start < size:
            stop = min(end - cell * size, size)
            yield cell, cell + 1, inset, stop
            start = cell * size + stop
        else:
            yield cell, end // size, 0, size
            start = end // size * size


@cache
def _box_bits(left: int, top: int, right: int, bottom: int, size: int) -> int:
    line = (1 << right) - (1 << left)
    return sum(line << y * size for y in range(top, bottom))


def _line_bits(runs: list[tuple[int, int]], origin: int) -> int:
    bits = 0
    for left, right in runs:
        bits |= ((1 << right - left) - 1) << left - origin
    return bits
