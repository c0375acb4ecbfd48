"""The plain swap mazes."""
