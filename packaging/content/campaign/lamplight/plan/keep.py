"""Light cannot pass a shut gate. Light its key."""

from content.campaign.climbing.kit import HALLS, Kit
from content.campaign.lamplight.recipe import TrickRecipe, trick
from content.campaign.lamplight.signs import errands
from content.campaign.outline import WorldPlan

KEEP = WorldPlan(
    "17-the-keep",
    "The Keep",
    "keep",
    "Light cannot pass a shut gate. Light its key.",
    (
        TrickRecipe(
            "Latchkey",
            (3, 2),
            2,
            Kit(shapes=HALLS, keys=1, gates=1),
            trick("Take the key, then go through its gate", errands.key_first, errands.gates_crossed),
            effort=2,
            lesson="Light the key to open its gate for good.",
            tutorial=True,
        ),
        TrickRecipe(
            "Drawbridge",
            (3, 3),
            3,
            Kit(keys=1, gates=1),
            trick("Use a room for the key, and again for the goal", errands.key_road_relaid),
            effort=2,
        ),
        TrickRecipe(
            "Under the Bars",
            (3, 3),
            3,
            Kit(keys=1, gates=1),
            trick("Draw a room from under the shut gate to reach the key", errands.taken_from_a_shut_gate),
            effort=2,
            lesson="Rooms can be swapped from under a shut gate.",
        ),
        TrickRecipe(
            "Turnkey",
            (3, 3),
            4,
            Kit(keys=1, gates=1),
            trick(
                "Lay the road under the shut gate, and take the key last",
                errands.key_last,
                errands.laid_under_a_shut_gate,
            ),
            effort=2,
        ),
        TrickRecipe(
            "Two Wards",
            (3, 3),
            4,
            Kit(keys=2, gates=2),
            trick("Go through one gate for the key to the other", errands.key_behind_a_gate),
            effort=3,
            lesson="Each key opens only the gates that bear its symbol.",
        ),
        TrickRecipe(
            "Patience",
            (3, 3),
            5,
            Kit(keys=1, gates=1),
            trick(
                "Leave the key that is one move away until later", errands.key_put_off, errands.gates_crossed
            ),
        ),
        TrickRecipe(
            "Postern",
            (3, 3),
            6,
            Kit(keys=1, gates=1),
            trick("Open a gate only to reach through it", errands.gate_only_for_reach),
            effort=3,
        ),
        TrickRecipe(
            "Red Herring",
            (4, 3),
            6,
            Kit(keys=2, gates=2),
            trick("Take one key, and do without the other", errands.key_left),
        ),
        TrickRecipe(
            "Barbican",
            (4, 3),
            7,
            Kit(keys=1, gates=1),
            trick("Carry the key's own room to the gate", errands.keys_room_to_a_gate),
        ),
        TrickRecipe(
            "Key Ring",
            (4, 3),
            7,
            Kit(keys=2, gates=2),
            trick(
                "Take both keys with one move, and cross both gates",
                errands.keys_at_once.at_least(2),
                errands.gates_crossed.at_least(2),
            ),
        ),
        TrickRecipe(
            "The Long Siege",
            (4, 3),
            12,
            Kit(keys=2, gates=2),
            trick(
                "Fetch a key from behind a gate, and lay two rooms of a key's road again",
                errands.key_behind_a_gate,
                errands.key_road_relaid.at_least(2),
            ),
            challenge=True,
        ),
    ),
)
