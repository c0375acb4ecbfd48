"""The orb has stops to make, and takes its light along."""

from content.campaign.climbing.kit import HALLS, Kit
from content.campaign.lamplight.recipe import TrickRecipe, trick
from content.campaign.lamplight.signs import errands, light
from content.campaign.outline import WorldPlan

WAYSTONES = WorldPlan(
    "14-waystones",
    "Waystones",
    "waystones",
    "The orb has stops to make, and takes its light along.",
    (
        TrickRecipe(
            "First Stone",
            (3, 2),
            2,
            Kit(stops=1, shapes=HALLS),
            trick("Roll to the stop, then go on to the goal", errands.stop_first),
            effort=2,
            lesson="Light the numbered stop first. The orb rolls there, and shines from there.",
            tutorial=True,
        ),
        TrickRecipe(
            "Skipping Stones",
            (3, 3),
            3,
            Kit(stops=2),
            trick("Pass two stops with one move", errands.stops_at_once.at_least(2)),
            effort=2,
            lesson="Stops count only in order. One move can pass several.",
        ),
        TrickRecipe(
            "Cairn",
            (3, 3),
            3,
            Kit(stops=1),
            trick("Take up the road behind you, and lay it ahead", errands.road_relaid),
            effort=3,
            lesson="The road behind the orb is free to use again.",
        ),
        TrickRecipe(
            "False Dawn",
            (3, 3),
            4,
            Kit(stops=1),
            trick("Light the goal too soon, and give it up again", errands.goal_lit_early),
            effort=3,
        ),
        TrickRecipe(
            "Not Yet",
            (3, 3),
            5,
            Kit(stops=1),
            trick(
                "Put off the stop until a room beyond it is laid", errands.stop_put_off, errands.laid_ahead
            ),
            effort=3,
        ),
        TrickRecipe(
            "Ferryman",
            (3, 3),
            6,
            Kit(stops=1),
            trick("Send the orb's first room ahead to the stop", errands.ferried),
        ),
        TrickRecipe(
            "Homeward",
            (3, 3),
            6,
            Kit(stops=1),
            trick("Go out to the stop, and back through the start", errands.back_through_the_start),
        ),
        TrickRecipe(
            "Out of Turn",
            (3, 3),
            6,
            Kit(stops=2),
            trick(
                "Light the second stop before the first, and cut your own light",
                errands.later_stop_lit_early,
                light.blackouts,
            ),
        ),
        TrickRecipe(
            "One Breath",
            (4, 3),
            6,
            Kit(stops=1),
            trick("Stay at the start until one move does it all", errands.no_roll_until_the_win),
        ),
        TrickRecipe(
            "Drove Road",
            (4, 3),
            7,
            Kit(stops=1),
            trick("Lay three rooms of the old road again for the last leg", errands.road_relaid.at_least(3)),
        ),
        TrickRecipe(
            "Pilgrimage",
            (3, 3),
            11,
            Kit(stops=2),
            trick(
                "Put off a stop, and lay two rooms of the old road again",
                errands.stop_put_off,
                errands.road_relaid.at_least(2),
            ),
            challenge=True,
        ),
    ),
)
