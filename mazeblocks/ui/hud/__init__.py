"""What the play screen shows round the board: Classic's full HUD, and every other level's quiet one."""
