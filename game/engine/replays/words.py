"""The pieces of a replay's text: its lines, comments, numbers and names."""

import json
import re
from collections.abc import Iterator

from ..errors import InputError
from ..names import quoted

WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,30}")
GAP = re.compile(r"\s*,\s+|\s+|,(?=\D)")  # spaces or a comma, but not the comma in 1,000

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|$)")
_END_OF_FILE = "\x1a"  # some Windows programs add it
_COMMENT = r"\s*(?:#.*)?"
_ESCAPED_NAME = re.compile(rf'("[^"]*")\s+escaped{_COMMENT}')
_QUOTED_NAME = re.compile(rf'"((?:[^"]|"")*)"{_COMMENT}')
# In a name, `#` starts a comment only after a space, so that `checkpoint#12` is a name.
_COMMENT_AFTER_NAME = re.compile(r"(?:^|\s)#.*")
_UNWRITABLE = re.compile(r"[\x00-\x08\x0a-\x1f\ud800-\udfff]")


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that holds more than a comment, with its number. There may be millions."""
    for number, found in enumerate(_LINE.finditer(text.removesuffix(_END_OF_FILE)), 1):
        line = found[0].strip()
        if line and not line.startswith("#"):
            yield number, line


def uncommented(text: str) -> str:
    return text.partition("#")[0].strip()


def read_name(text: str) -> str:
    """A level's or a checkpoint's name: bare, in quotes, or a JSON string and `escaped`."""
    if in_quotes := _QUOTED_NAME.fullmatch(text):
        return in_quotes[1].replace('""', '"')
    if escaped := _ESCAPED_NAME.fullmatch(text):
        try:
            return str(json.loads(escaped[1]))
        except ValueError:
            raise InputError(f"{quoted(escaped[1])} is not a JSON string. Correct it.") from None
    return _COMMENT_AFTER_NAME.sub("", text).strip()


def write_name(name: str) -> str:
    """The plainest spelling that `read_name` gives back."""
    if _UNWRITABLE.search(name):
        pieces = (json.dumps(piece)[1:-1] for piece in name.split('"'))
        return '"' + r"\u0022".join(pieces) + '" escaped'
    if name != name.strip() or name.startswith('"') or _COMMENT_AFTER_NAME.search(name):
        return '"' + name.replace('"', '""') + '"'
    return name
