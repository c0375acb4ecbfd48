"""My Levels: the player's own levels and packs, and the ways to bring more in."""
