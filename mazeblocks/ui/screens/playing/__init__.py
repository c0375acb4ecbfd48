"""The screen on which a level is played, and what surrounds it."""
