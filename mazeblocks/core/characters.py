"""Characters that cannot be seen, which chat, mail and word processors slip into text."""

import re

# Each is the inside of a regular expression's brackets.
CONTROLS = r"\x00-\x1f\x7f-\x9f\u2028\u2029"
DIRECTION_MARKS = r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
INVISIBLE = (
    rf"{DIRECTION_MARKS}\u00ad\u034f\u180e\u200b-\u200d\u2060-\u2064\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef"
)


def visible(text: str) -> str:
    """For what is read as a word or a number. Names keep theirs, since emoji and some scripts need them."""
    return text if text.isascii() else re.sub(f"[{INVISIBLE}]", "", text)


def one_line(text: str) -> str:
    """For text that another program shows, which it could otherwise break, cut short or reverse."""
    return re.sub(rf"[{CONTROLS}\ud800-\udfff]", " ", re.sub(f"[{DIRECTION_MARKS}]", "", text))
