"""Moved."""

from mazeblocks.kinds._shifting.rules.moves import *  # noqa: F403
