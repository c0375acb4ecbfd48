"""One module a scenery. Each has a `MOOD` and a `build(site)`."""
