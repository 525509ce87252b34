"""A maze chase. Each bat has its own machine of State classes, which refuses invalid changes."""

import math
import os
import random
import time
from array import array
from functools import cache, lru_cache

import pygame
from pygame import Color, Rect, Surface, Vector2, draw

from game.fsm import Change, Key, State, StateMachine

WIDTH, HEIGHT, STEP, RATE, TILE = 960, 540, 1 / 60, 22050, 36
FLEE_TIME, SPIN_TIME, RESPAWN_TIME, FIREFLY_SPEED = 10, 0.5, 3, 5.6  # seconds; cells a second
NIGHT, PANEL, HEDGE, LEAF = "#0e1726", "#17253b", "#17494d", "#26756a"
CREAM, GOLD, ICE, MIST = "#fff6dc", "#ffd45e", "#8fdcff", "#7f93b5"
BATS = {"rose": ("#ff6b8b", 4.2), "plum": ("#bb86fc", 3.6), "rust": ("#ff9950", 3.0)}  # and speed
KEYS = {pygame.KSCAN_RIGHT: (1, 0), pygame.KSCAN_DOWN: (0, 1)}
KEYS |= {pygame.KSCAN_LEFT: (-1, 0), pygame.KSCAN_UP: (0, -1)}
MAZE = """\
###################
#o....#.....#....o#
#.###.#.###.#.###.#
#.................#
#.#.###.# #.###.#.#
#.#.....#B#.....#.#
#...#.#.###.#.#...#
###.#.........#.###
#...###.#.#.###...#
#.#.....#F#.....#.#
#.###.#.#.#.#.###.#
#o....#.....#....o#
###################"""  # B is the bats' roost, F the firefly, o a power-up

Cell = tuple[int, int]
CELLS = {(x, y): mark for y, row in enumerate(MAZE.splitlines()) for x, mark in enumerate(row)}
WALLS = {cell for cell, mark in CELLS.items() if mark == "#"}
HEDGES = [((x, y), end) for x, y in WALLS for end in ((x + 1, y), (x, y + 1)) if end in WALLS]
ROOST, START = (next(cell for cell in CELLS if CELLS[cell] == mark) for mark in "BF")


@cache
def paths_to(goal: Cell) -> dict[Cell, list[Cell]]:
    """The shortest path from every cell, nearest cells first: a breadth-first search."""
    paths: dict[Cell, list[Cell]] = {goal: []}
    for x, y in (queue := [goal]):
        for cell in ((x + dx, y + dy) for dx, dy in KEYS.values()):
            if cell not in WALLS and cell not in paths:
                paths[cell] = [(x, y), *paths[x, y]]
                queue.append(cell)
    return paths


class Mood(State["Bat"]):
    """The shared base: fly along the shortest path to a goal, and refuse every `go`."""

    pace = 1.0

    def next_states(self) -> list[Key]:
        return []

    def goal(self) -> Cell:
        return ROOST

    def update(self, dt: float) -> None:
        self.owner.fly(self.goal(), self.owner.speed * self.pace * dt)


class Chase(Mood):
    def next_states(self) -> list[Key]:
        return [Flee]

    def goal(self) -> Cell:
        return self.owner.game.cell


class Flee(Mood):
    pace = 0.7

    def next_states(self) -> list[Key]:
        return [Flee, Defeated]  # itself too, so that a second power-up restarts the timer

    def enter(self, previous: State["Bat"] | None) -> None:
        self.refuge = self.owner.cell

    def goal(self) -> Cell:
        if self.owner.cell == self.refuge:  # pick one of the cells furthest from the firefly
            far_cells = list(paths_to(self.owner.game.cell))[-30:]
            self.refuge = self.owner.game.random.choice(far_cells)
        return self.refuge


class Defeated(Mood):
    pace = 2.2

    def enter(self, previous: State["Bat"] | None) -> None:
        self.owner.game.reward(200, (1200, 200, 0.4), self.owner.colour, 24)

    def update(self, dt: float) -> None:
        if self.machine.time_in_state > SPIN_TIME:
            super().update(dt)


class Respawn(Mood):
    """Waits at the roost."""


class Bat:
    def __init__(self, game: "Maze", name: str, wait: float) -> None:
        self.game, (self.colour, self.speed) = game, BATS[name]
        self.at, self.cell = Vector2(ROOST), ROOST  # where it is, and the cell it is entering
        self.path: list[Cell] = []
        self.machine = machine = StateMachine(self, name=name)
        machine.add(Chase()).add(Flee()).add(Defeated()).add(Respawn())
        machine.transition(Flee, Chase, after=FLEE_TIME)  # next_states limits `go`, not rules
        machine.transition(Defeated, Respawn, after=SPIN_TIME, when=self.is_home)
        machine.transition(Respawn, Chase, after=wait)
        machine.listen(game.log.append, refusals=True)
        machine.start(Respawn)

    def fly(self, goal: Cell, distance: float) -> None:
        self.path = paths_to(goal)[self.cell]
        left = self.at.distance_to(self.cell)
        if self.path and left <= distance:  # it reaches this cell, and turns to the next
            self.at, self.cell, distance = Vector2(self.cell), self.path[0], distance - left
        self.at.move_towards_ip(self.cell, distance)

    def is_home(self) -> bool:
        return self.at == Vector2(ROOST)


