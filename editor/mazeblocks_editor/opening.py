"""Opens the editor's window, for `mazeblocks edit`."""

from contextlib import closing

from mazeblocks.cli.output import problem_for_window
from mazeblocks.cli.packing import level_to_edit
from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.play.worker import Worker
from mazeblocks.store.player import PlayerData
from mazeblocks_editor.files.document import Document
from mazeblocks_editor.screens.editor import start


def edit(file: str | None, size: tuple[int, int] | None) -> None:
    """There may be no terminal, so a file that cannot be opened is told of in the window too."""
    from mazeblocks.engine.window import Window  # late, since it loads the engine

    document, problem = None, None
    try:
        document = Document.named(level_to_edit(file)) if file else None
    except LevelError as fault:
        problem = problem_for_window(fault)
    with closing(Worker()) as worker:
        window = Window(_("Maze Blocks Editor"), size, PlayerData.open(), "mazeblocks-editor")
        editor = start(window.shell, worker, document, resume=not file)
        if problem is not None:
            editor.packs.tell_cannot_open(problem)
        try:
            window.run()
        finally:
            editor.files.shut_down()
