"""The themes of the daily puzzles."""

WEEKDAY_THEMES = ("night", "tide-mill", "waystones", "night", "deep-mine", "tide-mill", "observatory")
