"""The engine's entity classes, told that their world is Kettlehop's."""

from typing import TYPE_CHECKING, ClassVar

from game.engine import simulation

if TYPE_CHECKING:
    from game.world.world import World


class Entity(simulation.Entity):
    """Anything in a level that has states."""

    world: "World"


class Actor(simulation.Actor):
    """An entity that falls, stands on things and is stopped by walls."""

    world: "World"


class Guardian(Actor):
    """A boss. The exit stays shut until it falls, and its fight has a bar and music of its own."""

    title: ClassVar[str] = ""  # written beside its bar

    def is_fighting(self) -> bool:
        raise NotImplementedError

    def give_way(self) -> None:
        """Call once, when it is beaten."""
        self.world.guardians = tuple(each for each in self.world.guardians if each is not self)
