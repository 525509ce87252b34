"""What a Kettlehop map may hold."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from game.engine.maps import Vocabulary
from game.engine.maps.problems import enum_hint, suggestion
from game.engine.names import plain_name, quoted
from game.engine.simulation import Level
from game.paths import assets_folder
from game.world.cast import CAST
from game.world.materials import MATERIALS

if TYPE_CHECKING:
    from game.engine.maps.levels.draft import Draft

WEATHERS = ("none", "snow", "drips", "embers")
LONGEST_PAR = 3600  # seconds


def music_names() -> list[str]:
    return sorted({path.stem for path in (assets_folder() / "music").glob("*.ogg")})


def _finish(draft: "Draft") -> Level:
    """Warn if the level cannot be won, and give it its music, weather and par time."""
    kinds = {spawn.kind for spawn in draft.level.spawns}
    if "stove" in kinds and "hob" not in kinds:
        draft.document.place.warn(
            "there is no hob, so the stove can't be lit. Add an object of class 'hob'."
        )
    if kinds.isdisjoint(["exit", "stove"]):
        draft.document.place.warn(
            "there is no exit, so it can't be won. Add an object of class 'exit'."
        )
    music = _choose(draft, "music", music_names())
    weather = _choose(draft, "weather", WEATHERS)
    weather = "" if weather == "none" else weather
    return replace(draft.level, music=music, weather=weather, par=_par(draft))


def _par(draft: "Draft") -> int:
    value = draft.document.properties.get("par", 0)
    with suppress(ValueError):
        seconds = float(str(value).strip() or 0)
        if seconds.is_integer() and 0 <= seconds <= LONGEST_PAR:
            return int(seconds)
    draft.document.place.warn(
        f"'par' is {quoted(value)}, so there is no medal. Use whole seconds, up to {LONGEST_PAR}."
    )
    return 0


def _choose(draft: "Draft", name: str, choices: Collection[str]) -> str:
    """The choice that a map property names, or an empty string."""
    value = draft.document.properties.get(name, "")
    known = {plain_name(choice): choice for choice in choices}
    if (wanted := plain_name(str(value))) and wanted not in known:
        hint = suggestion(wanted, known) + enum_hint(value)
        draft.document.place.warn(f"unknown {name} {quoted(value)}. {hint}")
    return known.get(wanted, "")


VOCABULARY = Vocabulary(
    classes=CAST,
    player="hero",
    materials=MATERIALS,
    map_properties=("music", "weather", "par"),
    filled_classes=("crumble", "ice_block"),
    finish=_finish,
    default_rules=1,
    rules_2_settings={"platform": {"moves": "always", "resets": True}},
    game_name="Kettlehop",
    check_command="kettlehop check",
)
