"""`kettlehop new-game`: write a small whole game, with its own copy of the core and the engine."""

import argparse
from pathlib import Path

import pygame

from game.cli import copier
from game.cli.copier import Files
from game.cli.quoting import command_line
from game.paths import assets_folder, levels_folder
from game.view.canvas import as_png

TEMPLATE = copier.GAME / "template"

SOUNDS = (
    *("jump", "land", "swing", "die", "respawn", "defeat", "coin", "win", "clunk", "key", "locked"),
    *("switch_on", "switch_off", "door_open", "door_close", "menu_*"),
)
# Each folder of the new game's assets, and the files of ours that go into it.
ASSETS = {
    ".": ["font.*", "new-game/cast.png"],
    "sprites": [
        *(f"new-game/{name}.*" for name in ("hero", "slime", "gem", "flag")),
        *(f"sprites/{name}.*" for name in ("effects", "platform", "switch", "door", "key")),
    ],
    "sounds": [f"sounds/{name}-?.ogg" for name in SOUNDS],
    "music": ["music/garden.ogg"],
    "tiles": ["tiles/garden.png"],
    "backdrops": ["backdrops/garden-morning-?.png"],
    "scenery/garden": ["scenery/garden/*.png"],
}
GEM_FRAME = (0, 0, 16, 24)
ICON_SIZE = (16, 16)
TILESETS = ("garden.tsx", "garden-scenery.tsx")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to put the game")


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    engine = copier.inside("engine", copier.package_files(copier.all_modules()))
    licence = {copier.licence_name(folder): copier.licence()}
    files = engine | _assets() | _icon() | _tilesets() | licence | copier.folder_files(TEMPLATE)
    copier.write_all(folder, files)
    print(f"Wrote a game in {folder}. Its README.md says how to install and test it. To play now:")
    print(f"  {command_line('python', folder / 'main.py')}")
    return 0


def _assets() -> Files:
    return {
        Path("assets", folder, path.name).as_posix(): path.read_bytes()
        for folder, patterns in ASSETS.items()
        for pattern in patterns
        for path in sorted(assets_folder().glob(pattern))
    }


def _icon() -> Files:
    """The first frame of the gem, in the middle of a square."""
    frame = pygame.image.load(assets_folder() / "new-game/gem.png").subsurface(GEM_FRAME)
    gem = frame.subsurface(frame.get_bounding_rect())
    icon = pygame.Surface(ICON_SIZE, pygame.SRCALPHA)
    icon.blit(gem, gem.get_rect(center=icon.get_rect().center))
    return {"assets/icon.png": as_png(icon)}


def _tilesets() -> Files:
    folder = levels_folder() / "tilesets"
    return {f"levels/tilesets/{name}": (folder / name).read_bytes() for name in TILESETS}
