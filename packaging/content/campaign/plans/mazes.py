"""The plain swap mazes: what each level teaches, with which rooms, at what size and par."""

from content.campaign.climbed import HALLS, JUNCTIONS, ClimbedRecipe, Kit
from content.campaign.mazes import Idea, MazeRecipe
from content.campaign.recipe import WorldPlan
from mazeblocks.core.grid import Cell

_BASICS: tuple[Idea, ...] = ("straights", "corners")
_EVERY_ROOM: tuple[Idea, ...] = (*_BASICS, "junctions", "dead ends", "closed rooms")

MAZE_WORLDS = (
    WorldPlan(
        "10-first-steps",
        "First Steps",
        "first-steps",
        "Straight halls, then corners.",
        (
            MazeRecipe(
                "Next Door",
                2,
                2,
                1,
                ("straights",),
                (Cell(0, 0), Cell(1, 0)),
                tutorial=True,
                lesson="Swap two neighboring rooms to join the orb to the goal.",
            ),
            MazeRecipe("Straight Across", 3, 3, 2, ("straights",), (Cell(0, 1), Cell(2, 1)), tutorial=True),
            MazeRecipe(
                "First Turn",
                2,
                2,
                1,
                ("corners",),
                tutorial=True,
                lesson="Rooms never turn. Fetch the corner that already faces the right way.",
            ),
            MazeRecipe("Staircase", 3, 3, 2, ("corners",)),
            MazeRecipe("Fair Trade", 3, 2, 2, ("corners", "straights")),
            MazeRecipe("Elbow Room", 3, 3, 3, ("corners", "straights")),
            ClimbedRecipe("Switchback", (3, 3), 5, Kit(shapes=HALLS, corners=True), challenge=True),
        ),
    ),
    WorldPlan(
        "11-crossroads",
        "Crossroads",
        "crossroads",
        "A junction fits in many places. Spend it where it counts.",
        (
            MazeRecipe(
                "Three Ways", 3, 2, 1, ("junctions",), lesson="A junction's spare openings do no harm."
            ),
            MazeRecipe("Side Door", 3, 3, 2, ("junctions",)),
            MazeRecipe("Spare Key", 3, 3, 3, ("junctions", *_BASICS)),
            MazeRecipe("Interchange", 4, 3, 4, ("junctions", *_BASICS)),
            MazeRecipe("Rush Hour", 4, 4, 5, ("junctions", *_BASICS)),
            ClimbedRecipe(
                "Gridlock", (3, 3), 6, Kit(shapes=JUNCTIONS, featuring="├┬┤┴", corners=True), challenge=True
            ),
        ),
    ),
    WorldPlan(
        "13-blind-alleys",
        "Blind Alleys",
        "blind-alleys",
        "One opening is no way through, but a path has two ends.",
        (
            MazeRecipe(
                "Full Stop",
                3,
                2,
                2,
                ("dead ends", *_BASICS),
                lesson="A dead end can still begin or finish a path.",
            ),
            MazeRecipe("Bookends", 3, 3, 3, ("dead ends", *_BASICS)),
            MazeRecipe("Loose Ends", 4, 3, 4, ("dead ends", *_BASICS)),
            MazeRecipe("False Lead", 4, 4, 5, ("dead ends", "junctions", *_BASICS)),
            MazeRecipe("Last Word", 5, 4, 6, ("dead ends", "junctions", *_BASICS)),
            ClimbedRecipe("About Turn", (3, 3), 7, Kit(featuring="╵╶╷╴", corners=True), challenge=True),
        ),
    ),
    WorldPlan(
        "15-solid-stone",
        "Solid Stone",
        "solid-stone",
        "Closed rooms lead nowhere. Move them or go around.",
        (
            MazeRecipe(
                "Boulder",
                3,
                3,
                2,
                ("closed rooms", *_BASICS),
                lesson="Closed rooms lead nowhere, but they swap like any other.",
            ),
            MazeRecipe("Rockfall", 4, 3, 4, ("closed rooms", *_BASICS)),
            MazeRecipe("Quarry", 4, 4, 5, ("closed rooms", "junctions", *_BASICS)),
            MazeRecipe("Thin Seam", 4, 4, 6, ("closed rooms", "dead ends", *_BASICS)),
            MazeRecipe("Bedrock", 5, 5, 7, ("closed rooms", "junctions", "dead ends", *_BASICS)),
            ClimbedRecipe("Landslide", (3, 3), 7, Kit(stones=2, corners=True), challenge=True),
        ),
    ),
    WorldPlan(
        "16-new-bearings",
        "New Bearings",
        "new-bearings",
        "The start and the goal can be anywhere.",
        (
            MazeRecipe(
                "Uphill",
                3,
                3,
                2,
                ("moved ends", *_BASICS),
                (Cell(0, 2), Cell(2, 0)),
                lesson="The orb and the goal can be anywhere. Find them first.",
            ),
            MazeRecipe("Inside Out", 4, 4, 3, ("moved ends", *_BASICS), (Cell(2, 2), Cell(0, 0))),
            MazeRecipe("So Near", 4, 4, 4, ("moved ends", "closed rooms", *_BASICS)),
            MazeRecipe("Compass Rose", 5, 4, 5, ("moved ends", "junctions", "dead ends", *_BASICS)),
            MazeRecipe("Far Shore", 5, 5, 7, ("moved ends", *_EVERY_ROOM)),
            ClimbedRecipe("True North", (3, 3), 7, Kit(stones=1), challenge=True),
        ),
    ),
    WorldPlan(
        "18-lock-and-key",
        "Lock and Key",
        "lock-and-key",
        "Locked rooms never move. Build through them or past them.",
        (
            MazeRecipe(
                "Bolted Down",
                3,
                3,
                2,
                ("locks", *_BASICS),
                tutorial=True,
                lesson="A locked room never moves, but a path can run through it.",
            ),
            MazeRecipe("Pillars", 4, 3, 4, ("locks", *_BASICS)),
            MazeRecipe("Gatehouse", 4, 4, 5, ("locks", "junctions", *_BASICS)),
            MazeRecipe("Portcullis", 5, 4, 6, ("locks", "closed rooms", "dead ends", *_BASICS)),
            MazeRecipe("Inner Keep", 5, 5, 7, ("locks", "moved ends", "junctions", *_BASICS)),
            ClimbedRecipe("Deadbolt", (4, 3), 8, Kit(locks=2), challenge=True),
        ),
    ),
    WorldPlan(
        "20-the-labyrinth",
        "The Labyrinth",
        "labyrinth",
        "Everything at once, on the largest boards.",
        (
            MazeRecipe("Threshold", 5, 5, 7, ("junctions", "locks", "closed rooms", *_BASICS)),
            MazeRecipe("Tangle", 5, 5, 8, ("dead ends", "locks", "junctions", "moved ends", *_BASICS)),
            MazeRecipe("Great Hall", 6, 6, 8, ("closed rooms", "junctions", "dead ends", *_BASICS)),
            MazeRecipe("Golden Thread", 6, 6, 9, ("moved ends", "locks", *_EVERY_ROOM)),
            MazeRecipe("Minotaur", 6, 6, 10, ("locks", *_EVERY_ROOM)),
            ClimbedRecipe("Ariadne", (3, 3), 10, Kit(locks=1, stones=1), challenge=True),
        ),
    ),
)
