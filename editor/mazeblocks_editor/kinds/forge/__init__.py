"""The forge in the editor."""

from mazeblocks_editor.model.kind_editor import Listing

LISTING = Listing("Forge", "Shift metals into stacks, or into a mould")
