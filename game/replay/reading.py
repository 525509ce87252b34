"""Reading a replay. People type these too, so spacing, case and line endings are free."""

import codecs
import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from game.engine.buttons import Controls
from game.engine.files import FileKind, decode_text
from game.engine.names import plain_name
from game.errors import InputError
from game.paths import find_level
from game.replay.replay import MAX_TICKS, VERSION, Replay
from game.world.controls import ACTIONS, BUTTONS

HEADER = f"kettlehop replay {VERSION}"
KEYS = ("level", "seed", "start", "assist", "hash")
REPLAY = FileKind("a replay", lambda start: "kettlehop replay" in decode_text(start, "replace"))
MAX_BYTES = 256 * 2**20

# In a name, `#` starts a comment only after a space: checkpoints are called `checkpoint#12`.
_NAME = re.compile(r'"(?P<quoted>(?:[^"]|"")*)"\s*(?:#.*)?|(?P<bare>.*?)(?:(?:^|\s)#.*)?')
_GAP = re.compile(r"\s*,\s+|\s+|,(?=\D)")  # spaces or a comma, but not the comma in 1,000
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,30}")


def read_replay(path: Path | str) -> Replay:
    """Raises `InputError`, with the place as FILE:LINE."""
    path = Path(path)
    lines = _lines(path)
    number, header = next(lines, (1, ""))
    values: dict[str, Any] = {}
    holds: list[tuple[int, Controls]] = []
    total = 0
    try:
        _check_header(header)
        for number, line in lines:
            if ":" in _uncommented(line) and not line[0].isdigit():
                key, value = _read_key(line, path.parent)
                if key in values:
                    raise InputError(f"'{key}:' is given twice. Remove one.")
                values[key] = value
                if key == "start":
                    values["start_place"] = f"{path}:{number}"
            else:
                holds.append(_read_hold(line))
                total += holds[-1][0]
                if total > MAX_TICKS:
                    raise InputError(f"longer than 24 hours ({MAX_TICKS:,} ticks). Shorten it.")
    except InputError as error:
        raise InputError(f"{path}:{number}: {error}") from None
    if "level" not in values:
        raise InputError(f"{path}:1: no level is named. Add a line such as 'level: my-level.tmx'.")
    return Replay(holds=tuple(holds), no_damage=values.pop("assist", False), **values)


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    """Those that hold more than a comment, with their numbers."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {error.strerror}. Check the path.") from None
    if len(content) > MAX_BYTES:
        raise InputError(f"{path}: larger than {MAX_BYTES >> 20} MB. Check that it is a replay.")
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # PowerShell's `>`
    try:
        text = content.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: this is not UTF-8 text. Save it as UTF-8.") from None
    numbered = enumerate(re.split(r"\r\n?|\n", text.removesuffix("\x1a")), 1)
    return ((number, line.strip()) for number, line in numbered if _uncommented(line))


def _uncommented(text: str) -> str:
    return text.partition("#")[0].strip()


def _check_header(line: str) -> None:
    match _uncommented(line).casefold().split():
        case ["kettlehop", "replay", version] if version == str(VERSION):
            return
        case ["kettlehop", "replay", version] if version.isdecimal():
            raise InputError(
                f"replay version {version[:20]}, but this Kettlehop reads version {VERSION}. "
                "Update Kettlehop."
            )
    raise InputError(f"this is not a replay. Its first line must be '{HEADER}'.")


def _read_key(line: str, folder: Path) -> tuple[str, object]:
    word, _, rest = line.partition(":")
    key = word.strip().casefold()
    if key not in KEYS:
        raise InputError(f"unknown key {_quoted(word.strip())}. {_suggest(key, KEYS)}")
    value = _read_name(rest.strip()) if key in ("level", "start") else _uncommented(rest)
    if not value:
        raise InputError(f"'{key}:' has no value. Give it one, or remove the line.")
    return key, _read_value(key, value, folder)


def _read_value(key: str, text: str, folder: Path) -> object:
    match key:
        case "level":
            return find_level(text, folder)
        case "seed":
            if not _WHOLE_NUMBER.fullmatch(text):
                raise InputError(f"the seed is {_quoted(text)}. Use a whole number.")
            return int(text)
        case "assist":
            if plain_name(text) != "no_damage":
                raise InputError(
                    f"unknown assist {_quoted(text)}. Use no_damage, or remove the line."
                )
            return True
        case "hash":
            return text.casefold()
    return text


def _read_name(text: str) -> str:
    found = _NAME.fullmatch(text)
    assert found, "the second alternative matches any line"
    return found["bare"].strip() if found["quoted"] is None else found["quoted"].replace('""', '"')


def _read_hold(line: str) -> tuple[int, Controls]:
    count, *actions = _GAP.split(_uncommented(line).casefold())
    if not _WHOLE_NUMBER.fullmatch(count) or int(count) < 0:
        raise InputError(
            f"{_quoted(count)} is not a number of ticks. "
            "Write a whole number, then actions, as in '30 right jump'."
        )
    for action in actions:
        if action not in ACTIONS:
            raise InputError(f"unknown action {_quoted(action)}. {_suggest(action, ACTIONS)}")
    return int(count), BUTTONS.holding(*actions)


def _quoted(text: str) -> str:
    return repr(text if len(text) <= 40 else f"{text[:40]}...")


def _suggest(word: str, choices: Sequence[str]) -> str:
    near = get_close_matches(word[:40], choices, n=1)
    return f"Did you mean '{near[0]}'?" if near else f"Use one of: {', '.join(choices)}."
