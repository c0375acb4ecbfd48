"""Moved."""

from mazeblocks.core.level import *  # noqa: F403
