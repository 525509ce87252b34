"""How far a goal is for something that must obey gravity.

It plays a toy version of the game on 16 px squares, backwards from the goal. The toy knows no
enemies and no timing, and it may cheat at a price, so it steers the search but proves nothing.
"""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush

from game.engine.physics import Box
from game.engine.physics.body import GRAVITY
from game.engine.units import TICK, TILE
from game.solver.terrain import Cell, Terrain
from game.world.hero.hero import Hero

# A toy state is a square and a phase. RISE + n has n squares of a jump left, so RISE is the apex.
# A fall gathers speed: SINK is a square across for each one down, DROP and PLUNGE one for two.
PLUNGE, DROP, SINK, RISE = range(4)
JUMP_RISE, DOUBLE_JUMP_RISE = 3, 2
FRESH = 8  # added to a phase while the double jump is unused
STAND, PHASES = 15, 16

# Costs. Running across one square is the unit.
JUMP, WALL_JUMP, CRAWL, BOARD, STOMP, HAZARD = 1.5, 4, 2.5, 6, 9, 100
CHEAT_ACROSS, CHEAT_UP = 40, 90  # a long way round beats a short cut that may not exist
MISFIT, UNKNOWN = 2, 10_000

MAX_STATES = 1_500_000  # on a huge map, the rest is guided by straight lines
BEYOND_START = 150  # how much further from the goal than the start it still looks

_Edges = Iterator[tuple[int, int, float]]  # square, phase, cost


