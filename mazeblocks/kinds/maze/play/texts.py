"""What the maze says to the player."""

SUBTITLE = "Every square is a room — move rooms to connect the maze"
FOOTER = "Desktop: click two neighboring rooms · Mobile: tap two rooms"
START = "Tap a room, then tap a neighboring room to swap them"
SELECTED = "Now tap a neighboring room to move it"
SWAPPED = "Rooms swapped — keep building the path"
CONNECTED = "Maze connected! You formed a path from blue to gold."
SCRAMBLED = "Scrambled — move rooms to connect the path."
LOCKED = "That room is locked — it never moves."
BOTH_DARK = "Both rooms are dark. Only the light can move a room."
ALL_DARK = "Those rooms are all dark. Only the light can move a room."
HINT = "swap the two marked rooms"
KEYS = (
    ("Arrows, W A S D", "Move the cursor, or swap the selected room"),
    ("Space, Enter", "Select or deselect"),
)
SCRAMBLE = "Scramble Rooms"
PATH = "PATH"
YES = "YES"
NO = "NO"
