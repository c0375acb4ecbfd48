"""One folder for each kind of puzzle, found by its name. See `mazeblocks.core.kind`."""
