"""The 75% rule: a route's flights, measured ledge to ledge against the moves taught so far.

The same referee steers the solver to a route that obeys the rule and judges a stored one. A jump
that such a route avoids is optional, however hard it is.
"""

import re
from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from game.engine.replays import steps
from game.engine.simulation import Entity, Level
from game.engine.units import TILE
from game.errors import InputError
from game.paths import campaign_levels
from game.replay import Replay
from game.solver import Referee
from game.world.events import Cue
from game.world.hero.tuning import HEIGHT, LOW_HEIGHT
from game.world.world import World
from tools.reach import Takeoff, height, reach

MAX_SHARE = 0.75
MAX_RISE_SHARE = 0.92  # three tiles of a single jump pass; a ledge at the very apex does not
LONGEST_LEDGE = 24 * TILE  # looked at on each side of the hero
OPEN_SKY = 8  # tiles; a higher ceiling never shortens a jump
LESSON_RANGE = 3 * TILE, 7 * TILE
FINE = 30

# The level that teaches each move, at the sign that has the move's name or else matches the text.
LESSONS = {
    Cue.DOUBLE_JUMP: ("01", r"\{jump\}.*\bagain\b"),
    Cue.WALL_JUMP: ("03", r"\bwall.*\{jump\}|\{jump\}.*\bwall"),
}


class Ledge(NamedTuple):
    left: int
    right: int
    y: int


class Flight(NamedTuple):
    x: int  # where it began
    y: int
    takeoff: Takeoff
    gap: int
    rise: int
    ends_on_wall: bool

    @property
    def reach(self) -> int:
        return reach(self.takeoff, self.rise)

    @property
    def share(self) -> float:
        return self.gap / self.reach if self.reach else inf if self.gap else 0

    @property
    def rise_share(self) -> float:
        """A wall may be caught at any height, so only a ledge sets one."""
        if self.ends_on_wall or self.rise <= 0:
            return 0
        return self.rise / height(self.takeoff._replace(ceiling=None))

    @property
    def is_over(self) -> bool:
        return self.share > MAX_SHARE or self.rise_share > MAX_RISE_SHARE


class _Note(NamedTuple):
    known: frozenset[Cue]
    x: int
    ledge: Ledge  # the last foothold
    takeoff: Takeoff | None  # None while standing
    ceilings: tuple[tuple[int, int], ...] = ()  # along the flight: x, and tiles of room
    # What this tick brought.
    flight: Flight | None = None
    foul: str = ""


class JumpRule(Referee):
    """`lessons` has the place of the sign for each move still to learn, or None if it has none."""

    def __init__(self, lessons: Mapping[Cue, tuple[int, int] | None], strict: bool = True) -> None:
        self._lessons, self.strict = lessons, strict
        self.wall_jumps = lessons.get(Cue.WALL_JUMP, True) is not None

    def begin(self, world: World) -> _Note:
        hero = world.hero
        known = frozenset(move for move in LESSONS if move not in self._lessons)
        return _Note(known, hero.x, Ledge(hero.x, hero.x, hero.y), None)

    def watch(self, note: _Note, world: World) -> tuple[_Note, float]:
        note = self._follow(self._learn(note, world), world)
        flight = note.flight
        if not note.foul and not (flight and flight.is_over):
            return note, 0
        excess = min(max(flight.share, flight.rise_share), 2) if flight else 2
        return note, inf if self.strict else FINE * excess

    def _learn(self, note: _Note, world: World) -> _Note:
        hero, (across, down) = world.hero, LESSON_RANGE
        for move, sign in self._lessons.items():
            if sign and abs(sign[0] - hero.x) < across and abs(sign[1] - hero.y) < down:
                note = note._replace(known=note.known | {move})
        return note

    def _follow(self, note: _Note, world: World) -> _Note:
        hero, known = world.hero, note.known
        cues = {event.cue: event for event in world.events}
        untaught = (
            f"uses the {m.replace('_', ' ')} before it is taught"
            for m in LESSONS
            if m in cues and m not in known
        )
        foul = "takes a hit" if Cue.HURT in cues else next(untaught, "")
        can_double = Cue.DOUBLE_JUMP in known

        if event := cues.get(Cue.SPRING):
            spring = next(each for each in world.roster.others if each.name == event.source)
            ledge = _edges_of(spring, spring.y)
            flight = _land(note, _widen(world, ledge))
            takeoff = Takeoff("spring", can_double, None, spring.settings.speed)
            return _Note(known, hero.x, ledge, takeoff, (), flight, foul)
        if event := cues.get(Cue.WALL_JUMP):
            face = event.x - event.facing * hero.half_width
            ledge = Ledge(face, face, event.y)
            takeoff = Takeoff("wall_jump", can_double and hero.controller.air_jumps > 0)
            return _Note(known, event.x, ledge, takeoff, (), _land(note, ledge, True), foul)
        if hero.has_landed():
            decks = (
                each for each in world.roster.platforms if each.is_solid() and hero.stands_on(each)
            )
            deck = next(decks, None)
            ledge = _edges_of(deck, hero.y) if deck else Ledge(hero.x, hero.x, hero.y)
            flight = _land(note, _widen(world, ledge)) if note.takeoff else None
            return _Note(known, hero.x, ledge, None, (), flight, foul)
        if note.takeoff and (event := cues.get(Cue.WIN)):  # it flew into the exit
            door = next(each for each in world.roster.others if each.name == event.source)
            ledge = _widen(world, _edges_of(door, door.y))._replace(y=max(door.y, hero.y))
            return _Note(known, hero.x, ledge, None, (), _land(note, ledge), foul)
        if note.takeoff is None:
            return _Note(
                known, note.x, _widen(world, note.ledge), Takeoff("jump", can_double), foul=foul
            )
        ceilings = note.ceilings
        if world.ticks % 3 == 0:
            ceilings += ((hero.x, _ceiling(world, note.ledge.y)),)
        return note._replace(ceilings=ceilings, flight=None, foul=foul)


