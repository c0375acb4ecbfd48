"""Screens, the HUD and their toolkit. They need no window: `mazeblocks.engine` draws them."""
