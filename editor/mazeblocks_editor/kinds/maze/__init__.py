"""The maze in the editor."""