class Maze:
    def __init__(self, seed: int | None = None) -> None:
        self.random, self.clock = random.Random(seed), 0.0
        self.sounds: list[tuple[float, float, float]] = []  # for the main loop to play
        self.machine = machine = StateMachine(self, name="maze")
        machine.add("ready", enter=self.reset).add("playing", update=self.play)
        machine.add("caught", enter=lambda: self.reward(0, (400, 50, 0.8), GOLD, 40))
        machine.add("won", enter=lambda: self.reward(1000, (400, 1600, 0.8), ICE, 60))
        machine.transition("ready", "playing", on="key")
        machine.transition("playing", "won", when=lambda: not self.food)
        machine.transition("playing", "caught", on="bitten")
        machine.transition(["caught", "won"], "ready", on="key", after=1)
        machine.start("ready")

    def reset(self) -> None:
        self.score, self.log = 0, list[Change]()
        self.sparks: list[tuple[Vector2, Vector2, str]] = []  # place, speed, colour
        self.food = {cell: mark for cell, mark in CELLS.items() if mark in ".o"}
        self.bats = [Bat(self, name, RESPAWN_TIME + n) for n, name in enumerate(BATS)]
        self.at, self.cell, self.heading, self.wish = Vector2(START), START, (0, -1), (0, -1)

    def play(self, dt: float) -> None:
        x, y = self.cell
        if (x + self.wish[0], y + self.wish[1]) not in WALLS:  # a turn waits for its opening
            self.heading = self.wish
        ahead = x + self.heading[0], y + self.heading[1]
        self.at.move_towards_ip(self.cell if ahead in WALLS else ahead, FIREFLY_SPEED * dt)
        self.cell = round(self.at.x), round(self.at.y)
        if (mark := self.food.pop(self.cell, None)) == ".":
            self.reward(10, (520 + len(self.food) % 4 * 130, 780, 0.05), GOLD, 2)
        elif mark == "o":
            self.reward(50, (250, 1000, 0.5), ICE, 20)
            for bat in self.bats:
                bat.machine.go(Flee, reenter=True)  # the defeated and the respawning decline
        for bat in self.bats:
            bat.machine.update(dt)
            touching = bat.at.distance_to(self.at) < 0.6
            if touching and bat.machine.is_in(Chase):
                self.machine.send("bitten")
            elif touching and bat.machine.can_go(Defeated):
                bat.machine.go(Defeated)

    def reward(self, points: int, tone: tuple[float, float, float], ink: str, sparks: int) -> None:
        self.score += points
        self.sounds.append(tone)
        for _ in range(sparks):
            speed = Vector2(2 + sparks / 3, 0).rotate(self.random.uniform(0, 360))
            self.sparks.append((self.at.copy(), speed * self.random.random(), ink))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.scancode in KEYS:
            self.machine.send("key")
            self.wish = KEYS[event.scancode]

    def update(self, dt: float) -> None:
        self.clock += dt
        self.machine.update(dt)
        self.sparks = [(at + v * dt, v * 0.93, c) for at, v, c in self.sparks if v.length() > 0.3]


def spot(at: Cell | Vector2) -> Vector2:
    return Vector2(at) * TILE + (38, 54)


