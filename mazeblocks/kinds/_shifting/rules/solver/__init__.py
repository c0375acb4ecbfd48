"""Finds the fewest shifts, spins and flips that meet a goal, testing thousands of boards at a time."""
