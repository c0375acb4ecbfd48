"""The worlds of the lamp and of frost, and the last one, which joins them. They teach without lessons."""

from content.campaign import features
from content.campaign.climbed import HALLS, JUNCTIONS, Kit
from content.campaign.recipe import WorldPlan
from content.campaign.tricks import BlindPlay, TrickRecipe, trick

LAMP = Kit(lamp=True, shapes=JUNCTIONS)
FROST = Kit(frost=1, shapes=JUNCTIONS)
BOTH = Kit(lamp=True, frost=1, shapes=JUNCTIONS)

LANTERN_QUAY = WorldPlan(
    "15-lantern-quay",
    "Lantern Quay",
    "lantern-quay",
    "Here a lamp moves the rooms, and the orb can only wait.",
    (
        TrickRecipe(
            "Lamplighter",
            (3, 2),
            1,
            Kit(lamp=True, shapes=HALLS),
            trick("The lamp moves what the orb cannot reach", features.first_move_at_the_tip),
            blind=BlindPlay("reasoned", insight=False),
        ),
        TrickRecipe(
            "Wick",
            (3, 3),
            2,
            Kit(lamp=True, shapes=HALLS),
            trick(
                "Bring the lamp's light to the orb's own room",
                features.moves_once_dark,
                features.orbs_room_changed,
            ),
            blind=BlindPlay("reasoned", insight=True),
        ),
        TrickRecipe(
            "Far Bank",
            (3, 3),
            3,
            LAMP,
            trick(
                "One swap would win: get the lamp to it, and never light the orb",
                features.lights_kept_apart,
                features.tempting_swap,
            ),
            seed=2,
            blind=BlindPlay("mixed", insight=True),
        ),
        TrickRecipe(
            "Gangplank",
            (3, 3),
            4,
            LAMP,
            trick(
                "Lay a plank for the lamp that the orb never treads",
                features.scaffolds,
                features.orb_untouched,
            ),
            seed=1,
            blind=BlindPlay("mixed", insight=True),
        ),
        TrickRecipe(
            "Handover",
            (3, 3),
            4,
            LAMP,
            trick("Give the lamp's own room to the road", features.lamps_room_on_the_road),
            blind=BlindPlay("mixed", insight=True),
        ),
        TrickRecipe(
            "Slipway",
            (3, 3),
            4,
            LAMP,
            trick("Shine through the goal to reach the rooms behind it", features.shone_through_the_goal),
            blind=BlindPlay("reasoned", insight=True),
        ),
        TrickRecipe(
            "Harbour Pilot",
            (3, 3),
            5,
            Kit(lamp=True, stops=1, shapes=JUNCTIONS),
            trick(
                "The orb moves on and the lamp stays: lay its old road again",
                features.road_relaid,
                features.moves_once_dark,
            ),
            blind=BlindPlay("reasoned", insight=True),
        ),
        TrickRecipe(
            "Right of Way",
            (3, 3),
            5,
            LAMP,
            trick(
                "Send the lamp's light under the orb, and put back what you borrowed",
                features.shone_through_the_orb,
                features.homecomings,
            ),
            seed=1,
            blind=BlindPlay("reasoned", insight=True),
        ),
        TrickRecipe(
            "Two Shores",
            (3, 3),
            5,
            LAMP,
            trick(
                "Turn the lamp to one side, and then to the other",
                features.sides_of_the_lamp.at_least(2),
                features.moves_once_dark.at_least(2),
            ),
            blind=BlindPlay("reasoned", insight=True),
        ),
        TrickRecipe(
            "Capstan",
            (3, 3),
            5,
            LAMP,
            trick(
                "Make one junction pass the lamp's light on from three cells",
                features.junction_posts.at_least(3),
                features.moves_once_dark,
            ),
            seed=1,
            blind=BlindPlay("reasoned", insight=True),
        ),
        TrickRecipe(
            "Last Oil",
            (3, 3),
            5,
            LAMP,
            trick("Take the lamp's corridor apart to make the road", features.lamplight_spent.at_least(2)),
            blind=BlindPlay("mixed", insight=False),
            extra=True,
        ),
        TrickRecipe(
            "Night Watch",
            (4, 3),
            9,
            LAMP,
            trick(
                "Turn the lamp three ways, and cut its light",
                features.sides_of_the_lamp.at_least(3),
                features.blackouts,
            ),
            challenge=True,
        ),
    ),
)

