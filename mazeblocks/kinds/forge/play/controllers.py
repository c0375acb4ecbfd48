"""Moved to `mazeblocks.kinds.forge.play.controller`."""

# ruff: noqa

from mazeblocks.kinds.forge.play.controller import *
