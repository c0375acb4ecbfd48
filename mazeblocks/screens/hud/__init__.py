"""What the play screen shows round the board: Classic's full HUD, and every other level's quiet one."""

from mazeblocks.screens.hud.contents import HudButton

__all__ = ["HudButton"]
