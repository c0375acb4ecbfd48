"""Right-to-left text: the order in which characters are shown, and the joining of Arabic letters.

The libraries that do it are imported only when a text needs them, which keeps them out of the start-up.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, groupby

_RIGHT_TO_LEFT = re.compile(
    r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# Embeddings, overrides and isolates are ignored, so that no level's name can reverse the text around it.
_OVERRIDES = re.compile(r"[\u202a-\u202e\u2066-\u2069]")
_NEUTRAL = "\ufffc"
_JOINER = "\u200d"


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def embedding_levels(text: str) -> list[int]:
    """Each character's level in Unicode's bidirectional algorithm. An odd one runs from right to left."""
    if not has_right_to_left(text):
        return [0] * len(text)
    from bidi import get_display

    # The caret needs the levels, and python-bidi gives them only in this report: one for each UTF-8 byte.
    text = _OVERRIDES.sub(_NEUTRAL, text)
    report = str(get_display(text, debug=True))
    by_byte = re.findall(r"\d+", report.rpartition("levels:")[2])
    ends = accumulate(len(character.encode()) for character in text)
    return [int(by_byte[end - 1]) for end in ends]


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indexes of runs with these levels, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        nested = {index for index in order if levels[index] >= level}
        groups = [(reverse, list(group)) for reverse, group in groupby(order, nested.__contains__)]
        order = [index for reverse, group in groups for index in (group[::-1] if reverse else group)]
    return order


def shaped(run: str) -> str:
    """A right-to-left run, joined, mirrored and reversed, for a painter that does none of that itself."""
    from bidi.mirror import MIRRORED

    joined = _reshaper()(run.replace(_JOINER, ""))  # a joiner makes the reshaper misplace its ligatures
    return "".join(MIRRORED.get(character, character) for character in reversed(joined))


@cache
def _reshaper() -> Callable[[str], str]:
    from arabic_reshaper import ArabicReshaper

    # Vowel marks are kept. Many fonts lack the one whole-word ligature that is on by default.
    reshape: Callable[[str], str] = ArabicReshaper(
        {"delete_harakat": False, "ARABIC LIGATURE ALLAH": False}
    ).reshape
    return reshape
