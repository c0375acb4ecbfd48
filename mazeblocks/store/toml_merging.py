"""Changes the values in someone's TOML file, and keeps its comments, order and spelling everywhere else."""

import codecs
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import pairwise, product
from typing import Any

import tomlkit
from tomlkit import TOMLDocument
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Array, InlineTable, Item, Table

from mazeblocks.core.errors import LevelError
from mazeblocks.store.toml_text import STRING_OR_COMMENT, table_text, toml_text, value_text

Values = Mapping[str, Any]
Grids = Mapping[str, Mapping[str, str]]  # the keys that hold a grid, each with its pieces' glyphs

_GONE = "mazeblocks-removed-key"
_GONE_PAIR = re.compile(rf'(?m)^(?P<indent>[ \t]*+)[^\n=]++=[ \t]*+"{_GONE}"[ \t]*+(?P<end>\n)?')
_ITEM_LINE = re.compile(
    r"(?m)^(?P<above>(?:[ \t]*+(?:#.*)?\n)*+)(?P<indent>[ \t]*+)"
    r"""(?P<item>"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')(?:[ \t]*+,)?(?P<beside>[ \t]*+(?:#.*)?\n)"""
)


def merged(old: bytes, was: Values, now: Values, grids: Grids, is_right: Callable[[bytes], bool]) -> bytes:
    """The file `old`, which means `was`, made to mean `now`. Both are tables in the standard form.

    `is_right` reads a result back. Only if none passes is the file written afresh, its comments on top.
    """
    mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
    newline = "\r\n" if b"\r\n" in old.replace(b"\0", b"") else "\n"  # the zeros are UTF-16's
    text = toml_text(old).removesuffix("\n") + "\n"
    for attempt in _attempts(text, was, now, grids):
        data = mark + attempt.replace("\n", newline).encode()
        with suppress(LevelError):
            if is_right(data):
                return data
    return table_text(now).encode()


def _attempts(text: str, was: Values, now: Values, grids: Grids) -> Iterator[str]:
    with suppress(TOMLKitError):
        # A default that was spelt out stays, unless it is one no longer, as the goal of a board that grew.
        defaults = [key for key in tomlkit.parse(text) if key not in was and key not in now]
        for stale, ordered in product([None, *defaults], [False, True]):
            document = tomlkit.parse(text)
            _merge(document, {**was, stale: ...} if stale else was, now, grids, ordered)
            yield _GONE_PAIR.sub(lambda pair: "" if pair["end"] else pair["indent"], document.as_string())
    comments = (found for found in STRING_OR_COMMENT.findall(text) if found.startswith("#"))
    yield "".join(f"{comment}\n" for comment in comments) + table_text(now)


def _merge(written: Any, was: Values, now: Values, grids: Grids, ordered: bool) -> None:
    changed = [key for key in {**was, **now} if was.get(key) != now.get(key)]
    added = [key for key in now if key in changed and key not in written]
    for key in (key for key in changed if key in written):
        before, after = was.get(key), now.get(key)
        if isinstance(written[key], Mapping):
            inner = (value if isinstance(value, Mapping) else {} for value in (before, after))
            _merge(written[key], next(inner), next(inner), {}, ordered)
        elif after is None:
            _remove(written, key)
        elif key in grids and isinstance(before, str):
            _merge_grid(written, key, before, after, grids[key])
        elif isinstance(written[key], Array) and isinstance(after, list):
            _edit_array(written, key, after if ordered else _respelt(written[key].unwrap(), before, after))
        else:
            written[key] = _item(after)
    for key in added:
        _add(written, key, now)


def _add(written: Any, key: str, now: Values) -> None:
    """Right under a key that is there: tomlkit would put it between the next table and its comment."""
    text, keys = table_text({key: now[key]}), list(now)
    has_lines = isinstance(written, TOMLDocument) or (
        isinstance(written, Table) and not written.is_super_table()
    )
    plain = [one for one in written if not isinstance(written[one], Mapping)]
    if has_lines and plain and not isinstance(now[key], Mapping):
        earlier = [one for one in plain if one in keys[: keys.index(key)]]
        written.item((earlier or plain)[-1]).trivia.trail += text
    else:
        written[key] = tomlkit.parse(text).item(key)


