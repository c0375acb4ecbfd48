"""From a table to TOML that is pleasant to read and to diff."""

import re
from collections.abc import Mapping

from mazeblocks.store.text.toml_reading import NO_BREAK_SPACES

_LINE_WIDTH = 100


def table_text(table: Mapping[str, object]) -> str:
    """The keys in the order given, then any inner tables."""
    inner = {key: value for key, value in table.items() if isinstance(value, Mapping)}
    lines = "".join(f"{key} = {value_text(value)}\n" for key, value in table.items() if key not in inner)
    return lines + "".join(f"\n[{key}]\n{table_text(value)}" for key, value in inner.items())


def value_text(value: object) -> str:
    import tomli_w

    if isinstance(value, list | tuple):
        # tomli-w gives every item a line of its own, which buries a short list of cells.
        items = [value_text(item) for item in value]
        inline = f"[{', '.join(items)}]"
        if len(inline) <= _LINE_WIDTH:
            return inline
        return "[\n" + "".join(f"    {item},\n" for item in items) + "]"
    # Reading makes plain characters of raw carriage returns and no-break spaces, so those are escaped.
    multiline = isinstance(value, str) and "\r" not in value
    text = tomli_w.dumps({"key": value}, multiline_strings=multiline).removeprefix("key = ")[:-1]
    return re.sub(f"[{NO_BREAK_SPACES}]", lambda space: f"\\u{ord(space[0]):04x}", text)
