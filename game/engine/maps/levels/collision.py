"""Which material each tile and object is made of."""

from collections.abc import Mapping, Sequence

from ...names import nearest, plain_name, quoted
from ...physics.materials import HAZARD, ONE_WAY, SOLID, Material
from ..problems import Place, Severity, enum_hint, suggestion, warn_of_near_names
from ..reading.document import MapLayer, MapObject, Properties, TileFacts
from ..vocabulary import Vocabulary
from .context import USE_RULES_2, Context

NONE = Material("none", "")  # says that something doesn't collide, which differs from not saying

# Under rules 1, only these classes make a tile or a layer collide. Any other is ignored.
_RULES_1_CLASSES = (NONE.name, SOLID.name, ONE_WAY.name, HAZARD.name)
_SYNONYMS = {"true": SOLID.name, "false": NONE.name}
_COLLIDES = "collides"


def material_names(vocabulary: Vocabulary) -> list[str]:
    """The values of `collision`."""
    return [material.name for material in (NONE, *vocabulary.materials)]


def coded(gids: Sequence[int], codes: Mapping[int, int]) -> bytes:
    """A byte for each cell of a row: its tile's code, or 0 if it has none."""
    defaults = bytes(len(gids))
    return bytes(map(codes.get, gids, defaults))  # much faster than a loop


class Collisions:
    """Says what each tile and object is made of, by its own properties or its layer's."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._materials = {each.name: each for each in (NONE, *context.vocabulary.materials)}
        # The true/false properties. Solid is last, so that `collides` with `ice` is ice.
        named = sorted(context.vocabulary.materials, key=lambda each: each.name == SOLID.name)
        self._flags = {each.name: each for each in named}
        if SOLID.name in self._flags:
            self._flags[_COLLIDES] = self._flags[SOLID.name]
        self._has_warned_of_flags = False

        layers = context.document.layers
        used = {facts for layer in layers for facts in layer.facts.values()}
        self._of_tile = {
            facts: self._read_tile(facts, facts in used) for facts in context.document.tile_facts
        }
        self._of_layer: dict[MapLayer | None, Material | None] = {None: None}
        for layer in layers:
            self._of_layer[layer] = self._read_layer(layer) or self._of_layer[layer.group]

    def of_tiles(self, layer: MapLayer) -> dict[int, Material]:
        """The tiles of a layer that collide, by their ids."""
        found = {}
        for gid in {**layer.tiles, **layer.facts}:
            facts = layer.facts.get(gid)
            material = (facts and self._of_tile[facts]) or self._of_layer[layer]
            material = material or self._flagged(facts, layer)
            if material and material is not NONE:
                found[gid] = material
            elif not material and facts and facts.shapes and self._context.rules > 1:
                layer.place.warn(
                    "its tiles have collision shapes, but nothing says that they collide. "
                    "Set the layer's 'collision' property to 'solid', or to 'none'."
                )
        if found and layer.look.parallax != (1, 1):
            _warn_of_parallax(layer)
        return found

    def of_object(self, thing: MapObject, layer: MapLayer) -> Material | None:
        """Its material, or `NONE` if it cuts a hole, or None if it doesn't collide."""
        if thing.kind in self._context.vocabulary.classes:
            return None
        is_plain_tile = thing.shape == "tile" and not thing.kind
        if is_plain_tile and self._context.rules == 1:
            self._warn_if_meant_to_collide(thing)
            return self._flagged(thing, layer)
        if own := self.declared(thing.kind, thing.properties, thing.place):
            return None if is_plain_tile and own is NONE else own
        if not thing.has_extent:
            return None
        inherited = self._of_layer[layer] or self._flagged(thing, layer)
        if inherited is NONE or self._context.rules == 1:
            return None
        if inherited and layer.look.parallax != (1, 1):
            _warn_of_parallax(layer)
        return inherited

    def declared(
        self, kind: str, properties: Properties, place: Place, severity: Severity = "error"
    ) -> Material | None:
        """What a `collision` property says, or else a class."""
        warn_of_near_names([name for name in properties if name != _COLLIDES], ["collision"], place)
        value = properties.get("collision", "")
        if not (name := plain_name(str(value))):
            return self._materials.get(kind)
        name = _SYNONYMS.get(name, name)
        if name not in self._materials:
            hint = suggestion(name, self._materials) + enum_hint(value)
            place.report(severity, f"unknown collision {quoted(value)}. {hint}")
        return self._materials.get(name)

    def _read_tile(self, facts: TileFacts, is_used: bool) -> Material | None:
        kind = self._class_of(facts, is_used)
        severity: Severity = "error" if is_used else "warning"
        material = self.declared(kind, facts.properties, facts.place, severity)
        if is_used and not material and (near := nearest(kind, tuple(self._materials))):
            facts.place.warn(f"the class {quoted(facts.kind)} is ignored. Did you mean '{near}'?")
        return material

    def _read_layer(self, layer: MapLayer) -> Material | None:
        kind = self._class_of(layer, is_used=True)
        material = self.declared(kind, layer.properties, layer.place)
        if material and material is not NONE:
            if layer.tag == "imagelayer":
                layer.place.warn("collision does nothing here. Draw objects over the picture.")
            elif layer.tag == "objectgroup" and self._context.rules == 1:
                layer.place.warn(
                    f"collision does nothing here. {USE_RULES_2}, and it covers the objects."
                )
        return material

    def _class_of(self, owner: TileFacts | MapLayer, is_used: bool) -> str:
        kind = self._context.meaning(owner.kind)
        if self._context.rules > 1:
            return kind
        meant = self._context.aliases.get(kind, kind)
        if kind in _RULES_1_CLASSES or meant not in self._materials:
            return kind
        if is_used and "collision" not in owner.properties:
            owner.place.warn(f"the class {quoted(owner.kind)} is ignored. {USE_RULES_2}.")
        return ""

    def _flagged(self, owner: TileFacts | MapObject | None, layer: MapLayer) -> Material | None:
        """The material named by the nearest true property. A nearer false one cancels it."""
        owners: Sequence[TileFacts | MapObject | MapLayer] = layer.lineage()
        denied = set()
        for each in [owner, *owners] if owner else owners:
            for name, material in self._flags.items():
                value = plain_name(str(each.properties[name])) if name in each.properties else ""
                if value == "false":
                    denied.add(material)
                elif value == "true" and material not in denied:
                    return self._honoured(material, name, each.place)
        return None

    def _honoured(self, material: Material, flag: str, place: Place) -> Material | None:
        """The material that a true property names, except under rules 1, which only warn of it."""
        if self._context.rules > 1:
            return material
        if not self._has_warned_of_flags:
            self._has_warned_of_flags = True
            place.warn(
                f"the property '{flag}' is ignored, here and elsewhere. "
                f"{USE_RULES_2}, and it means {material.name}."
            )
        return None

    def _warn_if_meant_to_collide(self, thing: MapObject) -> None:
        name = plain_name(str(thing.properties.get("collision", "")))
        if self._materials.get(_SYNONYMS.get(name, name), NONE) is not NONE:
            thing.place.warn(
                "a tile object without a class is scenery, and doesn't collide. "
                f"{USE_RULES_2}, or give the object a class such as 'solid'."
            )


def _warn_of_parallax(layer: MapLayer) -> None:
    layer.place.warn(
        "it collides, but parallax draws it somewhere else. "
        "Set the parallax factor to 1, or set its 'collision' to 'none'."
    )
