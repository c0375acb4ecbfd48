"""Whole lines slide, but only where the light falls on them."""

from content.campaign.climbing.kit import Kit
from content.campaign.lamplight.recipe import TrickRecipe, trick
from content.campaign.lamplight.signs import light, works
from content.campaign.outline import WorldPlan

TIDE_MILL = WorldPlan(
    "23-tide-mill",
    "Tide Mill",
    "tide-mill",
    "Whole lines slide, but only where the light falls on them.",
    (
        TrickRecipe(
            "Millrace",
            (3, 3),
            2,
            Kit(shift=True),
            trick(
                "Slide one line to bring the light to a line across it",
                light.moves_once_dark,
                works.lines_crossed,
            ),
            effort=2,
            lesson="A row or column slides only if one of its rooms is lit.",
            tutorial=True,
        ),
        TrickRecipe(
            "Towline",
            (4, 3),
            2,
            Kit(shift=True, pairs=1),
            trick("Tow a dark line by its fused pair", works.dark_line_towed),
            effort=2,
            lesson="A lit line tows the dark line that is fused to it.",
        ),
        TrickRecipe(
            "Turn of the Tide",
            (3, 3),
            3,
            Kit(shift=True),
            trick("Slide a line, and later slide it back", works.moves_taken_back),
            effort=3,
        ),
        TrickRecipe(
            "Flotsam",
            (3, 3),
            3,
            Kit(shift=True),
            trick(
                "Bring two rooms round the edge, and leave the orb's lines alone",
                works.wraps.at_least(2),
                light.orb_untouched,
            ),
            effort=3,
        ),
        TrickRecipe(
            "Waterwheel",
            (3, 3),
            2,
            Kit(shift=True, pivots=1),
            trick("Spin the wheel, and move a line that was dark", works.spins, light.moves_once_dark),
            effort=3,
            lesson="A pivot spins only if one of its four neighbors is lit.",
        ),
        TrickRecipe(
            "Eddy",
            (3, 3),
            4,
            Kit(shift=True),
            trick("Slide two lines, then slide each back in the same order", works.there_across_and_back),
            effort=3,
        ),
        TrickRecipe(
            "Slack Water",
            (3, 3),
            4,
            Kit(shift=True),
            trick(
                "Go by rows and columns in turn, and cut your own light",
                light.blackouts,
                works.lines_crossed.at_least(3),
            ),
        ),
        TrickRecipe(
            "Mooring",
            (4, 3),
            5,
            Kit(shift=True, locks=1),
            trick("Use a scaffold to moor the road to the lock", works.locks_crossed, light.scaffolds),
        ),
        TrickRecipe(
            "Undertow",
            (4, 3),
            5,
            Kit(shift=True, pairs=1),
            trick("Flip the pair, and tow a dark line with it", works.flips, works.dark_line_towed),
        ),
        TrickRecipe(
            "Spring Tide",
            (4, 4),
            8,
            Kit(shift=True, pivots=1),
            trick(
                "Spin the wheel twice, and bring a room round the edge", works.spins.at_least(2), works.wraps
            ),
            challenge=True,
        ),
    ),
)
