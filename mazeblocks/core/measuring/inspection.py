"""Moved."""

from mazeblocks.core.inspection import *  # noqa: F403
