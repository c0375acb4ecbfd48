"""What a trick is made of: features of a way that can be counted."""
