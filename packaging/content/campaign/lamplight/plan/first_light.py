"""Night has fallen. Only the light can move rooms."""

from content.campaign.climbing.kit import HALLS, JUNCTIONS, Kit
from content.campaign.lamplight.recipe import TrickRecipe, trick
from content.campaign.lamplight.signs import light
from content.campaign.outline import WorldPlan

FIRST_LIGHT = WorldPlan(
    "12-first-light",
    "First Light",
    "first-light",
    "Night has fallen. Only the light can move rooms.",
    (
        TrickRecipe(
            "Spark",
            (3, 2),
            1,
            Kit(corners=True, shapes=HALLS),
            trick("Trade the last lit room for a dark one", light.first_move_at_the_tip),
            effort=1,
            lesson="Only the light moves rooms: one of the two must be lit.",
            tutorial=True,
        ),
        TrickRecipe(
            "Kindling",
            (3, 2),
            2,
            Kit(corners=True, shapes=HALLS),
            trick("Spread the light, then move what it has reached", light.moves_once_dark),
            effort=1,
            lesson="Spread the light first. Then move what it reaches.",
            tutorial=True,
        ),
        TrickRecipe(
            "Out of Reach",
            (3, 3),
            3,
            Kit(corners=True, shapes=JUNCTIONS),
            trick("One dark swap would win: bring the light to it", light.tempting_swap),
            effort=2,
        ),
        TrickRecipe(
            "Snuffed Out",
            (3, 3),
            3,
            Kit(shapes=JUNCTIONS),
            trick("Cut your own light", light.blackouts),
            effort=2,
        ),
        TrickRecipe(
            "Scaffold",
            (3, 3),
            4,
            Kit(shapes=JUNCTIONS),
            trick(
                "Fetch a room with a scaffold, and leave the orb's room alone",
                light.scaffolds,
                light.orb_untouched,
            ),
            effort=2,
            lesson="Some rooms are only there to carry the light for a while.",
        ),
        TrickRecipe(
            "Far Lantern",
            (3, 3),
            4,
            Kit(shapes=JUNCTIONS),
            trick("Make the far swap first", light.far_move_first),
            effort=3,
        ),
        TrickRecipe(
            "Borrowed Light",
            (3, 3),
            5,
            Kit(shapes=JUNCTIONS),
            trick("Take the first swap back to win", light.first_move_is_last),
        ),
        TrickRecipe(
            "Moth",
            (3, 3),
            5,
            Kit(shapes=JUNCTIONS),
            trick("Walk one room round a square", light.room_circles),
            effort=3,
        ),
        TrickRecipe(
            "Ebbing Glow",
            (3, 3),
            6,
            Kit(shapes=JUNCTIONS),
            trick("Build from the goal back to the orb", light.built_backwards.at_least(3)),
        ),
        TrickRecipe(
            "Torchbearer",
            (3, 3),
            6,
            Kit(shapes=JUNCTIONS),
            trick("Make one junction pass the light on from three cells", light.junction_posts.at_least(3)),
        ),
        TrickRecipe(
            "Long Shadows",
            (4, 3),
            7,
            Kit(shapes=JUNCTIONS),
            trick(
                "The light is beside the goal, but must go the long way round",
                light.detours,
                light.other_door,
            ),
        ),
        TrickRecipe(
            "Darkest Hour",
            (3, 3),
            10,
            Kit(shapes=JUNCTIONS),
            trick(
                "Use a scaffold, and be down to one lit room just before the win",
                light.dark_before_the_win,
                light.scaffolds,
            ),
            challenge=True,
        ),
    ),
)
