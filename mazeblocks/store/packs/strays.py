from mazeblocks.store.library import *  # noqa: F403
