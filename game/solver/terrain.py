"""A level as the guide sees it: 16 px squares, numbered row by row."""

from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from functools import cache

from game.engine.physics import Box
from game.engine.physics.body import GRAVITY
from game.engine.props.platform import Platform
from game.engine.units import TILE
from game.world.enemies.turret import Turret
from game.world.props.spring import Spring
from game.world.world import World

SKY = 8  # rows above the map, whose top is open


class Cell(IntEnum):
    NONE = 0
    SOLID = 1
    ONE_WAY = 2
    HAZARD = 3


FLOORS = Cell.SOLID, Cell.ONE_WAY
OUTSIDE = -1  # the map's sides and the void below: no way through, and nothing to grip


class Terrain:
    def __init__(self, world: World) -> None:
        self._terrain = world.terrain
        grid = self._grid = world.terrain.grid
        self.left, self.top = grid.left - TILE, grid.top - SKY * TILE
        self.width = -(-(grid.right - grid.left) // TILE) + 2
        # Squares are looked at on demand, so a huge map costs only what is visited.
        self.cell = cache(self._cell)
        self.is_open = cache(self._is_open)
        self.is_roomy = cache(self._is_roomy)
        self.is_floor = cache(self._is_floor)
        self.hurts = cache(self._hurts)

        self._ledges: set[int] = set()  # the squares on top of crumbling blocks
        self.tracks: dict[int, set[int]] = defaultdict(set)  # where platforms carry a rider from
        self.springs: dict[int, list[int]] = defaultdict(list)  # the springs that throw it here
        self.perches: set[int] = set()  # the squares on top of turrets, to bounce off
        stops: set[int] = set()
        for entity in world.entities:
            if isinstance(entity, Platform):
                stops |= self._lay_track(entity)
            elif isinstance(entity, Spring):
                self._aim(entity)
            elif isinstance(entity, Turret):
                self.perches.add(self.square_on(entity.x, entity.box.top))
            elif entity.is_platform:
                self._ledges.update(self._deck(entity.x, entity.box.top, entity.half_width))
        self.mid_tracks = self.tracks.keys() - stops

    def square_at(self, x: int, y: int) -> int:
        return (y - self.top) // TILE * self.width + (x - self.left) // TILE

    def square_on(self, x: int, floor: int) -> int:
        """The square of something that stands on a floor, which may cut through the one below."""
        return self.square_at(x, floor) - self.width

    def squares_in(self, box: Box) -> Iterator[int]:
        for y in (*range(box.top, box.bottom, TILE), box.bottom - 1):
            for x in (*range(box.left, box.right, TILE), box.right - 1):
                if self._grid.left <= x < self._grid.right and self.is_open(self.square_at(x, y)):
                    yield self.square_at(x, y)

    def is_firm(self, square: int) -> bool:
        return self.cell(square + self.width) in FLOORS

    def _cell(self, square: int) -> int:
        row, column = divmod(square, self.width)
        grid, x, y = self._grid, self.left + column * TILE, self.top + row * TILE
        if not (0 < column < self.width - 1 and row >= 0 and y < grid.bottom):
            return OUTSIDE
        x, middle, last = x + TILE // 2, y + TILE // 2, y + TILE - 1
        solid, ledges = self._terrain.solid, self._terrain.ledges
        for cell, region in ((Cell.SOLID, solid), (Cell.HAZARD, self._terrain.hazards)):
            if region.touches(x, middle, x + 1, middle + 1):
                return cell
        # With tiles of another size, a floor may begin anywhere in the square.
        for top in range(y + (grid.top - y) % grid.tile_height, last + 1, grid.tile_height):
            if any(floor.touches(x, top, x + 1, top + 1) for floor in (solid, ledges)):
                return Cell.ONE_WAY
        return Cell.NONE

    def _is_open(self, square: int) -> bool:
        return self.cell(square) not in (Cell.SOLID, OUTSIDE)

    def _is_roomy(self, square: int) -> bool:
        # A crumbling block is no way up or across, though in the end it lets one fall through.
        head = square - self.width
        is_block = head in self._ledges or head - self.width in self._ledges
        return self.is_open(square) and self.is_open(head) and not is_block

    def _is_floor(self, square: int) -> bool:
        is_held = self.is_firm(square) or square in self._ledges or square in self.tracks
        return is_held and self.is_open(square)

    def _hurts(self, square: int) -> bool:
        head = self.cell(square - self.width)
        return self.cell(square) == Cell.HAZARD or (
            head == Cell.HAZARD and not self.is_firm(square)
        )

    def _deck(self, x: int, top: int, half_width: int) -> range:
        first = max(x - half_width + 2, self._grid.left)
        last = min(x + half_width - 2, self._grid.right - 1)
        return range(self.square_on(first, top), self.square_on(last, top) + 1)

    def _lay_track(self, platform: Platform) -> set[int]:
        """Link the squares that it passes through, and return those where it stops."""
        points = [platform.legs[0][0] if platform.legs else platform.home]
        for (x, y), (end_x, end_y) in platform.legs:
            steps = min(max(abs(end_x - x), abs(end_y - y)) // TILE + 1, 2000)
            points += [
                (x + (end_x - x) * step // steps, y + (end_y - y) * step // steps)
                for step in range(1, steps + 1)
            ]
        decks = [self._deck(x, y - platform.height, platform.half_width) for x, y in points]
        for deck, following in zip(decks, [*decks[1:], decks[-1]], strict=True):
            for square in deck:
                self.tracks[square].update(
                    each for each in (square - 1, square + 1) if each in deck
                )
            for one, other in zip(deck, following, strict=False):
                if self.is_open(one) and self.is_open(other):
                    self.tracks[one].add(other)
                    self.tracks[other].add(one)
        return {*decks[0], *decks[-1]}

    def _aim(self, spring: Spring) -> None:
        """The last three squares of the throw are an ordinary jump; note where they may begin."""
        base = self.square_at(spring.x, spring.y - 1)
        rise = int(spring.settings.speed**2 / (2 * GRAVITY)) // TILE
        reached = {base}
        for step in range(rise - 2):
            for square in sorted(reached):
                self.springs[square].append(base)
            sides = (-1, 0, 1) if step % 2 else (0,)
            above = {square - self.width + side for square in reached for side in sides}
            reached = set(filter(self.is_roomy, above))
