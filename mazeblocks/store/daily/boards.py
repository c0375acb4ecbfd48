from mazeblocks.store.daily import *  # noqa: F403
