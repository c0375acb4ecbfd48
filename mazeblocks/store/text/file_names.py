from mazeblocks.store.disk import *  # noqa: F403
