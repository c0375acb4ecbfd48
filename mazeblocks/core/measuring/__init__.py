"""What tells a designer whether a level is good, for any kind."""
