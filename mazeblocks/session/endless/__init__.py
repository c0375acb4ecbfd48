"""Endless play: how hard the next puzzle is, and having it ready."""
