"""The one table of the game's keys. Screens and tables know only the actions."""

from mazeblocks.ui.toolkit.input.keys import MENU_KEYS, Keymap

STEERING_KEYS: Keymap = {
    "up": ("up", "w"),
    "right": ("right", "d"),
    "down": ("down", "s"),
    "left": ("left", "a"),
    "zoom in": ("typed:+", "typed:="),
    "zoom out": ("typed:-",),
}

GAME_KEYS: Keymap = {
    "go on": ("enter",),  # from a win; at any other time Enter confirms
    **MENU_KEYS,
    **STEERING_KEYS,
    "undo": ("z", "ctrl+z"),
    "redo": ("y", "ctrl+y", "ctrl+shift+z"),
    "nudge": ("g",),
    "hint": ("h",),
    "reset": ("r",),
    "scramble": ("x",),
    "next level": ("n",),
    "mute": ("m",),
    "copy": ("ctrl+c",),
    "paste": ("ctrl+v",),
    "spin anticlockwise": ("q",),
    "spin clockwise": ("e",),
    "flip": ("f",),
    # Some keyboards need Shift to type a digit, and habit may hold it.
    **{f"choose {number}": (str(number), f"shift+{number}") for number in range(1, 5)},
}
