"""Rows and columns that wrap, which the maze and the forge share. It is no kind of its own."""
