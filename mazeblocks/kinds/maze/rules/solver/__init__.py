"""Proves the fewest swaps that connect a maze. `stages` runs the rest, and is the place to start reading."""
