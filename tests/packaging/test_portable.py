"""Which data folder a desktop build takes. test_linux_build.py and under_wine.py try real builds."""

import sys

import pytest

from mazeblocks.store import disk
from tests.support.releases import PROGRAMS, leave_files_of_0_2


@pytest.fixture
def usual(monkeypatch):
    monkeypatch.delenv("MAZEBLOCKS_HOME")
    return disk.home()


@pytest.fixture(params=[(system, program) for system in PROGRAMS for program in PROGRAMS[system]], ids=str)
def chosen(request, usual, tmp_path, monkeypatch):
    """Gives the data folder of one of the programs of a build in `tmp_path`."""
    system, program = request.param

    def chosen(frozen=True):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", {"windows": "win32", "macos": "darwin"}.get(system, system))
            patch.setattr(sys, "executable", str(tmp_path / ("lib" if system == "linux" else "") / program))
            patch.setattr(sys, "frozen", frozen, raising=False)
            return disk.home()

    return chosen


def test_a_data_folder_beside_the_build_is_used_even_once_its_drive_is_gone(chosen, tmp_path):
    (data := tmp_path / "data").mkdir()
    assert chosen() == data
    data.rmdir()
    assert chosen() == data


def test_it_is_not_used_from_source_or_against_the_variable(chosen, usual, tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    assert chosen(frozen=False) == usual
    monkeypatch.setenv("MAZEBLOCKS_HOME", str(tmp_path / "named"))
    assert chosen() == tmp_path / "named"


def test_a_file_named_data_is_no_data_folder(chosen, usual, tmp_path):
    (tmp_path / "data").touch()
    assert chosen() == usual


def test_the_folder_that_0_2_left_hides_no_saves(chosen, usual, tmp_path):
    leave_files_of_0_2(tmp_path / "data")
    assert chosen() == usual


def test_saves_that_are_copied_into_that_folder_are_used(chosen, tmp_path):
    leave_files_of_0_2(tmp_path / "data")
    (tmp_path / "data" / "games").mkdir()
    assert chosen() == tmp_path / "data"
