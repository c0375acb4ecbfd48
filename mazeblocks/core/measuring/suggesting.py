"""Moved."""

from mazeblocks.core.suggestions import *  # noqa: F403
