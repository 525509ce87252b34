"""What each object's class means: `classes.X`, a project's defaults, and unknown classes."""

from collections import defaultdict
from collections.abc import Iterator

from ...names import nearest, plain_name, quoted
from ...simulation.settings import SettingError, read_setting
from ..problems import suggestion
from ..reading.document import MapLayer, MapObject, TileFacts
from ..reading.project import ClassDefaults
from .collision import material_names
from .context import USE_RULES_2, Context

_ALIAS = "classes."
_IGNORE = "ignore"
_PLAYER_WORDS = {"player", "hero", "start", "spawn", "character", "protagonist", "avatar"}
_PLAYER_FILLERS = ("point", "position", "pos", "location", "main", "1")


def resolve_classes(context: Context, defaults: ClassDefaults) -> None:
    """Make each object's `kind` the name of an entity or a material, or else empty."""
    known = [*context.vocabulary.classes, *material_names(context.vocabulary)]
    _read_aliases(context, known)
    unknown: dict[str, list[MapObject]] = defaultdict(list)
    for thing in context.document.objects():
        if thing.kind in context.aliases and (context.rules > 1 or thing.kind not in known):
            thing.kind = context.aliases[thing.kind]
        elif thing.kind and thing.kind not in known:
            if context.rules == 1 or not defaults.get(thing.kind, {}).get("collision"):
                unknown[thing.kind].append(thing)
            thing.kind = ""
    for kind, things in unknown.items():
        _report_unknown(context, things, known, "collision" in defaults.get(kind, {}))
    if defaults:
        _apply_defaults(context, defaults)


def _read_aliases(context: Context, known: list[str]) -> None:
    place = context.document.place
    for name, value in context.document.properties.items():
        if not name.startswith(_ALIAS):
            continue
        foreign = name.removeprefix(_ALIAS).strip("_")
        meaning = plain_name(str(value))
        if meaning != _IGNORE and meaning not in known:
            place.report(
                "warning" if context.rules == 1 else "error",
                f"{quoted(name)} is {quoted(value)}, which is no class. "
                + suggestion(meaning, [*known, _IGNORE]),
            )
            if context.rules == 1:
                continue
        elif context.rules == 1 and foreign in known:
            place.warn(f"the property {quoted(name)} is ignored. {USE_RULES_2}.")
        context.aliases[foreign] = meaning if meaning in known else ""


def _report_unknown(
    context: Context, things: list[MapObject], known: list[str], has_collision: bool
) -> None:
    """One message for all the objects of a class."""
    first = things[0]
    kind = plain_name(first.typed_kind)
    alike = tuple(name for name in known if name[0] == kind[0])  # `text` is no slip for `exit`
    guess = context.vocabulary.player if _names_a_player(kind) else nearest(kind, alike)
    others = f", here and on {len(things) - 1:,} more" if len(things) > 1 else ""
    alias = quoted(_ALIAS + first.typed_kind)
    if has_collision:
        fix = f"{USE_RULES_2}, and the class's 'collision' in the project counts."
    elif guess:
        fix = (
            f"Did you mean '{guess}'? Change the class, or add the map property {alias} = {guess}."
        )
    else:
        fix = (
            f"Add the map property {alias} = {_IGNORE}, or set it or the class to one of: "
            f"{', '.join(sorted(known))}."
        )
    if context.vocabulary.cast_place:
        fix += f" If it is a new entity, add it to {context.vocabulary.cast_place}."
    first.place.error(f"unknown class {quoted(first.typed_kind)}{others}. {fix}")


def _names_a_player(kind: str) -> bool:
    """Whether it is a name such as `Player`, `PlayerStart` or `spawn_point`, not `EnemySpawn`."""
    rest = kind.replace("_", "")
    has_word = any(word in rest for word in _PLAYER_WORDS)
    for word in (*sorted(_PLAYER_WORDS), *_PLAYER_FILLERS):
        rest = rest.replace(word, "")
    return has_word and not rest


def _apply_defaults(context: Context, defaults: ClassDefaults) -> None:
    """Give things their project classes' defaults. Rules 1 only warn of them, once each."""
    relevant: dict[tuple[str, str], dict[str, object]] = {}
    reported: set[tuple[str, str]] = set()
    for owner, typed_class, kind in _owners(context):
        key = plain_name(typed_class), kind
        if key not in relevant:
            relevant[key] = _relevant_defaults(context, kind, defaults.get(key[0], {}))
        if context.rules > 1:
            owner.properties = {**relevant[key], **owner.properties}
            continue
        for name, value in relevant[key].items():
            if name not in owner.properties and (key[0], name) not in reported:
                reported.add((key[0], name))
                owner.place.warn(
                    f"the project gives the class {quoted(typed_class)} a default '{name}' of "
                    f"{quoted(value)}, which is ignored. {USE_RULES_2}, or set '{name}' here."
                )


def _owners(context: Context) -> Iterator[tuple[MapObject | MapLayer | TileFacts, str, str]]:
    """All that can have a class: each with the class as typed, and its entity's kind if any."""
    layers = context.document.layers
    for facts in dict.fromkeys(each for layer in layers for each in layer.facts.values()):
        yield facts, facts.kind, ""
    for layer in layers:
        yield layer, layer.kind, ""
    for thing in context.document.objects():
        yield thing, thing.typed_kind, thing.kind


def _relevant_defaults(
    context: Context, kind: str, members: dict[str, object]
) -> dict[str, object]:
    """The defaults that the loader reads, less those that only repeat the game's own."""
    vocabulary = context.vocabulary
    if kind not in vocabulary.classes:
        names = ("collision", "collides", *material_names(vocabulary))
        given = {name: members[name] for name in names if name in members}
        return {name: value for name, value in given.items() if value != ""}
    kept = {}
    newer = vocabulary.rules_2_settings.get(kind, {})
    for name, setting in vocabulary.settings(kind).items():
        if name not in members or (name == "target" and not members[name]):
            continue
        own = read_setting(setting, newer[name]) if name in newer else setting.default
        try:
            if read_setting(setting, members[name]) == own:
                continue
        except SettingError:
            pass  # it is reported with the object that has it
        kept[name] = members[name]
    return kept
