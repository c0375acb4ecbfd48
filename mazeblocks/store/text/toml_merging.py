from mazeblocks.store.toml_merging import *  # noqa: F403
