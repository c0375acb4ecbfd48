"""What the game says to the player, apart from the rules' refusals. Each kind has texts of its own."""

TITLE = "Maze Blocks"

# Play
MOVES = "MOVES"
AGAINST = "/ "  # between a count and its mark
RESET = "Reset"
RESET_TIP = "Reset (R)"
UNDO = "Undo (Z)"
REDO = "Redo (Y)"
HINT = "Hint"
NUDGE_TIP = "Nudge: shows what to aim for, at no cost (G)"
NEXT = "Next Level"
ONWARD = "Next"
REPLAY = "Replay"
SHARE = "Share"
SHARE_TIP = "Copy a line with your result"
VERDICTS = {3: "Perfect", 2: "Well done", 1: "Solved", None: "Solved"}
FINALE = "Journey’s end"
CAMPAIGN = "The campaign"
COMPLETE = "Complete"
THANKS = "Thank you for playing."
LEVELS_TIP = "Map (Esc)"
SETTINGS = "Settings"
KEYS_TIP = "Keys (F1)"
HELP_TIP = "Help: rules and keys (F1)"
BACK_TIP = "Back (Esc)"
CANCEL = "Cancel"
NO_HINT_NEEDED = "Already solved — no hint needed."
SCRAMBLED_WIN = "A scrambled board earns no stars. To win this level, press Reset and solve it from there."
SOUND_ON = "Sound on"
SOUND_OFF = "Sound off"
ZOOM_HELP = "Wheel zooms · right-drag pans"
KEY_MEANINGS = {  # by action
    "undo": "Undo",
    "redo": "Redo",
    "nudge": "Nudge, at no cost",
    "hint": "Hint; again to play it",
    "reset": "Reset",
    "scramble": "Scramble",
    "next level": "Next level",
    "go on": "Next level, after a win",
    "back": "Deselect, or the map",
    "zoom in": "Zoom a large board; right-drag pans",
    "zoom out": "Zoom out",
    "next control": "Go through the buttons",
    "copy": "Copy the share code",
    "paste": "Paste a share code",
    "mute": "Mute",
    "full screen": "Full screen",
    "help": "Help",
}
KEYS = "Keys"

# Beside the map
DAILY = "Daily"
ENDLESS = "Endless"
PASTE_CODE = "Paste Code"
COPY_CODE = "Copy Code"
BROKEN_LEVEL = "Cannot be read"
PASTE_CODE_TIP = "Play the share code on the clipboard (Ctrl+V)"
COPY_CODE_TIP = "Copy the present level's share code (Ctrl+C)"
NO_CODE_TO_PASTE = "The clipboard holds no share code. Copy one first; it begins with mb1-."
RECENT = "Recent"
PLAY = "Play"

# Settings
SOUND = "Sound"
MUSIC, EFFECTS = "Music", "Effects"
REDUCED_MOTION = "Reduced motion"
RELAXED = "Relaxed (forge)"
OPEN_EVERYTHING = "Open every level"
GRAPHICS = "Graphics"
ON, OFF = "On", "Off"
HIGH, LOW = "High", "Low"
FULL_SCREEN = "Full screen"
INTERFACE_SIZE = "Interface size"
SIZE_ON_CLOSING = "Size, on closing"
HIGH_CONTRAST = "High contrast"
CHANGE_KEYS = "Change…"
REBINDING_HELP = "Choose an action, then press its new key. The arrows, Enter and Ctrl shortcuts always work."
PRESS_A_KEY = "Press a key"
ONE_KEY_ONLY = "Press one key by itself, or Esc to cancel."
KEYS_ARE_RESET = "Every key is as it was at first."
ACTION_TITLES = {  # where the action's own name will not do
    "confirm": "Select",
    **{side: f"Move {side}" for side in ("up", "right", "down", "left")},
    **{f"choose {number}": f"Hammer stack {number}" for number in range(1, 5)},
}

# Devices
PAD_CONNECTED = "Gamepad connected. A selects, B goes back, Start goes to the buttons, Back lists the rest."
PAD_DISCONNECTED = "Gamepad disconnected."


def press_key_for(action: str) -> str:
    return f"Press the new key for {action}, or Esc to cancel."


def key_is_kept(key: str) -> str:
    return f"{key} has a job that cannot be changed. Press another key, or Esc to cancel."


def key_bound(action: str, key: str) -> str:
    return f"{action} is now {key}."


def key_traded(action: str, key: str) -> str:
    return f"{action} had that key, and takes {key} instead."


def shader_failed(name: str, log: object) -> str:
    told = f"The graphics driver refused the shader {name}, so part of the picture is wrong."
    return f"{told} The details are in {log}" if log else told


def moves_unit(moves: int, par: str) -> str:
    return AGAINST + par if par else "move" if moves == 1 else "moves"


def go_back(moves: int) -> str:
    return {0: "Try Again", 1: "Undo"}.get(moves, f"Undo {moves} moves")


def stars(earned: int, of: int) -> str:
    return f"{earned} / {of} stars"


def points(count: int) -> str:
    return f"{count} points"


def last_of(world: str) -> str:
    return f"That was the last level of {world}."


def bad_code(problem: str) -> str:
    return f"That share code cannot be opened: {problem}."


def code_copied(name: str) -> str:
    return f"Copied the share code of {name}."
