"""Make the README's animation from a replay, drawn as the player sees it."""

import argparse
from itertools import islice
from pathlib import Path

import pygame
from PIL import Image

from game.engine.input import Devices
from game.engine.replays import steps
from game.engine.scene import Style
from game.paths import campaign_levels, shipped_replay
from game.replay import read_replay
from game.tiled import load_level
from game.view.canvas import SIZE, new_canvas
from game.view.scene import Scene
from game.world.controls import BUTTONS

OUTPUT = Path(__file__).resolve().parent.parent / "docs/images/play.gif"
TICKS_A_FRAME, MILLISECONDS_A_FRAME = 3, 50  # a GIF counts time in hundredths of a second


def frames(path: Path, first: int, last: int) -> list[Image.Image]:
    replay = read_replay(path)
    loaded = load_level(replay.level)
    world = replay.new_world(loaded.level)
    scene, canvas, images = Scene(world, loaded.scenery), new_canvas(), []
    for _ in islice(steps(replay, world), last):
        scene.follow()
        if world.ticks >= first and world.ticks % TICKS_A_FRAME == 0:
            scene.draw(canvas, Style(Devices(BUTTONS).labels()))
            images.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(canvas, "RGB")))
    return images


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("replay", nargs="?", type=Path)
    parser.add_argument("--ticks", nargs=2, type=int, default=(150, 690), metavar=("FIRST", "LAST"))
    parser.add_argument("-o", "--output", type=Path, default=OUTPUT)
    arguments = parser.parse_args()
    images = frames(arguments.replay or shipped_replay(campaign_levels()[0]), *arguments.ticks)
    if not images:
        parser.error("the replay ends before the first tick. Choose earlier --ticks")
    first, *rest = (image.quantize(64, dither=Image.Dither.NONE) for image in images)
    first.save(
        arguments.output, save_all=True, append_images=rest, duration=MILLISECONDS_A_FRAME, loop=0
    )
    print(arguments.output)


if __name__ == "__main__":
    main()
