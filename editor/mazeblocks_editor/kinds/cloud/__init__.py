"""Clouds in the editor."""
