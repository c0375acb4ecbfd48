"""One module a scenery. Each has a `LIGHTING` and a `build(site)`."""
