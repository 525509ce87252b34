"""Runs every Python block in the README and the docs.

Each page runs through run_blocks.py, in a process and an empty folder of its own. Three pages
run elsewhere: recipes.md in test_recipes.py, parts.md in test_parts.py, and new-game.md in
cli/test_new_game.py.
"""

import os
import subprocess
import sys
import textwrap

import pytest

from tests.pages import FENCE, PAGES, name_of
from tests.support import ROOT

RUN_ELSEWHERE = ("new-game.md", "recipes.md", "parts.md")
RUNNER = ROOT / "tests/run_blocks.py"


def python_blocks(text):
    """Each block's first line number and source."""
    return [
        (text.count("\n", 0, fence.start(3)) + 1, textwrap.dedent(fence[3]))
        for fence in FENCE.finditer(text)
        if fence[2].lower() in ("python", "python3", "py")
    ]


def run_page(page, folder):
    """The traceback, which names the page and line, or None if all went well."""
    blocks = python_blocks(page.read_text("utf-8"))
    result = subprocess.run(
        [sys.executable, "-P", RUNNER],
        input=repr((str(page), blocks)),
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    if result.returncode == 0:
        return None
    return f"{page} did not run to its end:\n{result.stderr}"


def is_program(page):
    return page.name not in RUN_ELSEWHERE and python_blocks(page.read_text("utf-8"))


@pytest.mark.parametrize("page", list(filter(is_program, PAGES)), ids=name_of)
def test_the_python_in_a_page_runs(page, tmp_path):
    if failure := run_page(page, tmp_path):
        pytest.fail(failure, pytrace=False)


@pytest.mark.parametrize(
    "source",
    ["assert x == 2", "def test_it(): assert x == 2", "raise SystemExit(0)", "not python at all"],
)
def test_a_bad_block_fails_with_its_page_and_line(source, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"```python\nx = 1\n```\n\n- Then:\n  ```python\n  {source}\n  ```\n")
    assert 'page.md", line 7' in run_page(page, tmp_path)
