from mazeblocks.cli.verdicts import *  # noqa: F403
