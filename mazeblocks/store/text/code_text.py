from mazeblocks.store.code_text import *  # noqa: F403
