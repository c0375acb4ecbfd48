"""What a shifting board says to the player, and what a shift maze adds."""

HINTS = {
    "N": "slide the marked column up",
    "S": "slide the marked column down",
    "E": "slide the marked row right",
    "W": "slide the marked row left",
    "cw": "spin the marked pivot clockwise",
    "ccw": "spin the marked pivot anticlockwise",
    "flip": "flip the marked pair",
}


# Help: each rule's name, and what it says
SLIDE_RULE = ("Slide", "Drag a row or a column. What leaves one edge returns on the other.")
LOCK_RULE = ("Locked piece", "It never moves, and it holds its row and its column.")
PIVOT_RULE = ("Pivot", "Click its ring of arrows to spin its four neighbors. It holds its row and column.")
PAIR_RULE = ("Fused pair", "The two move together, and tie their lines. Click the pink link to flip them.")
