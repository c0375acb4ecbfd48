"""The cloud: turn the whole board, and let just enough rain fall."""
