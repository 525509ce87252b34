"""XML to an element tree, stopping as soon as a limit is passed."""

from io import StringIO
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from .. import limits
from ..problems import LimitError, UnreadableError

# In the stack of open elements, these two stand for those that are not put in the tree.
_CELL = Element("cell")
_LEFT_OUT = Element("unused")

_LONGEST_SIDE = 12  # digits; any more cannot change the verdict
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
    """A quick count of elements, less cells and objects, which have limits of their own."""
    return content.count(b"<") - sum(map(content.count, (b"</", b"<tile", b"<object")))


def _check_size(node: Element) -> None:
    """Refuse a map or a layer by the size that it declares, before reading millions of cells."""
    sides = [node.get(side, "") for side in ("width", "height")]
    columns, rows = (int(side[:_LONGEST_SIDE]) if side.isdecimal() else 0 for side in sides)
    if columns * rows > limits.LAYER_CELLS:
        raise LimitError(limits.too_many_cells(columns, rows))


def _refuse_definitions(name: str, system: str | None, public: str | None, inline: int) -> None:
    if inline:  # a few lines of entities can expand to gigabytes
        raise UnreadableError("its DOCTYPE defines XML entities or defaults. Remove the DOCTYPE.")


class _Reader:
    """The handlers that build a tree as expat parses.

    Cells saved as `<tile>` elements become CSV text, and unused elements are left out.
    """

    def __init__(self) -> None:
        self.builder = TreeBuilder()
        self.text = StringIO()
        self._open = [Element("file")]  # from the outermost element to the present one
        self._parts = 0
        self._objects = 0
        self._cells = 0  # in the present layer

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
        elif tag == "object" and not self._is_tile_shape():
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

    def _is_tile_shape(self) -> bool:
        """Whether the present element is in a tile's object group, as collision shapes are."""
        return len(self._open) >= 3 and self._open[-3].tag == "tile"

    def _add_cell(self, gid: str) -> None:
        if not self._cells and self._open[-1].tag == "data":
            _check_size(self._open[-2])
        self._cells += 1
        if self._cells > limits.LAYER_CELLS:
            raise LimitError(limits.TOO_MANY_LISTED_CELLS)
        self.text.write(gid + ",")

    def _flush(self) -> None:
        if self.text.tell():
            if self._open[-1] is not _LEFT_OUT:
                self.builder.data(self.text.getvalue())
            self.text.seek(0)
            self.text.truncate()
