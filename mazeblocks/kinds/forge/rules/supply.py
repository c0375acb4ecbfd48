"""Moved."""

from mazeblocks.kinds.forge.rules.stacks import *  # noqa: F403
