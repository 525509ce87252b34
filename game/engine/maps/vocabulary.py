"""What a game tells the loader about itself."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import Field, dataclass, field, fields
from typing import TYPE_CHECKING, Any

from ..physics.materials import STANDARD_MATERIALS, Material
from ..simulation import Entity, Level

if TYPE_CHECKING:
    from .levels.draft import Draft

NEWEST_RULES = 2


@dataclass(frozen=True)
class Vocabulary:
    """The classes, materials and map properties that a game's maps may use.

    `classes` are entity classes by their kind. The loader reads their `size`, `Settings`,
    `follows_path`, `is_resizable` and `hears`.
    """

    classes: Mapping[str, type[Entity]]
    player: str  # the class of which a level has exactly one
    materials: Sequence[Material] = STANDARD_MATERIALS
    map_properties: Collection[str] = ()  # besides `rules`, `scale` and `title`
    filled_classes: Collection[str] = ()  # a rectangle of one of these is filled with them
    # The game's own demands on a level. It reports to the draft's places, and returns the level.
    finish: Callable[["Draft"], Level] = lambda draft: draft.level

    # For a game that has maps from before rules 2.
    default_rules: int = NEWEST_RULES  # of a map without the property
    # By class, the settings that only rules 2 read, and their defaults there.
    rules_2_settings: Mapping[str, Mapping[str, object]] = field(default_factory=dict)

    # For messages.
    game_name: str = "version of this game"
    check_command: str = ""  # what lists all of a map's errors
    cast_place: str = ""  # where the game's author registers a new class

    def __post_init__(self) -> None:
        if self.player not in self.classes:
            raise ValueError(
                f"The player is '{self.player}', but no class in the cast has that kind. "
                f"Add it, or name one of these as the player: {', '.join(self.classes)}."
            )

    def settings(self, kind: str) -> dict[str, Field[Any]]:
        """By name. A class that is no entity has none."""
        if kind not in self.classes:
            return {}
        return {setting.name: setting for setting in fields(self.classes[kind].Settings)}
