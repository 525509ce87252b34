"""Who is in a level, and which of them are awake."""

from collections.abc import Container, Iterable
from itertools import filterfalse

from ..physics.box import Box, overlapping
from ..physics.sectors import Sectors
from ..physics.space import Space
from .character import Character
from .entity import Actor, Entity
from .sleep import SMALL_CAST, SURVEY_STEP, WAKE_STEP, find_distant, find_sleepers

CROWD = 24  # with more actors than this, an index is quicker than looking at each
INDEX_MARGIN = 8  # pixels that an actor may be moved without the index being told


class Roster:
    """Every entity, sorted into the groups that a tick goes through.

    Each group is replaced whenever it changes, so a loop over one is never disturbed.
    """

    # Snapshots visit the entities by themselves, and each tick brings the index up to date.
    opaque = ("entities", "awake", "asleep", "distant", "platforms", "others", "actors", "_crowd")

    def __init__(self, space: Space, entities: Iterable[Entity]) -> None:
        self._space = space
        self.entities = tuple(entities)
        players = [each for each in self.entities if isinstance(each, Character)]
        if len(players) != 1:
            raise ValueError(f"The level has {len(players)} of the player's character. Place one.")
        self.player = players[0]
        self._may_sleep = len(self.entities) > SMALL_CAST
        self._is_narrowed = False  # see `narrow_to`
        self._leaving: tuple[Entity, ...] = ()

        self.distant: frozenset[Entity] = frozenset()
        self.asleep: frozenset[Entity] = frozenset()  # but not distant
        self._surveyed_at = self.player.x  # where the player was when `distant` was worked out
        self._woke_at = self.player.home  # and when `asleep` was
        self._set_awake(())
        for each in self.entities:
            if each.is_platform and each.is_confined:
                space.confine(each, each.territory())

    def add(self, entity: Entity) -> None:
        self.entities += (entity,)
        self._set_awake((*self.awake, entity))

    def remove(self, entity: Entity) -> None:
        """It leaves at the end of the tick."""
        self._leaving += (entity,)

    def move_platforms(self) -> None:
        if self._crowd:
            for actor in self.actors:
                self.note_moved(actor)
        for platform in self.platforms:
            platform.update()

    def actors_near(self, platform: Entity, gap: int) -> list[Actor]:
        """For a platform's update: those awake that are less than `gap` from it."""
        left = platform.x - platform.half_width - gap
        right = platform.x + platform.half_width + gap
        top = platform.y - platform.height - gap
        bottom = platform.y + gap
        if not self._crowd:
            return overlapping(self.actors, left, top, right, bottom)
        near = self._crowd.near(*Box(left, top, right, bottom).grown(INDEX_MARGIN))
        return self._crowd.in_order(overlapping(near, left, top, right, bottom))

    def note_moved(self, actor: Actor) -> None:
        """A platform may have carried or shoved it, so the next one must look for it there."""
        if self._crowd:
            self._crowd.add(actor, actor.box)

    def end_tick(self) -> None:
        if leaving := self._leaving:
            self._leaving = ()
            self.entities = _without(self.entities, leaving)
            self._set_awake(_without(self.awake, leaving))

        player = self.player
        x, y = self._woke_at
        has_moved_on = abs(player.x - x) > WAKE_STEP or abs(player.y - y) > WAKE_STEP
        if has_moved_on and not self._is_narrowed:
            if abs(player.x - self._surveyed_at) > SURVEY_STEP:
                self.survey(player.x, player.y)
            else:
                self._wake(player.x, player.y)

    def narrow_to(self, awake: Iterable[Entity]) -> None:
        """Freeze all the others, to look ahead cheaply. Restore an earlier snapshot afterwards."""
        self._is_narrowed = True
        self.asleep = frozenset()
        self.distant = frozenset()
        self._set_awake(tuple(awake))

    def survey(self, x: int, y: int) -> None:
        """Look afresh at who is needed by a player at (x, y)."""
        if self._is_narrowed:
            return
        self.distant = find_distant(self.entities if self._may_sleep else (), x)
        self._surveyed_at = x
        self._wake(x, y)

    def _wake(self, x: int, y: int) -> None:
        nearby = _without(self.entities, self.distant)
        self.asleep = find_sleepers(nearby if self._may_sleep else (), x, y)
        self._woke_at = (x, y)
        self._set_awake(_without(nearby, self.asleep))
        for actor in self.actors:
            if actor is not self.player:
                actor.leave_walls(reach=actor.height)  # the map may have put it in one

    def _set_awake(self, awake: tuple[Entity, ...]) -> None:
        self.awake = awake
        self.platforms = tuple(each for each in awake if each.is_platform)
        self.others = tuple(e for e in awake if not e.is_platform and e is not self.player)
        self.actors = tuple(each for each in awake if isinstance(each, Actor))
        is_crowded = self.platforms and len(self.actors) > CROWD
        self._crowd: Sectors[Actor] | None = Sectors() if is_crowded else None
        self._space.set_platforms(self.platforms)


def _without(entities: tuple[Entity, ...], unwanted: Container[Entity]) -> tuple[Entity, ...]:
    return tuple(filterfalse(unwanted.__contains__, entities))
