"""Every way in which the Classic level differs from the rest, and the colours of its walled rooms."""

from dataclasses import dataclass

from mazeblocks.themes.colour import rgb


@dataclass(frozen=True)
class Presentation:
    """How a level is shown and handled. A theme carries one."""

    walled_rooms: bool = False  # in place of carved ones
    full_hud: bool = False  # a title, cards and a message panel, in place of the quiet corners
    grand_win: bool = True  # the route blazes, the orb rolls home and the stars land one by one
    enter_continues: bool = True  # to the next level after a win, where else it would select a room
    free_tutorial_hints: bool = True


STANDARD = Presentation()
CLASSIC = Presentation(
    walled_rooms=True, full_hud=True, grand_win=False, enter_continues=False, free_tutorial_hints=False
)

BASE = rgb(0x101F47)
FLOOR = rgb(0x12275C)
METAL = rgb(0x4479D6)
TRACK = rgb(0x6A8FDD)
GREEN = rgb(0x4CF0A0)
SELECTED_FLOOR = rgb(0x2159C4)
SELECTED_METAL = rgb(0x6FA8FF)
