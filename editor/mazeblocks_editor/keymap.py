"""The editor's keys, and the list of them that F1 shows. A kind's tools add theirs."""

from collections.abc import Iterable
from typing import Any

from mazeblocks.core.i18n import _
from mazeblocks.ui.keymap import GAME_KEYS, STEERING_KEYS
from mazeblocks.ui.toolkit.input.keys import MENU_KEYS, SIDES, Keymap
from mazeblocks.ui.toolkit.input.prompts import KeyRow, Prompts
from mazeblocks_editor.model.kind_editor import Tool

EDITOR_KEYS: Keymap = {
    **{name: GAME_KEYS[name] for name in ("copy", "paste", "scramble")},
    "undo": ("ctrl+z", "z"),  # tips name an action's first chord
    "redo": ("ctrl+y", "y", "ctrl+shift+z"),
    "new": ("ctrl+n",),
    "open": ("ctrl+o",),
    "save": ("ctrl+s",),
    "save as": ("ctrl+shift+s",),
    "save all": ("ctrl+shift+a", "ctrl+alt+s"),
    "level before": ("page_up", "ctrl+page_up"),
    "level after": ("page_down", "ctrl+page_down"),
    "quit": ("ctrl+q",),
    "solution": ("h",),
    "next list": ("shift+h",),
    "plan": ("shift+g",),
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

LEVEL_STEPS = {-1: "level before", 1: "level after"}

PACK_KEYS: Keymap = {
    **{name: EDITOR_KEYS[name] for name in ("undo", "redo", "new", "quit", "rename", "playtest", "pack")},
    "duplicate": ("ctrl+d",),
    "delete": ("delete",),
    "earlier": ("ctrl+left",),
    "later": ("ctrl+right",),
    "export": ("ctrl+e",),
    "results": ("ctrl+r",),
    "paste": EDITOR_KEYS["paste"],
    "save all": ("ctrl+s", *EDITOR_KEYS["save all"]),
    "tutorial": ("t",),
    "challenges": ("c",),
    "extras": ("x",),
}


def keymap_with(tools: Iterable[Tool[Any]]) -> Keymap:
    return {**EDITOR_KEYS, **{f"tool:{tool.name}": (tool.key,) for tool in tools if tool.key}}


def key_name(prompts: Prompts, action: str) -> str:
    """For a sentence. It is the keyboard's key even on a gamepad, which cannot do most of the editing."""
    return prompts.spelled(EDITOR_KEYS[action][0])


def key_rows(prompts: Prompts, tools: Iterable[Tool[Any]]) -> list[KeyRow]:
    def keys(*actions: str) -> list[str]:
        """The first key of each."""
        return prompts.keycaps(*actions) if prompts.pad else [prompts.key(action) for action in actions]

    pick_up, zoom = keys("pick up"), keys("zoom in", "zoom out")
    palette = keys("previous tool", "next tool")
    if not prompts.pad:
        pick_up, zoom = [_("Right click"), *pick_up], [*zoom, _("wheel")]
        brackets = _("{key} and {other_key}").format(key=palette[0], other_key=palette[1])
        palette = [brackets if palette == ["[", "]"] else " ".join(palette)]
    stepping = _("Step through the solution, then {left} and {right}").format(
        left=key_name(prompts, "left"), right=key_name(prompts, "right")
    )
    ctrl, shift, ctrl_shift = map(prompts.spelled, ("ctrl", "shift", "ctrl+shift"))
    return [
        KeyRow(keys("save", "save as"), _("Save, Save As")),
        KeyRow(keys("save all"), _("Save All")),
        KeyRow(keys("level before", "level after"), _("Previous, next level of the pack")),
        KeyRow(keys("new", "open"), _("New, Open")),
        KeyRow(keys("undo", "redo"), _("Undo, redo")),
        KeyRow(keys("playtest"), _("Playtest")),
        KeyRow(keys("scramble"), _("Scramble to par")),
        KeyRow(keys("solution"), stepping),
        KeyRow(keys("up", "down", "next list"), _("There: another way; endings, or the intended one")),
        KeyRow(keys("plan"), _("Watch the plan that nudges tell")),
        KeyRow(keys("suggest"), _("Suggest an edit")),
        KeyRow(keys("keep solution"), _("Keep the playtest's solution")),
        KeyRow(keys("pack"), _("The pack")),
        *(KeyRow(keys(f"tool:{tool.name}"), tool.title()) for tool in tools if tool.key),
        KeyRow(prompts.steering_keycaps(), _("Move the cursor")),
        KeyRow(prompts.keycaps("confirm"), _("Use the tool at the cursor")),
        KeyRow([_("{held}+arrows").format(held=shift)], _("Drag the tool; or use it on that edge")),
        KeyRow(palette, _("Previous and next in the palette")),
        KeyRow(keys("turn brush"), _("Rotate the brush")),
        KeyRow(pick_up, _("Pick up what is there")),
        KeyRow(keys("draw", "box"), _("Draw, box")),
        KeyRow(keys("fill", "select"), _("Fill, select")),
        KeyRow(keys("select all", "clear"), _("Select everything; clear the selection")),
        KeyRow([_("{held}+arrow").format(held=ctrl)], _("Add a row or column on that side")),
        KeyRow([_("{held}+arrow").format(held=ctrl_shift)], _("Remove one from that side")),
        KeyRow(keys("rotate right", "rotate left"), _("Rotate the level right, left")),
        KeyRow(keys("mirror across", "mirror down"), _("Mirror it left to right, top to bottom")),
        KeyRow(zoom, _("Zoom; a right or middle drag pans")),
        KeyRow(keys("rename"), _("Name, and by {key} the other settings").format(key=prompts.spelled("tab"))),
        KeyRow(keys("next control", "back"), _("Go through the buttons; back to the board")),
        KeyRow(keys("copy", "cut", "paste"), _("A selection, or else a share code")),
        KeyRow(keys("quit"), _("Quit")),
        KeyRow(prompts.keycaps("full screen"), _("Full screen")),
        KeyRow(prompts.keycaps("help"), _("This list")),
    ]
