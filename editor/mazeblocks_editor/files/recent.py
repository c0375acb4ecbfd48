"""The files that were opened or saved lately."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict

from mazeblocks.store.folders import home
from mazeblocks.store.save_folder import SaveFolder
from mazeblocks.store.world_files import is_file

_DOCUMENT = "editor/recent.json", "recent files"
_MOST = 12


class _StoredPaths(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, defer_build=True)

    files: list[str]


class RecentFiles:
    """Read afresh each time, so two editors add to one list. Its loss is not worth a notice."""

    def __init__(self) -> None:
        self._saves = SaveFolder(home())

    def paths(self) -> list[Path]:
        """Those that still exist, the latest first."""
        return [path for path in map(Path, self._files()) if is_file(path)]

    def add(self, path: Path) -> None:
        files = dict.fromkeys([str(path), *self._files()])
        self._saves.write(*_DOCUMENT, {"files": list(files)[:_MOST]})

    def _files(self) -> list[str]:
        stored = self._saves.read(*_DOCUMENT, _StoredPaths.model_validate)
        return stored.files if stored else []
