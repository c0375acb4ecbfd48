"""Fonts, lettering and text fields."""
