"""One versioned JSON file that keeps what was saved through crashes, damage and other copies."""

import json
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO, Any

from .files import decode_text, leftovers, remove_leftovers, write_safely

Data = dict[str, Any]
Change = Callable[[Data], Data]

MAX_BYTES = 2**20
LOCK_TRIES = 100
LOCK_PAUSE = 0.01  # seconds


class _NewerError(Exception):
    """The file is from a later release of the game."""


class SavedData:
    """A JSON file of settings or progress, with a backup beside it.

    `migrations` maps each older version to a function that makes the next version's data of it.
    They and `check` raise `ValueError` for data they cannot use. `notify` tells the player.
    """

    def __init__(
        self,
        path: Path,
        *,
        game: str,
        check: Callable[[Data], object],
        notify: Callable[[str], None],
        version: int = 1,
        migrations: Mapping[int, Change] | None = None,
    ) -> None:
        self._path = path
        self._backup = path.with_suffix(".backup.json")
        self._game = game
        self._check = check
        self._notify = notify
        self._version = version
        self._migrations = migrations or {}
        self._unsaved: list[Change] = []

    def load(self) -> Data:
        """In the present version, or empty if nothing has been saved."""
        self._remove_leftovers()
        try:
            return self._read(self._path)
        except (OSError, ValueError, _NewerError):
            pass  # look again under the lock, as setting it right may mean moving files
        if not any(map(_exists, (self._path, self._backup))):
            return {}
        return self._save() or self._read_backup()

    def update(self, change: Change) -> bool:
        """Change what is on disk now, which another copy of the game may have written.

        Returns whether it was saved. If not, each later `update` or `flush` tries again.
        """
        self._unsaved.append(change)
        return self.flush()

    def flush(self) -> bool:
        """Save any changes that are still waiting, and return whether none is left."""
        if self._unsaved:
            self._save()
        return not self._unsaved

    def _save(self) -> Data | None:
        """Returns what was written, or None after telling the player why nothing was."""
        try:
            with self._locked():
                data = self._recover()
                for change in self._unsaved:
                    data = change(data)
                data = {"version": self._version} | data
                content = _encode(data)
                write_safely(self._path, content)
                self._unsaved.clear()
                self._write_backup(content)
                return data
        except _NewerError:
            name = self._path.name
            self._notify(f"{name} is from a newer {self._game}. Update to use and save it.")
        except OSError as error:
            reason = error.strerror or error
            self._notify(f"Cannot save {self._path}: {reason}. You can play on without saving.")
        return None

    def _remove_leftovers(self) -> None:
        """Remove the temporary files of a game that was killed while it saved.

        Holding the lock shows that no other copy is in the middle of a save.
        """
        for path in filter(leftovers, (self._path, self._backup)):
            with suppress(OSError), self._locked():
                remove_leftovers(path)

    def _recover(self) -> Data:
        """The file, or else its last good copy."""
        try:
            return self._read(self._path)
        except FileNotFoundError:
            return self._read_backup()
        except ValueError as error:
            data = self._read_backup()
            kept = self._set_aside(self._path)
            using = "its last good copy" if data else "a fresh one"
            self._notify(f"{self._path.name} is damaged: {error}. Kept as {kept}; using {using}.")
            return data

    def _read_backup(self) -> Data:
        with suppress(OSError, ValueError, _NewerError):
            return self._read(self._backup)
        return {}

    def _write_backup(self, content: bytes) -> None:
        try:
            self._read(self._backup)
        except FileNotFoundError:
            pass
        except ValueError:
            self._set_aside(self._backup)
        except _NewerError:
            return
        write_safely(self._backup, content)

    def _read(self, path: Path) -> Data:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES)
        try:
            data = json.loads(decode_text(content, "surrogatepass"))
        except json.JSONDecodeError as error:
            raise ValueError(f"line {error.lineno} is not valid JSON") from None
        except (UnicodeDecodeError, RecursionError):
            raise ValueError("it is not JSON text") from None
        version = data.get("version") if isinstance(data, dict) else None
        if isinstance(version, bool) or not isinstance(version, int | float) or not version >= 1:
            raise ValueError('it has no "version" number')
        if version > self._version:
            raise _NewerError
        for older in range(int(version), self._version):
            data = self._migrations[older](data) | {"version": older + 1}
        self._check(data)
        return dict(data)

    def _set_aside(self, path: Path) -> str:
        places = (path.with_suffix(f".damaged-{number}.json") for number in count(1))
        return path.rename(next(place for place in places if not place.exists())).name

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """The system drops the lock when its holder dies, so it cannot go stale."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._path.with_name(".lock").open("ab") as file:
            for _ in range(LOCK_TRIES):
                if _try_lock(file):
                    break
                time.sleep(LOCK_PAUSE)
            else:
                raise OSError("another copy of the game is holding it")
            yield


def _encode(data: Data) -> bytes:
    """Never more than can be read back, whatever unknown keys the file brought along."""
    with suppress(RecursionError):
        content = json.dumps(data, indent=2).encode() + b"\n"
        if len(content) <= MAX_BYTES:
            return content
    raise OSError("it would be too large, so remove what the game did not write")


def _exists(path: Path) -> bool:
    with suppress(OSError):
        return path.exists()
    return True  # it cannot be seen, and trying to save will say why


def _try_lock(file: IO[bytes]) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # a file system without locks: saving unlocked beats not saving
    return True
