"""Which theme a level is shown in."""

from mazeblocks.core.kind import kind_named
from mazeblocks.core.level import Level
from mazeblocks.themes.theme import Theme, theme_named, theme_names


def theme_for(level: Level, wanted: str | None = None) -> Theme:
    """`wanted` is its world's. Without one that this release has, a level gets its kind's."""
    if wanted is not None and wanted in theme_names():
        return theme_named(wanted)
    return theme_named(level._theme() or kind_named(level.kind).theme)
