"""Bakes the pictures behind the maze worlds. It is a tool of the project, and is not installed."""
