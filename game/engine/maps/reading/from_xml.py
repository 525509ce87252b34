"""XML to an element tree, stopping as soon as a limit is passed."""

from io import StringIO
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from .. import limits
from ..problems import LimitError, UnreadableError

_CELL, _LEFT_OUT = Element("cell"), Element("unused")  # these stand for what isn't in the tree
_USED_TAGS = {
    *("tileset", "tileoffset", "tile", "image", "animation", "frame", "properties"),
    *("group", "layer", "imagelayer", "objectgroup", "data", "chunk"),
    *("object", "point", "ellipse", "capsule", "polygon", "polyline", "text"),
}
_OWNERS_OF_ANY_TAG = ("file", "properties", "property", "item")
_DEEPEST = 4 * limits.GROUP_DEPTH  # room for groups, then properties at two elements a level


def tree_from_xml(content: bytes | str) -> Element:
    if _fewest_parts(content.encode() if isinstance(content, str) else content) > limits.PARTS:
        raise LimitError(limits.TOO_MANY_PARTS)
    reader = _Reader()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_definitions
    parser.StartElementHandler = reader.start
    parser.EndElementHandler = reader.end
    parser.CharacterDataHandler = reader.text.write
    try:
        parser.Parse(content, True)
    except (expat.ExpatError, LookupError, ValueError) as error:  # the last two: odd encodings
        raise UnreadableError(
            f"the XML is damaged or cut short ({error}). Save it again from Tiled, as UTF-8."
        ) from None
    return reader.builder.close()


def _fewest_parts(content: bytes) -> int:
    """A quick count, before a tree is built. Cells and objects have limits of their own."""
    return content.count(b"<") - sum(map(content.count, (b"</", b"<tile", b"<object")))


def _check_size(node: Element) -> None:
    """From a map's or a layer's own word, rather than by reading millions of cells."""
    sides = [node.get(side, "") for side in ("width", "height")]
    columns, rows = (int(side[:12]) if side.isdecimal() else 0 for side in sides)
    if columns * rows > limits.LAYER_CELLS:
        raise LimitError(limits.too_many_cells(columns, rows))


def _refuse_definitions(name: str, system: str | None, public: str | None, inline: int) -> None:
    if inline:  # a few lines of entities can expand to gigabytes
        raise UnreadableError("its DOCTYPE defines XML entities or defaults. Remove the DOCTYPE.")


class _Reader:
    """Cells saved as `<tile>` elements become CSV text, and unused elements are left out."""

    def __init__(self) -> None:
        self.builder = TreeBuilder()
        self.text = StringIO()
        self._open = [Element("file")]
        self._parts = self._objects = self._cells = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        parent = self._open[-1]
        if tag == "tile" and parent.tag in ("data", "chunk"):
            self._add_cell(attributes.get("gid", "0"))
            self._open.append(_CELL)
            return
        self._flush()
        is_used = tag in _USED_TAGS or parent.tag in _OWNERS_OF_ANY_TAG
        is_kept = is_used and parent is not _LEFT_OUT
        self._open.append(self.builder.start(tag, attributes) if is_kept else _LEFT_OUT)
        if tag == "map" and parent.tag == "file" and attributes.get("infinite", "0") == "0":
            _check_size(self._open[-1])
        elif tag == "layer":
            self._cells = 0
        elif tag == "object" and self._open[-3:][0].tag != "tile":  # not a tile's collision shape
            self._objects += 1
        self._parts += 1
        if len(self._open) > _DEEPEST:
            raise LimitError(limits.TOO_DEEP)
        if self._objects > limits.OBJECTS:
            raise LimitError(limits.TOO_MANY_OBJECTS)
        if self._parts > limits.PARTS:
            raise LimitError(limits.TOO_MANY_PARTS)

    def end(self, tag: str) -> None:
        if self._open[-1] is not _CELL:
            self._flush()
            if self._open[-1] is not _LEFT_OUT:
                self.builder.end(tag)
        self._open.pop()

    def _add_cell(self, gid: str) -> None:
        if not self._cells and self._open[-1].tag == "data":
            _check_size(self._open[-2])
        self._cells += 1
        if self._cells > limits.LAYER_CELLS:
            raise LimitError("a layer lists more cells than the limit of 4 million. Shrink it.")
        self.text.write(gid + ",")

    def _flush(self) -> None:
        if self.text.tell():
            if self._open[-1] is not _LEFT_OUT:
                self.builder.data(self.text.getvalue())
            self.text.seek(0)
            self.text.truncate()
