"""Moved to `mazeblocks.kinds.maze.play.controller`."""

# ruff: noqa

from mazeblocks.kinds.maze.play.controller import *
