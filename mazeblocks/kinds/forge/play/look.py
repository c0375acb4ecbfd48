"""Moved to `mazeblocks.kinds.forge.play.picture`."""

# ruff: noqa

from mazeblocks.kinds.forge.play.picture import *
