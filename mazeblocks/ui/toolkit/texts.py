"""The toolkit's own words."""
