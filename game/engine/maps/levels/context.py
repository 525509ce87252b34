"""The terms on which a map is read: the game's vocabulary, and the map's `rules` and `scale`."""

import math
from dataclasses import dataclass, field

from ...names import plain_name, quoted
from ..reading.document import Document
from ..reading.project import ClassDefaults
from ..vocabulary import NEWEST_RULES, Vocabulary

SMALLEST_SCALE = 0.0625
LARGEST_SCALE = 4
USE_RULES_2 = "Set the map property 'rules' to 2"

# A scale that makes a tile this near to a whole number of pixels was meant to make it whole.
# So 0.2286 for tiles of 70 px means 16/70.
_ROUNDING = 0.005


@dataclass(frozen=True)
class Context:
    """What every step needs to know about the map in hand."""

    document: Document
    vocabulary: Vocabulary
    rules: int
    scale: float  # world pixels for each map pixel
    aliases: dict[str, str] = field(default_factory=dict)  # from `classes.X`; "" is no class

    def meaning(self, typed_class: str) -> str:
        """What the class of a tile or a layer stands for."""
        kind = plain_name(typed_class)
        return self.aliases.get(kind, kind) if self.rules > 1 else kind


def read_context(document: Document, vocabulary: Vocabulary, defaults: ClassDefaults) -> Context:
    of_class = defaults.get(plain_name(document.kind), {})
    rules = _read_rules(document, vocabulary)
    if rules == 1:
        if as_number(document.properties.get("scale", 1)) != 1:
            document.place.warn(f"the property 'scale' is ignored. {USE_RULES_2}.")
        if "rules" not in document.properties and as_number(of_class.get("rules", 1)) > 1:
            document.place.warn(f"its class's default for 'rules' is ignored. {USE_RULES_2}.")
        return Context(document, vocabulary, rules, scale=1)
    document.properties = {**of_class, **document.properties}
    return Context(document, vocabulary, rules, _read_scale(document))


def _read_rules(document: Document, vocabulary: Vocabulary) -> int:
    value = document.properties.get("rules", vocabulary.default_rules)
    rules = as_number(value)
    if rules > NEWEST_RULES:
        raise document.place.fatal(
            f"'rules' is {quoted(value)}, so the map comes from a newer {vocabulary.game_name}. "
            f"This one knows rules up to {NEWEST_RULES}. Upgrade it."
        )
    if rules in range(1, NEWEST_RULES + 1):
        return int(rules)
    document.place.warn(
        f"'rules' is {quoted(value)}, which is read as {vocabulary.default_rules}. Use 1 or 2."
    )
    return vocabulary.default_rules


def _read_scale(document: Document) -> float:
    value = document.properties.get("scale", 1)
    scale = as_number(value)
    if not SMALLEST_SCALE <= scale <= LARGEST_SCALE:
        raise document.place.fatal(
            f"'scale' is {quoted(value)}. Use a number from {SMALLEST_SCALE} to {LARGEST_SCALE}."
        )
    width = document.tile_size[0]
    whole_width = round(width * scale)
    return whole_width / width if abs(width * scale - whole_width) < _ROUNDING else scale


def as_number(value: object) -> float:
    """A property's value, whether it was typed as a number or as text. NaN if it is neither."""
    try:
        return float(str(value))
    except ValueError:
        return math.nan
