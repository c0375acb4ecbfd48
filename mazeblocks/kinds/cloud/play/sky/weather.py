"""Moved to `mazeblocks.kinds.cloud.play.picture`."""

# ruff: noqa

from mazeblocks.kinds.cloud.play.picture import *
