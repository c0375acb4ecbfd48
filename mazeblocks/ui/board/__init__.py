"""What every kind's `play` builds on: its table, its picture, and how pieces move."""
