"""What the forge says to the player."""

MOULD_SUBTITLE = "Slide the metals until each lies on its own floor"
MOULD_START = "Drag a row or a column to match the mould"
MOULD_MOVED = "Keep going — every piece belongs on its own metal"
MOULD_FILLED = "Mould filled! Every piece lies on its own metal."
MOULD_SCRAMBLED = "Scrambled — slide the metals back into the mould."
MOULD_SCRAMBLE = "Scramble Metals"
MOULD = "MOULD"
PLACED = "PLACED"

ROUND_SUBTITLE = "Form a stack on the grid, then hammer it while it is hot"
ROUND_START = "Slide the metals until they match a stack card"
ROUND_HELD = "Now put the card on the pieces that match it"
ROUND_SCRAMBLED = "A new round — other stacks and refills are on their way."
ROUND_SCRAMBLE = "New Round"
ROUND_LOST = "The metal has gone cold. Try again, or turn on Relaxed in Settings."
ROUND_LOST_RELAXED = "The metal has gone cold. Try again: Relaxed is on, so there is no hurry."
BLOW_STANDS = "A blow cannot be undone in a timed round."
NOT_THERE = "The grid does not show that stack there."
SCORE = "SCORE"
ROUND_KEYS = (
    ("1 to 4", "Hammer that stack at the cursor or pointer"),
    ("Score: next ×2", "Strike again without a move to score double"),
)
HEAT = "HEAT"
NO_HEAT = "NO HURRY"
RELAXED = "RELAXED"
FORGED = "FORGED"


def share(part: int, whole: int) -> str:
    return f"{part}/{whole}"


def seconds(count: int) -> str:
    return f"{count} s"


def paused(count: int) -> str:
    return f"PAUSED · {seconds(count)}"


def stack_caption(number: int) -> str:
    return f"STACK {number}"


def marks_caption(earned: int, wanted: int) -> str:
    return f"MARKS {share(earned, wanted)}"


def ready(number: int) -> str:
    return f"Stack {number} is formed — drag its card onto the matching pieces"


def next_chain(chain: int) -> str:
    return f"next ×{chain + 1}" if chain else ""


def gain(points: int) -> str:
    return f"+{points}"


def struck(points: int, chain: int) -> str:
    if chain > 1:
        return f"Chain ×{chain}! That blow scores {points}."
    return f"Struck for {points} — form the next stack"


def won(score: int) -> str:
    return f"Forged! The anvil has all its marks, and you scored {score}."


def hammer_hint(number: int) -> str:
    return f"hammer stack {number} on the marked pieces"
