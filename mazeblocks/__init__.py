"""Maze Blocks."""
