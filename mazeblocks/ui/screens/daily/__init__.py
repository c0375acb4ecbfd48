"""The daily puzzle and its calendar."""
