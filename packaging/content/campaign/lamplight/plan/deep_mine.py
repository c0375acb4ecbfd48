"""Locked rooms carry the light, and stone smothers it."""

from content.campaign.climbing.kit import Kit
from content.campaign.lamplight.recipe import TrickRecipe, trick
from content.campaign.lamplight.signs import light, works
from content.campaign.outline import WorldPlan

DEEP_MINE = WorldPlan(
    "19-deep-mine",
    "Deep Mine",
    "deep-mine",
    "Locked rooms carry the light, and stone smothers it.",
    (
        TrickRecipe(
            "Pit Prop",
            (3, 3),
            2,
            Kit(locks=1),
            trick(
                "Spread the light, then lead the road through the lock",
                works.locks_crossed,
                light.moves_once_dark,
            ),
            effort=2,
            lesson="Light passes through a locked room, though nothing can move it.",
        ),
        TrickRecipe(
            "Rubble",
            (3, 3),
            3,
            Kit(stones=1),
            trick("Dig the goal out from under a stone", works.goal_dug_out),
            effort=2,
            lesson="Stone is never lit. Move it with a lit neighbor.",
        ),
        TrickRecipe(
            "Backfill",
            (3, 3),
            5,
            Kit(stones=2),
            trick("Move a stone aside, and put it back", works.stone_put_back),
            effort=2,
        ),
        TrickRecipe(
            "Canary",
            (3, 3),
            4,
            Kit(locks=1),
            trick("Shine through a lock that is no part of the road", works.lock_only_for_reach),
            effort=3,
        ),
        TrickRecipe(
            "Cave In",
            (3, 3),
            5,
            Kit(stones=1),
            trick("Bury the orb under a stone", works.stone_under_the_orb),
            effort=4,
            lesson="The orb's own cell is always lit, even under stone.",
        ),
        TrickRecipe(
            "Winding Gear",
            (4, 3),
            6,
            Kit(locks=1),
            trick("Take one room round three sides of a lock", works.round_a_lock.at_least(3)),
        ),
        TrickRecipe(
            "Ore Cart",
            (4, 3),
            6,
            Kit(stones=2),
            trick("Cart one stone three cells away", works.stone_pushes.at_least(3)),
        ),
        TrickRecipe(
            "Crosscut",
            (4, 4),
            7,
            Kit(locks=2, stones=2),
            trick(
                "Move a stone to thread the road through both locks",
                works.locks_crossed.at_least(2),
                works.stones_moved,
            ),
        ),
        TrickRecipe(
            "Spoil Heap",
            (4, 3),
            8,
            Kit(locks=1, stones=3),
            trick(
                "Move all three stones to get through the lock",
                works.stones_moved.at_least(3),
                works.locks_crossed,
            ),
        ),
        TrickRecipe(
            "Mother Lode",
            (4, 4),
            13,
            Kit(locks=2, stones=2),
            trick(
                "Shine through a lock off the road, and haul a room three cells",
                works.lock_only_for_reach,
                light.longest_haul.at_least(3),
            ),
            challenge=True,
        ),
    ),
)
