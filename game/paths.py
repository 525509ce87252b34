"""Where the shipped assets and levels are, in a checkout or an installed package."""

import os
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from game.errors import InputError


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


def shipped_levels() -> list[str]:
    return list(_shipped_levels())  # a copy, as the cache is shared


@cache
def _shipped_levels() -> list[str]:
    return sorted(path.stem for path in levels_folder().glob("*.tmx"))


def campaign_levels() -> list[str]:
    """The shipped levels whose names start with a number, in playing order."""
    return [name for name in shipped_levels() if name[0].isdigit()]


def shipped_replay(level: str) -> Path:
    return levels_folder() / "replays" / f"{level}.replay"


def find_level(level: str, folder: Path = Path()) -> Path:
    """The map that `level` means: a shipped level's name, or a path from `folder`."""
    names = shipped_levels()
    if level in names:
        return levels_folder() / f"{level}.tmx"
    for path in (folder / level, folder / level.replace("\\", "/")):
        if os.path.isfile(path):
            return path
    if level.casefold() in names:
        return find_level(level.casefold())
    if os.path.isdir(folder / level):
        raise InputError(f"{folder / level}: is a folder. Name a map file in it.")
    near = get_close_matches(level, names, n=1)
    hint = f"Did you mean '{near[0]}'?" if near else f"The shipped levels are {', '.join(names)}."
    raise InputError(f"{folder / level}: no such map file or shipped level. {hint}")
