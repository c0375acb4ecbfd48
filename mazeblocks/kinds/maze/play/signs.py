"""Moved to `mazeblocks.kinds.maze.play.drawing`."""

# ruff: noqa

from mazeblocks.kinds.maze.play.drawing import *
