"""Moved."""

from mazeblocks.kinds.maze.rules.rooms import *  # noqa: F403
