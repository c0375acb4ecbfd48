"""My Levels: the player's own levels and packs, and importing more."""
