"""Runs every Python block in the README and the docs, and follows their links.

recipes.md holds edits rather than programs, so test_recipes.py runs that page.
The examples in parts.md each need a copy of their part, so test_parts.py runs those.

A page runs in a process and an empty folder of its own. Its blocks share one namespace, in order,
and then the `test_*` functions that they defined are called. A main loop is sent QUIT after
FRAMES frames.
"""

import os
import re
import subprocess
import sys
import textwrap
from urllib.parse import unquote

import pytest

from game import fsm
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
RUN_ELSEWHERE = ("new-game.md", "recipes.md", "parts.md")
FRAMES = 12
FENCE = re.compile(r"^[ \t]*(`{3,}|~{3,})[ \t]*(\w*)[^\n]*\n(.*?)^[ \t]*\1[ \t]*$", re.M | re.S)
LINK = re.compile(r"\]\(<?([^)\s>]+)|(?:src|href)=\"([^\"]+)|^\[[^\]^]+\]:\s+(\S+)", re.M)

RUNNER = """
import ast, faulthandler, inspect, sys, tempfile, types
from pathlib import Path
import pygame

faulthandler.dump_traceback_later(180, exit=True)  # says where a block hangs
page, limit, blocks = ast.literal_eval(sys.stdin.buffer.read().decode())
frames = 0

def counting(show):
    def wrapper(*arguments):
        global frames
        frames += 1
        if frames % limit == 0:
            pygame.event.post(pygame.Event(pygame.QUIT))
        if frames > 1000 * limit:
            raise RuntimeError("this loop does not end on pygame.QUIT")
        return show(*arguments)
    return wrapper

pygame.display.flip = counting(pygame.display.flip)
pygame.display.update = counting(pygame.display.update)

runner = sys.modules["__main__"]
module = sys.modules["__main__"] = types.ModuleType("__main__")  # so that its classes pickle
tests = []
for line, source in blocks:
    frames = 0
    try:
        exec(compile("\\n" * (line - 1) + source, page, "exec"), vars(module))
    except SystemExit as stop:
        raise RuntimeError("exiting would skip the rest of the page") from stop
    found = [value for name, value in vars(module).items() if name.startswith("test_")]
    tests += [test for test in found if inspect.isfunction(test) and test not in tests]
for test in tests:
    if "tmp_path" in inspect.signature(test).parameters:
        test(tmp_path=Path(tempfile.mkdtemp(dir=".")).resolve())
    else:
        test()
"""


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
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    result = subprocess.run(
        [sys.executable, "-c", RUNNER],
        input=repr((str(page), FRAMES, blocks)),
        cwd=folder,
        env=os.environ | drivers | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    if result.returncode == 0:
        return None
    return f"{page} did not run to its end:\n{result.stderr}"


def without_code(text):
    return FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), text)


def anchors(page):
    headings = re.findall(r"^#+ +(.+)", without_code(page.read_text("utf-8")), re.M)
    slugs = [re.sub(r"[^\w\- ]", "", line.strip().lower()).replace(" ", "-") for line in headings]
    return {f"{s}-{slugs[:n].count(s)}" if s in slugs[:n] else s for n, s in enumerate(slugs)}


def broken_links(page):
    text = re.sub(r"`[^`\n]*`", "", without_code(page.read_text("utf-8")))
    broken = []
    for match in LINK.finditer(text):
        link = match[match.lastindex]
        if re.match(r"[a-z]+:", link):
            continue
        file, _, anchor = unquote(link).partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (
            anchor and target.suffix == ".md" and anchor not in anchors(target)
        ):
            line = text.count("\n", 0, match.start()) + 1
            broken.append(f"{page.name}:{line}: {link}")
    return broken


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def is_program(page):
    return page.name not in RUN_ELSEWHERE and python_blocks(page.read_text("utf-8"))


@pytest.mark.parametrize("page", list(filter(is_program, PAGES)), ids=name_of)
def test_the_python_in_a_page_runs(page, tmp_path):
    if failure := run_page(page, tmp_path):
        pytest.fail(failure, pytrace=False)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_links_and_pictures_in_a_page_resolve(page):
    assert broken_links(page) == []


def test_the_reference_names_everything_public_in_the_core():
    words = set(re.findall(r"\w+", (ROOT / "docs/core.md").read_text("utf-8")))
    classes = fsm.StateMachine, fsm.State, fsm.Rule, fsm.Change
    names = {*fsm.__all__, *(name for kind in classes for name in vars(kind))}
    assert {name for name in names if not name.startswith("_")} - words == set()


@pytest.mark.parametrize(
    "source",
    ["assert x == 2", "def test_it(): assert x == 2", "raise SystemExit(0)", "not python at all"],
)
def test_a_bad_block_fails_with_its_page_and_line(source, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"```python\nx = 1\n```\n\n- Then:\n  ```python\n  {source}\n  ```\n")
    assert 'page.md", line 7' in run_page(page, tmp_path)


def test_broken_links_are_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A `b`!\n[ok](#a-b) [ok](https://a.b) `[x](y)`\n![no](a.png) [no](page.md#c)")
    assert broken_links(page) == ["page.md:3: a.png", "page.md:3: page.md#c"]
