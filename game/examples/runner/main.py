"""An endless runner whose machine drives its animation: each state is a clip and a few hooks."""

import math
import os
import random
import time
from array import array
from functools import cache, lru_cache

import pygame
from pygame import Color, Rect, Surface, Vector2, draw

from game.fsm import State, StateMachine

WIDTH, HEIGHT, STEP, RATE = 960, 540, 1 / 60, 22050
GRAVITY, JUMP_SPEED, START_SPEED, TOP_SPEED = 2300, 820, 340, 560  # pixels and seconds
GRACE = 0.1  # a jump still counts this long before a landing, or after a ledge
JUMP_KEYS = {pygame.KSCAN_SPACE, pygame.KSCAN_UP, pygame.KSCAN_W}
JUMP, LAND, GEM, CRASH = (300, 720, 0.16), (150, 60, 0.1), (1050, 1600, 0.12), (320, 40, 0.5)
DUSK, GLOW, INK, CREAM = "#45327a", "#ff9e6d", "#221a3b", "#fff3dc"
GOLD, TEAL, ROSE = "#ffd166", "#3fe0c5", "#ff3d6e"
BANNERS = {
    "ready": ("Dusk Runner", "Space starts and jumps. Hold it to go higher"),
    "crashed": ("Crashed!", "Space runs again"),
}


class Motion(State["Runner"]):
    """A pose is (stretch, lean in degrees, stride). A clip that doesn't loop holds its last one."""

    poses: tuple[tuple[float, float, float], ...]
    seconds, loops = 0.3, False

    def pose(self) -> pygame.Vector3:
        laps = self.machine.time_in_state / self.seconds
        at = (laps % 1 if self.loops else 1 - (1 - min(laps, 1)) ** 2) * (len(self.poses) - 1)
        return pygame.Vector3(self.poses[int(at)]).lerp(self.poses[math.ceil(at)], at % 1)

    def update(self, dt: float) -> None:
        self.owner.travel(dt)


class Ready(Motion):
    poses, seconds, loops = ((1, 0, 0.4), (0.92, 0, 0.4), (1, 0, 0.4)), 1.2, True

    def update(self, dt: float) -> None:
        """Stand still."""


class Running(Motion):
    poses, loops = ((1.06, 9, 1), (0.94, 5, 0), (1.06, 9, -1), (0.94, 5, 0), (1.06, 9, 1)), True


class Jumping(Motion):
    poses, seconds = ((1.35, 0, 1), (1.1, 120, 0), (1, 360, 0.3)), 0.35

    def enter(self, previous: State["Runner"] | None) -> None:
        self.owner.fall = -JUMP_SPEED
        self.owner.pressed = self.owner.footing = 0  # used up
        self.owner.burst(JUMP, CREAM, 6)

    def update(self, dt: float) -> None:
        if not self.owner.held:  # letting go cuts the jump short
            self.owner.fall += GRAVITY * dt
        super().update(dt)


class Falling(Motion):
    poses = ((1, 0, 0.3), (1.18, -12, 1.2))


class Landing(Motion):
    poses, seconds = ((0.8, 0, 1), (0.62, 0, 1.2), (1.06, 9, 1)), 0.2

    def enter(self, previous: State["Runner"] | None) -> None:
        self.owner.burst(LAND, CREAM, 10)


class Crashed(Motion):
    poses, seconds = ((1.3, 0, 1), (0.8, -200, -1), (0.9, -450, 1)), 0.6

    def enter(self, previous: State["Runner"] | None) -> None:
        self.owner.best = max(self.owner.best, self.owner.score)
        self.owner.burst(CRASH, TEAL, 28)

    def update(self, dt: float) -> None:
        self.owner.at += Vector2(-60, GRAVITY * self.machine.time_in_state - 600) * dt

    def exit(self, following: State["Runner"]) -> None:
        self.owner.reset()


