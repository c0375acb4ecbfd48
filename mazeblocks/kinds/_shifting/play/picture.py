"""Moved to `mazeblocks.kinds._shifting.play.drawing`."""

# ruff: noqa

from mazeblocks.kinds._shifting.play.drawing import *
