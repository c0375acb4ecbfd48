"""The moulds and rounds of endless play."""

from mazeblocks.core.endless import Difficulty, EndlessMode
from mazeblocks.kinds.forge.rules.skills import SKILLS

MODES = (
    EndlessMode(
        "mould",
        "Moulds",
        "Slide every metal onto the floor of its own colour and shape.",
        "rules.generator:generate",
        first=Difficulty(3, 2),
        highest_par={3: 5, 4: 7, 5: 8},
        grows_at=(4, 7),
        themes=("foundry",),
        sample={"kind": "forge", "metals": "C G C\nG G G\nC C G", "mould": "C G C\nG G G\nC G C"},
    ),
    EndlessMode(
        "round",
        "Smithing",
        "Form each stack and hammer it while it is hot. Points add up until you lose.",
        "rules.skills:deal_round",
        first=Difficulty(SKILLS[0].side, 1),
        highest_par={SKILLS[0].side: len(SKILLS)},
        grows_at=(),
        themes=("smithy",),
        sample={"kind": "forge", "metals": "I G S\nC G I\nS C B"},
        scored=True,
    ),
)