FROZEN_PASS = WorldPlan(
    "20-frozen-pass",
    "Frozen Pass",
    "frozen-pass",
    "What the frost touches never moves again.",
    (
        TrickRecipe(
            "First Frost",
            (3, 2),
            2,
            Kit(frost=1, shapes=HALLS),
            trick("The frozen room stays, so lead the road through it", features.road_through_the_ice),
            blind=BlindPlay("reasoned", insight=True),
        ),
        TrickRecipe(
            "Rime",
            (3, 3),
            2,
            Kit(frost=1, shapes=HALLS),
            trick("Put a room in its last place, and let the ice take it", features.road_frozen_early),
            blind=BlindPlay("reasoned", insight=True),
        ),
        TrickRecipe(
            "Thin Ice",
            (3, 3),
            3,
            FROST,
            trick(
                "The ready swap would freeze a room that is needed, so it waits",
                features.frozen_if_hasty,
                features.road_through_the_ice,
            ),
            seed=1,
            blind=BlindPlay("mixed", insight=True),
        ),
        TrickRecipe(
            "Wide Berth",
            (3, 3),
            4,
            FROST,
            trick(
                "Carry a room the long way round, clear of the ice", features.longest_way_round.at_least(2)
            ),
            seed=1,
            blind=BlindPlay("mixed", insight=True),
        ),
        TrickRecipe(
            "Cold Shoulder",
            (3, 3),
            4,
            FROST,
            trick("Win without letting the ice grow at all", features.ice_untouched),
            blind=BlindPlay("reasoned", insight=True),
        ),
        TrickRecipe(
            "Ice Bridge",
            (3, 3),
            4,
            FROST,
            trick(
                "Freeze the goal's end first, and join it last",
                features.goal_frozen_early,
                features.road_through_the_ice,
            ),
            blind=BlindPlay("reasoned", insight=True),
        ),
        TrickRecipe(
            "Snow Plug",
            (3, 3),
            4,
            Kit(frost=1),
            trick("Feed the ice a spare room", features.ice_plugged),
            seed=3,
            blind=BlindPlay("reasoned", insight=True),
        ),
        TrickRecipe(
            "Snow Gate",
            (3, 3),
            5,
            Kit(frost=1, keys=1, gates=1, shapes=JUNCTIONS),
            trick(
                "The gate holds the ice back, so leave the key for later",
                features.ice_behind_a_gate,
                features.key_put_off,
            ),
            blind=BlindPlay("reasoned", insight=True),
        ),
        TrickRecipe(
            "Cold Trail",
            (3, 3),
            5,
            Kit(frost=1, stops=1, shapes=JUNCTIONS),
            trick(
                "Put off the stop, which would leave the orb too near the ice",
                features.stop_put_off,
                features.road_through_the_ice,
            ),
            seed=1,
            blind=BlindPlay("mixed", insight=True),
        ),
        TrickRecipe(
            "Icicle",
            (3, 3),
            5,
            FROST,
            trick(
                "Borrow a room, and grow the ice towards the orb in steps",
                features.road_frozen_early.at_least(2),
                features.homecomings,
            ),
            seed=2,
            blind=BlindPlay("reasoned", insight=True),
        ),
        TrickRecipe(
            "Two Drifts",
            (4, 3),
            5,
            Kit(frost=2, shapes=JUNCTIONS),
            trick(
                "Thread the road through two drifts, in the right order",
                features.road_through_the_ice.at_least(2),
                features.frozen_if_hasty,
            ),
            blind=BlindPlay("reasoned", insight=True),
        ),
        TrickRecipe(
            "Deep Winter",
            (4, 3),
            9,
            Kit(frost=2, shapes=JUNCTIONS),
            trick("Use a scaffold, and feed the ice a spare room", features.scaffolds, features.ice_plugged),
            challenge=True,
        ),
    ),
)

LIGHTHOUSE = WorldPlan(
    "25-the-lighthouse",
    "The Lighthouse",
    "lighthouse",
    "One lamp against the frost, all the way up to the great light.",
    (
        TrickRecipe(
            "Landfall",
            (3, 3),
            3,
            BOTH,
            trick("The orb may freeze, since the lamp does the moving", features.orb_frozen_early),
            blind=BlindPlay("reasoned", insight=True),
        ),
        TrickRecipe(
            "Sea Stairs",
            (3, 3),
            5,
            BOTH,
            trick(
                "Carry a room round the ice by the lamp's light",
                features.longest_way_round.at_least(2),
                features.moves_once_dark,
            ),
            blind=BlindPlay("mixed", insight=True),
        ),
        TrickRecipe(
            "Storm Glass",
            (3, 3),
            5,
            BOTH,
            trick(
                "Lay a scaffold for the lamp that the ice cannot catch",
                features.scaffolds,
                features.road_through_the_ice,
            ),
            blind=BlindPlay("reasoned", insight=True),
        ),
        TrickRecipe(
            "The Keeper",
            (3, 3),
            5,
            Kit(lamp=True, frost=1, stops=1, shapes=JUNCTIONS),
            trick(
                "Roll the orb on to the ice, and build on from the lamp",
                features.orb_frozen_early,
                features.moves_once_dark,
            ),
            blind=BlindPlay("mixed", insight=True),
        ),
        TrickRecipe(
            "Lantern Room",
            (4, 3),
            6,
            BOTH,
            trick(
                "Spend the lamp's corridor on the road, once the ice can do no harm",
                features.lamplight_spent,
                features.frozen_if_hasty,
            ),
            blind=BlindPlay("reasoned", insight=True),
        ),
        TrickRecipe(
            "The Great Light",
            (4, 3),
            6,
            BOTH,
            trick(
                "Join the lamp, the ice and the orb in one last move",
                features.lamp_on_the_road,
                features.road_through_the_ice,
                features.road_frozen_early,
            ),
            blind=BlindPlay("mixed", insight=True),
        ),
        TrickRecipe(
            "Sea Fret",
            (4, 3),
            10,
            BOTH,
            trick(
                "Freeze the road in steps, with a scaffold for the lamp",
                features.road_frozen_early.at_least(2),
                features.scaffolds,
            ),
            challenge=True,
        ),
    ),
)
