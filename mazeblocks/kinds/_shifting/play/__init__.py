"""Dragging rows, spinning pivots and flipping pairs, for shift mazes and the forge alike."""
