"""Standard output and error, which may be closed under any command at any moment."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO

from game.errors import InputError

# Windows reports a pipe whose reader has gone as an invalid argument.
READER_HAS_GONE = (errno.EPIPE, errno.EINVAL)


class GuardedStream(io.TextIOBase):
    """A stream that falls silent when its reader goes, as in `kettlehop check map.tmx | head`.

    So a command always runs to its end, writes its files and exits with its own verdict.
    """

    def __init__(self, stream: TextIO | None, *, holds_results: bool) -> None:
        self._stream = stream  # None when nobody reads it
        self._holds_results = holds_results

    @property
    def has_reader(self) -> bool:
        return self._stream is not None

    def write(self, text: str) -> int:
        if self._stream:
            try:
                self._stream.write(text)
            except OSError as error:
                self._give_up(self._stream, error)
        return len(text)

    def flush(self) -> None:
        if self._stream:
            try:
                self._stream.flush()
            except OSError as error:
                self._give_up(self._stream, error)

    def close(self) -> None:
        """The stream is not ours to close."""

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def _give_up(self, stream: TextIO, error: OSError) -> None:
        self._stream = None
        # Or Python fails again as it exits, flushing what could not be written.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), stream.fileno())
        if self._holds_results and error.errno not in READER_HAS_GONE:
            raise InputError(f"standard output: {error.strerror}. Send it elsewhere.") from None


@contextmanager
def guarded_output() -> Iterator[None]:
    # Replays and diagrams are UTF-8, even where redirected output would be something else.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    results = GuardedStream(sys.stdout, holds_results=True)
    messages = GuardedStream(sys.stderr, holds_results=False)
    with redirect_stdout(results), redirect_stderr(messages):
        try:
            yield
        finally:
            with suppress(InputError):  # the command has failed already, or printed only its help
                results.flush()


def output_has_reader() -> bool:
    """A command that could print for hours asks this, and stops if nobody is reading."""
    return not isinstance(sys.stdout, GuardedStream) or sys.stdout.has_reader
