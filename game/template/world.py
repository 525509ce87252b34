"""What the game is made of. A new entity, button, material or level is registered here."""

from itertools import pairwise
from pathlib import Path

from engine.buttons import MOVEMENT, Button, Buttons
from engine.maps import Vocabulary, load_level
from engine.physics import STANDARD_MATERIALS
from engine.props import Door, Key, Platform, Switch, Trigger
from engine.replays import Replay, ReplayFormat
from engine.shipped_levels import ShippedLevels
from engine.simulation import Simulation, cast_of
from flag import Flag
from gem import Gem
from hero import Hero
from slime import Slime

# Every kind of entity. A map places one by its `kind`.
CAST = cast_of(
    Hero,
    Slime,
    Gem,
    Flag,
    Platform,
    Switch,
    Trigger,
    Door,
    Key,
)

BUTTONS = Buttons(
    *MOVEMENT,  # left, right, up, down and jump
    Button("attack", keys=("x", "j"), pad="x"),
)

# What terrain can be made of. A map chooses one with a `collision` property.
MATERIALS = (*STANDARD_MATERIALS,)

# The maps in levels/. Winning one leads to the next.
LEVEL_ORDER = ["first"]


class World(Simulation):
    """One level in play. The same level, seed and inputs always give the same world."""

    cast = CAST
    buttons = BUTTONS
    materials = MATERIALS
    player: Hero


LEVELS = ShippedLevels(Path(__file__).parent / "levels")

# What the map loader needs to know about this game.
VOCABULARY = Vocabulary(
    CAST,
    player="hero",
    materials=MATERIALS,
    cast_place="CAST in world.py",  # an error about an unknown class points here
    # Defaults for the objects in a map: here, that a platform goes home after a lost life.
    rules_2_settings={"platform": {"resets": True}},
)

REPLAYS = ReplayFormat("Acorn", BUTTONS, LEVELS)  # a replay's first line is "acorn replay 1"


def new_world(replay: Replay) -> World:
    """The world as it is before the replay's first tick."""
    return World(load_level(replay.level, VOCABULARY).level, replay.seed)


def level_after(level: Path) -> Path | None:
    """The next map in LEVEL_ORDER, if there is one."""
    following = dict(pairwise(LEVEL_ORDER)).get(level.stem)
    return LEVELS.find(following) if following else None
