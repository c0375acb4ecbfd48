"""The clouds of endless play."""

from mazeblocks.core.i18n import N_
from mazeblocks.core.kind import Difficulty, EndlessMode

MODES = (
    EndlessMode(
        "cloud",
        N_("Clouds"),
        N_("Turn the cloud to let out just enough rain."),
        "rules.generator:generate",
        first=Difficulty(3, 2),
        highest_par={3: 6, 4: 9, 5: 10, 6: 10},
        grows_at=(4, 8),
        themes=("first-rain", "first-rain", "slanting-rain", "water-cycle", "warming-sky"),
        sample={
            "kind": "cloud",
            "blocks": "R . R\n. R .\nR . .",
            "walls": {"solid": ["0,0:S", "2,0:S", "2,0:E", "1,1:S", "0,2:S", "0,2:W"]},
            "target": {"water": 2},
        },
    ),
)
