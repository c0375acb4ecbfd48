"""The scripts that make the levels, dailies, scenery and music. They are not installed."""
