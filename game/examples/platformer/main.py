"""A platformer to start from. One machine runs the hero and one the screens, both by callbacks."""

import math
import os
import time
from array import array
from functools import cache, lru_cache
from typing import Any

import pygame
from pygame import Color, FRect, Rect, Surface, Vector2, draw

from game.fsm import StateMachine

WIDTH, HEIGHT, STEP, RATE, TILE = 960, 540, 1 / 60, 22050, 45
GRAVITY, JUMP_SPEED, RUN_SPEED, SLIME_SPEED = 2200, 800, 290, 60  # pixels and seconds
GRACE, SWING_TIME = 0.1, 0.25  # a jump still counts GRACE before a landing, or after a ledge
SKY, HAZE, GRASS, SOIL, INK = "#6ec3e0", "#fdf0d0", "#6cc468", "#7a5148", "#2b2d4a"
CREAM, GOLD, CORAL, PLUM = "#fffaf0", "#ffc233", "#f25c54", "#9b5de5"
KEYS = {pygame.KSCAN_LEFT: "left", pygame.KSCAN_RIGHT: "right", pygame.KSCAN_SPACE: "jump"}
KEYS |= {pygame.KSCAN_A: "left", pygame.KSCAN_D: "right", pygame.KSCAN_UP: "jump"}
KEYS |= {pygame.KSCAN_X: "attack", pygame.KSCAN_ESCAPE: "pause", pygame.KSCAN_RETURN: "confirm"}
LEVEL = """
                                    ooo
                    oo             #####        o o
        ooo        ####        o                            F
       #####            o     ###         o    s          #####
  H            s       ###            s       #####   ##  #####
######################     ####################################
######################     ####################################
""".strip("\n").splitlines()  # H is the hero, s a slime, o a coin and F the flag
Tone = tuple[float, float, float]  # first pitch, last pitch, seconds


