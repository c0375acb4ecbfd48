"""Chooses the boards of the daily puzzles."""
