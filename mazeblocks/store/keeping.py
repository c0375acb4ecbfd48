from mazeblocks.store.world_writing import *  # noqa: F403
