"""The one table of the editor's keys. A kind's tools add theirs."""

from collections.abc import Iterable
from typing import Any

from mazeblocks.ui.keymap import GAME_KEYS, STEERING_KEYS
from mazeblocks.ui.toolkit.input.keys import MENU_KEYS, SIDES, Keymap
from mazeblocks_editor.model.tools import Tool

EDITOR_KEYS: Keymap = {
    **{name: GAME_KEYS[name] for name in ("undo", "redo", "copy", "paste", "scramble")},
    "new": ("ctrl+n",),
    "open": ("ctrl+o",),
    "save": ("ctrl+s",),
    "save as": ("ctrl+shift+s",),
    "quit": ("ctrl+q",),
    "solution": ("h",),
    "other tour": ("shift+h",),
    "suggest": ("j",),
    "keep solution": ("ctrl+k",),
    "pack": ("ctrl+p",),
    "rename": ("f2",),
    "playtest": ("f5",),
    "rotate right": ("ctrl+r",),
    "rotate left": ("ctrl+shift+r",),
    "mirror across": ("m",),
    "mirror down": ("shift+m",),
    "draw": ("shift+c",),
    "box": ("shift+b",),
    "fill": ("shift+f",),
    "select": ("shift+v",),
    "select all": ("ctrl+a",),
    "cut": ("ctrl+x",),
    "clear": ("delete", "backspace"),
    "turn brush": ("r",),
    "pick up": ("q",),
    "previous tool": ("typed:[", "place:["),
    "next tool": ("typed:]", "place:]"),
    **{f"grow {side}": (f"ctrl+{side}",) for side in SIDES},
    **{f"shrink {side}": (f"ctrl+shift+{side}",) for side in SIDES},
    **{f"draw {side}": tuple(f"shift+{chord}" for chord in STEERING_KEYS[side]) for side in SIDES},
    **MENU_KEYS,
    **STEERING_KEYS,
}

PACK_KEYS: Keymap = {
    **{name: EDITOR_KEYS[name] for name in ("undo", "redo", "new", "quit", "rename", "playtest", "pack")},
    "duplicate": ("ctrl+d",),
    "delete": ("delete",),
    "earlier": ("ctrl+left",),
    "later": ("ctrl+right",),
    "export": ("ctrl+e",),
}


def keymap_with(tools: Iterable[Tool[Any]]) -> Keymap:
    return {**EDITOR_KEYS, **{f"tool:{tool.name}": (tool.key,) for tool in tools if tool.key}}
