"""The licences of what a download carries, taken from the packages that are being packed."""

import re
import sys
import sysconfig
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from ..errors import InputError

PACKAGES = ("pygame-ce", "pytmx", "backports.zstd", "pyinstaller")  # those that are installed
LICENCE_FILE = re.compile(r"(licen[cs]e|copying|lgpl)[\w-]*(\.txt|\.md)?", re.IGNORECASE)
# The LGPL 3.0 asks for this text beside its own, and pytmx does not bring it.
GPL = Path(__file__).with_name("pytmx-GPL-3.0.txt")

NOTICE = """\
{title} is built on Python and on the packages below. Their licences are in this folder.

{packages}

pygame-ce (LGPL 2.1) and pytmx (LGPL 3.0, which adds to the GPL 3.0) are unchanged, and you may
replace them. They lie as ordinary files in the folders pygame and pytmx inside the folder
_internal, or inside the application on macOS. Their source is published under the names and
versions above. pygame-ce brings SDL and libraries for pictures, fonts and sound. These are
separate files that you may replace too, and pygame-ce's source holds their licences.
"""


def licence_files(title: str) -> dict[str, bytes]:
    """By the names that they get in the download."""
    files = {"Python.txt": _pythons_licence().read_bytes()}
    versions = []
    for name in PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            package = metadata.distribution(name)
            found = [file for file in package.files or () if LICENCE_FILE.fullmatch(file.name)]
            if not found:
                raise InputError(f"{name} was installed without its licence. Install it with pip.")
            files |= {f"{name}-{file.stem}.txt": file.read_binary() for file in found}
            versions.append(f"    {name} {package.version}")
    files[GPL.name] = GPL.read_bytes()
    files["README.txt"] = NOTICE.format(title=title, packages="\n".join(versions)).encode()
    return files


def _pythons_licence() -> Path:
    for folder in (sys.base_prefix, sysconfig.get_path("stdlib")):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    raise InputError(f"{sys.base_prefix}: this Python has no LICENSE.txt. Build with another.")
