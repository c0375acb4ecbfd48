"""Grids, levels, puzzles, histories, dice, and the searches that serve any kind. Pure."""
