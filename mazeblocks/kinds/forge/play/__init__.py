"""The forge as the player handles it."""
