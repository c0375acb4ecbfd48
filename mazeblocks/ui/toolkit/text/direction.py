"""The order in which a line's characters are shown, by Unicode's bidirectional algorithm (UAX #9).

Explicit embeddings and overrides are ignored on purpose: no name may reverse the text around it.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import groupby, pairwise

_RIGHT_TO_LEFT = re.compile(
    r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# One letter for each class that the rules tell apart. All others are neutral, "n".
_CLASSES = {
    "L": "L",
    "R": "R",
    "AL": "A",
    "EN": "1",
    "AN": "2",
    "ES": "+",
    "ET": "$",
    "CS": ",",
    "NSM": "^",
    "BN": "^",
}
_BRACKETS = {")": "(", "]": "[", "}": "{"}
_MIRRORED = str.maketrans("()[]{}<>«»‹›≤≥", ")(][}{><»«›‹≥≤")
_PIECE = re.compile(
    ".[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u064b-\u065f\u0670]*", re.DOTALL
)


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def depths(text: str) -> list[int]:
    """Each character's embedding level: an odd one runs from right to left."""
    if not has_right_to_left(text):
        return [0] * len(text)
    classes = "".join(_CLASSES.get(unicodedata.bidirectional(character), "n") for character in text)
    base = "L" if classes.lstrip("12+$,^n")[:1] in ("L", "") else "R"
    classes = _with_brackets(text, _with_numbers(base + classes)[1:], base)
    classes = re.sub("(?<=L)n+(?=L)", lambda gap: "L" * len(gap[0]), base + classes + base)
    classes = re.sub("(?<=[R12])n+(?=[R12])", lambda gap: "R" * len(gap[0]), classes)
    depth = {"L": 0 if base == "L" else 2, "R": 1, "1": 2, "2": 2}
    return [depth[one] for one in classes[1:-1].replace("n", base)]


def shown_order(run_depths: Sequence[int]) -> list[int]:
    """The places of runs with these depths, from left to right."""
    order = list(range(len(run_depths)))
    for depth in range(max(run_depths, default=0), 0, -1):
        groups = groupby(order, lambda place, least=depth: run_depths[place] >= least)  # type: ignore[misc]
        order = [place for turned, group in groups for place in list(group)[:: -1 if turned else 1]]
    return order


def as_glyphs(run: str) -> str:
    """A right-to-left run for a painter that only goes rightwards and joins no letters."""
    pieces = _PIECE.findall(run.translate(_MIRRORED))
    forms = [_joining_forms().get(piece[0], {}) for piece in pieces]
    joins = [False, *("initial" in a and "final" in b for a, b in pairwise(forms)), False]
    shaped = []
    for place, piece in enumerate(pieces):
        form = ("isolated", "initial", "final", "medial")[2 * joins[place] + joins[place + 1]]
        shaped.append(piece[1:] + forms[place].get(form, piece[0]))  # a mark is drawn over what follows it
    glyphs = "".join(reversed(shaped))
    return re.sub("([\ufe82\ufe84\ufe88\ufe8e])([\ufedf\ufee0])", _lam_alef, glyphs)


def _lam_alef(pair: re.Match[str]) -> str:
    return chr(0xFEF5 + 2 * "\ufe82\ufe84\ufe88\ufe8e".index(pair[1]) + (pair[2] == "\ufee0"))


@cache
def _joining_forms() -> dict[str, dict[str, str]]:
    """Each Arabic letter's shapes, by where it stands in a word."""
    tatweel = "\u0640"
    forms = {tatweel: dict.fromkeys(("initial", "final"), tatweel)}
    for shape in map(chr, (*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEF5))):
        if found := re.fullmatch(r"<(\w+)> (\w+)", unicodedata.decomposition(shape)):
            forms.setdefault(chr(int(found[2], 16)), {})[found[1]] = shape
    return forms


def _with_numbers(classes: str) -> str:
    """Rules W1 to W7: marks follow their letters, and a number takes in its signs and separators."""
    classes = re.sub(r"(.)\^+", lambda marked: marked[1] * len(marked[0]), classes)
    classes = re.sub("A[^LRA]*", lambda after: "R" + after[0][1:].replace("1", "2"), classes)
    classes = re.sub("(?<=2),(?=2)", "2", re.sub("(?<=1)[+,](?=1)", "1", classes))
    classes = re.sub(r"\$*1[1$]*", lambda number: "1" * len(number[0]), classes)
    return re.sub("L[^LR]*", lambda after: after[0].replace("1", "L"), re.sub("[+$,]", "n", classes))


def _with_brackets(text: str, classes: str, base: str) -> str:
    """Rule N0: the two brackets of a pair face the same way."""
    opened: list[int] = []
    pairs = []
    for place, character in enumerate(text):
        if character in _BRACKETS.values():
            opened.append(place)
        elif opened and _BRACKETS.get(character) == text[opened[-1]]:
            pairs.append((opened.pop(), place))
    resolved = list(classes)
    for start, end in sorted(pairs):
        strong = re.sub("[12]", "R", "".join(resolved))
        if inside := strong[start:end].replace("n", ""):
            before = (base + strong[:start]).rstrip("n")[-1]
            resolved[start] = resolved[end] = base if base in inside else before
    return "".join(resolved)
