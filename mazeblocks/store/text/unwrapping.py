"""Takes off what chat and mail put round a file's text. Lines keep their numbers, for messages."""

import re

from mazeblocks.core.fields import INVISIBLE

# Each alternative always matches once it has begun, so that unclosed quotes cannot make the scan slow.
STRING_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?|'''
    r"""'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|\#[^\n]*""",
    re.DOTALL,
)
_BLANK = rf"[ \t{INVISIBLE}]*+"
_KEY = rf"[\w-]++{_BLANK}="
_FENCE = r"(?:`++|~~~++)(?:[ \t]*+\w++[ \t]*+$)?"


def has_keys(text: str) -> bool:
    """A sentence such as `par = 2, try it` has none."""
    value = r"[\"'“\[]|[0-9]++[^\S\n]*+(?:#|$)"
    return re.search(rf"(?m)^[^\w\n]*+{_KEY}[ \t]*+(?:{value})", text) is not None


def unwrapped(text: str) -> str:
    """Only for text that is not TOML as it stands. What is in strings and comments is kept."""
    text = _unquoted(re.sub("[\x85\u2028\u2029]", "\n", text))
    text = _outside_strings(text, rf"[\x00-\x08\x0b-\x1f\x7f{INVISIBLE}]+", "")
    return _unfenced(_outside_strings(text, r"[^\S\n\t ]", " "))


def _outside_strings(text: str, pattern: str, replacement: str) -> str:
    either = re.compile(f"({STRING_OR_COMMENT.pattern})|{pattern}", re.DOTALL)
    return either.sub(lambda found: found[1] or replacement, text)


def _unquoted(text: str) -> str:
    first_key = re.search(rf"(?m)^((?:{_BLANK}>)*+){_BLANK}{_KEY}", text)
    if first_key is None or not first_key[1]:
        return text
    marks = re.compile(rf"(?:{_BLANK}>){{{first_key[1].count('>')}}} ?")
    lines = text.split("\n")
    last_quoted = max(number for number, line in enumerate(lines) if marks.match(line))
    return _without_greetings(
        [marks.sub("", one, 1) if marks.match(one) else one for one in lines], last_quoted
    )


def _without_greetings(lines: list[str], last_quoted: int) -> str:
    """A mail has words before the first key and after the last value, which no fence marks off."""
    bare = STRING_OR_COMMENT.sub(lambda found: re.sub(".+", '"', found[0]), "\n".join(lines)).split("\n")
    keyed = [number for number, line in enumerate(bare) if re.match(rf"{_BLANK}`*+{_KEY}", line)]
    if not keyed:
        return "\n".join(lines)
    later = range(keyed[-1] + 1, len(lines))
    apart = (n for n in later if n > last_quoted or not bare[n - 1].strip())
    words = (n for n in apart if re.match(r"[^\W\d]|--|>", bare[n]))
    end = next(words, len(lines))
    return "\n".join(
        line if keyed[0] <= number < end or (number < end and line.startswith(("#", "`"))) else ""
        for number, line in enumerate(lines)
    )


def _unfenced(text: str) -> str:
    # An apostrophe among a message's words opens no string.
    bare = re.sub(r"(?<=\w)'(?=\w)", "_", text)
    bare = STRING_OR_COMMENT.sub(lambda found: '"' * len(found[0]), bare)
    fences = [fence.span() for fence in re.finditer(_FENCE, bare, re.MULTILINE)]
    if not fences:
        return text
    edges = [0, *(edge for fence in fences for edge in fence), len(text)]
    pieces = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    for outer in (0, -1):
        if not re.search(rf"(?m)^{_BLANK}{_KEY}", pieces[outer]):
            pieces[outer] = "\n" * pieces[outer].count("\n")
    return "".join(pieces)
