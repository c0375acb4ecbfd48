"""Hints, par and scores, in words."""


def moves(count: int) -> str:
    return f"{count} move{'s' * (count != 1)}"


def par(least: int, most: int | None) -> str:
    if most is None:
        return f"par {least}+"
    return f"par {least}" if least == most else f"par {least}–{most}"


def hint(advice: str, length: int | None, *, proved: bool) -> str:
    if length is None:
        return f"Hint: {advice}. Ask again to play it."
    if proved:
        return f"Hint: {advice} — {moves(length)} to go. Ask again to play it."
    return f"Hint: {advice}. This way takes {moves(length)}; it is not proved shortest. Ask again to play it."


def best(moves: int, points: int | None) -> str:
    return f"best {moves}" if points is None else f"best score {points}"


def by(author: str) -> str:
    return f"by {author}"


def search_failed(cause: str) -> str:
    return f"The solver stopped: {cause}"
