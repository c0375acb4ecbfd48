"""The forge in the editor."""

from mazeblocks.core.i18n import N_
from mazeblocks_editor.model.kind_editor import Listing

LISTING = Listing(N_("Forge"), N_("Shift metals into stacks, or into a mould"))
