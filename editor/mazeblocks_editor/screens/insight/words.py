"""What suggestions, scrambles and stepping say."""

import re
from collections.abc import Sequence

from mazeblocks.play.texts import moves
from mazeblocks_editor.texts import many

TOURS = {"Way": "Ways", "Ending": "Endings", "Intended": "Intended"}  # one, and the button for them all


def position(done: int, total: int) -> str:
    return f"Move {done} of {total}"


def scramble_to(count: str) -> str:
    return f"Scramble to par {count}"


def scrambling(count: int, seconds: int) -> str:
    return f"Looking for a layout with par {count}… {seconds} s"


def scrambled(count: int, route: str) -> str:
    return f"Scrambled to par {count}. {route or 'Playtest it with F5, or undo to get your drawing back.'}"


def one_of(tour: str, number: int, total: int | None) -> str:
    return f"{tour} {number}" + ("" if total is None else f" of {many(total).lower()}")


def solution_kept(count: int) -> str:
    return (
        f"Kept your {moves(count)} as the intended solution. You will hear if an edit breaks or shortcuts it."
    )


def gained(gains: Sequence[str]) -> str:
    """An arrow is spelt out, as the font has none, and "par 3 to 15" would be a range."""

    def change(found: re.Match[str]) -> str:
        before, after = map(int, found.groups())
        return f"up from {before} to {after}" if after > before else f"down to {after}"

    return ", ".join(re.sub(r"(\d+) → (\d+)", change, gain) for gain in gains)


def tried(count: int, edits: int) -> str:
    return f"Tried {count:,} of {edits:,} edits"


def taken(description: str) -> str:
    return f"{description}: done. Undo takes it back."
