"""Custom properties, put in a form that pytmx reads without fail."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, SubElement

from ...names import plain_name
from ..limits import GROUP_DEPTH, TOO_DEEP
from ..problems import Place

# pytmx keeps properties and attributes together, so a property named `width` needs a mark.
_MARK = "."


def tidy_properties(node: Element, place: Place) -> None:
    """Give properties plain names and simple values. Members become `stats.speed`, `items.0`."""
    if node.find("properties") is None:
        return
    flat = dict(_flatten(_members(node), "", place, 0))
    node[:] = [child for child in node if child.tag != "properties"]
    if flat:
        holder = SubElement(node, "properties")
        for name, (kind, value) in flat.items():
            SubElement(holder, "property", name=_MARK + name, type=kind, value=value)


def read_properties(node: Element, place: Place) -> dict[str, object]:
    """The properties of an element that pytmx doesn't see. Their values stay text."""
    return {name: value for name, (_, value) in _flatten(_members(node), "", place, 0)}


def custom_properties(parsed: Mapping[str, object]) -> dict[str, object]:
    """The tidied properties among all that pytmx calls properties."""
    return {name[1:]: value for name, value in parsed.items() if name.startswith(_MARK)}


def _members(node: Element) -> list[tuple[str, Element]]:
    listed = [each for holder in node.findall("properties") for each in holder]
    return [(plain_name(each.get("name", "")), each) for each in listed]


def _flatten(
    members: list[tuple[str, Element]], prefix: str, place: Place, depth: int
) -> Iterator[tuple[str, tuple[str, str]]]:
    if members and depth > GROUP_DEPTH:
        raise place.fatal(TOO_DEEP)
    for name, node in members:
        kind = node.get("type", "string")
        inner = f"{prefix}{name[:100]}."
        if kind == "class":
            yield from _flatten(_members(node), inner, place, depth + 1)
        elif kind == "list":
            items = [(str(index), item) for index, item in enumerate(node)]
            yield from _flatten(items, inner, place, depth + 1)
        else:
            yield prefix + name, _typed(kind, node.get("value", node.text or ""))


def _typed(kind: str, value: str) -> tuple[str, str]:
    """A value that doesn't fit its type stays text, for whoever uses it to judge."""
    try:
        if kind in ("int", "object"):
            return "int", str(int(value))
        if kind == "float":
            return "float", str(float(value))
    except ValueError:
        return "string", value
    if kind == "bool" and value.strip().lower() in ("true", "false", "1", "0"):
        return "bool", value
    return "string", value
