"""The shift mazes, moulds and rounds."""
