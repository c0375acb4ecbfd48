"""The game's screens, and the way between them. They need no window; `mazeblocks.engine` draws them."""
