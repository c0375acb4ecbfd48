"""Opens the editor. The worker's process imports this module too, so the rest is imported late."""

import sys
from contextlib import closing


def main() -> None:
    """`mazeblocks-editor` is `mazeblocks edit`, and so starts and fails as every command does."""
    from mazeblocks import cli

    arguments = sys.argv[1:]
    cli.main(["--version"] if "--version" in arguments else ["edit", *arguments])


def edit(file: str | None, size: tuple[int, int] | None) -> None:
    """Raises LevelError before any window opens."""
    from mazeblocks.scene.window import Window
    from mazeblocks.store.player import PlayerData
    from mazeblocks.worker import Worker
    from mazeblocks_editor import texts
    from mazeblocks_editor.document import Document
    from mazeblocks_editor.screens.editor import start

    document = None if file is None else Document.named(file)
    with closing(Worker()) as worker:
        window = Window(texts.TITLE, size, PlayerData.open())
        editor = start(window.shell, worker, document)
        try:
            window.run()
        finally:
            editor.files.shut_down()
