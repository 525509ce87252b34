"""Makes the edits of docs/recipes.md in a copy of the project, and runs what the page says to."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT

BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.M | re.S)
PLACE = re.compile(r"# (\S+?)(?:, (at the end|a new file))?\n(.*)", re.S)
COPIED = ("game", "assets", "levels", "tools", "docs", "tests")
# The project's own checks that a new state, entity or screen has to satisfy.
CHECKS = (
    "tests/test_machines.py",
    "tests/testing/test_stage.py::test_every_entity_has_a_character_and_a_legend_adds_more",
    "tests/tiled/test_kit.py::test_the_kit_is_current",
    "tests/tiled/test_kit.py::test_the_manual_gives_each_entity_s_defaults",
    "tests/world/hero/test_buttons.py",
    "tests/view/test_scene.py::test_every_state_of_every_entity_has_a_pose_of_its_own",
)


def patched(text, diff):
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        old = "".join(line[1:] for line in lines if line[0] in " -")
        new = "".join(line[1:] for line in lines if line[0] in " +")
        assert text.count("\n" + old) == 1, f"these lines must be there exactly once:\n{old}"
        text = text.replace("\n" + old, "\n" + new)
    return text


def edit(project, block):
    name, where, body = PLACE.fullmatch(block).groups()
    path = project / name
    if where == "a new file":
        text = body
    elif where == "at the end":
        text = path.read_text("utf-8") + ("\n\n" if body.startswith("class") else "") + body
    else:
        text = patched(path.read_text("utf-8"), body)
    path.write_text(text, "utf-8")


def python(project, *arguments):
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=project,
        env=os.environ | {"PYTHONPATH": str(project), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout + done.stderr


def follow_recipes(project):
    for language, block in BLOCK.findall((ROOT / "docs/recipes.md").read_text("utf-8")):
        if language == "sh":
            for line in block.splitlines():
                python(project, *line.split()[1:])
        else:
            edit(project, block)


def is_followed_already():
    new_files = ("game/world/enemies/hopper.py", "game/screens/credits.py")
    has_dash = "class Dash" in (ROOT / "game/world/hero/states.py").read_text("utf-8")
    return has_dash or any((ROOT / name).exists() for name in new_files)


def test_the_recipes_work_as_written(tmp_path):
    if is_followed_already():
        pytest.skip("a recipe has been followed in this copy")
    for folder in COPIED:
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.pyc"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    follow_recipes(tmp_path)
    python(tmp_path, "-m", "pytest", "-q", "tests/test_mine.py", *CHECKS)
