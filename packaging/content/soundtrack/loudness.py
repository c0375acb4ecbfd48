from content.soundtrack.synthesis import *  # noqa: F403