def paint(screen: Surface, game: Maze) -> None:
    screen.fill(NIGHT)
    me, way, flap = spot(game.at), Vector2(game.heading), 90 + 25 * math.sin(game.clock * 40)
    for ring in range(1, 9):
        draw.circle(screen, Color(NIGHT).lerp(GOLD, ring**2 / 300), me, 76 - ring * 7)
    hedges = [Rect(spot(a), spot(b) - spot(a)).inflate(22, 22) for a, b in HEDGES]
    for colour, lift in (HEDGE, 3), (LEAF, -3):
        for hedge in hedges:
            draw.rect(screen, colour, hedge.move(0, lift), border_radius=10)
    for bat in game.bats:
        route = [spot(bat.at), spot(bat.cell), *map(spot, bat.path)]
        draw.lines(screen, Color(NIGHT).lerp(bat.colour, 0.35), False, route, 3)
    for cell, mark in game.food.items():
        draw.aacircle(screen, ICE if mark == "o" else GOLD, spot(cell), 9 if mark == "o" else 3)
    for at, speed, colour in game.sparks:
        draw.aacircle(screen, colour, spot(at), 2 * speed.length() ** 0.5)
    for side in () if game.machine.is_in("caught") else (-1, 1):  # the firefly, half by half
        draw.aacircle(screen, GOLD, me - way * 5, 10)
        draw.aacircle(screen, "#e8833a", me + way * 7, 7)
        draw.aacircle(screen, CREAM, me + way.rotate(side * flap) * 12, 6)
    draw.rect(screen, PANEL, (722, 40, 220, 460), border_radius=16)
    write(screen, str(game.score), (832, 80), 56, GOLD)
    write(screen, state := game.machine.path[-1].name, (832, 112), 22, MIST)
    for y, bat in zip(range(168, HEIGHT, 56), game.bats, strict=False):
        paint_bat(screen, bat, spot(bat.at))
        paint_bat(screen, bat, Vector2(758, y))
        write(screen, f"{bat.machine.name}: {bat.machine.path[-1].name}", (858, y), 26, bat.colour)
    for n, (machine, _, target, accepted, *_) in enumerate(game.log[-6:]):
        line = f"{machine.name} {'enters' if accepted else 'refuses'} {target.name}"
        write(screen, line, (832, 345 + n * 26), 21, MIST if accepted else GOLD)
    if title := {"ready": "Firefly", "caught": "Caught!", "won": "All clear!"}.get(state):
        top = 70 - 160 * math.exp(-9 * game.machine.time_in_state)
        draw.rect(screen, CREAM, (202, top, 320, 104), border_radius=20)
        write(screen, title, (362, top + 40), 64, HEDGE)
        write(screen, "Press an arrow key", (362, top + 80), 26, LEAF)


def paint_bat(screen: Surface, bat: Bat, at: Vector2) -> None:
    machine, t, flap = bat.machine, bat.machine.time_in_state, 7 * math.sin(bat.game.clock * 15)
    colour, size, spin = bat.colour, 1.0, 0.0
    if machine.is_in(Flee):  # pale and trembling, and blinking when time is nearly up
        colour, spin = CREAM if t > FLEE_TIME - 2 and t % 0.4 < 0.2 else ICE, 12 * math.sin(t * 30)
    elif machine.is_in(Defeated):
        colour, size, spin = MIST, max(0.55, 1.4 - 2 * t), 720 * min(1, t / SPIN_TIME)
    elif machine.is_in(Respawn):
        size = min(1, 0.55 + t / 7)
    half = (0, -6), (8, -16), (9, -3), (21, flap - 9), (18, flap + 5), (12, 3), (7, 9), (0, 0)
    draw.aacircle(screen, colour, at, 10 * size)
    for side in (-1, 1):
        points = [at + Vector2(x * side, y).rotate(spin) * size for x, y in half]
        draw.polygon(screen, colour, points)
        draw.aacircle(screen, NIGHT, at + Vector2(4 * side, -1).rotate(spin) * size, 2.5 * size)


def write(screen: Surface, text: str, at: tuple[float, float], size: int, ink: str) -> None:
    picture = lettering(text, size, ink)
    screen.blit(picture, picture.get_rect(center=at))


@lru_cache(256)
def lettering(text: str, size: int, ink: str) -> Surface:
    return pygame.Font(None, size).render(text, True, ink)


@cache
def synthesise(start: float, end: float, seconds: float) -> bytes:
    """A sine wave that slides from one pitch to another as it fades."""
    times = (n / RATE for n in range(int(seconds * RATE)))
    waves = ((t, math.sin(math.tau * t * (start + (end - start) * t / seconds / 2))) for t in times)
    return array("h", (int(7000 * wave * (1 - t / seconds)) for t, wave in waves)).tobytes()


def main() -> None:
    pygame.mixer.pre_init(RATE, -16, 1, allowedchanges=0)
    pygame.init()  # with no sound device, the mixer stays off and we play on in silence
    unseen = () if os.environ.get("SDL_VIDEODRIVER") else ("offscreen", "dummy")  # SDL's fallbacks
    if not pygame.display.get_init() or pygame.display.get_driver() in unseen:
        raise SystemExit("There is no display to open a window on. Run this on a desktop.")
    screen = pygame.display.set_mode((WIDTH, HEIGHT), pygame.SCALED | pygame.RESIZABLE)
    pygame.display.set_caption("Firefly")
    pygame.key.stop_text_input()
    game, due = Maze(), time.perf_counter()
    while not pygame.event.get(pygame.QUIT):
        for event in pygame.event.get(pump=False):
            game.handle(event)
        due = max(due, time.perf_counter() - 0.1)  # after a stall, catch up only so far
        while due <= time.perf_counter():
            game.update(STEP)
            due += STEP
        for tone in game.sounds if pygame.mixer.get_init() else ():
            pygame.mixer.Sound(buffer=synthesise(*tone)).play()
        game.sounds.clear()
        paint(screen, game)
        pygame.display.flip()
        time.sleep(max(0, due - time.perf_counter()))


if __name__ == "__main__":
    main()
