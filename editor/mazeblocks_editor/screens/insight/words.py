"""What suggestions, scrambles and stepping say."""

import re
from collections.abc import Sequence

from mazeblocks.play.texts import moves
from mazeblocks_editor.texts import many

TOURS = {"Way": "Ways", "Ending": "Endings", "Intended": "Intended"}  # one, and the button for them all
SUGGESTIONS = "Suggestions"
SUGGEST_HELP = "Point at one to see it on the board, and click to take it."
NO_SUGGESTIONS = "No single edit deepens this level."
NONE_IN_TIME = "None was found in the time."
NO_PAR_TO_DEEPEN = "This level has a score instead of a par, so there is nothing to deepen."
KEEP_ROUTE, KEEP_ROUTE_TIP = "Keep the drawn route", "No way will be shorter than putting your drawing back"
BYPASSED = "A shortest way bypasses your route. To prevent that, undo and choose Keep the drawn route."
ROUTE_KEPT = "Your route is a shortest way, and is kept as the intended solution."
MAY_KEEP = "Back in the editor, you can keep these moves as the solution."
NOTHING_TO_KEEP = "Win a playtest first (F5). Its moves can then be kept as the intended solution."
NO_SOLUTION_YET = "There is no solution to step through."
NO_SCRAMBLE = "This level cannot be scrambled to a par."
SCRAMBLE_TITLE = "Scramble to par"
SCRAMBLE_ABOUT = "Rearranges the board so that the shortest solution takes exactly this many moves."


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
