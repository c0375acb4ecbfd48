"""Moved to `mazeblocks.kinds.cloud.play.forms`."""

# ruff: noqa

from mazeblocks.kinds.cloud.play.forms import *
from mazeblocks.kinds.cloud.play.forms import PiecePen as Nib
