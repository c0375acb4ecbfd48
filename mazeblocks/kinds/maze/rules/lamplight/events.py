"""Moved."""

from mazeblocks.kinds.maze.rules.lamplight.lighting import *  # noqa: F403
