"""Runs each example of docs/parts.md against a copy of its part, with Kettlehop out of reach."""

import os
import re
import subprocess
import sys

import pytest

from game.cli import copier, main
from game.cli.copy import PARTS
from tests.support import slow_after
from tools.docs import parts


def test_the_page_has_an_example_of_every_part():
    assert list(parts.examples()) == list(PARTS)


@pytest.mark.parametrize("part", PARTS)
def test_the_page_says_what_a_part_needs(part):
    row = re.search(rf"^\| \[`{part}`\].*\|(.*)\|$", parts.PAGE.read_text("utf-8"), re.MULTILINE)
    needed = " ".join(copier.requirements(PARTS[part].modules))
    assert row[1].strip() == ", ".join(name for name in ("pygame-ce", "pytmx") if name in needed)


@pytest.mark.parametrize("part", slow_after(1, PARTS))
def test_the_example_runs_against_a_copy(part, tmp_path):
    assert main(["copy", part, "--to", str(tmp_path / "parts")]) == 0
    (tmp_path / "example.py").write_text(parts.examples()[part], "utf-8")
    (tmp_path / "game.py").write_text("raise ImportError('the copy imported Kettlehop')")
    result = subprocess.run(
        [sys.executable, parts.__file__, "run"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": ""},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert result.returncode == 0, result.stderr
