"""Every relative link in the README, CONTRIBUTING and the manual leads to a file, and to a heading in it."""

import re
from urllib.parse import unquote, urlsplit

import pytest

from tests.support.folders import ROOT

PAGES = [*ROOT.glob("README.md"), *ROOT.glob("CONTRIBUTING.md"), *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    """The page without its blocks of code, where a comment would pass for a heading."""
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(page):
    """The anchors that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    broken = []
    for link in re.findall(r"\]\(([^)\s]+)", re.sub(r"`[^`]*`", "", prose(page))):
        url = urlsplit(link)
        if url.scheme:
            continue
        target = page.parent / unquote(url.path) if url.path else page
        names_a_heading = url.fragment and target.suffix == ".md"
        if not target.exists() or (names_a_heading and url.fragment not in anchors(target)):
            broken.append(link)
    return broken


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_resolve(page):
    assert broken_links(page) == []


def test_missing_files_and_headings_are_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# What's new\n```sh\n# comment\n```\n"
        "[a](#whats-new) [b](page.md#whats-new) [c](https://example.org) `[d](code)`\n"
        "[e](#comment) [f](page.md#gone) ![g](gone.png)\n"
    )
    assert broken_links(page) == ["#comment", "page.md#gone", "gone.png"]
