"""Moved."""

from mazeblocks.kinds.cloud.rules.pieces import *  # noqa: F403
