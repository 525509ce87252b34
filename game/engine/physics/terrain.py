"""The part of a level that never moves."""

from collections.abc import Callable, Mapping, Sequence

from .materials import STANDARD_MATERIALS, Blocks, Material
from .region import EMPTY, FULL, Grid, Region, union

STEP_HEIGHT = 2  # the highest lip that a walking body steps up or down


class Terrain:
    """The region that each material covers, and the same pixels grouped by what they do.

    A one-way material holds feet at the top of each full cell and at every pixel of a shape, so
    give it only a shape's upper edge. A `step_height` of 0 means that all ground is level. With
    `goes_up`, a solid that touches the top edge goes on upward, so it can't be climbed over.
    """

    def __init__(
        self,
        grid: Grid,
        regions: Mapping[Material, Region],
        *,
        step_height: int = STEP_HEIGHT,
        goes_up: bool = False,
    ) -> None:
        self.grid = grid
        self.regions = {material: region for material, region in regions.items() if region}
        self.step_height = step_height

        self.solid = self._where(lambda it: it.blocks is Blocks.ALL_SIDES, goes_up)
        self.ledges = self._where(lambda it: it.blocks is Blocks.FROM_ABOVE)
        self.hazards = self._where(lambda it: it.hurts)
        self.ladders = self._where(lambda it: it.is_climbable)
        self.liquids = self._where(lambda it: it.is_liquid)
        self.slick_walls = self._where(lambda it: not it.allows_wall_jump)
        self._slippery = self._where(lambda it: it.grip != 1)
        self._conveyors = self._where(lambda it: it.carry != 0)
        self.has_slopes = bool(step_height and (self.solid.shapes or self.ledges.shapes))
        self.has_conveyors = bool(self._conveyors)
        self._special_floors = [it for it in self.regions if it.grip != 1 or it.carry]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Terrain) and vars(self) == vars(other)

    @classmethod
    def from_cells(
        cls,
        grid: Grid,
        cells: bytes,
        materials: Sequence[Material] = STANDARD_MATERIALS,
        *,
        step_height: int = 0,
    ) -> "Terrain":
        """Whole cells, a byte each: 0 is empty, 1 is the first of `materials`, and so on."""
        regions = {}
        for number, material in enumerate(materials, 1):
            if number in cells:
                only_this = bytes(FULL if each == number else EMPTY for each in range(256))
                regions[material] = Region(grid, cells.translate(only_this))
        return cls(grid, regions, step_height=step_height)

    def has_ledge(self, left: int, right: int, y: int) -> bool:
        """Whether a one-way surface or the top of a ladder is level with feet at `y`."""
        if self.ledges.cells and self.ledges.has_ledge(left, right, y):
            return True
        if not self.ladders.cells:
            return False
        touches = self.ladders.touches
        return touches(left, y, right, y + 1) and not touches(left, y - 1, right, y)

    def may_have_ledge(self, left: int, top: int, right: int, bottom: int) -> bool:
        """Whether anything one-way or a ladder is in the box. If not, no row of it has a ledge."""
        box = left, top, right, bottom
        return self.ledges.touches(*box) or self.ladders.touches(*box)

    def grip_at(self, left: int, right: int, y: int) -> float:
        """Of the most slippery floor under feet at `y`."""
        if not self._slippery.touches(left, y, right, y + 1):
            return 1
        return min((floor.grip for floor in self._floors_at(left, right, y)), default=1)

    def carry_at(self, left: int, right: int, y: int) -> float:
        """How fast the floor moves feet at `y`. Two belts that pull apart cancel out."""
        if not self._conveyors.touches(left, y, right, y + 1):
            return 0
        return sum(floor.carry for floor in self._floors_at(left, right, y))

    def _floors_at(self, left: int, right: int, y: int) -> list[Material]:
        return [
            it for it in self._special_floors if self.regions[it].touches(left, y, right, y + 1)
        ]

    def _where(self, wanted: Callable[[Material], bool], goes_up: bool = False) -> Region:
        regions = [region for material, region in self.regions.items() if wanted(material)]
        return union(self.grid, regions, goes_up=goes_up)
