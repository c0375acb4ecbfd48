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
        "lamp",
        N_("The lamp"),
        N_("Only the lamp's light moves rooms. Build the orb's road from its side."),
        "rules.lamplight.generator:generate_with_lamp",
        first=Difficulty(3, 3),
        highest_par={3: 8, 4: 10},
        grows_at=(7,),
        themes=("lantern-quay", "lantern-quay", "tide-mill", "lighthouse"),
        sample={"rooms": "╶┐╷\n┌┘│\n└─╴", "powered": True, "lamp": "2,0"},
    ),
    EndlessMode(
        "frost",
        N_("Frost"),
        N_("What the frost touches never moves again. Keep your light clear of it."),
        "rules.lamplight.generator:generate_with_frost",
        first=Difficulty(3, 3),
        highest_par={3: 8, 4: 10},
        grows_at=(7,),
        themes=("frozen-pass", "frozen-pass", "observatory", "lighthouse"),
        sample={"rooms": "╶┐╷\n┌┘│\n└─╴", "powered": True, "frost": ["2,0"]},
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
