"""The `mazeblocks_scene` fixture: the real scene, in a process of its own."""

from __future__ import annotations

import base64
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from mazeblocks.testing.locating import level_for_scene

if TYPE_CHECKING:
    from mazeblocks.core.level import Level

CellName = str | tuple[int, int]
_HUD_KEYS = ("message", "cards", "par", "hint", "stars", "status", "board", "notice", "buttons", "texts")


class Scene:
    """Each action returns once its animation has ended. `home` is the scene's own MAZEBLOCKS_HOME.

    `origin` is the file or folder that gives the level its place in a world.
    """

    def __init__(
        self,
        level: Level,
        size: tuple[int, int],
        folder: Path,
        origin: Path | None = None,
        language: str = "en",
    ) -> None:
        from mazeblocks.store.files import save_level
        from mazeblocks.store.languages import require_language

        if len(size) != 2 or not all(isinstance(side, int) and 320 <= side <= 7680 for side in size):
            raise ValueError(f"The size must be a width and a height from 320 to 7680 pixels, not {size!r}.")
        code = require_language(language)
        self.home = folder / "home"
        self._log = folder / "scene.log"
        save_level(level, folder / "level.toml")
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [
                    sys.executable,
                    "-m",
                    "mazeblocks.testing.scene_server",
                    folder / "level.toml",
                    *map(str, size),
                    code,
                    *([origin] if origin else []),
                ],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                env={**os.environ, "MAZEBLOCKS_HOME": str(self.home)},
                text=True,
            )

    def click(self, cell: CellName, button: str = "left") -> None:
        """Clicks a cell, given as "1,0" or (1, 0)."""
        self._ask("stroke", [self._place_of(cell)], button)

    def drag(self, start: CellName, end: CellName) -> None:
        self._ask("stroke", [self._place_of(start), self._place_of(end)], "left")

    def click_button(self, name: str) -> None:
        """Clicks one of the names in `hud()["buttons"]`."""
        self._ask("stroke", [self._ask("place_of_button", name)], "left")

    def press(self, key: str) -> None:
        """Presses a key such as "h", "left", "space", "escape" or "ctrl+z"."""
        self._ask("key", key)

    def play(self, move: str) -> None:
        """Makes a move such as "1,0:S". Raises IllegalMove if it is refused, which the scene shows too."""
        from mazeblocks.core.errors import IllegalMove

        if (refusal := self._ask("play", str(move))) is not None:
            raise IllegalMove(refusal)

    def visible_texts(self) -> list[str]:
        """The texts that can be read on screen, each whole even if it takes several lines."""
        return list(self._ask("visible_texts"))

    def hud(self) -> dict[str, Any]:
        seen = self._ask("look")
        return {key: seen[key] for key in _HUD_KEYS}

    def screenshot(self, path: str | os.PathLike[str]) -> Path:
        Path(path).write_bytes(base64.b64decode(self._ask("png")))
        return Path(path)

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()

    def _place_of(self, cell: CellName) -> Any:
        from mazeblocks.core.errors import LevelError
        from mazeblocks.core.fields import read_cell

        try:
            return self._ask("place_of_cell", *read_cell(cell))
        except LevelError as fault:
            raise LookupError(f"There is no such cell: {fault}.") from None

    def _ask(self, *request: object) -> Any:
        requests, answers = self._process.stdin, self._process.stdout
        try:
            print(json.dumps(request), file=requests, flush=True)
            line = answers.readline() if answers else ""
        except OSError:
            line = ""
        if not line:
            pytest.fail(f"The scene stopped:\n{self._log.read_text(errors='replace')}", pytrace=False)
        answer = json.loads(line)
        if "error" in answer:
            raise LookupError(answer["error"])
        return answer["value"]


@pytest.fixture
def mazeblocks_scene(
    request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory
) -> Iterator[Callable[..., Scene]]:
    """Opens a level, in its pack or folder, in the real scene, which needs OpenGL but no display."""
    scenes: list[Scene] = []

    def open_scene(
        level: str | os.PathLike[str] | Level | Sequence[Level],
        size: tuple[int, int] = (1280, 720),
        *,
        language: str = "en",
    ) -> Scene:
        folder = tmp_path_factory.mktemp("scene")
        first, origin = level_for_scene(level, request.path, folder)
        scenes.append(Scene(first, size, folder, origin, language))
        return scenes[-1]

    yield open_scene
    for scene in scenes:
        scene.close()
