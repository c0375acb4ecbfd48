"""Making a pack: its panel, and the ways in and out of it."""
