"""Chooses the shipped shift mazes, moulds and rounds."""
