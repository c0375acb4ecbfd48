"""Renders mazes, and prints how well their corridors and doors show in the pixels.

A process can start Ursina only once, so test_legibility.py runs this once for all of its tests.
"""

import json
import time
from dataclasses import replace
from functools import cache
from itertools import product
from statistics import median

from mazeblocks.core.grid import Cell, Grid, Side
from mazeblocks.engine import startup
from mazeblocks.engine.renderer import Renderer
from mazeblocks.kinds._shifting.play.drawing import Fittings
from mazeblocks.kinds._shifting.rules.moves import FixedParts
from mazeblocks.kinds.maze.play import light
from mazeblocks.kinds.maze.play.picture import LamplightMarks, MazePicture
from mazeblocks.kinds.maze.rules.rooms import read_room
from mazeblocks.kinds.maze.view.carved_meshes import TRENCH_FLOOR
from mazeblocks.themes.theme import in_high_contrast, theme_named, theme_names
from mazeblocks.ui.board.motion import PULSE
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.viewpoint import WALL_TOP, Viewpoint
from tests.support.pictures import luminance
from tests.support.screens import GameDriver

SIZE = (480, 420)
# The graphics setting and a cell's width in pixels. A small room is flat.
VIEWS = {"usual": ("high", 80), "low graphics": ("low", 80), "small rooms": ("high", 28)}
OFF_THE_BOARD = Cell(-9, -9)


def maze(rows, orb, goal=OFF_THE_BOARD, *, marks=None, **fields):
    rooms = Grid.from_rows([[read_room(name) for name in row.split()] for row in rows])
    marks = marks and LamplightMarks(orb=Cell(*orb), **marks)
    return MazePicture(rooms, Cell(*orb), Cell(*goal), marks=marks, **{"celebration": None} | fields)


def cells(*pairs):
    return frozenset(Cell(*pair) for pair in pairs)


def mirrored(rows):
    swapped = (row.translate(str.maketrans("EW", "WE")) for row in rows)
    return [" ".join(row.split()[::-1]) for row in swapped]


SNAKE = ["E ESW EW SW NS", "NS NS NE NSW EW", "EW NS SW NS NS", "NS NE EW NW EW"]
WEAVE = ["EW EW EW EW SW", "NS ES EW SW NS", "ES EW EW NS NS", "NS EW EW EW EW"]
BOARDS = [
    maze(SNAKE, (0, 0), locked=cells((2, 0), (0, 2))),
    maze(mirrored(SNAKE), (4, 0), selected=Cell(2, 2)),
    maze(SNAKE, (0, 0), (1, 3), celebration=0.28),
    maze(WEAVE, (0, 0), locked=cells((2, 0), (2, 3)), marks={"powered": True}),
    maze(WEAVE, (0, 3), marks={"powered": True}),
    maze(WEAVE, (1, 3), marks={"powered": True, "lamp": Cell(0, 0), "frost": cells((0, 2))}),
    maze(WEAVE, (0, 2), marks={"powered": True, "lamp": Cell(1, 3), "frost": cells((0, 0), (0, 3))}),
    maze(WEAVE, (0, 0), marks={"powered": True, "lamp": Cell(4, 2), "frost": cells((1, 0))}),
]

MIDDLE, FAR = Cell(1, 1), Cell(2, 2)
STOPS, GATE = tuple((OFF_THE_BOARD, number) for number in range(1, 8)), ((MIDDLE, "A"),)
MARKERS = {
    "orb": {"orb": MIDDLE},
    "ring": {"goal": MIDDLE},
    "ring that waits for stops": {"goal": MIDDLE, "marks": {"stops": STOPS}},
    "ring that waits for a key": {"goal": MIDDLE, "marks": {"gates": GATE}},
    "ring that waits for both": {"goal": MIDDLE, "marks": {"stops": STOPS, "gates": GATE}},
    "stop": {"marks": {"stops": ((MIDDLE, 1),)}},
    "key": {"marks": {"keys": GATE}},
    "gate": {"marks": {"gates": GATE}},
    "lamp": {"marks": {"lamp": MIDDLE}},
    "frost": {"marks": {"frost": cells(MIDDLE)}},
    "lock": {"locked": cells(MIDDLE)},
    "pivot": {"fittings": Fittings(FixedParts((3, 3), pivots=cells(MIDDLE)))},
    "a lid": {"ghost": (MIDDLE, 0)},  # to show that this can fail
}


def ratio(lighter, darker):
    return (lighter + 0.05) / (darker + 0.05)


@cache
def luminance_of(pixel):
    return luminance([part / 255 for part in pixel])


