"""What every kind's `play` builds on: its controller, its picture, and how pieces move."""
