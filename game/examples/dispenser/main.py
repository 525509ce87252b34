"""A water dispenser beside its own diagram. Start with the table in `Dispenser.__init__`."""

import math
import os
import time
from array import array
from functools import cache, lru_cache

import pygame
from pygame import Color, Rect, Surface, Vector2, draw

from game.fsm import Change, Rule, StateMachine

WIDTH, HEIGHT, STEP, RATE = 960, 540, 1 / 60, 22050
CUPS, POUR_TIME, REFILL_SPEED = 4, 1.2, 2.0  # cups in a tank; seconds a cup; cups a second

WALL, COUNTER, CREAM, GLASS = "#f6e3c8", "#c98d62", "#fffaf0", "#dff3f0"
WATER, CORAL, RUST, GOLD = "#3db5d0", "#ee6f57", "#b94a41", "#ffc857"
INK, SLATE, MIST = "#1f2c44", "#35466a", "#8598bf"

BUTTONS = {"serve": Rect(100, 272, 86, 38), "refill": Rect(194, 272, 86, 38)}
KEYS = {pygame.KSCAN_S: "serve", pygame.KSCAN_SPACE: "serve", pygame.KSCAN_R: "refill"}
NODES = {
    "serving": Vector2(670, 62),
    "full": Vector2(462, 255),
    "partially_full": Vector2(670, 255),
    "empty": Vector2(878, 255),
    "refilling": Vector2(670, 448),
}


class Dispenser:
    def __init__(self) -> None:
        self.cups = CUPS
        self.level = float(CUPS)  # what the tank shows, which takes time to follow `cups`
        self.clock = 0.0
        self.sounds: list[tuple[float, float, float]] = []  # for the main loop to play
        self.pressed = dict.fromkeys(BUTTONS, -1.0)  # when each button last went down
        self.last_rule: Rule | None = None
        self.message = "Click a button, or press S or R"

        self.machine = machine = StateMachine(self, name="dispenser")
        machine.add("full", enter=self.chime)
        machine.add("partially_full")
        machine.add("serving", enter=self.open_tap, update=self.pour)
        machine.add("empty", enter=self.gurgle)
        machine.add("refilling", enter=self.open_valve, update=self.fill)

        machine.transition(["full", "partially_full"], "serving", on="serve")
        machine.transition("serving", "empty", after=POUR_TIME, when=self.is_dry)  # first wins
        machine.transition("serving", "partially_full", after=POUR_TIME)
        machine.transition(["partially_full", "empty"], "refilling", on="refill")
        machine.transition("refilling", "full", when=self.is_topped_up)

        machine.listen(self.note)
        machine.start("full")

    def is_dry(self) -> bool:
        return self.cups == 0

    def is_topped_up(self) -> bool:
        return self.level == CUPS

    def chime(self) -> None:
        self.sounds += [(784, 784, 0.5), (1175, 1175, 0.7)]

    def gurgle(self) -> None:
        self.sounds.append((330, 110, 0.4))

    def open_tap(self) -> None:
        self.cups -= 1
        self.sounds.append((300, 700, POUR_TIME))

    def pour(self, dt: float) -> None:
        self.level = max(self.cups, self.level - dt / POUR_TIME)

    def open_valve(self) -> None:
        self.cups = CUPS
        self.sounds.append((160, 420, (CUPS - self.level) / REFILL_SPEED))

    def fill(self, dt: float) -> None:
        self.level = min(CUPS, self.level + REFILL_SPEED * dt)

    def note(self, change: Change) -> None:
        self.last_rule, self.message = change.rule, str(change)

    def press(self, button: str) -> None:
        """The buttons know nothing of the states: the table decides what a press does."""
        self.pressed[button] = self.clock
        if not self.machine.send(button):
            self.message = f"No rule for '{button}' in {self.machine.path[-1].name}"
            self.sounds.append((140, 120, 0.15))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.scancode in KEYS:
            self.press(KEYS[event.scancode])
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            for button, box in BUTTONS.items():
                if box.collidepoint(event.pos):
                    self.press(button)

    def update(self, dt: float) -> None:
        self.clock += dt
        self.machine.update(dt)


def paint(screen: Surface, game: Dispenser) -> None:
    screen.fill(WALL)
    draw.aacircle(screen, Color(WALL).lerp(CREAM, 0.6), (190, 235), 172)
    paint_tank(screen, game)
    draw.rect(screen, CORAL, (80, 226, 220, 290), border_radius=28)
    draw.rect(screen, RUST, (120, 328, 140, 180), border_radius=18)
    draw.rect(screen, INK, (100, 240, 180, 22), border_radius=11)
    for cup in range(CUPS):
        lamp = Color(SLATE).lerp(GOLD, pygame.math.clamp(game.level - cup, 0, 1))
        draw.aacircle(screen, lamp, (190 + (cup - (CUPS - 1) / 2) * 26, 251), 5)
    for button, box in BUTTONS.items():
        face = box.move(0, 4 if game.clock - game.pressed[button] < 0.12 else 0)
        draw.rect(screen, RUST, box.move(0, 5), border_radius=12)
        draw.rect(screen, CREAM, face, border_radius=12)
        write(screen, button.title(), face.center, 24, INK)
    paint_cup(screen, game)
    screen.fill(COUNTER, (0, 484, 380, 56))
    write(screen, "S  serve        R  refill", (190, 512), 24, INK)
    paint_diagram(screen, game)


