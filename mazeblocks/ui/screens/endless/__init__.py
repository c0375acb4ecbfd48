"""Endless play: fresh puzzles of every kind."""
