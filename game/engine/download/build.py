"""Freezing a game with PyInstaller, and packing the result."""

import argparse
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from .. import desktop
from ..errors import InputError
from .icons import mac_icon, windows_icon
from .licences import licence_files

SYSTEMS = {"win32": "windows", "darwin": "macos"}
# What Python and pygame would bring along, though the engine has no use for it.
UNUSED = ("numpy", "PIL", "tkinter", "setuptools", "ssl", "_hashlib", "bz2", "lzma", "readline")
REPLACEABLE = ["pygame", "pytmx"]  # the LGPL asks that these stay ordinary files
CLUTTER = shutil.ignore_patterns("__pycache__", ".*_cache")

SCRIPT = """\
import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from {desktop} import launch


def start():
    from {module} import main

    return main()


sys.exit(launch({title!r}, start))
"""

SPEC = """\
import sys

found = Analysis(
    ["start_game.py"],
    pathex=[{root!r}],
    datas=[("data", ".")],
    hiddenimports={modules!r},
    excludes={unused!r},
    module_collection_mode=dict.fromkeys({replaceable!r}, "py"),
)
if sys.platform == "linux":
    # The player's own C++ library must be used, or a newer graphics driver fails to load.
    found.exclude_system_libraries(list_of_exceptions=["libffi*"])
    # A zip would hold each link to one of pygame's libraries as a second copy.
    for entries in (found.binaries, found.datas):
        entries[:] = [entry for entry in entries if not entry[1].startswith("pygame_ce.libs/")]
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name={name!r},
    icon={icon!r},
    console=False,
)
folder = COLLECT(program, found.binaries, found.datas, name={name!r})
if sys.platform == "darwin":
    BUNDLE(folder, name={name!r} + ".app", icon={icon!r})
"""


@dataclass(frozen=True)
class Download:
    """What goes into a game's download. Paths are from `root`."""

    title: str
    root: Path  # the folder from which the game's modules are imported
    module: str  # its `main()` runs the game
    icon: str  # a square PNG picture
    data: Mapping[str, str]  # files and folders, and their places beside the modules
    documents: Sequence[str] = ("LICENSE",)  # these go beside the program
    late_modules: Sequence[str] = ()  # imported by name, where PyInstaller cannot see it
    unused_modules: Sequence[str] = UNUSED  # left out, to keep the download small

    @property
    def name(self) -> str:
        """The title as a file's name."""
        return "-".join(re.findall(r"\w+", self.title)) or "game"


def main(download: Download, argv: Sequence[str] | None = None) -> int:
    """The command line of a game's build tool."""
    parser = argparse.ArgumentParser(description=f"Build {download.title} for this platform.")
    parser.add_argument(
        "--to", metavar="DIR", type=Path, default=download.root / "dist", help="default: dist"
    )
    try:
        print(build_download(download, parser.parse_args(argv).to))
    except (InputError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def build_download(download: Download, folder: Path) -> Path:
    """Write the zip into `folder`, in place of an earlier one, and return its path."""
    if not find_spec("PyInstaller"):
        raise InputError("PyInstaller is not installed. Run: python -m pip install pyinstaller")
    folder.mkdir(parents=True, exist_ok=True)
    system = SYSTEMS.get(sys.platform, sys.platform)
    archive = folder / f"{download.name}-{system}-{platform.machine().lower()}.zip"
    with tempfile.TemporaryDirectory(dir=folder, prefix=".build-") as scratch_name:
        scratch = Path(scratch_name).resolve()
        licences = licence_files(download.title)
        unpacked = _freeze(download, scratch)
        for name in download.documents:
            shutil.copy(download.root / name, unpacked)
        (unpacked / "licences").mkdir()
        for name, content in licences.items():
            (unpacked / "licences" / name).write_bytes(content)
        _pack(unpacked).replace(archive)
    return archive


def _freeze(download: Download, scratch: Path) -> Path:
    """Returns the folder that holds the program."""
    _gather_data(download, scratch / "data")
    script = SCRIPT.format(desktop=desktop.__name__, module=download.module, title=download.title)
    (scratch / "start_game.py").write_text(script, "utf-8")
    spec = SPEC.format(
        name=download.name,
        root=str(download.root.resolve()),
        icon=_write_icon(download.root / download.icon, scratch),
        modules=list(download.late_modules),
        unused=list(download.unused_modules),
        replaceable=REPLACEABLE,
    )
    (scratch / "game.spec").write_text(spec, "utf-8")
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", "game.spec"]
    if subprocess.run(command, cwd=scratch, check=False).returncode:
        raise InputError("PyInstaller failed, for the reason above.")
    unpacked = scratch / "dist" / download.name
    if sys.platform == "darwin":  # the application holds all of the plain folder again
        shutil.rmtree(unpacked)
        unpacked.mkdir()
        shutil.move(unpacked.with_name(f"{download.name}.app"), unpacked)
    return unpacked


def _gather_data(download: Download, folder: Path) -> None:
    for name, place in download.data.items():
        source = download.root / name
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, folder / place, ignore=CLUTTER, dirs_exist_ok=True)
        else:
            shutil.copy(source, folder / place)


def _write_icon(picture: Path, folder: Path) -> str | None:
    """A program on Linux has no icon of its own. Its window does."""
    if sys.platform == "win32":
        (folder / "icon.ico").write_bytes(windows_icon(picture))
        return "icon.ico"
    if sys.platform == "darwin":
        (folder / "icon.icns").write_bytes(mac_icon(picture))
        return "icon.icns"
    return None


def _pack(unpacked: Path) -> Path:
    archive = unpacked.with_name("download.zip")
    if sys.platform == "darwin":  # an application's signature covers its links, which zipfile drops
        subprocess.run(["ditto", "-c", "-k", "--keepParent", unpacked, archive], check=True)
    else:
        shutil.make_archive(str(archive.with_suffix("")), "zip", unpacked.parent, unpacked.name)
    return archive
