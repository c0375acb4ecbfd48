"""Moved to `mazeblocks.kinds.forge.play.plates`."""

# ruff: noqa

from mazeblocks.kinds.forge.play.plates import *
from mazeblocks.kinds.forge.play.plates import draw_stack_plate as draw_order