class Runner:
    def __init__(self, seed: int | None = None) -> None:
        self.random, self.best = random.Random(seed), 0
        self.held: set[int] = set()
        self.sounds: list[tuple[float, float, float]] = []  # for the main loop to play
        self.reset()
        self.machine = machine = StateMachine(self, name="runner")
        for state in Ready(), Running(), Jumping(), Falling(), Landing(), Crashed():
            machine.add(state)
        machine.transition(Ready, Running, on="press")
        machine.transition([Running, Jumping, Falling, Landing], Crashed, when=self.has_crashed)
        machine.transition(Falling, Landing, when=self.is_on_a_ledge)
        machine.transition([Running, Falling, Landing], Jumping, when=self.wants_jump)
        machine.transition([Running, Jumping, Landing], Falling, when=self.is_dropping)
        machine.transition(Landing, Running, after=Landing.seconds)
        machine.transition(Crashed, Running, on="press", after=0.5)
        machine.start(Ready)

    def reset(self) -> None:
        self.at, self.camera, self.ledges = Vector2(240, 400), 0.0, [Rect(0, 400, 1200, 300)]
        self.fall = 0.0  # downward speed
        self.pressed = self.footing = 0.0  # GRACE at a press, or on a ledge; then they run down
        self.thorns: list[Rect] = []
        self.gems: list[Vector2] = []
        self.sparks: list[tuple[Vector2, Vector2, str]] = []  # place, speed, colour
        self.score = self.bonus = 0

    def has_crashed(self) -> bool:
        body = Rect(self.at.x - 12, self.at.y - 40, 24, 28)
        return self.at.y > HEIGHT + 40 or body.collidelist(self.thorns + self.ledges) >= 0

    def wants_jump(self) -> bool:
        return self.pressed > 0 and self.footing > 0

    def is_dropping(self) -> bool:
        return self.fall > 0

    def is_on_a_ledge(self) -> bool:
        return self.footing == GRACE

    def travel(self, dt: float) -> None:
        self.fall += GRAVITY * dt
        self.speed = min(TOP_SPEED, START_SPEED + self.at.x / 80)
        self.at += Vector2(self.speed, self.fall) * dt
        self.camera, self.footing = self.at.x - 240, self.footing - dt
        for ledge in self.ledges:
            if self.fall > 0 and ledge.colliderect(self.at.x - 14, self.at.y - 24, 28, 26):
                self.at.y, self.fall, self.footing = ledge.top, 0, GRACE
        for gem in [gem for gem in self.gems if gem.distance_to(self.at - (0, 26)) < 38]:
            self.gems.remove(gem)
            self.bonus += 25
            self.burst(GEM, TEAL, 8)
        self.score = int(self.camera / 40) + self.bonus
        if self.ledges[-1].right < self.camera + WIDTH:
            self.lay_ledge()

    def lay_ledge(self) -> None:
        last, pick = self.ledges[-1], self.random.randint
        top = min(460, max(320, last.top + pick(-45, 70)))
        seconds = self.random.uniform(1.2, 2.8)  # sized in time, to leave room to land at any speed
        ledge = Rect(last.right + pick(90, 160), top, self.speed * seconds, 300)
        self.ledges = [*self.ledges[-3:], ledge]  # forget what is far behind
        if seconds > 1.9:
            self.thorns = [*self.thorns[-3:], Rect(ledge.centerx, top - 34, 22 * pick(1, 3), 34)]
        arc = [Vector2(ledge.centerx + 20 + n * 55, top - 150 + n * n * 14) for n in (-1, 0, 1)]
        self.gems = self.gems[-9:] + arc

    def burst(self, tone: tuple[float, float, float], colour: str, count: int) -> None:
        self.sounds.append(tone)
        for _ in range(count):
            speed = Vector2(self.random.uniform(120, 340), 0).rotate(self.random.uniform(-180, 0))
            self.sparks.append((self.at - (0, 8), speed, colour))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.scancode in JUMP_KEYS:
            self.held.add(event.scancode)
            if not self.machine.send("press"):  # a press that starts a run is not also a jump
                self.pressed = GRACE
        elif event.type == pygame.KEYUP:
            self.held.discard(event.scancode)

    def update(self, dt: float) -> None:
        self.machine.update(dt)
        self.pressed -= dt
        self.sparks = [(at + v * dt, v * 0.92, c) for at, v, c in self.sparks if v.length() > 20]


