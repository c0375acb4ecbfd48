"""Moved to `mazeblocks.kinds.forge.play.animation`."""

# ruff: noqa

from mazeblocks.kinds.forge.play.animation import *
