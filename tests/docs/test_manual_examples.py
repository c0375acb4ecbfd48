"""The manual's examples are run, so that they stay true."""

import re
import shlex

import pytest

from mazeblocks import load_level, save_level, solve
from mazeblocks.store.files import parse_level
from mazeblocks.store.world_files import read_world_file
from tests.support.commands import run
from tests.support.folders import ROOT

DOCS = ROOT / "docs"


def examples(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.M | re.S)
    assert found
    return [pytest.param(example, id=f"{page}-{number}") for number, example in enumerate(found, 1)]


@pytest.mark.parametrize("example", examples("testers/python.md", "python"))
def test_python(example, pytester, monkeypatch):
    if not example.startswith("# test_"):
        exec(example, {})
        return
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    save_level(load_level("classic"), pytester.mkdir("levels") / "one.toml")
    pytester.makepyfile(example)
    pytester.runpytest_inprocess("-p", "mazeblocks.testing").assert_outcomes(
        passed=example.count("def test_")
    )


@pytest.mark.parametrize("example", examples("testers/commands.md", "console"))
def test_commands(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for exchange in example.split("$ mazeblocks ")[1:]:
        command, _, printed = exchange.partition("\n")
        assert run(*shlex.split(command)) == (0, printed, "")


@pytest.mark.parametrize(
    "example", examples("designers/levels.md", "toml") + examples("designers/kinds.md", "toml")
)
def test_levels(example):
    level = parse_level(example)
    solution = solve(level)
    assert solution.moves
    if level.kind != "forge":  # the example is a round, which has no par
        assert solution.par == (level.par or 2)


@pytest.mark.parametrize("example", examples("designers/packs.md", "toml"))
def test_worlds(example, tmp_path):
    (tmp_path / "world.toml").write_text(example)
    assert read_world_file(tmp_path / "world.toml").levels
