"""Chooses the cloud levels of the campaign by search."""
