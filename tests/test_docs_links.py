"""Follows every link and picture in the README and the docs."""

import re
from urllib.parse import unquote

import pytest

from tests.pages import FENCE, PAGES, name_of

LINK = re.compile(r"\]\(<?([^)\s>]+)|(?:src|href)=\"([^\"]+)|^\[[^\]^]+\]:\s+(\S+)", re.M)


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


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_links_and_pictures_in_a_page_resolve(page):
    assert broken_links(page) == []


def test_broken_links_are_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A `b`!\n[ok](#a-b) [ok](https://a.b) `[x](y)`\n![no](a.png) [no](page.md#c)")
    assert broken_links(page) == ["page.md:3: a.png", "page.md:3: page.md#c"]
