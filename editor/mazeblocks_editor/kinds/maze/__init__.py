"""The maze in the editor."""

from mazeblocks_editor.model.kind_editor import Listing

LISTING = Listing("Maze", "Move rooms until a path joins start and goal")
