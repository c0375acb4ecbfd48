"""The rules of a maze for Help, each with a few rooms that show it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

from PIL import Image

from mazeblocks.core.grid import Cell, Grid
from mazeblocks.kinds._shifting.play.guide import shifting_rules
from mazeblocks.kinds.maze.play import signs, texts
from mazeblocks.kinds.maze.play.thumbnail import draw_goal, draw_orb, draw_rooms
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.paths import reached
from mazeblocks.kinds.maze.rules.rooms import read_room
from mazeblocks.themes.theme import Palette
from mazeblocks.ui.board.controller import Host
from mazeblocks.ui.board.guide import Emblem, RuleCard, move_emblem
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.canvas import Art
from mazeblocks.ui.toolkit.pen import Pen, arc

_FIRST, _LAST = Cell(0, 0), Cell(1, 1)
_TOP_RIGHT, _LOW_LEFT = (0.75, 0.25), (0.25, 0.75)


@dataclass(frozen=True)
class _FewRooms:
    palette: Palette
    glyphs: str  # with spaces between the rows
    size: int
    orb: Cell | None = None
    goal: Cell | None = None
    locked: frozenset[Cell] = frozenset()
    shut: frozenset[Cell] = frozenset()

    def paint(self) -> Image.Image:
        rooms = Grid.from_rows([list(map(read_room, row)) for row in self.glyphs.split()])
        pen = Pen(self.size, (rooms.width, rooms.height))
        lit = frozenset() if self.orb is None else reached(rooms, self.orb, self.shut)
        draw_rooms(pen, self.palette, rooms, lit, self.locked)
        if self.orb is not None:
            draw_orb(pen, self.orb)
        if self.goal is not None:
            draw_goal(pen, self.goal)
        return pen.picture()


def _circled(pen: Pen) -> None:
    pen.line(arc((12, 12), 11, 0, 360), 1.4)


def maze_rules(host: Host) -> list[RuleCard]:
    level = cast(MazeLevel, host.history.level)

    palette = host.theme.palette
    if (
        host.theme.presentation.walled_rooms
    ):  # its floors are as dark as its rooms, and its paths are pale lines on them
        palette = replace(palette, floor=skin.SOFT)

    def rooms(glyphs: str, **marks: object) -> Callable[[int], Art]:
        return partial(_FewRooms, palette, glyphs, **marks)  # type: ignore[arg-type]

    rules = [RuleCard(*texts.AIM_RULE, rooms("╶┐ .╵", orb=_FIRST, goal=_LAST))]
    if level.movement == "shift":
        rules += shifting_rules(level._fixed_parts(), level.fused, rooms("┌─┐ │.│ └─┘"))
    else:
        rules.append(RuleCard(*texts.SWAP_RULE, rooms("┐┌ └┘"), (move_emblem(icons.exchange, (0.5, 0.25)),)))
    doors = texts.DOOR_RULE if host.theme.presentation.walled_rooms else texts.SHUTTER_RULE
    rules.append(RuleCard(*doors, rooms("╶┐ ╶╴", orb=_FIRST), (Emblem(_circled, (0.75, 0.47), 0.36),)))
    if level.locked and level.movement != "shift":
        padlock = Emblem(icons.padlock, (0.83, 0.17), 0.2, disc=skin.SHADE)
        rules.append(RuleCard(*texts.LOCK_RULE, rooms("╶┐ ╶┘", locked=frozenset([Cell(1, 0)])), (padlock,)))
    if level.powered:
        dark = Emblem(signs.unlit, (0.5, 0.75), 0.34)
        rules.append(RuleCard(*texts.LIGHT_RULE, rooms("╶╴ ┌┐", orb=_FIRST), (dark,)))
    if level.stops:
        stops = Emblem(signs.stop_icon(1), _TOP_RIGHT), Emblem(signs.stop_icon(2), _LOW_LEFT)
        rules.append(RuleCard(*texts.STOP_RULE, rooms("╶┐ ╶─", orb=_FIRST), stops[: len(level.stops)]))
    if level.gate_keys:
        letter = min(level.gates.values() or level.gate_keys.values())
        pair = (
            Emblem(signs.key_icon(letter), _LOW_LEFT, 0.42),
            Emblem(signs.gate_icon(letter), _TOP_RIGHT, 0.46),
        )
        gated = rooms("╶┐ ╶┘", orb=_FIRST, shut=frozenset([Cell(1, 0)]))
        rules.append(RuleCard(*texts.GATE_RULE, gated, pair))
    return rules
