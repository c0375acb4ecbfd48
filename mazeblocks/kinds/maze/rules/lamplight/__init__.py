"""Mazes in which order matters: only the light moves rooms, the orb makes stops, and keys open gates."""
