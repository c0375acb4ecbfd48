"""What the desktop may lack."""


class NoDisplay(RuntimeError):
    """No window, or no OpenGL, could be had."""


class NoClipboard(RuntimeError):
    """The clipboard cannot be reached. Its text is for the player."""
