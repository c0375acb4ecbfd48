"""How worlds look and sound, as data."""
