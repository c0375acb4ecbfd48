"""What a shifting board says to the player, and what a shift maze adds."""

SELECTED = "Now use the arrows, or tap a neighbor, to slide its row or column"
SELECTED_FUSED = "Tap its partner to flip the pair, or another neighbor to slide"
LOCKED = "That piece is locked — it never moves."
LINE_HELD = "The marked piece is locked, and holds that line."
LINE_PIVOTED = "A pivot holds that line. Click its ring of arrows to spin it."
LINE_TIED = "A fused pair ties that line to one that cannot move."
SPIN_HELD = "The pivot cannot turn while a neighbor is locked, fused or a pivot."
NOT_A_PIVOT = "Only a pivot spins. Put the cursor on one first."
NOT_FUSED = "Only a fused pair flips. Put the cursor on one first."
FOOTER = "Drag a row or column"
FOOTER_PIVOTS = "Click a ring to spin, right-click for back"
FOOTER_PAIRS = "Click a link to flip"
FOOTER_PLAIN = "What leaves one edge returns on the other"
START_PIVOTS = "Click a ring of arrows to spin its four neighbors, or drag a row or column"
START_PAIRS = "Click a pink link to flip its pair, or drag a row or column"
START_BOTH = "Click a ring of arrows to spin or a pink link to flip, or drag a row or column"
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

# Help: each rule's name, and what it says
SLIDE_RULE = ("Slide", "Drag a row or a column. What leaves one edge returns on the other.")
LOCK_RULE = ("Locked piece", "It never moves, and it holds its row and its column.")
PIVOT_RULE = ("Pivot", "Click its ring of arrows to spin its four neighbors. It holds its row and column.")
PAIR_RULE = ("Fused pair", "The two move together, and tie their lines. Click the pink link to flip them.")
