"""The 16 shapes of room, and how they are spelt."""

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import shown
from mazeblocks.core.grid import Grid, Side

Openings = int  # the sum of its open sides
Rooms = Grid[Openings]

CLOSED: Openings = 0
SHAPES = range(16)
GLYPHS = ".╵╶└╷│┌├╴┘─┴┐┤┬┼"  # indexed by room
NAMES = tuple("".join(side.name for side in Side if room & side) or "." for room in SHAPES)


def read_room(word: str) -> Openings:
    if len(word) == 1 and word in GLYPHS:
        return GLYPHS.index(word)
    letters = word.upper()
    if not word.isascii() or not letters or letters.strip("NESW"):
        raise LevelError(
            f'found {shown(word)}; expected a room: its openings in the letters NESW, or "." for none'
        )
    repeated = next((letter for letter in "NESW" if letters.count(letter) > 1), None)
    if repeated:
        raise LevelError(f"found {shown(word)}, which repeats {repeated}; write each opening once")
    return sum(Side[letter] for letter in letters)
