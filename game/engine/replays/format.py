"""Reading and writing replays. People type these too, so spacing, case and line ends are free."""

from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..buttons import Buttons
from ..errors import InputError
from ..files import FileKind, decode_text, is_stream, write_output
from ..names import plain_name, quoted, suggest
from ..shipped_levels import ShippedLevels
from .replay import MAX_HOURS, MAX_TICKS, Hold, Replay, ticks_in
from .words import GAP, WHOLE_NUMBER, numbered_lines, read_name, uncommented, write_name

VERSION = 1
MEGABYTE = 2**20
MAX_BYTES = 256 * MEGABYTE
TOO_LONG = f"longer than {MAX_HOURS} hours ({MAX_TICKS:,} ticks). Shorten it."


class ReplayFormat:
    """The replay files of one game.

    Every game's replays have the keys `level`, `seed` and `hash`. `options` may add `start` and
    `assist`, if the game acts on them.
    """

    def __init__(
        self, game: str, buttons: Buttons, levels: ShippedLevels, options: Collection[str] = ()
    ) -> None:
        self._game = game
        self._buttons = buttons
        self._levels = levels
        self._keys = ("level", "seed", *options, "hash")
        self.header = f"{game.casefold()} replay {VERSION}"
        self.kind = FileKind(f"a {game} replay", self._starts_a_replay)

    def read(self, path: Path | str) -> Replay:
        """Raises `InputError`, with the place as FILE:LINE."""
        path = Path(path)
        lines = numbered_lines(_read_text(path))
        number, header = next(lines, (1, ""))
        read_hold = lru_cache(self._read_hold)  # equal lines share one hold, which saves memory
        values: dict[str, Any] = {}
        holds: list[Hold] = []
        ticks = 0
        try:
            self._check_header(header)
            for number, line in lines:
                if not line[0].isdigit() and ":" in uncommented(line):
                    key, value = self._read_key(line, path.parent)
                    if key in values:
                        raise InputError(f"'{key}:' is given twice. Remove one.")
                    values[key] = value
                    if key == "start":
                        values["start_place"] = f"{path}:{number}"
                else:
                    holds.append(read_hold(line))
                    ticks += holds[-1][0]
                    if ticks > MAX_TICKS:
                        raise InputError(TOO_LONG)
        except InputError as error:
            raise InputError(f"{path}:{number}: {error}") from None
        if "level" not in values:
            raise InputError(
                f"{path}:1: no level is named. Add a line such as 'level: my-level.tmx'."
            )
        return Replay(holds=tuple(holds), no_damage=values.pop("assist", False), **values)

    def write(self, replay: Replay, path: Path | str) -> None:
        """Raises `InputError` if the file cannot be written, or would not read back."""
        path = Path(path)
        if ticks_in(replay.holds) > MAX_TICKS:
            raise InputError(f"{path}: the replay is {TOO_LONG}")
        if not WHOLE_NUMBER.fullmatch(str(replay.seed)):
            raise InputError(f"{path}: the seed must be a whole number of at most 30 digits.")
        folder = Path() if is_stream(path) else path.parent
        write_output(path, self.text(replay, folder).encode(), self.kind)

    def text(self, replay: Replay, folder: Path) -> str:
        """The text of a replay that will lie in `folder`."""
        keys = {  # one without a value is left out
            "level": write_name(self._levels.name(replay.level, folder)),
            "seed": str(replay.seed),
            "start": replay.start and write_name(replay.start),
            "assist": replay.no_damage and "no_damage",
            "hash": replay.hash,
        }
        head = [f"{key}: {value}" for key, value in keys.items() if value]
        holds = [" ".join([str(ticks), *controls.actions]) for ticks, controls in replay.holds]
        return "\n".join([self.header, *head, "", *holds, ""])

    def is_replay(self, path: Path) -> bool:
        """For a file that is dropped on the game. A damaged replay is known by its name."""
        with suppress(OSError):
            return path.suffix.casefold() == ".replay" or self.kind.is_in(path)
        return False

    def _starts_a_replay(self, start: bytes) -> bool:
        _, line = next(numbered_lines(decode_text(start, "replace")), (1, ""))
        return self._version(line) is not None

    def _version(self, header: str) -> str | None:
        *words, version = uncommented(header).casefold().split() or [""]
        is_ours = words == self.header.split()[:-1] and version.isdecimal()
        return version if is_ours else None

    def _check_header(self, line: str) -> None:
        version = self._version(line)
        if version is None:
            raise InputError(f"this is not a replay. Its first line must be '{self.header}'.")
        if version != str(VERSION):
            raise InputError(
                f"replay version {version[:20]}, but this {self._game} reads version {VERSION}. "
                f"Update {self._game}."
            )

    def _read_key(self, line: str, folder: Path) -> tuple[str, object]:
        word, _, rest = line.partition(":")
        key = word.strip().casefold()
        if key not in self._keys:
            raise InputError(f"unknown key {quoted(word.strip())}. {suggest(key, self._keys)}")
        value = read_name(rest.strip()) if key in ("level", "start") else uncommented(rest)
        if not value:
            raise InputError(f"'{key}:' has no value. Give it one, or remove the line.")
        return key, self._read_value(key, value, folder)

    def _read_value(self, key: str, text: str, folder: Path) -> object:
        match key:
            case "level":
                return self._levels.find(text, folder)
            case "seed":
                if not WHOLE_NUMBER.fullmatch(text):
                    raise InputError(f"the seed is {quoted(text)}. Use a whole number.")
                return int(text)
            case "assist":
                if plain_name(text) != "no_damage":
                    raise InputError(
                        f"unknown assist {quoted(text)}. Use no_damage, or remove the line."
                    )
                return True
            case "hash":
                return text.casefold()
        return text

    def _read_hold(self, line: str) -> Hold:
        count, *actions = GAP.split(uncommented(line).casefold())
        if not WHOLE_NUMBER.fullmatch(count) or int(count) < 0:
            raise InputError(
                f"{quoted(count)} is not a number of ticks. "
                "Write a whole number, then actions, as in '30 right jump'."
            )
        known = self._buttons.actions
        for action in actions:
            if action not in known:
                raise InputError(f"unknown action {quoted(action)}. {suggest(action, known)}")
        return int(count), self._buttons.holding(*actions)


def _read_text(path: Path) -> str:
    content = bytearray()
    try:
        with path.open("rb") as file:
            # Piece by piece, as asking for the limit at once would reserve all of it.
            while len(content) <= MAX_BYTES and (piece := file.read(MEGABYTE)):
                content += piece
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {error.strerror}. Check the path.") from None
    if len(content) > MAX_BYTES:
        limit = MAX_BYTES // MEGABYTE
        raise InputError(f"{path}: larger than {limit} MB. Check that it is a replay.")
    try:
        return decode_text(content)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: this is not UTF-8 text. Save it as UTF-8.") from None
