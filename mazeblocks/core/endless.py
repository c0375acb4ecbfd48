"""Moved."""

from mazeblocks.core.kind import *  # noqa: F403
