"""Build the PNG and OGG files in assets/ from the text in assets/source/."""

import argparse
from itertools import chain
from pathlib import Path

from game.errors import InputError
from tools.assets import pictures, sounds

ASSETS = Path(__file__).resolve().parent.parent / "assets"
PATTERN_HELP = "build only these: an .art file's name, music/NAME or sounds/NAME-1; * is a wildcard"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="*", help=PATTERN_HELP)
    pattern = parser.parse_args().pattern
    path = None
    try:
        for path in chain(pictures.build(ASSETS, pattern), sounds.build(ASSETS, pattern)):
            print(path.relative_to(ASSETS.parent))
    except InputError as error:
        raise SystemExit(str(error)) from None
    if path is None:
        raise SystemExit(f"'{pattern}' builds nothing. Try a name like music/title, or see --help")


if __name__ == "__main__":
    main()
