"""The maze in the editor."""

from mazeblocks.core.i18n import N_
from mazeblocks_editor.model.kind_editor import Listing

LISTING = Listing(N_("Maze"), N_("Move rooms until a path joins start and goal"))
