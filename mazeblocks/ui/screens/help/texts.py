"""What Help, nudges and the price of a hint say."""

from mazeblocks.ui.toolkit.canvas import Tip


def three_stars(par: int | None) -> str:
    return f"{'At par' if par is None else _within(par)}, with no hint"


def two_stars(par: int | None) -> str:
    if par is None:
        return "Within one and a half times par"
    return _within(3 * par // 2) + (", with a hint" if 3 * par // 2 == par else "")


def _within(moves: int) -> str:
    return "In 1 move" if moves == 1 else f"Within {moves} moves"


def price(stars_left: int) -> str:
    return "costs the third star" if stars_left == 2 else "leaves you one star"


def nudge(words: str, price: str | None) -> str:
    return f"Nudge: {words}." + (f" A hint {price}." if price else "")


def stuck(price: str) -> str:
    return f"Stuck? Nudge is free. A hint {price}."


def warning(price: str) -> str:
    return f"A hint {price}; Nudge is free. Ask again for the hint."


def hint_tip(price: str | None) -> Tip:
    return Tip(
        f"Hint: marks the next move, and {price}" if price else "Mark the next move; ask again to play it",
        "hint",
    )
