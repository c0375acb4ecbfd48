from types import SimpleNamespace

import pytest

from mazeblocks_editor.files.recovery import Recovery
from tests.support.editing import ONE_MOVE, WORLD


@pytest.fixture(autouse=True)
def _release_recovery_locks(monkeypatch):
    """Most tests just drop their editor, which would leave its lock file open."""
    made, set_up = [], Recovery.__init__
    monkeypatch.setattr(Recovery, "__init__", lambda self: (made.append(self), set_up(self))[1])
    yield
    for recovery in made:
        recovery.release()


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    held = SimpleNamespace(text="")
    monkeypatch.setattr("pyperclip.copy", lambda text: setattr(held, "text", text))
    monkeypatch.setattr("pyperclip.paste", lambda: held.text)
    return held


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "tides").mkdir()
    (folder / "world.toml").write_text(WORLD)
    for stem in "abc":
        (folder / f"{stem}.toml").write_text(f'name = "{stem.upper()}"  # mine\n{ONE_MOVE}')
    return folder
