"""What only a real process shows: its imports, its streams and its terminal."""

import io
import os
import sys
import time

import pytest

from mazeblocks.cli import commands
from mazeblocks.cli.verdicts import progress_bar
from tests.support.commands import run, run_python

PURE_COMMANDS = """
import sys
from tests.support.commands import run
import mazeblocks.testing, mazeblocks.play.worker, mazeblocks.store.player
for command in ["levels", "check classic", "replay classic", "solve classic", "share classic", "--help"]:
    assert run(*command.split()).status == 0
assert run("generate", "--size", "3x3", "--par", "2", "-o", sys.argv[1]).status == 0
print(*sys.modules)
"""


def test_the_pure_commands_import_no_engine(tmp_path, request):
    outcome = run_python("-c", PURE_COMMANDS, tmp_path / "new.toml", PYTHONPATH=str(request.config.rootpath))
    assert (outcome.status, outcome.err) == (0, "")
    assert {"ursina", "panda3d", "direct", "mazeblocks.engine"}.isdisjoint(outcome.out.split())


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("import mazeblocks.testing", "pydantic"),
        (
            "import mazeblocks.cli.engine, mazeblocks.store.player, mazeblocks.store.library, "
            "mazeblocks.play.worker",
            "typer rich tomli_w tomlkit multiprocessing difflib zipfile filelock mazeblocks.store.code_text "
            "mazeblocks.store.packs.archive mazeblocks.store.packs.installing",
        ),
    ],
)
def test_starting_imports_only_what_it_needs(code, unwanted):
    modules = run_python("-c", f"{code}, sys; print(*sys.modules)").out.split()
    assert "mazeblocks" in modules
    assert set(unwanted.split()).isdisjoint(modules)


def test_a_terminal_without_the_glyphs_gets_letters(tmp_path):
    (path := tmp_path / "level.toml").write_text('name = "Café"\nrooms = "E W"', encoding="utf-8")
    outcome = run_python("-m", "mazeblocks", "check", path, PYTHONIOENCODING="ascii")
    assert (outcome.status, outcome.err) == (0, f"mazeblocks: warning: {path}: the level starts won\n")
    assert outcome.out.endswith("(Caf\\xe9, par 0)\n  E  W\n  start 0,0  goal 1,0\n")


@pytest.mark.skipif(sys.platform == "win32", reason="a closed pipe is another error there")
def test_a_closed_pipe_ends_the_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    outcome = run_python("-m", "mazeblocks", "share", "classic", stdout=writing)
    os.close(writing)
    assert (outcome.status, outcome.err) == (1, "")


def test_ctrl_c_leaves_no_traceback(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(commands, "solve_with_bar", interrupt)
    outcome = run("solve", "classic")
    assert (outcome.status, outcome.out, outcome.err.strip()) == (130, "", "")


def test_long_work_shows_a_bar_on_a_terminal(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    deadline = time.monotonic() + 30
    with progress_bar("[/red] work") as progress:
        progress.note = "half way"
        while "half way" not in terminal.getvalue() and time.monotonic() < deadline:
            time.sleep(0.01)
    assert "[/red] work" in terminal.getvalue()
