"""Release 1, unpacked from the repository's history, as a baseline in the same run."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

COMMIT = "4ad5ae4"
CHECKOUT = Path(__file__).resolve().parents[2]


class NoRelease1Error(Exception):
    """A shallow clone or a downloaded archive has no history, so the baseline is skipped."""

    def __str__(self) -> str:
        return f"skipped: git cannot find commit {COMMIT}"


@contextmanager
def unpacked() -> Iterator[Path]:
    """A temporary folder that holds release 1's game."""
    command = ["git", "archive", "--format=zip", "-0", COMMIT, "game", "assets", "levels"]
    try:
        archive = subprocess.check_output(command, cwd=CHECKOUT, stderr=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError) as error:
        raise NoRelease1Error from error
    with TemporaryDirectory() as folder:
        ZipFile(BytesIO(archive)).extractall(folder)
        yield Path(folder)
