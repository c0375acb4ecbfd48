"""Moved to `mazeblocks.kinds.cloud.play.guide`."""

# ruff: noqa

from mazeblocks.kinds.cloud.play.guide import *
