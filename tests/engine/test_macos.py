"""What the macOS build does differently, as far as it can be tried on another system."""

import os
import runpy
import sys
from pathlib import Path

import pyperclip
import pytest

from mazeblocks.ui.toolkit.text import clipboard
from tests.support.folders import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are scripts")

# Like the real ones, these fall back on Mac Roman where the locale names no encoding.
_STAND_IN = """#!{python}
import os, pathlib, sys
locale = os.getenv("LC_ALL") or os.getenv("LC_CTYPE") or os.getenv("LANG") or ""
encoding, board = "utf-8" if "UTF-8" in locale else "mac-roman", pathlib.Path(sys.argv[0]).with_name("board")
if sys.argv[0].endswith("pbcopy"):
    board.write_text(sys.stdin.buffer.read().decode(encoding), "utf-8")
else:
    sys.stdout.buffer.write(board.read_text("utf-8").encode(encoding))
"""


def test_accents_survive_the_clipboard_with_no_locale(tmp_path, monkeypatch):
    for name in ("pbcopy", "pbpaste"):
        (tmp_path / name).write_text(_STAND_IN.format(python=sys.executable))
        (tmp_path / name).chmod(0o755)
    for name, function in zip(("copy", "paste"), pyperclip.init_osx_pbcopy_clipboard(), strict=True):
        monkeypatch.setattr(pyperclip, name, function)
    for name, value in {"PATH": str(tmp_path), "LANG": "", "LC_CTYPE": "", "LC_ALL": "C"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(sys, "platform", "darwin")
    clipboard.write_clipboard("Crème brûlée")
    assert (tmp_path / "board").read_text("utf-8") == clipboard.read_clipboard() == "Crème brûlée"


@pytest.mark.parametrize(("pwd", "expected"), [("shell", "shell"), ("gone", "home"), (None, "home")])
def test_the_launcher_leaves_the_bundle_for_the_users_folder(tmp_path, monkeypatch, pwd, expected):
    for name in ("Resources", "shell", "home"):
        (tmp_path / name).mkdir()
    launcher = runpy.run_path(str(ROOT / "packaging" / "launcher.py"))
    monkeypatch.chdir(tmp_path / "Resources")
    monkeypatch.setattr(
        os, "environ", {"HOME": str(tmp_path / "home")} | ({"PWD": str(tmp_path / pwd)} if pwd else {})
    )
    monkeypatch.setattr(sys, "platform", "darwin")
    launcher["return_to_the_users_folder"]()
    assert Path.cwd() == (tmp_path / expected).resolve()