def paint_sky(screen: Surface, camera: float) -> None:
    for y in range(0, HEIGHT, 4):
        screen.fill(Color(DUSK).lerp(GLOW, min(1, y / 380) ** 1.5), (0, y, WIDTH, 4))
    for n in range(40):
        draw.aacircle(screen, "#c9b6e8", (n * n * 37 % WIDTH, n * 61 % 170), 1 + n % 2 / 2)
    draw.aacircle(screen, "#ffe3a8", (790, 290), 84)
    for near, colour in enumerate(("#d9707a", "#9c527e", "#623c72"), 1):  # near hills pass faster
        along = [(x, (x + camera * near**2 / 24) / 130 + near * 2) for x in range(0, WIDTH + 1, 8)]
        ridge = [(x, 255 + near * 44 + 30 * math.sin(u) + 12 * math.sin(u * 2.3)) for x, u in along]
        draw.polygon(screen, colour, [*ridge, (WIDTH, HEIGHT), (0, HEIGHT)])


def paint(screen: Surface, game: Runner) -> None:
    paint_sky(screen, game.camera)
    scroll = Vector2(game.camera, 0)
    for thorn in (thorn.move(-scroll) for thorn in game.thorns):
        for x in range(thorn.left, thorn.right, 22):
            points = (x - 2, thorn.bottom), (x + 11, thorn.top - 8), (x + 24, thorn.bottom)
            draw.polygon(screen, ROSE, points)
            draw.lines(screen, CREAM, False, points, 3)
    for ledge in (ledge.move(-scroll) for ledge in game.ledges):
        draw.rect(screen, INK, ledge, border_radius=10)
        draw.rect(screen, "#f7b385", (*ledge.topleft, ledge.width, 10), border_radius=5)
        for n, x in enumerate(range(ledge.left + 24, ledge.right - 60, 58)):
            draw.rect(screen, "#30254f", (x, ledge.top + 30 + n * n % 5 * 22, 42, 14), 0, 7)
    for gem in game.gems:
        centre = gem - scroll + (0, 4 * math.sin((gem.x + game.camera) / 50))
        for colour, size in (INK, 15), (TEAL, 11), (CREAM, 4):
            corners = [centre + Vector2(size, 0).rotate(n * 90) for n in range(4)]
            draw.polygon(screen, colour, corners)
    for at, speed, colour in game.sparks:
        draw.aacircle(screen, colour, at - scroll, speed.length() ** 0.5 / 3)
    paint_hero(screen, game)
    paint_words(screen, game)


def paint_words(screen: Surface, game: Runner) -> None:
    for n, state in enumerate(game.machine.states):
        lit, box = state is game.machine.current, Rect(20 + n * 100, 20, 92, 30)
        draw.rect(screen, GOLD if lit else INK, box, border_radius=15)
        write(screen, state.name, box.center, 22, INK if lit else CREAM)
    write(screen, str(game.score), (880, 42), 60, CREAM)
    write(screen, f"best {game.best}", (880, 76), 24, GOLD)
    if words := BANNERS.get(game.machine.path[-1].name):
        drop = 60 * math.exp(-9 * game.machine.time_in_state)
        write(screen, words[0], (480, 150 - drop), 84, CREAM)
        write(screen, words[1], (480, 198 - drop), 28, GOLD)


def paint_hero(screen: Surface, game: Runner) -> None:
    """Knows no particular state: it draws whatever pose the current one gives."""
    assert isinstance(game.machine.current, Motion)
    stretch, lean, stride = game.machine.current.pose()
    picture = Surface((160, 160), pygame.SRCALPHA)  # double size, then scaled for smooth edges
    for side in (-1, 1):
        draw.rect(picture, CREAM, (66 + side * stride * 22, 112, 30, 20), border_radius=10)
        draw.ellipse(picture, TEAL, (68 + side * 16 - stride * 4, 4, 22, 60))
    draw.rect(picture, TEAL, (40, 38, 80, 78), border_radius=32)
    draw.rect(picture, GOLD, (38, 90, 84, 13), border_radius=6)
    draw.polygon(picture, GOLD, [(44, 96), (6, 76 + stride * 9), (10, 98 + stride * 9)])
    for x in (84, 103):
        draw.ellipse(picture, INK, (x, 58, 10, 5 if game.machine.is_in(Crashed) else 20))
    picture = pygame.transform.smoothscale_by(picture, (1 / stretch, stretch))
    picture = pygame.transform.rotozoom(picture, -lean, 0.5)
    screen.blit(picture, picture.get_rect(center=game.at - (game.camera, 26 * stretch)))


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
    pygame.display.set_caption("Dusk Runner")
    pygame.key.stop_text_input()
    game, due = Runner(), time.perf_counter()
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
