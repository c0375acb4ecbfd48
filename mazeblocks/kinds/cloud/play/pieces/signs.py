"""Moved to `mazeblocks.kinds.cloud.play.drawing`."""

# ruff: noqa

from mazeblocks.kinds.cloud.play.drawing import *
