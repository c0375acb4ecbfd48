"""The cloud as the player handles it."""
