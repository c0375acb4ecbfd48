"""Bakes the game's pictures: `bake.py scenery`."""
