"""The maze as the player handles it."""
