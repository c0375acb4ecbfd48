"""Moved to `mazeblocks.ui.board.guide`."""

# ruff: noqa

from mazeblocks.ui.board.guide import *
