"""Shift, spin and flip, with locks, pivots and fused pairs: the moves of shift mazes and of the forge."""
