"""A map, tileset or template as TMX elements, whether it was saved as XML or as JSON."""

import codecs
from pathlib import Path
from xml.etree.ElementTree import Element

from ...files import decode_text
from ...names import quoted
from ..problems import UnreadableError
from .files import Files
from .from_json import tree_from_json
from .from_xml import tree_from_xml

_SNIFFED_BYTES = 4096


def read_tree(files: Files, path: Path, kind: str) -> Element:
    """`kind` is the root's tag. The content tells the format, as Tiled allows any file name."""
    content = files.read(path)
    first_character = decode_text(content[:_SNIFFED_BYTES], "replace").lstrip()[:1]
    if first_character == "<":
        root = tree_from_xml(_for_expat(content))
    elif first_character == "{":
        root = tree_from_json(content, kind)
    else:
        state = "neither XML nor JSON" if first_character else "empty"
        raise UnreadableError(f"the file is {state}. Save a {kind} from Tiled.")
    if root.tag != kind:
        raise UnreadableError(f"it holds a {quoted(root.tag)}, not a {kind}. Name a {kind}.")
    return root


def _for_expat(content: bytes) -> bytes | str:
    """Expat follows the encoding that a file declares, such as UTF-8 or ISO-8859-1.

    An editor that saves as UTF-16 leaves the old declaration in place, so that is decoded here.
    """
    is_wide = b"\0" in content[:4]
    if is_wide:
        return decode_text(content, "replace").lstrip()
    return content.removeprefix(codecs.BOM_UTF8).lstrip()