def paint_tank(screen: Surface, game: Dispenser) -> None:
    busy = game.machine.is_in("serving") or game.machine.is_in("refilling")
    swell = 5 if busy else 1 + 4 * math.exp(-2 * game.machine.time_in_state)
    top = 232 - 40 * game.level
    draw.rect(screen, GLASS, (100, 40, 180, 230), border_radius=36)
    if game.machine.is_in("refilling"):
        draw.line(screen, WATER, (190, 0), (190, top + 8), 12)
    surface = [(x, top + swell * math.sin(x / 16 + game.clock * 5)) for x in range(106, 275, 4)]
    draw.polygon(screen, WATER, [*surface, (274, 260), (106, 260)])
    for n in range(16 if busy else 3):
        y = 232 - (game.clock * (50 + n * 7) + n * 53) % 190
        if y > top + 10:
            draw.aacircle(screen, GLASS, (130 + n * 47 % 120 + 4 * math.sin(y / 9), y), 2 + n % 4)
    draw.rect(screen, CREAM, (100, 40, 180, 230), 7, border_radius=36)
    draw.rect(screen, CORAL, (166, 26, 48, 18), border_radius=6)


def paint_cup(screen: Surface, game: Dispenser) -> None:
    """All of it follows from the state and its timer, so there is no animation to keep in step."""
    machine, t = game.machine, game.machine.time_in_state
    x, height = 190.0, 0
    if machine.is_in("serving"):
        height = int(52 * t / POUR_TIME)
    elif machine.previous is machine["serving"] and t < 0.7:  # the full cup slides away
        x, height = 190 + 260 * (t / 0.7) ** 3, 52
    elif machine.previous is machine["serving"]:  # and a clean one slides in
        x = 190 - 260 * max(0, 1 - (t - 0.7) / 0.4) ** 3
    draw.rect(screen, GLASS, (x - 28, 414, 56, 70), border_radius=8)
    draw.rect(screen, GLASS, (x + 22, 428, 22, 36), 6, border_radius=10)
    if height:
        draw.rect(screen, WATER, (x - 23, 479 - height, 46, height), border_radius=4)
    if machine.is_in("serving"):
        draw.line(screen, WATER, (190, 340), (190, min(476, 340 + 900 * t)), 7)
        for n in range(8):
            age = (t * 2 + n / 8) % 1
            drop = (190 + (n * 5 % 8 - 3.5) * 9 * age, 476 - height - 170 * age * (1 - age))
            draw.aacircle(screen, WATER, drop, 4 - 3 * age)
    draw.rect(screen, CREAM, (174, 328, 32, 24), border_radius=6)


def paint_diagram(screen: Surface, game: Dispenser) -> None:
    """The arrows are read from the machine: add a rule and it appears."""
    screen.fill(INK, (380, 0, WIDTH, HEIGHT))
    machine, fresh = game.machine, math.exp(-6 * game.machine.time_in_state)
    for rule in machine.rules:
        for source in (machine[key] for key in rule.sources):
            start, end = NODES[source.name], NODES[machine[rule.target].name]
            taken = rule is game.last_rule and source is machine.previous
            colour = GOLD if taken else CREAM if machine.is_in(source.name) else MIST
            paint_arrow(screen, start, end, rule.label.replace(" when", "\nwhen"), colour)
            if taken and fresh > 0.25:
                draw.aacircle(screen, GOLD, end.lerp(start, fresh), 8)
    for name, centre in NODES.items():
        lit = machine.is_in(name)
        box = Rect(0, 0, 136, 46).inflate(lit * 20 * fresh, lit * 20 * fresh).move_to(center=centre)
        draw.rect(screen, GOLD if lit else SLATE, box, border_radius=30)
        write(screen, name, centre, 24, INK if lit else CREAM)
    write(screen, game.message, (670, 512), 22, MIST)


def paint_arrow(screen: Surface, start: Vector2, end: Vector2, label: str, colour: str) -> None:
    way = (end - start).normalize()
    left, gap = way.rotate(-90), way * (34 + 26 * abs(way.x))
    start, end = start + gap + left * 9, end - gap + left * 9  # so that two-way arrows don't meet
    draw.aaline(screen, colour, start, end - way * 8, 3)
    draw.polygon(screen, colour, [end, end - way * 14 + left * 7, end - way * 14 - left * 7])
    words = lettering(label, 20, colour)
    reach = abs(left.x) * words.width / 2 + abs(left.y) * words.height / 2 + 9
    screen.blit(words, words.get_rect(center=(start + end) / 2 + left * reach))


def write(screen: Surface, text: str, at: Vector2 | tuple[int, int], size: int, ink: str) -> None:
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
    pygame.display.set_caption("Dispenser")
    pygame.key.stop_text_input()
    game, due = Dispenser(), time.perf_counter()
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
