"""Clouds in the editor."""

from mazeblocks_editor.model.kind_editor import Listing

LISTING = Listing("Cloud", "Turn the board to let out just enough rain")
