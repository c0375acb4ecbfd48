"""The maze on the table."""
