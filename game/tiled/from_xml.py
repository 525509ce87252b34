"""XML to an element tree, stopping as soon as a limit is passed."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.tiled import limits
from game.tiled.problems import LimitError, UnreadableError

_DEEPEST = 4 * limits.GROUP_DEPTH  # room for groups, then properties at two elements a level


def tree_from_xml(content: bytes | str) -> Element:
    reader = _Reader()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_definitions
    parser.StartElementHandler = reader.start
    parser.EndElementHandler = reader.end
    parser.CharacterDataHandler = reader.builder.data
    try:
        parser.Parse(content, True)
    except (expat.ExpatError, LookupError, ValueError) as error:  # the last two: odd encodings
        raise UnreadableError(
            f"the XML is damaged or cut short ({error}). Save it again from Tiled, as UTF-8."
        ) from None
    return reader.builder.close()


def _refuse_definitions(name: str, system: str | None, public: str | None, inline: int) -> None:
    if inline:  # a few lines of entities can expand to gigabytes
        raise UnreadableError("its DOCTYPE defines XML entities or defaults. Remove the DOCTYPE.")


class _Reader:
    def __init__(self) -> None:
        self.builder = TreeBuilder()
        self._open = [""]
        self._parts = 0
        self._objects = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._is_cell(tag):  # kept as CSV text: an element for each cell would be huge
            self.builder.data(attributes.get("gid", "0") + ",")
        else:
            self.builder.start(tag, attributes)
            self._parts += 1
            self._objects += tag == "object" and "tileset" not in self._open
        self._open.append(tag)
        if len(self._open) > _DEEPEST:
            raise LimitError(limits.TOO_DEEP)
        if self._objects > limits.OBJECTS:
            raise LimitError(limits.TOO_MANY_OBJECTS)
        if self._parts > limits.PARTS:
            raise LimitError(limits.TOO_MANY_PARTS)

    def end(self, tag: str) -> None:
        self._open.pop()
        if not self._is_cell(tag):
            self.builder.end(tag)

    def _is_cell(self, tag: str) -> bool:
        return tag == "tile" and self._open[-1] in ("data", "chunk")
