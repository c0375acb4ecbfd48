"""The mazes of endless play."""

from mazeblocks.core.i18n import N_
from mazeblocks.core.kind import Difficulty, EndlessMode

MODES = (
    EndlessMode(
        "swap",
        N_("Mazes"),
        N_("Swap rooms until a path joins the orb to the goal."),
        "rules.generator:generate",
        first=Difficulty(4, 4),
        highest_par={3: 6, 4: 9, 5: 10, 6: 10, 7: 10, 8: 10},
        grows_at=(4, 7, 10),
        themes=("first-steps", "crossroads", "blind-alleys", "new-bearings", "labyrinth"),
        sample={"rooms": "╷┌┐\n└┘│\n┌─╵"},
    ),
    EndlessMode(
        "lamplight",
        N_("Lamplight"),
        N_("Every swap must move a lit room. Carry the light to the goal."),
        "rules.lamplight.generator:generate",
        first=Difficulty(3, 3),
        highest_par={3: 9, 4: 12, 5: 14},
        grows_at=(6, 11),
        themes=("night", "night", "tide-mill", "waystones", "deep-mine", "observatory", "observatory"),
        sample={"rooms": "╶┐┌\n│└┐\n└─╴", "powered": True},
    ),
    EndlessMode(
        "shift",
        N_("Shift mazes"),
        N_("Slide whole rows and columns until a path joins the orb to the goal."),
        "rules.shift_generator:generate",
        first=Difficulty(3, 2),
        highest_par={3: 5, 4: 7, 5: 7},
        grows_at=(4, 7),
        themes=("sliding-halls", "sliding-halls", "clockwork", "clockwork"),
        sample={"rooms": "╶┐.\n.│└\n.└╴", "movement": "shift"},
    ),
)
