"""Spares drawing the same part of a screen again."""

from collections.abc import Callable

from mazeblocks.ui.sheet import Control, Panel, Picture, Scroller, Sheet


class Memo:
    def __init__(self) -> None:
        self._key: object = None
        self._drawn: tuple[list[Panel | Picture], list[Control], list[Scroller]] = [], [], []

    def draw(self, sheet: Sheet, key: object, draw: Callable[[], object]) -> None:
        """Repeats the last drawing if `key` is the same. A field with the keyboard is always drawn afresh."""
        key = key, sheet.pixels, sheet.attention
        if key == self._key and sheet.attention.focused is None:
            shapes, controls, scrollers = self._drawn
            sheet.shapes += shapes
            sheet.controls += controls
            sheet.scrollers += scrollers
            return
        had = len(sheet.shapes), len(sheet.controls), len(sheet.scrollers)
        draw()
        self._key = key
        self._drawn = sheet.shapes[had[0] :], sheet.controls[had[1] :], sheet.scrollers[had[2] :]
