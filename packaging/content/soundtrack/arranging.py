from content.soundtrack.pieces import *  # noqa: F403
