"""Build the PNG and OGG files in assets/ from the text in assets/source/."""

import argparse
from pathlib import Path

from tools import pictures

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="*", help="only sources named like this")
    pattern = parser.parse_args().pattern
    for path in pictures.build(ASSETS, pattern):
        print(path.relative_to(ASSETS.parent))


if __name__ == "__main__":
    main()
