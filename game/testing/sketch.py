"""A level from a few lines of ASCII."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import fields
from textwrap import dedent

from game.world.cast import CAST
from game.world.level import Cell, Grid, Level, Spawn
from game.world.units import TILE

CELLS = {".": Cell.NONE, " ": Cell.NONE, "#": Cell.SOLID, "=": Cell.ONE_WAY, "^": Cell.HAZARD}
LEGEND = {
    "@": "hero",
    "w": "walker",
    "c": "chaser",
    "t": "turret",
    "B": "boss",
    "o": "coin",
    "*": "powerup",
    "C": "checkpoint",
    "D": "dispenser",
    "E": "exit",
    "P": "platform",
    "%": "crumble",
    "S": "spring",
    "?": "sign",
}


def sketch_level(
    sketch: str, legend: Mapping[str, str], settings: Mapping[str, Mapping[str, object]]
) -> Level:
    """One character a tile. The first walker is `walker`, the second `walker2`, and so on."""
    rows = dedent(sketch).strip("\n").rstrip().splitlines()
    columns = max(map(len, rows), default=0)
    kinds = {**LEGEND, **legend}
    seen: Counter[str] = Counter()
    spawns = []
    for row, line in enumerate(rows):
        for column, character in enumerate(line):
            if character in CELLS:
                continue
            kind = kinds.get(character, "")
            if kind not in CAST:
                place = f"row {row + 1}, column {column + 1}"
                raise ValueError(f"{place}: {character!r} is no entity. Check legend= and CAST.")
            seen[kind] += 1
            name = kind if seen[kind] == 1 else f"{kind}{seen[kind]}"
            x, y = column * TILE + TILE // 2, (row + 1) * TILE
            properties = {**settings.get(kind, {}), **settings.get(name, {})}
            _check_names(kind, properties)
            spawns.append(Spawn(kind, name, x, y, properties))
    if seen["hero"] != 1:
        raise ValueError(f"the sketch has {seen['hero']} heroes. Draw exactly one '@'.")
    if strays := set(settings) - {spawn.name for spawn in spawns}:
        raise ValueError(f"the sketch has no {min(strays)} to take those settings. Draw one.")
    cells = bytes(CELLS.get(each, Cell.NONE) for line in rows for each in line.ljust(columns))
    return Level(Grid(columns, len(rows), cells), tuple(spawns))


def _check_names(kind: str, properties: Mapping[str, object]) -> None:
    """A map may carry any property, but in a test an unknown one is a typo."""
    known = [setting.name for setting in fields(CAST[kind].Settings)]
    if unknown := set(properties) - set(known):
        names = ", ".join(known) or "none"
        raise ValueError(f"{kind} has no setting '{min(unknown)}'. It has: {names}")
