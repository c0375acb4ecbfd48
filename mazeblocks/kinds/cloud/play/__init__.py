"""The cloud on the table."""
