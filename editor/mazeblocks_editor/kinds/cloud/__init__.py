"""Clouds in the editor."""

from mazeblocks.core.i18n import N_
from mazeblocks_editor.model.kind_editor import Listing

LISTING = Listing(N_("Cloud"), N_("Turn the board to let out just enough rain"))
