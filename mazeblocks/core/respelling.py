"""Writes a changed grid the way that its author wrote the old one: same glyphs, capitals and spacing."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

Span = tuple[int, int]


def respelt_rows(
    written: Sequence[str], was: Sequence[str], now: Sequence[str], glyphs: Mapping[str, str]
) -> list[str] | None:
    """`was` and `now` are rows in the standard form, and `glyphs` maps such a piece to its one character.

    None if the standard form is the author's too. Blank lines before and after the rows are kept.
    """
    filled = [number for number, line in enumerate(written) if line.strip()]
    lines = [written[number] for number in filled]
    spans = [_spans(line, "".join(glyphs.values())) for line in lines]
    old, new = [row.split() for row in was], [row.split() for row in now]
    if lines == list(was) or list(map(len, spans)) != list(map(len, old)):
        return None
    words = [[line[start:end] for start, end in row] for line, row in zip(lines, spans, strict=True)]
    spellings = dict(zip(_flat(old), _flat(words), strict=True))
    if any(word != piece and word == glyphs.get(piece) for piece, word in spellings.items()):
        spellings = {**glyphs, **spellings}

    def spelt(x: int, y: int) -> str:
        stays = y < len(old) and x < len(old[y]) and old[y][x] == new[y][x]
        return words[y][x] if stays else spellings.get(new[y][x], new[y][x])

    pieces = [[spelt(x, y) for x in range(len(row))] for y, row in enumerate(new)]
    if list(map(len, old)) != list(map(len, new)):
        return [*written[: filled[0]], *_laid_out(pieces, lines, spans), *written[filled[-1] + 1 :]]
    rows = list(written)
    for number, line, places, row in zip(filled, lines, spans, pieces, strict=True):
        rows[number] = _patched(line, places, row, aligned="  " in "".join(map(str.strip, lines)))
    return rows


def _flat(rows: list[list[str]]) -> list[str]:
    return [piece for row in rows for piece in row]


def _spans(line: str, glyphs: str) -> list[Span]:
    spans: list[Span] = []
    for word in re.finditer(r"[^\s,]+", line):
        spans += [word.span()] if word[0].strip(glyphs) else [(at, at + 1) for at in range(*word.span())]
    return spans


def _patched(line: str, spans: list[Span], pieces: list[str], *, aligned: bool) -> str:
    for (start, end), piece in reversed(list(zip(spans, pieces, strict=True))):
        rest = line[end:]
        if aligned and rest.strip() and (gap := len(rest) - len(rest.lstrip(" "))):
            rest = " " * max(1, gap + end - start - len(piece)) + rest[gap:]
        line = line[:start] + piece + rest
    return line


def _laid_out(pieces: list[list[str]], lines: list[str], spans: list[list[Span]]) -> list[str]:
    gaps = [
        line[one[1] : two[0]] for line, row in zip(lines, spans, strict=True) for one, two in pairwise(row)
    ]
    gap, indent = min(gaps, key=len, default=" "), lines[0][: spans[0][0][0]]
    aligned = len(set(gaps)) > 1 or "  " in gap
    widths = [max(map(len, column)) * aligned for column in zip(*pieces, strict=True)]
    return [indent + gap.join(map(str.ljust, row, widths)).rstrip() for row in pieces]
