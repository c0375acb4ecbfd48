"""Opens the editor. The worker's process imports this module too, so the rest is imported late."""

import sys
from contextlib import closing
from typing import cast


def main() -> None:
    """`mazeblocks-editor` is `mazeblocks edit`, and so starts and fails as every command does."""
    from typer.core import TyperGroup
    from typer.main import get_command

    from mazeblocks import cli
    from mazeblocks.cli.commands import app
    from mazeblocks.cli.output import tolerate_any_encoding

    arguments = sys.argv[1:]
    if "--version" in arguments:
        cli.main(["--version"])
        return
    # The arguments are read here first, so that help and usage errors name the command that was typed.
    tolerate_any_encoding()
    command = cast(TyperGroup, get_command(app)).commands["edit"]
    command.help = "Open the level editor."
    command.callback = lambda **_: cli.main(["edit", *arguments])
    command.main(arguments, prog_name="mazeblocks-editor")


def edit(file: str | None, size: tuple[int, int] | None) -> None:
    """Raises LevelError before any window opens."""
    from mazeblocks.scene.window import Window
    from mazeblocks.session.worker import Worker
    from mazeblocks.store.player import PlayerData
    from mazeblocks_editor import texts
    from mazeblocks_editor.files.document import Document
    from mazeblocks_editor.screens.editor import start

    document = None if file is None else Document.named(file)
    with closing(Worker()) as worker:
        window = Window(texts.TITLE, size, PlayerData.open(), "mazeblocks-editor")
        editor = start(window.shell, worker, document)
        try:
            window.run()
        finally:
            editor.files.shut_down()
