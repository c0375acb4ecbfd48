"""Opens the editor's window, for `mazeblocks edit`."""

from contextlib import closing

from mazeblocks.core.i18n import _
from mazeblocks.play.worker import Worker
from mazeblocks.store.player import PlayerData
from mazeblocks_editor.files.document import Document
from mazeblocks_editor.screens.editor import start


def edit(file: str | None, size: tuple[int, int] | None) -> None:
    """Raises LevelError before any window opens."""
    from mazeblocks.engine.window import Window  # late, since it loads the engine

    document = None if file is None else Document.named(file)
    with closing(Worker()) as worker:
        window = Window(_("Maze Blocks Editor"), size, PlayerData.open(), "mazeblocks-editor")
        editor = start(window.shell, worker, document)
        try:
            window.run()
        finally:
            editor.files.shut_down()