class Guide:
    def __init__(
        self,
        terrain: Terrain,
        goals: Iterable[Box],
        start: Hero,
        *,
        wall_jumps: bool,
        is_late: Callable[[], bool],
    ) -> None:
        self._terrain, self._goals, self._wall_jumps = terrain, list(goals), wall_jumps
        self._costs: dict[int, float] = {}
        self._spread(terrain.square_at(start.x, start.y - 1), is_late)

    def distance(self, hero: Hero) -> float:
        """About how many squares of running the goal is worth from here."""
        terrain = self._terrain
        if hero.has_landed():
            square, phase = terrain.square_on(hero.x, hero.y), STAND
        else:
            square, phase = self._flight(terrain.square_at(hero.x, hero.y - 1), hero)
        offset = (hero.x - terrain.left) % TILE / TILE - 0.5
        # Where the toy has no such state, one that is much like it will do.
        falling = (FRESH if hero.controller.air_jumps else 0) + SINK
        for rows, alike in ((0, phase), (0, falling), (-1, falling), (1, falling), (0, STAND)):
            middle = square + rows * terrain.width
            costs = [
                cost + abs(side - offset)
                for side in (0, 1 if offset > 0 else -1)
                if (cost := self._costs.get((middle + side) * PHASES + alike)) is not None
            ]
            if costs:
                return min(costs) + (0 if (rows, alike) == (0, phase) else MISFIT)
        return UNKNOWN + self.straight_distance(hero.x, hero.y)

    def distance_from(self, x: int, y: int) -> float:
        """The same for a hero put down at a point."""
        square = self._terrain.square_at(x, y - 1)
        far = UNKNOWN + self.straight_distance(x, y)
        return self._costs.get(square * PHASES + FRESH + SINK, far)

    def straight_distance(self, x: int, y: int) -> float:
        gaps = (max(g.left - x, x - g.right, 0) + abs(g.bottom - y) for g in self._goals)
        return min(gaps) / TILE

    def _flight(self, square: int, hero: Hero) -> tuple[int, int]:
        terrain, fresh = self._terrain, FRESH if hero.controller.air_jumps else 0
        if hero.velocity_y > 60:
            return square, fresh + (SINK if hero.velocity_y < 240 else DROP)
        speed = max(-hero.velocity_y, 0)
        climb = hero.controller.jump_hold_ticks * speed * TICK + speed * speed / (2 * GRAVITY)
        rise = int(climb + (terrain.top - hero.y) % TILE) // TILE
        while rise > JUMP_RISE and terrain.is_roomy(square - terrain.width):  # off a spring
            square, rise = square - terrain.width, rise - 1
        return square, fresh + RISE + min(rise, JUMP_RISE)

    def _spread(self, start: int, is_late: Callable[[], bool]) -> None:
        """Dijkstra's algorithm."""
        terrain, costs = self._terrain, self._costs
        queue = sorted(
            (0.0, square * PHASES + phase)
            for goal in self._goals
            for square in terrain.squares_in(goal)
            for phase in range(PHASES)
            if phase != STAND or terrain.is_floor(square)
        )
        best = {state: 0.0 for _, state in queue}
        limit = float("inf")
        while queue and len(costs) < MAX_STATES:
            cost, state = heappop(queue)
            if state in costs:
                continue
            if cost > limit or (len(costs) % 4096 == 4095 and is_late()):
                return
            costs[state] = cost
            square, phase = divmod(state, PHASES)
            if square == start and phase == FRESH + SINK:
                limit = cost + BEYOND_START
            ways = self._to_stand(square) if phase == STAND else self._to_fly(square, phase)
            for source, before, step in ways:
                total, earlier = cost + step, source * PHASES + before
                if total < best.get(earlier, 1e9):
                    best[earlier] = total
                    heappush(queue, (total, earlier))

    def _to_stand(self, square: int) -> _Edges:
        """The states that lead to standing on a square."""
        terrain = self._terrain
        pain = HAZARD if terrain.hurts(square) else 0
        wait = BOARD if square in terrain.mid_tracks and not terrain.is_firm(square) else 0
        for fresh in (0, FRESH):
            for phase in (PLUNGE, DROP, SINK, RISE):
                yield square, fresh + phase, wait
        for source in (square - 1, square + 1):
            if terrain.is_floor(source):
                yield source, STAND, pain + wait + (1 if terrain.is_roomy(square) else CRAWL)
        for source in terrain.tracks.get(square, ()):
            yield source, STAND, pain + 1

    def _to_fly(self, square: int, phase: int) -> _Edges:
        """The states that lead to a phase of flight."""
        terrain, row = self._terrain, self._terrain.width
        fresh, stage = phase & FRESH, phase & ~FRESH
        pain = HAZARD if terrain.hurts(square) else 0
        is_roomy = terrain.is_roomy(square)

        if stage == RISE + JUMP_RISE:
            for spring in terrain.springs.get(square, ()) if fresh else ():
                yield spring, STAND, 1
                yield from ((spring, old + fall, 1) for old in (0, FRESH) for fall in range(RISE))
            if fresh and square in terrain.perches:
                yield from (
                    (square, old + fall, STOMP) for old in (0, FRESH) for fall in range(RISE)
                )
            if fresh and is_roomy and terrain.is_floor(square):
                yield square, STAND, JUMP
        elif RISE <= stage < RISE + JUMP_RISE and is_roomy:
            for source in self._sources(square, row):
                yield source, phase + 1, pain + 1
                if stage == RISE:
                    yield source, phase, pain + CHEAT_UP
            yield square, phase + 1, 0  # letting go of the button
        if stage == RISE + DOUBLE_JUMP_RISE and not fresh and is_roomy:
            yield from ((square, FRESH + before, JUMP) for before in range(RISE + 1))
        if stage == RISE + 1 and is_roomy and self._wall_jumps:
            for side in (-1, 1):  # the kick carries the hero two squares out
                source = square + 2 * side + row
                kicked = (source, square + side, square + side + row)
                if terrain.cell(source + side) == Cell.SOLID and all(map(terrain.is_roomy, kicked)):
                    hurt = HAZARD if any(map(terrain.hurts, kicked)) else pain
                    for before in range(RISE + 1):
                        yield source, fresh + before, hurt + WALL_JUMP

        if stage == SINK:
            yield square, phase + 1, 0.5
            for source in (square - 1, square + 1):
                if is_roomy and terrain.is_open(source):
                    yield source, phase + 1, pain + 1
                    yield source, phase, pain + CHEAT_ACROSS
                if fresh and terrain.is_floor(source) and not terrain.is_floor(square):
                    yield source, STAND, pain + 1
            if fresh and terrain.cell(square) == Cell.ONE_WAY and terrain.is_floor(square - row):
                yield square - row, STAND, JUMP + 1
            yield from ((square, fresh + fall, CHEAT_ACROSS) for fall in (PLUNGE, DROP))
        elif stage < SINK:
            for source in self._sources(square, -row):
                if source == square - row and terrain.cell(square) == Cell.ONE_WAY:
                    continue
                if stage == PLUNGE:
                    yield source, fresh + DROP, pain + (0.5 if source == square - row else 1)
                    continue
                yield source, fresh + SINK, pain + 1
                if source == square - row:
                    yield source, fresh + PLUNGE, pain + 0.5

    def _sources(self, square: int, step: int) -> list[int]:
        """The squares in the row above or below from which one move reaches this one."""
        terrain, beside = self._terrain, square + step
        found = [beside] if terrain.is_open(beside) else []
        for side in (-1, 1):
            if terrain.is_roomy(beside + side) and terrain.is_roomy(square):
                found.append(beside + side)
        return found
