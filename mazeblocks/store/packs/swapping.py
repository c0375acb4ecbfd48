from mazeblocks.store.packs.installing import *  # noqa: F403
