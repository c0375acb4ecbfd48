"""An unexpected error, from source. test_linux_build.py causes real ones in a build."""

import sys
import tempfile
import types

import pytest

from mazeblocks.engine.system import alert
from tests.support.commands import run


@pytest.fixture
def break_with(monkeypatch):
    def replace_launchers(error):
        def fail(*_):
            raise error

        launch = types.SimpleNamespace(play=fail, edit=fail)
        monkeypatch.setitem(sys.modules, "mazeblocks.engine.launch", launch)
        monkeypatch.setitem(sys.modules, "mazeblocks_editor.opening", launch)

    return replace_launchers


@pytest.fixture
def alerts(monkeypatch):
    """The message boxes that a desktop build shows."""
    shown = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(alert, "alert", lambda title, message: shown.append(message))
    return shown


@pytest.mark.parametrize("command", [[], ["play", "classic"], ["edit"]])
@pytest.mark.parametrize("error", [ZeroDivisionError("by zero"), FileNotFoundError("caf\udce9"), KeyError()])
def test_the_log_has_the_traceback_and_the_player_is_told_where(break_with, alerts, home, command, error):
    break_with(error)
    outcome = run(*command)
    [log], [message] = (home / "logs").iterdir(), alerts
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (1, "", 1)
    assert str(log) in outcome.err
    assert str(log) in message
    assert "in fail" in log.read_text(encoding="utf-8")


def test_old_logs_make_way(break_with, home):
    (home / "logs").mkdir()
    for day in range(1, 31):
        (home / "logs" / f"mazeblocks-200101{day:02}-000000-1.log").touch()
    (home / "logs" / "mine.txt").touch()
    break_with(ValueError())
    run()
    names = sorted(path.name for path in (home / "logs").iterdir())
    assert (len(names), names[0], names[-1]) == (21, "mazeblocks-20010112-000000-1.log", "mine.txt")


def test_the_log_goes_elsewhere_if_the_players_folder_cannot_take_it(break_with, home, tmp_path, monkeypatch):
    (home / "logs").touch()
    break_with(ValueError())
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    told = run().err
    assert str(next(tmp_path.glob("*.log"))) in told
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    told = run().err
    assert "Traceback" in told
    assert "No log could be written" in told


def test_a_users_mistake_is_no_crash(alerts, home, tmp_path):
    (broken := tmp_path / "broken.toml").write_text("rooms = ")
    assert run("play", broken).status == 1
    assert (alerts, (home / "logs").exists()) == ([], False)
