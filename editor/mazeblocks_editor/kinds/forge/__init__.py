"""The forge in the editor."""
