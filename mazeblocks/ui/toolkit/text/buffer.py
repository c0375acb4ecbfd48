"""A text that is being edited: its caret and its selection."""

import re
import unicodedata

_WORD = re.compile(r"\w+")


class TextBuffer:
    """The selection lies between the anchor and the caret, which are places between characters."""

    def __init__(self, text: str = "") -> None:
        self.text = text
        self.caret = self.anchor = len(text)

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.selection)]

    def move_to(self, place: int, *, selecting: bool = False) -> None:
        self.caret = max(0, min(len(self.text), place))
        if not selecting:
            self.anchor = self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def select_word(self) -> None:
        words = (word.span() for word in _WORD.finditer(self.text))
        around = (span for span in words if span[0] <= self.caret <= span[1])
        self.anchor, self.caret = next(around, (self.caret, self.caret))

    def beside_caret(self, step: int, *, by_word: bool = False) -> int:
        """The place one character, or one word, after (1) or before (-1) the caret."""
        if by_word and step > 0:
            word = _WORD.search(self.text, self.caret)
            return word.end() if word else len(self.text)
        if by_word:
            word = _WORD.search(self.text[: self.caret][::-1])
            return self.caret - word.end() if word else 0
        place = self.caret + step
        while 0 < place < len(self.text) and unicodedata.combining(self.text[place]):
            place += step  # an accent stays with its letter
        return max(0, min(len(self.text), place))

    def insert(self, text: str) -> None:
        """In place of the selection."""
        start, end = self.selection
        self.text = self.text[:start] + text + self.text[end:]
        self.move_to(start + len(text))