def find(mark: str, width: int = TILE, height: int = TILE) -> list[FRect]:
    """A box standing in each cell that holds `mark`. The level's last row is the window's."""
    rows = enumerate(LEVEL, HEIGHT // TILE - len(LEVEL) + 1)
    cells = [(x, y) for y, row in rows for x, found in enumerate(row) if found == mark]
    return [FRect((x + 0.5) * TILE - width / 2, y * TILE - height, width, height) for x, y in cells]


class Hero:
    def __init__(self, game: "Platformer") -> None:
        self.game, self.box, self.speed = game, find("H", 28, 36)[0], Vector2()
        self.facing, self.stretch = 1, 1.0
        self.pressed, self.footing = 0.0, GRACE  # both count down from GRACE
        self.machine = machine = StateMachine(self, name="hero")
        machine.add("idle").add("move")
        machine.add("jump", enter=self.leap, update=self.rise)
        machine.add("fall", exit=self.land)
        machine.add("attack", enter=self.swing, update=self.strike)
        machine.transition(["idle", "move", "jump", "fall"], "attack", on="attack")
        machine.transition("attack", "idle", after=SWING_TIME)
        machine.transition(["idle", "move", "fall"], "jump", when=self.wants_jump)
        machine.transition(["idle", "move", "jump"], "fall", when=self.is_dropping)
        machine.transition(["jump", "fall"], "idle", when=self.is_grounded)
        machine.transition("idle", "move", when=self.steering)
        machine.transition("move", "idle", when=lambda: not self.steering())
        machine.start("idle")

    def steering(self) -> int:
        held = [KEYS[key] for key in self.game.held]
        return ("right" in held) - ("left" in held)

    def wants_jump(self) -> bool:
        return self.pressed > 0 and self.footing > 0

    def is_dropping(self) -> bool:
        return self.speed.y > 0

    def is_grounded(self) -> bool:
        return self.footing == GRACE

    def leap(self) -> None:
        self.speed.y, self.stretch, self.pressed, self.footing = -JUMP_SPEED, 1.4, 0, 0
        self.game.burst((300, 700, 0.15), self.box.midbottom, CREAM)

    def rise(self, dt: float) -> None:
        if not any(KEYS[key] == "jump" for key in self.game.held):  # letting go cuts it short
            self.speed.y += 1.5 * GRAVITY * dt

    def land(self) -> None:
        if self.is_grounded():
            self.stretch = 0.65
            self.game.burst((150, 60, 0.08), self.box.midbottom, CREAM)

    def swing(self) -> None:
        self.game.sounds.append((900, 200, 0.12))

    def strike(self, dt: float) -> None:
        reach = self.box.move(self.facing * 32, 0).inflate(24, 16)
        for slime in [slime for slime in self.game.slimes if reach.colliderect(slime[0])]:
            self.game.slimes.remove(slime)
            self.game.burst((500, 90, 0.25), slime[0].center, PLUM, points=50)

    def update(self, dt: float) -> None:
        """The states decide; the physics that they all share follows."""
        self.machine.update(dt)
        self.facing = self.steering() or self.facing
        self.speed += ((self.steering() * RUN_SPEED - self.speed.x) * 16 * dt, GRAVITY * dt)
        self.stretch += (1 - self.stretch) * 12 * dt
        self.pressed, self.footing = self.pressed - dt, self.footing - dt
        self.box.x = max(0, self.box.x + self.speed.x * dt)
        for wall in self.box.collideobjectsall(self.game.walls):
            self.box.x = wall.left - self.box.width if self.speed.x > 0 else wall.right
        self.box.y += self.speed.y * dt
        if hit := self.box.collideobjects(self.game.walls):
            if self.speed.y > 0:
                self.box.bottom, self.footing = hit.top, GRACE
            else:
                self.box.top = hit.bottom
            self.speed.y = 0


class Platformer:
    def __init__(self) -> None:
        self.held: set[int] = set()
        self.sounds: list[Tone] = []  # for the main loop to play
        self.screens = screens = StateMachine(self, name="screens")
        screens.add("title", enter=self.reset).add("playing", update=self.play).add("paused")
        screens.add("game_over", enter=self.finish, exit=self.reset)
        screens.transition(["title", "paused", "game_over"], "playing", on="confirm")
        screens.transition("playing", "paused", on="pause")
        screens.transition("paused", "playing", on="pause")
        screens.transition("playing", "game_over", when=self.is_over)
        screens.transition("game_over", "title", on="pause")
        screens.start("title")

    def reset(self) -> None:
        self.walls, self.coins, self.flag = find("#"), find("o"), find("F")[0]
        self.slimes = [(box, Vector2(-1, 0)) for box in find("s", 34, 24)]  # and its way
        self.sparks: list[tuple[Vector2, Vector2, str]] = []  # place, speed, colour
        self.hero, self.score, self.camera, self.clock = Hero(self), 0, 0.0, 0.0

    def has_won(self) -> bool:
        return self.hero.box.colliderect(self.flag)

    def is_over(self) -> bool:
        bitten = any(self.hero.box.colliderect(box) for box, _ in self.slimes)
        return self.has_won() or bitten or self.hero.box.top > HEIGHT

    def finish(self) -> None:
        tone, colour = ((400, 1500, 0.6), GOLD) if self.has_won() else ((350, 50, 0.6), CORAL)
        self.burst(tone, self.hero.box.center, colour)

    def play(self, dt: float) -> None:
        self.hero.update(dt)
        for box, way in self.slimes:
            box.x += way.x * SLIME_SPEED * dt
            step = box.move(way.x * box.width, 1)
            if box.collidelist(self.walls) >= 0 or step.collidelist(self.walls) < 0:
                way.x *= -1  # at a wall or a ledge
        for coin in self.hero.box.collideobjectsall(self.coins):
            self.coins.remove(coin)
            self.burst((1000, 1600, 0.1), coin.center, GOLD, points=10)
        end = max(map(len, LEVEL)) * TILE - WIDTH
        self.camera += (max(0, min(end, self.hero.box.x - 400)) - self.camera) * 6 * dt

    def burst(self, tone: Tone, at: tuple[float, float], colour: str, points: int = 0) -> None:
        self.score += points
        self.sounds.append(tone)
        for n in range(8):
            self.sparks.append((Vector2(at), Vector2(150 + n % 3 * 60, 0).rotate(n * -25), colour))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and (action := KEYS.get(event.scancode)):
            self.held.add(event.scancode)
            if not self.screens.send(action) and self.screens.is_in("playing"):
                self.hero.machine.send(action)
                self.hero.pressed = GRACE if action == "jump" else self.hero.pressed
        elif event.type == pygame.KEYUP:
            self.held.discard(event.scancode)
        elif event.type == pygame.WINDOWFOCUSLOST and self.screens.is_in("playing"):
            self.screens.send("pause")

    def update(self, dt: float) -> None:
        self.clock += 0 if self.screens.is_in("paused") else dt  # for the scenery's animation
        self.screens.update(dt)
        self.sparks = [(at + v * dt, v * 0.9, c) for at, v, c in self.sparks if v.length() > 15]


def paint(screen: Surface, game: Platformer) -> None:
    scroll, sway = Vector2(-int(game.camera), 0), math.sin(game.clock * 6)
    for row in range(0, HEIGHT, 4):
        screen.fill(Color(SKY).lerp(HAZE, min(1, row / 420)), (0, row, WIDTH, 4))
    for n in range(12):
        x, y = n * 230 + scroll.x / 8 - game.clock * 4 % 690, 100.0 + n % 3 * 24
        draw.rect(screen, CREAM, (x, y, 120, 30), border_radius=15)
        draw.aacircle(screen, CREAM, (x + 50, y + 4), 24)
    for far, colour in (4, "#b5dfc8"), (2, "#8ccbb0"):
        for n in range(12):
            centre = n * 260 + scroll.x / far, 630 - far * 36 + n % 3 * 24
            draw.aacircle(screen, colour, centre, 190)
    screen.fill("#3d8fc4", (0, 495 + 2 * sway, WIDTH, 60))  # water in the pits
    for wall in game.walls:
        box = wall.move(scroll)
        draw.rect(screen, SOIL, box)
        draw.rect(screen, "#8f6353", (box.x + 6 + wall.x * wall.y % 23, box.y + 26, 13, 7), 0, 4)
        if wall.move(0, -TILE) not in game.walls:
            draw.rect(screen, GRASS, (box.x - 4, box.y - 1, TILE + 8, 15), border_radius=6)
    for coin in game.coins:
        box = coin.move(scroll).inflate(-38 + 16 * abs(math.cos(game.clock * 3 + coin.x)), -21)
        draw.ellipse(screen, GOLD, box)
        draw.ellipse(screen, "#d98a1f", box, 3)
    x, y = game.flag.midbottom + scroll
    draw.polygon(screen, CORAL, [(x, y - 88), (x + 48, y - 72 + 3 * sway), (x, y - 54)])
    draw.rect(screen, INK, (x - 3, y - 92, 6, 92), border_radius=3)
    for box, way in game.slimes:
        paint_body(screen, box.move(scroll), PLUM, way.x, 1 + sway / 8)
    if game.has_won() or not game.screens.is_in("game_over"):
        paint_hero(screen, game.hero, game.hero.box.move(scroll))
    for at, speed, colour in game.sparks:
        draw.aacircle(screen, colour, at + scroll, speed.length() ** 0.5 / 3)
    ending = "You made it!" if game.has_won() else "Game over"
    titles = {"title": "Hill Hopper", "paused": "Paused", "game_over": ending}
    if title := titles.get(game.screens.path[-1].name):
        top = 110 - 260 * math.exp(-10 * game.screens.time_in_state)
        screen.fill("white" if game.screens.is_in("title") else "#aaaed6", None, pygame.BLEND_MULT)
        draw.rect(screen, INK, (250, top, 460, 160), border_radius=24)
        write(screen, title, (480, top + 50), 84, CREAM)
        write(screen, "Press Enter", (480, top + 100), 32, GOLD)
        write(screen, "Arrows move, Space jumps, X attacks, Esc pauses", (480, top + 134), 22, SKY)
    paint_states(screen, game.screens, 14)
    paint_states(screen, game.hero.machine, 46)
    write(screen, str(game.score), (895, 44), 60, INK)


def paint_states(screen: Surface, machine: StateMachine[Any], top: int) -> None:
    for n, state in enumerate(machine.states):
        lit, chip = state is machine.current, Rect(16 + n * 106, top, 100, 26)
        draw.rect(screen, GOLD if lit else INK, chip, border_radius=13)
        write(screen, state.name, chip.center, 21, INK if lit else CREAM)


def paint_hero(screen: Surface, hero: Hero, box: FRect) -> None:
    t = hero.machine.time_in_state
    stride = math.sin(t * 18) if hero.machine.is_in("move") else 0.7
    for side in (-1, 1):
        draw.aacircle(screen, INK, (box.centerx + side * stride * 10, box.bottom - 5), 6)
    paint_body(screen, box.move(0, -6), CORAL, hero.facing, hero.stretch + math.sin(t * 6) / 25)
    if hero.machine.is_in("attack"):
        angle = 40 - 150 * (1 - min(1, t / SWING_TIME)) ** 3
        arc = [Vector2(hero.facing, 0).rotate((angle - n * 12) * hero.facing) for n in range(7)]
        draw.polygon(screen, CREAM, [box.center + v * 56 for v in arc] + [box.center + arc[0] * 30])
        draw.aaline(screen, INK, box.center + arc[0] * 16, box.center + arc[0] * 58, 5)


def paint_body(screen: Surface, box: FRect, colour: str, facing: float, stretch: float) -> None:
    body = box.inflate(6, 0).scale_by(1 / stretch, stretch).move_to(midbottom=box.midbottom)
    draw.rect(screen, colour, body, 0, 7, 16, 16)
    for side in (-6, 6):
        draw.aacircle(screen, CREAM, (body.centerx + facing * 4 + side, body.top + 13), 5)
        draw.aacircle(screen, INK, (body.centerx + facing * 6 + side, body.top + 13), 2.5)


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
    pygame.display.set_caption("Hill Hopper")
    pygame.key.stop_text_input()
    game, due = Platformer(), time.perf_counter()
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
