"""What a shifting board says to the player, and what a shift maze adds."""

SELECTED = "Now use the arrows, or tap a neighbor, to slide its row or column"
LOCKED = "That piece is locked — it never moves."
LINE_HELD = "The marked piece is locked, and holds that line."
LINE_TIED = "A fused pair ties that line to one that is locked."
SPIN_HELD = "The pivot cannot turn while a neighbor is locked or fused."
NOT_A_PIVOT = "Only a pivot spins. Put the cursor on one first."
NOT_FUSED = "Only a fused pair flips. Put the cursor on one first."
FOOTER = "Drag a row or column"
FOOTER_PIVOTS = "Click a pivot to spin, right-click for back"
FOOTER_PAIRS = "Click a link to flip"
FOOTER_PLAIN = "What leaves one edge returns on the other"
HINTS = {
    "N": "slide the marked column up",
    "S": "slide the marked column down",
    "E": "slide the marked row right",
    "W": "slide the marked row left",
    "cw": "spin the marked pivot clockwise",
    "ccw": "spin the marked pivot anticlockwise",
    "flip": "flip the marked pair",
}
KEYS = (
    ("Arrows, W A S D", "Move the cursor, or slide the selected piece"),
    ("Space, Enter", "Select or deselect"),
    ("Q, E", "Spin a pivot anticlockwise, clockwise"),
    ("F", "Flip a fused pair"),
)

MAZE_SUBTITLE = "Rows and columns wrap — slide them to connect the maze"
MAZE_START = "Drag a row or a column to slide its rooms"
MAZE_MOVED = "Rooms moved — keep building the path"
