"""The game's keys and gamepad buttons. Screens and controllers see only the actions."""

from mazeblocks.core.i18n import _, pgettext
from mazeblocks.ui.toolkit.input.keys import MENU_KEYS, SIDES, Keymap

STACK_ACTIONS = {
    f"choose {number}": number for number in range(1, 5)
}  # each hammers one of the forge's stacks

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
    "watch": ("v",),
    "copy attempt": ("ctrl+shift+c",),
    "spin anticlockwise": ("q",),
    "spin clockwise": ("e",),
    "flip": ("f",),
    # Some keyboards need Shift to type a digit, and habit may hold it.
    **{action: (str(number), f"shift+{number}") for action, number in STACK_ACTIONS.items()},
}

# Each of these has a button to itself.
PAD_ACTIONS: Keymap = {
    **{side: (f"D-pad {side}",) for side in SIDES},
    "confirm": ("A",),
    "back": ("B",),
    "undo": ("X", "R-stick left"),
    "redo": ("R-stick right",),
    "nudge": ("R3",),
    "hint": ("Y",),
    "reset": ("L3",),
    "spin anticlockwise": ("LB",),
    "spin clockwise": ("RB",),
    "flip": ("LT",),
    "strike": ("RT",),
    "zoom in": ("R-stick up",),
    "zoom out": ("R-stick down",),
    "next control": ("Start",),
    "help": ("Back",),
}
PAD_BUTTONS: Keymap = {
    "go on": PAD_ACTIONS["confirm"],
    **PAD_ACTIONS,
    "page up": PAD_ACTIONS["spin anticlockwise"],
    "page down": PAD_ACTIONS["spin clockwise"],
}
# The buttons that prompts name. A gamepad has one for all the stacks, which strikes whichever is ready.
PAD_PROMPTS: Keymap = {**PAD_BUTTONS, **dict.fromkeys(STACK_ACTIONS, PAD_BUTTONS["strike"])}
REPEATING_ACTIONS = {*STEERING_KEYS, "undo", "redo"}  # while their button is held


def action_title(action: str) -> str:
    """For an action whose key or button the player can change."""
    if action in STACK_ACTIONS:
        return _("Hammer stack {number}").format(number=STACK_ACTIONS[action])
    return {
        "up": _("Move up"),
        "right": _("Move right"),
        "down": _("Move down"),
        "left": _("Move left"),
        "confirm": pgettext("action", "Select"),
        "undo": _("Undo"),
        "redo": _("Redo"),
        "nudge": _("Nudge"),
        "hint": _("Hint"),
        "reset": _("Reset"),
        "scramble": _("Scramble"),
        "next level": _("Next level"),
        "watch": _("Watch my attempt"),
        "mute": _("Mute"),
        "spin anticlockwise": _("Spin anticlockwise"),
        "spin clockwise": _("Spin clockwise"),
        "flip": _("Flip"),
        "back": _("Go back"),
        "strike": pgettext("action", "Strike"),
        "zoom in": _("Zoom in"),
        "zoom out": _("Zoom out"),
        "next control": _("Go to the buttons"),
        "help": _("Help"),
    }[action]