def rule_for(name: str, level: Level, strict: bool = True) -> JumpRule:
    """The rule for a shipped level played from its start. Outside the campaign, all is taught."""
    lessons: dict[Cue, tuple[int, int] | None] = {}
    for move, (number, text) in LESSONS.items() if name in campaign_levels() else ():
        if name[:2] < number:
            lessons[move] = None
        elif name[:2] == number:
            signs = [spawn for spawn in level.spawns if spawn.kind == "sign"]
            named = [sign for sign in signs if sign.name == move]
            worded = [s for s in signs if re.search(text, str(s.properties.get("text")), re.I)]
            if not (named or worded):
                raise InputError(f"{name}: no sign teaches the {move}. Name one '{move}'.")
            hero = next(spawn for spawn in level.spawns if spawn.kind == "hero")
            sign = min(named or worded, key=lambda s: abs(s.x - hero.x) + abs(s.y - hero.y))
            lessons[move] = sign.x, sign.y
    return JumpRule(lessons, strict)


def judge(rule: JumpRule, replay: Replay, level: Level) -> tuple[list[Flight], list[str]]:
    """A replay's flights, and each way in which it breaks the rule."""
    world = replay.new_world(level)
    note, flights, breaches = rule.begin(world), [], []
    for _ in steps(replay, world):
        note = rule.watch(note, world)[0]
        if note.foul:
            breaches.append(f"{place(world.hero.x, world.hero.y)}: {note.foul}")
        if flight := note.flight:
            flights.append(flight)
            if flight.share > MAX_SHARE:
                problem = f"a {flight.gap} px gap is over {MAX_SHARE:.0%} of {flight.reach} px"
            else:
                problem = f"a {flight.rise} px rise is {flight.rise_share:.0%} of the jump's height"
            if flight.is_over:
                breaches.append(f"{place(flight.x, flight.y)}: {problem} ({flight.takeoff})")
    if world.outcome != "won" or world.deaths:
        breaches.append("the replay does not win on its first life")
    return flights, breaches


def place(x: int, y: int) -> str:
    return f"tile {x // TILE}, {(y - 1) // TILE}"


def _land(note: _Note, ledge: Ledge, on_wall: bool = False) -> Flight | None:
    if note.takeoff is None:
        return None
    start = note.ledge
    left, right = min(start.right, ledge.right), max(start.left, ledge.left)
    # The highest ceiling over the gap counts: a corridor shortens the reach, a stalactite doesn't.
    room = max((tiles for x, tiles in note.ceilings if left < x < right), default=OPEN_SKY)
    is_low = room < OPEN_SKY and note.takeoff.move != "spring"
    takeoff = note.takeoff._replace(ceiling=room) if is_low else note.takeoff
    x = min(max(note.x if left >= right else ledge.left, start.left), start.right)
    return Flight(x, start.y, takeoff, max(right - left, 0), start.y - ledge.y, on_wall)


def _ceiling(world: World, floor: int) -> int:
    """Tiles from the level of `floor` up to whatever is over the hero."""
    hero, terrain = world.hero, world.terrain
    lowest = max((floor - hero.y + HEIGHT + TILE - 1) // TILE, 2)
    for tiles in range(lowest, OPEN_SKY):
        box = (hero.x, floor - tiles * TILE - 1, hero.x + 1, floor - tiles * TILE)
        if terrain.solid.touches(*box) or terrain.hazards.touches(*box):
            return tiles
    return OPEN_SKY


def _edges_of(entity: Entity, y: int) -> Ledge:
    return Ledge(entity.x - entity.half_width, entity.x + entity.half_width, y)


def _widen(world: World, ledge: Ledge) -> Ledge:
    """The whole stretch of safe floor that this is a part of."""
    y = ledge.y

    def is_safe(left: int, right: int) -> bool:
        return (
            world.space.is_floor(left, left + 1, y)
            and world.space.is_floor(right - 1, right, y)
            and not world.space.is_blocked(left, y - LOW_HEIGHT, right, y)
            and not world.terrain.hazards.touches(left, y - LOW_HEIGHT, right, y)
        )

    left, right = ledge.left, ledge.right
    if left == right:  # the hero's middle may hang over the edge
        nearby = sorted(
            range(left - world.hero.half_width, left + world.hero.half_width),
            key=lambda x: abs(x - ledge.left),
        )
        left = right = next((x for x in nearby if is_safe(x, x + 1)), left)
    for step in (TILE, 4, 1):
        while ledge.left - left < LONGEST_LEDGE and is_safe(left - step, left):
            left -= step
        while right - ledge.right < LONGEST_LEDGE and is_safe(right, right + step):
            right += step
    return Ledge(left, right, y)
