"""One folder for each kind of puzzle that can be edited."""
