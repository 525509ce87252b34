"""One level in play: a function of the level, a seed and the inputs so far."""

from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import ClassVar, Literal, TypeVar

from ..buttons import Buttons, Controls
from ..names import suggest
from ..physics.box import Box, overlapping
from ..physics.materials import STANDARD_MATERIALS, Material
from ..physics.space import Space
from .entity import Entity, Event
from .facts import digest, facts_of
from .level import Level, Spawn
from .roster import Roster

Outcome = Literal["playing", "won", "lost"]
Kind = TypeVar("Kind", bound=Entity)

GRACE_TICKS = 75  # after a restart, for the player to get their bearings

# A linear congruential generator, whose whole state is one number.
RNG_MULTIPLIER = 6364136223846793005
RNG_INCREMENT = 1442695040888963407
RNG_MODULUS = 2**64
RNG_DISCARDED_BITS = 33  # the low bits are the least random


class Simulation:
    """A game's world. A subclass names its `cast` and `buttons`, and adds its score and rules.

    The cast holds one `Character`, which a level must place exactly once.
    """

    cast: ClassVar[Mapping[str, type[Entity]]]
    buttons: ClassVar[Buttons]
    materials: ClassVar[tuple[Material, ...]] = STANDARD_MATERIALS
    opaque: ClassVar[tuple[str, ...]] = ("level", "terrain", "events")

    def __init__(self, level: Level, seed: int = 0, *, start: str | None = None) -> None:
        """`start` names an entity to begin at, as after a lost life."""
        self.level = level
        self.terrain = level.terrain
        self.space = Space(level.terrain)
        self.rng_state = seed
        self.ticks = 0
        self.outcome: Outcome = "playing"
        self.events: list[Event] = []  # of the last tick
        self.restarted_at: int | None = None  # a tick
        self._spawned = 0
        self._signals: tuple[tuple[str, tuple[str, ...]], ...] = ()  # with their targets' names

        entities = [self.cast[spawn.kind](self, spawn) for spawn in level.spawns]
        self.roster = Roster(self.space, entities)
        self.player = self.roster.player
        self.checkpoint = next((each for each in entities if each.name == start), None)
        if start is not None and self.checkpoint is None:
            hint = suggest(start, [each.name for each in entities])
            raise LookupError(f"The level has nothing called '{start}' to start at. {hint}")
        self.begin_level()
        self.place_player(*self.starting_place())
        if self.checkpoint:
            self.restart()

    def begin_level(self) -> None:
        """A game's own work once every entity exists, before the player is put down."""

    @property
    def entities(self) -> tuple[Entity, ...]:
        return self.roster.entities

    # A tick

    def step(self, controls: Controls | None = None) -> None:
        """One tick: conveyors, platforms, the player, other entities, contacts, signals."""
        roster = self.roster
        self.ticks += 1
        self.events = []
        self.begin_tick()
        self.player.read(controls or self.buttons.nothing)
        for actor in roster.actors:
            actor.floor_velocity = None
        if self.terrain.has_conveyors:
            for actor in roster.actors:
                actor.ride_conveyor()
        roster.move_platforms()
        self.player.update()
        for entity in roster.others:
            entity.update()
        self._make_contacts()
        while self._signals:
            self._deliver_signals()
        roster.end_tick()

    def begin_tick(self) -> None:
        """A game's own work at the start of each tick."""

    def _make_contacts(self) -> None:
        player = self.player
        player.land_blows()  # first, so that a blow beats a touch on the same tick
        player.meet_dangers()
        for entity in self.entities_in(player.box):
            if player.is_alive() and self.outcome == "playing":
                entity.touch(player)

    def _deliver_signals(self) -> None:
        signals = self._signals
        self._signals = ()
        by_name = {entity.name: entity for entity in self.entities}
        for signal, names in signals:
            _tell(signal, (by_name[name] for name in names if name in by_name))
        if not self._signals:
            self._wake_the_busy()

    def _wake_the_busy(self) -> None:
        """A signal may have made a sleeper busy, so decide again who is awake."""
        self.roster.survey(self.player.x, self.player.y)

    # What entities ask

    def entities_in(self, box: Box) -> list[Entity]:
        """Those awake that overlap the box, besides the player and platforms."""
        return overlapping(self.roster.others, *box)

    def has_just_restarted(self) -> bool:
        return self.restarted_at is not None and self.ticks - self.restarted_at < GRACE_TICKS

    def random_below(self, limit: int) -> int:
        """Use this and never `random`, so that replays and rewind stay exact."""
        self.rng_state = (self.rng_state * RNG_MULTIPLIER + RNG_INCREMENT) % RNG_MODULUS
        return (self.rng_state >> RNG_DISCARDED_BITS) % limit

    def random_choice(self, weights: Mapping[str, int]) -> str:
        """One of the keys, each as likely as its weight says. It rolls only once."""
        roll = self.random_below(sum(weights.values()))
        limits = zip(weights, accumulate(weights.values()), strict=True)
        return next(choice for choice, limit in limits if roll < limit)

    # What entities do

    def spawn(self, kind: type[Kind], x: float, y: float, facing: int = 1) -> Kind:
        """A new entity, with its feet at the nearest whole pixel."""
        self._spawned += 1
        entity = kind(self, Spawn(kind.kind, f"{kind.kind}#{self._spawned}", round(x), round(y)))
        entity.facing = facing
        self.roster.add(entity)
        return entity

    def signal(self, signal: str, targets: Iterable[str]) -> None:
        """Tell the entities of these names, asleep or not, at the end of the tick."""
        self._signals += ((signal, tuple(targets)),)

    def broadcast(self, signal: str) -> None:
        """Tell every entity that `hears` it, asleep or not, at once."""
        _tell(signal, self.entities)
        self._wake_the_busy()

    # Starting and restarting

    def starting_place(self) -> tuple[int, int]:
        return (self.checkpoint or self.player).home

    def restart(self) -> None:
        """Put the player back, and let every entity know."""
        self.restarted_at = self.ticks
        for entity in self.entities:
            entity.restart()
        self.place_player(*self.starting_place())

    def place_player(self, x: int, y: int) -> None:
        self.roster.survey(x, y)  # first, so that it doesn't appear inside a sleeping platform
        self.player.appear_at(x, y)

    # Comparing runs

    def hash(self) -> str:
        """A short text that differs if anything about the world or an entity does."""
        own = facts_of(self, skip=frozenset(["roster"]))
        return digest([own, [[entity.kind, facts_of(entity)] for entity in self.entities]])


def _tell(signal: str, entities: Iterable[Entity]) -> None:
    for entity in entities:
        if signal in entity.hears:
            entity.hear(signal)
