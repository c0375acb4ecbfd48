"""The sounds that any table may make."""

from typing import Literal

Sound = Literal["select", "move", "refuse", "undo", "hint", "scramble", "win", "lose", "strike", "drip"]
