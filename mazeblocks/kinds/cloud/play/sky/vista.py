"""Moved to `mazeblocks.kinds.cloud.play.screen_layout`."""

# ruff: noqa

from mazeblocks.kinds.cloud.play.screen_layout import *
from mazeblocks.kinds.cloud.play.screen_layout import SQUARE as TABLE, ScreenLayout as Vista
