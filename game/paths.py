"""Where the shipped assets and levels are, in a checkout or an installed package."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.engine.shipped_levels import ShippedLevels
from game.errors import InputError

CLASSIC = "classic"  # the folder of release 1's campaign


@cache
def _data_folder() -> Path:
    package = Path(__file__).resolve().parent
    return package / "_data" if (package / "_data").is_dir() else package.parent


def assets_folder() -> Path:
    return _data_folder() / "assets"


def levels_folder() -> Path:
    return _data_folder() / "levels"


def licence_file() -> Path:
    return _data_folder() / "LICENSE"


def levels() -> ShippedLevels:
    return _levels_in(levels_folder())


@cache
def _levels_in(folder: Path) -> ShippedLevels:
    return ShippedLevels(folder, CLASSIC)


def shipped_levels() -> list[str]:
    return list(levels().paths)


def classic_levels() -> list[str]:
    """The campaign of release 1, in playing order."""
    return list(_classic_among(levels()))


@cache
def _classic_among(shipped: ShippedLevels) -> tuple[str, ...]:
    return tuple(name for name, path in shipped.paths.items() if path.parent.name == CLASSIC)


def campaign_levels() -> list[str]:
    """The other shipped levels whose names start with a number, in playing order."""
    classic = classic_levels()
    return [name for name in shipped_levels() if name[0].isdigit() and name not in classic]


def hidden_levels() -> list[str]:
    """One for each theme, in the themes' order."""
    return [name for name in shipped_levels() if name.startswith("hidden-")]


def recorded_levels() -> list[str]:
    """Those whose wins are saved."""
    return campaign_levels() + hidden_levels() + classic_levels()


def shipped_replay(level: str) -> Path:
    return levels_folder() / "replays" / f"{level}.replay"


def find_level(level: str, folder: Path = Path()) -> Path:
    """The map that `level` means: a shipped level's name, or a path from `folder`."""
    return levels().find(level, folder)


def level_path(level: Path | str) -> Path:
    """Like `find_level`, but a file comes before a name, and a missing map is not yet an error."""
    if not os.path.isfile(level):
        with suppress(InputError):
            return find_level(str(level))
    return Path(level)
