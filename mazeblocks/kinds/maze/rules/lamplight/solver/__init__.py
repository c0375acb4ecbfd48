"""Proves par and dead ends in a lamplight maze, and gives bounds where a board is too large for that."""
