"""The classes of a Tiled project. Tiled doesn't save a member that is left at its default."""

import json
import os
from pathlib import Path

from ...files import decode_text
from ...names import plain_name
from ..problems import Place, UnreadableError
from .files import Files

ClassDefaults = dict[str, dict[str, object]]  # each class's members, all by plain names


def read_class_defaults(place: Place, files: Files) -> ClassDefaults:
    """They come from the project in the map's folder, or else in the nearest folder above it."""
    if not (path := _find_project(place.file)):
        return {}
    try:
        project = json.loads(decode_text(files.read(path)))
        return {
            plain_name(each["name"]): _members(each["members"])
            for each in project.get("propertyTypes", ())
            if each.get("type") == "class" and each.get("members")
        }
    except (UnreadableError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        place.at("", path).warn(
            "the project can't be read, so its classes' defaults are ignored. "
            "Save it again from Tiled."
        )
        return {}


def _find_project(map_file: Path) -> Path | None:
    for folder in Path(os.path.normpath(map_file.absolute())).parents:
        if projects := sorted(folder.glob("*.tiled-project")):
            return projects[0]
    return None


def _members(members: list[dict[str, object]]) -> dict[str, object]:
    return {
        plain_name(str(member["name"])): member["value"]
        for member in members
        if isinstance(member.get("value"), str | int | float)
    }
