"""The shift mazes, moulds and rounds: what each level is to teach."""

from content.campaign.climbed import ClimbedRecipe, Kit
from content.campaign.recipe import WorldPlan
from content.campaign.shifting import MouldRecipe, RoundRecipe, ShiftMazeRecipe


def _round(
    slots: int, marks: int, cooling: int, heights: tuple[int, int], widths: tuple[int, int], **more: object
) -> dict[str, object]:
    ranges = {"stack_height": heights, "stack_width": widths}
    return {"slots": slots, "marks": marks, "cooling": cooling, **ranges, **more}


SHIFTING_WORLDS = (
    WorldPlan(
        "21-sliding-halls",
        "Sliding Halls",
        "sliding-halls",
        "Whole rows move, and come back round.",
        (
            ShiftMazeRecipe(
                "First Slide",
                (3, 3),
                1,
                100,
                "E",
                tutorial=True,
                lesson="Slide a whole row. What leaves one side comes back on the other.",
            ),
            ShiftMazeRecipe("Lift Shaft", (3, 3), 1, 100, "N", tutorial=True, lesson="Columns slide too."),
            ShiftMazeRecipe("Warp and Weft", (3, 3), 2, 100, "E N"),
            ShiftMazeRecipe("Conveyor", (4, 3), 3, 70, "E N"),
            ShiftMazeRecipe(
                "Doorstop",
                (4, 4),
                3,
                60,
                "E N",
                keys={"locked": ["1,1"]},
                lesson="A locked room holds its whole row and column still.",
            ),
            ShiftMazeRecipe("Two Anchors", (4, 4), 5, 40, "E N", keys={"locked": ["2,1", "1,3"]}),
            ClimbedRecipe("Shunting Yard", (4, 3), 6, Kit(shift=True, locks=1, corners=True), challenge=True),
        ),
    ),
    WorldPlan(
        "22-clockwork",
        "Clockwork",
        "clockwork",
        "Pivots spin, and fused pairs travel together.",
        (
            ShiftMazeRecipe(
                "Turnstile",
                (3, 3),
                1,
                100,
                "cw",
                keys={"pivots": ["1,1"]},
                tutorial=True,
                lesson="A pivot spins its four neighbors round itself.",
            ),
            ShiftMazeRecipe("Carousel", (4, 4), 3, 60, "cw E", keys={"pivots": ["1,2"]}),
            ShiftMazeRecipe(
                "Twin Rooms",
                (3, 3),
                1,
                100,
                "flip",
                keys={"fused": ["1,1:E"]},
                tutorial=True,
                lesson="Flip a fused pair to make its two rooms trade places.",
            ),
            ShiftMazeRecipe(
                "In Tandem",
                (4, 4),
                3,
                60,
                "E N",
                keys={"fused": ["1,1:S"]},
                lesson="A fused pair drags its partner's line along.",
            ),
            ShiftMazeRecipe("Meshed Gears", (5, 4), 4, 50, "cw E", keys={"pivots": ["1,1", "3,2"]}),
            ShiftMazeRecipe(
                "Escapement", (5, 5), 5, 40, "cw flip", keys={"pivots": ["2,2"], "fused": ["0,3:S", "3,0:E"]}
            ),
            ClimbedRecipe("Mainspring", (3, 3), 6, Kit(shift=True, pivots=1), seed=2, challenge=True),
        ),
    ),
    WorldPlan(
        "25-the-foundry",
        "The Foundry",
        "foundry",
        "Bring every metal to its place in the mould.",
        (
            MouldRecipe(
                "Gold Bar",
                "IGI IGI IGI",
                1,
                "E",
                tutorial=True,
                lesson="Slide every metal onto the floor of its own colour and shape.",
            ),
            MouldRecipe("Copper Cross", "SCS CCC SCS", 2, "E N"),
            MouldRecipe("Three Bands", "TTT CCC III", 3),
            MouldRecipe(
                "Set Stone",
                ".... .GG. .GG. ....",
                4,
                keys={"metals": "ISIS SGGI IGGS SISI"},
                lesson="A dark floor takes any metal.",
            ),
            MouldRecipe("Riveted Plate", "BIIB ICCI ICCI BIIB", 4, keys={"locked": ["1,1"]}),
            MouldRecipe("Pinwheel", "IGI CTS IBI", 3, "cw E", keys={"pivots": ["1,1"]}),
            MouldRecipe("Chain Link", "SSGG SSGG CCTT CCTT", 4, "flip", keys={"fused": ["1,1:E"]}),
            MouldRecipe(
                "Sunburst",
                "SSCSS SCGCS CGTGC SCGCS SSCSS",
                6,
                "cw flip",
                keys={"pivots": ["2,2"], "fused": ["0,1:E"]},
            ),
            MouldRecipe("Hallmark", "GSG CTC IBI", 6, challenge=True),
        ),
    ),
    WorldPlan(
        "26-the-smithy",
        "The Smithy",
        "smithy",
        "Form the stacks, and strike while the metal is hot.",
        (
            RoundRecipe(
                "First Blow",
                (3, 3),
                "ICG",
                1,
                keys=_round(1, 2, 120, (2, 2), (1, 1)),
                tutorial=True,
                lesson="Slide the metals until they match the stack, then hammer it.",
            ),
            RoundRecipe(
                "Two Orders",
                (4, 3),
                "ICSG",
                1,
                keys=_round(2, 4, 90, (2, 2), (1, 1)),
                lesson="Strike twice with no move between for a higher score.",
            ),
            RoundRecipe("Three High", (4, 4), "ICSG", 2, keys=_round(3, 5, 60, (3, 3), (1, 1))),
            RoundRecipe("Side by Side", (5, 4), "ICBST", 2, keys=_round(3, 5, 60, (2, 3), (2, 2))),
            RoundRecipe(
                "Cold Rivets",
                (5, 5),
                "ICBSG",
                2,
                keys=_round(3, 6, 60, (3, 4), (1, 2), locked=["0,0", "4,4"]),
            ),
            RoundRecipe(
                "Grindstone", (5, 5), "ICSGT", 2, keys=_round(3, 6, 60, (3, 4), (1, 2), pivots=["2,2"])
            ),
            RoundRecipe(
                "Welded Fast",
                (6, 5),
                "ICBSG",
                2,
                keys=_round(3, 6, 75, (3, 4), (2, 3), fused=["1,1:E", "4,2:S"]),
            ),
            RoundRecipe(
                "Masterwork",
                (6, 6),
                "ICBSGT",
                3,
                keys=_round(3, 7, 120, (4, 5), (2, 3), pivots=["1,1"], fused=["3,4:E", "5,2:S"]),
            ),
        ),
    ),
)
