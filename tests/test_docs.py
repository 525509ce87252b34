"""Runs every Python block in the README and the docs, and follows their links.

Each page runs through run_blocks.py, in a process and an empty folder of its own. Three pages
run elsewhere: recipes.md in test_recipes.py, parts.md in test_parts.py, and new-game.md in
cli/test_new_game.py.
"""

import os
import re
import subprocess
import sys
import textwrap
from urllib.parse import unquote

import pytest

from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
RUN_ELSEWHERE = ("new-game.md", "recipes.md", "parts.md")
FENCE = re.compile(r"^[ \t]*(`{3,}|~{3,})[ \t]*(\w*)[^\n]*\n(.*?)^[ \t]*\1[ \t]*$", re.M | re.S)
LINK = re.compile(r"\]\(<?([^)\s>]+)|(?:src|href)=\"([^\"]+)|^\[[^\]^]+\]:\s+(\S+)", re.M)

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


def without_code(text):
    return FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), text)


def anchors(page):
    headings = re.findall(r"^#+ +(.+)", without_code(page.read_text("utf-8")), re.M)
    slugs = [re.sub(r"[^\w\- ]", "", line.strip().lower()).replace(" ", "-") for line in headings]
    repeats = {f"{slug}-{number}" for slug in slugs for number in range(1, slugs.count(slug))}
    return {*slugs, *repeats}


def broken_links(page):
    text = re.sub(r"`[^`\n]*`", "", without_code(page.read_text("utf-8")))
    broken = []
    for match in LINK.finditer(text):
        link = match[match.lastindex]
        if re.match(r"[a-z]+:", link):
            continue
        file, _, anchor = unquote(link).partition("#")
        target = page.parent / file if file else page
        has_anchor = anchor and target.suffix == ".md"
        if not target.exists() or (has_anchor and anchor not in anchors(target)):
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
