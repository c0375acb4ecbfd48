"""Moved to `mazeblocks.kinds.forge.play.drawing`."""

# ruff: noqa

from mazeblocks.kinds.forge.play.drawing import *
from mazeblocks.kinds.forge.play.drawing import FileArt as BakedArt
