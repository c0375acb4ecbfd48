"""A toolkit that knows no game and no engine: a canvas, widgets, text and input."""