def _remove(written: Any, key: str) -> None:
    if isinstance(written, InlineTable):
        del written[key]
    else:
        written[key] = _GONE  # deleting would take the comment beside it too


def _merge_grid(written: Any, key: str, was: str, now: str, glyphs: Mapping[str, str]) -> None:
    value = written[key].unwrap()
    if isinstance(value, str):
        rows = respelt_rows(value.split("\n"), was.splitlines(), now.splitlines(), glyphs)
        written[key] = _item(now if rows is None else "\n".join(rows))
    elif all(isinstance(row, str) for row in value):
        rows = respelt_rows(value, was.splitlines(), now.splitlines(), glyphs)
        _edit_array(written, key, now.splitlines() if rows is None else rows)
    else:
        _edit_array(written, key, [row.split() for row in now.splitlines()])


def _respelt(written: list[Any], was: object, now: list[Any]) -> list[Any]:
    """`now` in the author's order and spelling, which is right for a list whose order means nothing."""
    if not isinstance(was, list) or written == was or any(item not in (*now, *written) for item in was):
        return now
    kept = [item for item in written if item in now or item not in was]
    return kept + [item for item in now if item not in was]


def _edit_array(written: Any, key: str, wanted: list[Any]) -> None:
    array = written[key]
    items = array.unwrap()
    if (text := _rearranged(array.as_string(), items, wanted)) is not None:
        written[key] = tomlkit.value(text)
    elif "\n" not in array.as_string():
        written[key] = _item(wanted)
    else:
        changes = SequenceMatcher(None, list(map(repr, items)), list(map(repr, wanted)), autojunk=False)
        for change, start, stop, first, last in reversed(changes.get_opcodes()):
            if change != "equal":
                del array[start:stop]
                for offset, item in enumerate(wanted[first:last]):
                    array.insert(start + offset, _item(item))


def _rearranged(array: str, items: list[Any], wanted: list[Any]) -> str | None:
    """For an array with a line to each item: the comments over and beside an item move with it.

    Those over an item that goes may be a heading, so they pass to the next item.
    """
    first, _, inside = array.partition("\n")
    lines = list(_ITEM_LINE.finditer(inside))
    if (
        not lines
        or len(lines) != len(items)
        or "".join(line[0] for line in lines) != inside[: lines[-1].end()]
    ):
        return None
    free, chosen = list(range(len(items))), {}
    for place in sorted(range(len(wanted)), key=lambda place: items[place : place + 1] != [wanted[place]]):
        if same := [number for number in free if items[number] == wanted[place]]:
            chosen[place] = place if place in same else same[0]
            free.remove(chosen[place])
    for place in range(len(wanted)):
        if place not in chosen and place in free:  # changed where it stands
            chosen[place] = place
            free.remove(place)
    above, left_over = {}, ""
    for index, line in enumerate(lines):
        left_over += line["above"]
        if index not in free:
            above[index], left_over = left_over, ""
    text = first + "\n"
    for place, item in enumerate(wanted):
        if (number := chosen.get(place)) is None:
            text += f"{lines[0]['indent']}{value_text(item)},\n"
        else:
            line = lines[number]
            spelt = line["item"] if items[number] == item else value_text(item)
            text += f"{above[number]}{line['indent']}{spelt},{line['beside']}"
    return text + left_over + inside[lines[-1].end() :]


def _item(value: object) -> Item:
    return tomlkit.value(value_text(value))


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
    widths = [max(map(len, column)) if aligned else 0 for column in zip(*pieces, strict=True)]
    return [indent + gap.join(map(str.ljust, row, widths)).rstrip() for row in pieces]
