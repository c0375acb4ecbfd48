from mazeblocks.cli.commands import *  # noqa: F403
