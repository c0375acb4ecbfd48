"""The only part that imports the engine. It draws what `mazeblocks.ui` describes, and reports input."""
