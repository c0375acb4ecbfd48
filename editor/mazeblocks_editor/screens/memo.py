"""Spares drawing the same part of a screen again."""

from collections.abc import Callable

from mazeblocks.ui.toolkit.canvas import Canvas, Control, Panel, Scroller, Sprite


class Memo:
    def __init__(self) -> None:
        self._key: object = None
        self._drawn: tuple[list[Panel | Sprite], list[Control], list[Scroller]] = [], [], []

    def draw(self, canvas: Canvas, key: object, draw: Callable[[], object]) -> None:
        """Repeats the last drawing if `key` is the same. A field with the keyboard is always drawn afresh."""
        key = key, canvas.pixels, canvas.attention
        if key == self._key and canvas.attention.focused is None:
            shapes, controls, scrollers = self._drawn
            canvas.shapes += shapes
            canvas.controls += controls
            canvas.scrollers += scrollers
            return
        had = len(canvas.shapes), len(canvas.controls), len(canvas.scrollers)
        draw()
        self._key = key
        self._drawn = canvas.shapes[had[0] :], canvas.controls[had[1] :], canvas.scrollers[had[2] :]
