"""Measure the hero's reach, and each jump of the campaign's stored routes against the 75% rule.

python -m tools.levels.measure_jumps [LEVEL...]
"""

import argparse
import sys
from collections.abc import Sequence

from game.engine.units import TILE
from game.errors import InputError
from game.paths import campaign_levels, find_level, shipped_replay
from game.replay import read_replay
from game.tiled import load_level
from tools.levels.jump_rule import REQUIRED, judge, place, rule_for
from tools.levels.reach import Takeoff, height, reach
from tools.levels.stored_replays import level_names

RISES = range(8, -5, -1)  # tiles
TABLES = (
    [Takeoff(move, double) for move in ("jump", "spring") for double in (False, True)],
    [Takeoff(move, double) for move in ("wall_jump", "ladder_jump") for double in (False, True)],
    [
        *(Takeoff("leap", double) for double in (False, True)),
        *(Takeoff("jump", double, glide=True) for double in (False, True)),
    ],
)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.levels.measure_jumps", description=__doc__
    )
    parser.add_argument(
        "levels", nargs="*", metavar="LEVEL", help="default: the campaign, after a table of reach"
    )
    arguments = parser.parse_args(argv)
    try:
        names = level_names(arguments.levels) or campaign_levels()
        if not arguments.levels:
            for takeoffs in TABLES:
                _print_table(takeoffs)
        results = [print_level(name) for name in names]
    except InputError as error:
        print(error, file=sys.stderr)
        return 1
    return 0 if all(results) else 1


def _print_table(takeoffs: Sequence[Takeoff]) -> None:
    print(
        f"\nReach in pixels, edge to edge (in brackets, the whole tiles within {REQUIRED.gap:.0%})"
    )
    print("rise".ljust(9) + "".join(f"{takeoff!s:>24}" for takeoff in takeoffs))
    for tiles in RISES:
        print(
            f"{tiles:>2} tiles " + "".join(f"{_cell(each, tiles * TILE):>24}" for each in takeoffs)
        )
    print("height".ljust(9) + "".join(f"{height(takeoff):>24}" for takeoff in takeoffs))


def _cell(takeoff: Takeoff, rise: int) -> str:
    gap = reach(takeoff, rise)
    is_fair = rise <= REQUIRED.rise * height(takeoff)
    return f"{gap} ({int(gap * REQUIRED.gap) // TILE if is_fair else 'too high'})" if gap else "-"


def print_level(name: str) -> bool:
    level, path = load_level(find_level(name)).level, shipped_replay(name)
    rebuild = f"python -m tools.levels.build_replays {name}"
    if not path.exists():
        raise InputError(f"{name}: it has no stored route. Run: {rebuild}")
    flights, breaches = judge(rule_for(name, level), read_replay(path), level)
    jumps = [flight for flight in flights if flight.gap or flight.rise > 0]
    print(f"\n{name}\n{'from':<14}{'gap':>5}{'rise':>6}{'reach':>7}{'share':>7}  moves")
    for it in jumps:
        figures = f"{it.gap:>5}{it.rise:>6}{it.reach:>7}{it.share:>7.0%}"
        verdict = "  OVER" if it.is_over(REQUIRED) else ""
        print(f"{place(it.x, it.y):<14}{figures}  {it.takeoff}{verdict}")
    for breach in breaches:
        print(f"{name}: {breach}")
    if breaches:
        print(f"{name}: breaks the rule. If the level has changed, first run: {rebuild}")
    else:
        hardest = max((jump.share for jump in jumps), default=0)
        print(
            f"{name}: passes. Of {len(jumps)} jumps, the widest takes {hardest:.0%} of its reach."
        )
    return not breaches


if __name__ == "__main__":
    sys.exit(main())
