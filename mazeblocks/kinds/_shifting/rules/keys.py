"""Moved."""

from mazeblocks.kinds._shifting.rules.fittings import *  # noqa: F403
