"""The `mazeblocks-editor` command. The worker's process imports it too, so the rest is imported late."""

import sys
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
