"""What every place is built with."""
