"""The rules of every kind of puzzle: pure, with no files, clock or engine."""