@cache
def points_on_arm(viewpoint, cell, side, alongs, asides, height):
    dx, dy = side.offset
    spots = (
        (cell.x + out * dx + by * dy, cell.y + out * dy + by * dx) for out, by in product(alongs, asides)
    )
    return [tuple(map(int, viewpoint.project(spot, height))) for spot in spots]


@cache
def state_of(picture, cell):
    states = {
        "winning": cell in light.winning_route(picture),
        "frozen": cell in light.frost_beams(picture),
        "lamp-lit": cell in light.lamp_beams(picture),
        "lit": cell in light.beams_of(picture),
        "out of reach": cell in light.unpowered(picture),
        "locked": cell in picture.locked,
        "selected": cell == picture.selected,
    }
    return ", ".join(name for name, holds in states.items() if holds) or "unlit"


class Trial:
    def __init__(self):
        app = startup.start("test", SIZE, on_screen=False)
        self.shell = GameDriver("staircase", SIZE).shell
        self.renderer = Renderer(app, self.shell)
        self._until_the_top = PULSE / 4

    def show(self, picture, theme, view):
        """With no HUD, and the accent light at the top of its pulse."""
        quality, cell = VIEWS[view]
        self.shell.player.change_settings(quality=quality)
        self.shell.redraw()
        canvas = self.shell.canvas
        fitted = Viewpoint.fitting((picture.rooms.width, picture.rooms.height), Rect(0, 0, *SIZE))
        self.viewpoint = replace(fitted, focal_length=cell * fitted.distance)
        canvas.board = canvas.board._replace(picture=replace(picture, theme=theme), viewpoint=self.viewpoint)
        canvas.shapes.clear()
        assert canvas.scale == 1
        self.floor = TRENCH_FLOOR if view == "usual" else WALL_TOP
        self.renderer.update()
        time.dt, self._until_the_top = self._until_the_top, PULSE  # where Ursina keeps a frame's length
        self.renderer.stage.lights.accent.update()
        self._pixels = self.renderer.image().load()

    def luminances(self, cell, side, alongs, asides, height):
        points = points_on_arm(self.viewpoint, cell, side, alongs, asides, height)
        return [luminance_of(self._pixels[point]) for point in points]

    def contrasts(self, theme, view):
        """For each state of a room, the worst arm's floor against the block on each side of it."""
        worst, along = {}, (0.23, 0.26, 0.29, 0.32)
        for picture in BOARDS:
            self.show(picture, theme, view)
            marks = picture.marks
            marked = {picture.orb, picture.goal, *([marks.lamp, *marks.frost] if marks else [])}
            for cell, side in product(set(picture.rooms.cells()) - marked, Side):
                if picture.rooms[cell] & side:
                    floor = self.luminances(
                        cell, side, along, (-0.1, -0.08, -0.04, 0, 0.04, 0.08, 0.1), self.floor
                    )
                    block = self.luminances(
                        cell, side, along, (-0.32, -0.27, -0.22, 0.22, 0.27, 0.32), WALL_TOP
                    )
                    state = state_of(picture, cell)
                    worst[state] = min(worst.get(state, 21), round(ratio(median(floor), median(block)), 2))
        return worst

    def doors(self, view, orb=OFF_THE_BOARD, marks=None, **fields):
        """How much of its worst door shows: where an open room is twice as light as a solid one."""
        seen = []
        for room in ("NESW", "."):
            picture = maze(
                [". S .", f"E {room} W", ". N ."], FAR, marks=marks and {"powered": False} | marks, **fields
            )
            self.show(
                replace(picture, start=MIDDLE) if orb == MIDDLE else picture, theme_named("night"), view
            )
            door = (0.33, 0.36, 0.39, 0.42), (-0.08, -0.04, 0, 0.04, 0.08), self.floor
            seen.append([self.luminances(MIDDLE, side, *door) for side in Side])
        return min(
            sum(ratio(*pair) > 2 for pair in zip(opened, solid, strict=True)) / len(solid)
            for opened, solid in zip(*seen, strict=True)
        )


if __name__ == "__main__":
    trial = Trial()
    themes = [theme_named(name) for name in theme_names() if name != "classic"]
    contrasts = {view: {theme.name: trial.contrasts(theme, view) for theme in themes} for view in VIEWS}
    contrasts["high contrast"] = {
        theme.name: trial.contrasts(in_high_contrast(theme), "usual") for theme in themes
    }
    doors = {view: {name: trial.doors(view, **fields) for name, fields in MARKERS.items()} for view in VIEWS}
    print(json.dumps({"contrasts": contrasts, "doors": doors, "faults": trial.renderer.faults}))
