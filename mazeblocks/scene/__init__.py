"""The Ursina side: it draws what the screens describe, and reports input."""

from mazeblocks.scene import engine  # noqa: F401 - first, as it imports Ursina with the patches that it needs
