"""The pytest plugin. Pytest loads it in every project that has it, so it imports the game only on use."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

import pytest

from mazeblocks.testing.assertions import assert_par, assert_unique_solution, assert_wins
from mazeblocks.testing.locating import files_for_marker, level_for_test
from mazeblocks.testing.scene import mazeblocks_scene

if TYPE_CHECKING:
    from mazeblocks.core.level import Level
    from mazeblocks.play.game import Game

__all__ = [
    "assert_par",
    "assert_unique_solution",
    "assert_wins",
    "mazeblocks_game",
    "mazeblocks_level",
    "mazeblocks_scene",
]

_MARKER = "mazeblocks_levels"


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers", f"{_MARKER}(*paths): run the test for each level in those folders, packs or files"
    )


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    marker = metafunc.definition.get_closest_marker(_MARKER)
    if marker is None or "mazeblocks_level" not in metafunc.fixturenames:
        return
    from mazeblocks.core.errors import LevelError

    if not marker.args:
        pytest.fail(f'{_MARKER} needs a folder, as in @pytest.mark.{_MARKER}("levels")', pytrace=False)
    cases = []
    for name in marker.args:
        try:
            files = files_for_marker(metafunc.definition.path.parent / name)
        except LevelError as fault:
            raise pytest.fail.Exception(f"{_MARKER}: {fault}", pytrace=False) from None
        cases += [pytest.param(file, id=case) for file, case in files.items()]
    metafunc.parametrize("mazeblocks_level", cases, indirect=True)


@pytest.fixture
def mazeblocks_level(request: pytest.FixtureRequest) -> Level:
    """Each level that `@pytest.mark.mazeblocks_levels` names, in playing order, one for each run."""
    from mazeblocks.core.errors import LevelError
    from mazeblocks.store.files import read_level
    from mazeblocks.store.origins import with_origin

    if not hasattr(request, "param"):
        pytest.fail(f'mazeblocks_level needs @pytest.mark.{_MARKER}("folder") on the test', pytrace=False)
    try:
        return with_origin(read_level(request.param), request.param)
    except LevelError as fault:
        raise pytest.fail.Exception(str(fault), pytrace=False) from None


@pytest.fixture
def mazeblocks_game(request: pytest.FixtureRequest) -> Callable[[str | os.PathLike[str] | Level], Game]:
    """Starts a Game on a level, a shipped level's name, a share code, or a path from the test's file."""
    from mazeblocks.play.game import Game

    return lambda level: Game(level_for_test(level, request.path))
