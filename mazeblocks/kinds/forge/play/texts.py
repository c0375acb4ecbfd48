"""What the forge says to the player."""

# Help: each rule's name, and what it says
MOULD_RULE = ("Fill the mould", "Bring every piece onto its own metal. Bare sand takes any.")
STACK_RULE = ("Form a stack", "Slide the metals until the grid shows the stack on a plate, anywhere.")
CHAIN_RULE = ("Chain", "Strike again without a move to score double, then triple.")
TIMED_STARS = {3: "Against the heat, with no hint", 2: "Relaxed, with no hint", 1: "Any win"}
UNTIMED_STARS = {2: "With no hint. The third needs a round with heat", 1: "Any win"}


def share(part: int, whole: int) -> str:
    return f"{part}/{whole}"


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def paused(seconds: int) -> str:
    return f"PAUSED {clock(seconds)}"


def strike(number: int) -> str:
    return f"STRIKE {number}"


def ready(number: int) -> str:
    return f"Stack {number} is formed — drag its card onto the matching pieces"


def next_chain(chain: int) -> str:
    return f"next ×{chain + 1}" if chain else ""


def gain(points: int, chain: int) -> str:
    return f"+{points}  ×{chain}" if chain > 1 else f"+{points}"


def struck(points: int, chain: int) -> str:
    if chain > 1:
        return f"Chain ×{chain}! That blow scores {points}."
    return f"Struck for {points} — form the next stack"


def won(score: int) -> str:
    return f"Forged! The anvil has all its marks, and you scored {score}."


def hammer_hint(number: int) -> str:
    return f"hammer stack {number} on the marked pieces"


def nudge_hollows(count: int) -> str:
    return f"fill the ringed {'place' if count == 1 else 'places'} next"


def nudge_stack(number: int, *, formed: bool) -> str:
    return f"stack {number} is formed already" if formed else f"form stack {number} on the ringed places"


def marks_rule(marks: int) -> tuple[str, str]:
    return (
        "Strike",
        f"Click a formed stack, its plate or the anvil. Each blow earns a mark, and you need {marks}.",
    )


def heat_rule(seconds: int) -> tuple[str, str]:
    return (
        "Heat",
        f"From your first move, the metal goes cold in {seconds} seconds. Each blow heats it again.",
    )
