"""The campaign's outline: what each level teaches, with which rooms, at what size and par."""

from dataclasses import dataclass
from typing import Literal

from mazeblocks.core.grid import Cell
from mazeblocks.kinds.maze.rules.rooms import GLYPHS, Openings
from tools.worlds import id_for

Idea = Literal["straights", "corners", "junctions", "dead ends", "closed rooms", "moved ends", "locks"]

SHAPES_OF: dict[Idea, list[Openings]] = {
    "straights": [GLYPHS.index(glyph) for glyph in "─│"],
    "corners": [GLYPHS.index(glyph) for glyph in "└┌┐┘"],
    "junctions": [GLYPHS.index(glyph) for glyph in "├┬┤┴┼"],
    "dead ends": [GLYPHS.index(glyph) for glyph in "╵╶╷╴"],
    "closed rooms": [GLYPHS.index(".")],
}


@dataclass(frozen=True)
class Recipe:
    """The first idea is the one that the level is about."""

    name: str
    width: int
    height: int
    par: int
    ideas: tuple[Idea, ...]
    ends: tuple[Cell, Cell] | None = None  # start and goal, where the plan fixes them
    tutorial: bool = False

    @property
    def id(self) -> str:
        return id_for(self.name)


@dataclass(frozen=True)
class WorldPlan:
    folder: str
    name: str
    about: str
    recipes: tuple[Recipe, ...]


_BASICS: tuple[Idea, ...] = ("straights", "corners")
_EVERY_ROOM: tuple[Idea, ...] = (*_BASICS, "junctions", "dead ends", "closed rooms")

WORLDS = (
    WorldPlan(
        "10-first-steps",
        "First Steps",
        "Straight halls, then corners.",
        (
            Recipe("Next Door", 2, 2, 1, ("straights",), (Cell(0, 0), Cell(1, 0)), tutorial=True),
            Recipe("Straight Across", 3, 3, 2, ("straights",), (Cell(0, 1), Cell(2, 1)), tutorial=True),
            Recipe("First Turn", 2, 2, 1, ("corners",), tutorial=True),
            Recipe("Staircase", 3, 3, 2, ("corners",)),
            Recipe("Fair Trade", 3, 2, 2, ("corners", "straights")),
            Recipe("Elbow Room", 3, 3, 3, ("corners", "straights")),
        ),
    ),
    WorldPlan(
        "11-crossroads",
        "Crossroads",
        "A junction fits in many places. Spend it where it counts.",
        (
            Recipe("Three Ways", 3, 2, 1, ("junctions",)),
            Recipe("Side Door", 3, 3, 2, ("junctions",)),
            Recipe("Spare Key", 3, 3, 3, ("junctions", *_BASICS)),
            Recipe("Interchange", 4, 3, 4, ("junctions", *_BASICS)),
            Recipe("Rush Hour", 4, 4, 5, ("junctions", *_BASICS)),
        ),
    ),
    WorldPlan(
        "12-blind-alleys",
        "Blind Alleys",
        "One opening is no way through, but a path has two ends.",
        (
            Recipe("Full Stop", 3, 2, 2, ("dead ends", *_BASICS)),
            Recipe("Bookends", 3, 3, 3, ("dead ends", *_BASICS)),
            Recipe("Loose Ends", 4, 3, 4, ("dead ends", *_BASICS)),
            Recipe("False Lead", 4, 4, 5, ("dead ends", "junctions", *_BASICS)),
            Recipe("Last Word", 5, 4, 6, ("dead ends", "junctions", *_BASICS)),
        ),
    ),
    WorldPlan(
        "13-solid-stone",
        "Solid Stone",
        "Closed rooms lead nowhere. Move them or go around.",
        (
            Recipe("Boulder", 3, 3, 2, ("closed rooms", *_BASICS)),
            Recipe("Rockfall", 4, 3, 4, ("closed rooms", *_BASICS)),
            Recipe("Quarry", 4, 4, 5, ("closed rooms", "junctions", *_BASICS)),
            Recipe("Thin Seam", 4, 4, 6, ("closed rooms", "dead ends", *_BASICS)),
            Recipe("Bedrock", 5, 5, 7, ("closed rooms", "junctions", "dead ends", *_BASICS)),
        ),
    ),
    WorldPlan(
        "14-new-bearings",
        "New Bearings",
        "The start and the goal can be anywhere.",
        (
            Recipe("Uphill", 3, 3, 2, ("moved ends", *_BASICS), (Cell(0, 2), Cell(2, 0))),
            Recipe("Inside Out", 4, 4, 3, ("moved ends", *_BASICS), (Cell(2, 2), Cell(0, 0))),
            Recipe("So Near", 4, 4, 4, ("moved ends", "closed rooms", *_BASICS)),
            Recipe("Compass Rose", 5, 4, 5, ("moved ends", "junctions", "dead ends", *_BASICS)),
            Recipe("Far Shore", 5, 5, 7, ("moved ends", *_EVERY_ROOM)),
        ),
    ),
    WorldPlan(
        "15-lock-and-key",
        "Lock and Key",
        "Locked rooms never move. Build through them or past them.",
        (
            Recipe("Bolted Down", 3, 3, 2, ("locks", *_BASICS), tutorial=True),
            Recipe("Pillars", 4, 3, 4, ("locks", *_BASICS)),
            Recipe("Gatehouse", 4, 4, 5, ("locks", "junctions", *_BASICS)),
            Recipe("Portcullis", 5, 4, 6, ("locks", "closed rooms", "dead ends", *_BASICS)),
            Recipe("Inner Keep", 5, 5, 7, ("locks", "moved ends", "junctions", *_BASICS)),
        ),
    ),
    WorldPlan(
        "16-the-labyrinth",
        "The Labyrinth",
        "Everything at once, on the largest boards.",
        (
            Recipe("Threshold", 5, 5, 7, ("junctions", "locks", "closed rooms", *_BASICS)),
            Recipe("Tangle", 5, 5, 8, ("dead ends", "locks", "junctions", "moved ends", *_BASICS)),
            Recipe("Great Hall", 6, 6, 8, ("closed rooms", "junctions", "dead ends", *_BASICS)),
            Recipe("Golden Thread", 6, 6, 9, ("moved ends", "locks", *_EVERY_ROOM)),
            Recipe("Minotaur", 6, 6, 10, ("locks", *_EVERY_ROOM)),
        ),
    ),
)
