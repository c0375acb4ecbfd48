"""The Ursina side: it draws what the screens describe, and reports input."""

from mazeblocks.engine import startup  # noqa: F401 - first, as it imports Ursina with the patches that it needs
