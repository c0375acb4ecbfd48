"""Moved to `mazeblocks.kinds.forge.play.drawing`."""

# ruff: noqa

from mazeblocks.kinds.forge.play.drawing import *
