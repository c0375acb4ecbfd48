"""Stops, keys, locks and tides, all under one sky."""

from content.campaign.climbing.kit import Kit
from content.campaign.lamplight.recipe import TrickRecipe, trick
from content.campaign.lamplight.signs import errands, light, works
from content.campaign.outline import WorldPlan

OBSERVATORY = WorldPlan(
    "24-the-observatory",
    "The Observatory",
    "observatory",
    "Stops, keys, locks and tides, all under one sky.",
    (
        TrickRecipe(
            "Transit",
            (3, 3),
            5,
            Kit(stops=1, locks=1),
            trick(
                "Cross the lock, and lay two rooms of the old road again",
                works.locks_crossed,
                errands.road_relaid.at_least(2),
            ),
            effort=2,
        ),
        TrickRecipe(
            "Evening Star",
            (3, 3),
            4,
            Kit(stops=1, keys=1, gates=1),
            trick(
                "Roll with the first move, and take the key with the last",
                errands.stop_first,
                errands.key_last,
            ),
            effort=4,
        ),
        TrickRecipe(
            "Orrery",
            (3, 3),
            4,
            Kit(shift=True, stops=1),
            trick(
                "Slide the old road into the new, and take a slide back",
                errands.road_relaid,
                works.moves_taken_back,
            ),
            effort=4,
        ),
        TrickRecipe(
            "Eclipse",
            (3, 3),
            6,
            Kit(keys=1, gates=1, stones=1),
            trick("Bury the orb on the way to the gate", works.stone_under_the_orb, errands.gates_crossed),
            seed=1,
            effort=4,
        ),
        TrickRecipe(
            "Meridian",
            (3, 3),
            5,
            Kit(shift=True, keys=1, gates=1),
            trick(
                "Slide a room under the shut gate, and use the key's road again",
                errands.laid_under_a_shut_gate,
                errands.key_road_relaid,
            ),
        ),
        TrickRecipe(
            "Parallax",
            (4, 3),
            6,
            Kit(stops=1, keys=1, gates=1),
            trick(
                "Carry the orb's first room all the way to the goal, and cross the gate",
                light.orbs_room_to_the_goal,
                errands.gates_crossed,
            ),
        ),
        TrickRecipe(
            "Retrograde",
            (4, 3),
            8,
            Kit(stops=2, locks=1, stones=1),
            trick(
                "Come back through the start, and move a room that was already right",
                errands.back_through_the_start,
                light.homecomings,
            ),
        ),
        TrickRecipe(
            "Astrolabe",
            (4, 3),
            6,
            Kit(shift=True, pivots=1, stops=1, keys=1, gates=1),
            trick(
                "Spin the wheel twice on the way through the gate",
                works.spins.at_least(2),
                errands.gates_crossed,
            ),
        ),
        TrickRecipe(
            "Conjunction",
            (4, 4),
            9,
            Kit(stops=1, keys=1, gates=1, locks=2, stones=1),
            trick(
                "Put off the stop, then cross a lock and the gate",
                errands.stop_put_off,
                works.locks_crossed,
                errands.gates_crossed,
            ),
        ),
        TrickRecipe(
            "Event Horizon",
            (4, 3),
            12,
            Kit(stops=1, keys=1, gates=1, locks=1),
            trick(
                "Cut your own light twice, and make one swap three times",
                light.blackouts.at_least(2),
                light.same_move.at_least(3),
            ),
            challenge=True,
        ),
        TrickRecipe(
            "Zenith",
            (4, 3),
            15,
            Kit(stops=1, keys=1, gates=1, locks=1, stones=1),
            trick(
                "Use a scaffold, cross the gate, and lay two rooms of the old road again",
                light.scaffolds,
                errands.road_relaid.at_least(2),
                errands.gates_crossed,
            ),
            challenge=True,
        ),
    ),
)
