"""A game's entity classes, checked for the slips that would otherwise show late or never."""

from dataclasses import fields

from ..names import plain_name
from .entity import Entity


def cast_of(*kinds: type[Entity]) -> dict[str, type[Entity]]:
    """Entity classes by the name that a map gives them."""
    cast: dict[str, type[Entity]] = {}
    for kind in kinds:
        _check_kind_and_size(kind)
        _check_settings(kind)
        other = cast.setdefault(kind.kind, kind)
        if other is not kind:
            raise ValueError(
                f"{other.__name__} and {kind.__name__} both have the kind '{kind.kind}'. "
                "Give each its own, or leave one out of the cast."
            )
    return cast


def _check_kind_and_size(kind: type[Entity]) -> None:
    name = kind.__name__
    for attribute, example in (("kind", f'"{name.lower()}"'), ("size", "(16, 16)")):
        if not hasattr(kind, attribute):
            raise ValueError(f"{name} has no {attribute}. Add one: {attribute} = {example}")
    if kind.kind != plain_name(kind.kind):
        raise ValueError(
            f"{name} has the kind '{kind.kind}', which no class in a map would match. "
            f"Write it as '{plain_name(kind.kind)}'."
        )


def _check_settings(kind: type[Entity]) -> None:
    """A default that is no field of the dataclass would ignore whatever a map says."""
    known = {setting.name for setting in fields(kind.Settings)}
    for name, value in vars(kind.Settings).items():
        is_method = callable(value) or isinstance(value, property)
        if not (name in known or name.startswith("_") or is_method):
            raise ValueError(
                f"No map can set '{name}' of {kind.__name__}.Settings. Give it a type, as in "
                f"`{name}: float = 1`, and put @dataclass(frozen=True) above the class."
            )
