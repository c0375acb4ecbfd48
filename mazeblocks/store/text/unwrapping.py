from mazeblocks.store.toml_text import *  # noqa: F403
