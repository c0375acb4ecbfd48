"""Help's rule cards for a maze."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, cast

from PIL import Image

from mazeblocks.core.grid import Cell, Grid
from mazeblocks.core.i18n import _, pgettext
from mazeblocks.kinds._shifting.play.drawing import shifting_rules
from mazeblocks.kinds.maze.play import drawing
from mazeblocks.kinds.maze.play.drawing import draw_goal, draw_orb, draw_rooms
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.paths import reached
from mazeblocks.kinds.maze.rules.rooms import read_room
from mazeblocks.themes.theme import Palette
from mazeblocks.ui.board.controller import Host
from mazeblocks.ui.board.guide import Emblem, RuleCard, move_emblem
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.canvas import Art
from mazeblocks.ui.toolkit.pen import Pen, arc

_FIRST, _BELOW, _LAST = Cell(0, 0), Cell(0, 1), Cell(1, 1)
_SECOND = frozenset([Cell(1, 0)])
_TOP_LEFT, _TOP_RIGHT, _LOW_LEFT = (0.25, 0.25), (0.75, 0.25), (0.25, 0.75)


@dataclass(frozen=True)
class _SampleArt:
    """A few rooms that illustrate a rule."""

    palette: Palette
    glyphs: str  # with spaces between the rows
    size: int
    orb: Cell | None = None
    goal: Cell | None = None
    locked: frozenset[Cell] = frozenset()
    shut: frozenset[Cell] = frozenset()
    lamp: Cell | None = None
    frost: Cell | None = None

    def paint(self) -> Image.Image:
        rooms = Grid.from_rows([list(map(read_room, row)) for row in self.glyphs.split()])
        pen = Pen(self.size, (rooms.width, rooms.height))
        lit, lamplit, frozen = (
            reached(rooms, origin, self.shut) if origin else ()
            for origin in (self.orb, self.lamp, self.frost)
        )
        draw_rooms(pen, self.palette, rooms, lit, self.locked, lamplit=lamplit, frozen=frozen)
        if self.orb is not None:
            draw_orb(pen, self.orb)
        if self.goal is not None:
            draw_goal(pen, self.goal)
        return pen.picture()


def _circled(pen: Pen) -> None:
    pen.line(arc((12, 12), 11, 0, 360), 1.4)


def maze_rules(host: Host) -> list[RuleCard]:
    level, palette = cast(MazeLevel, host.history.level), host.theme.palette
    walled = host.theme.presentation.walled_rooms
    if walled:  # such floors are as dark as their rooms, and the paths are pale lines on them
        palette = replace(palette, floor=skin.SOFT)
    rooms = partial(_sample, palette)

    meaning = _("Join the blue orb to the gold ring with a path of rooms.")
    rules = [RuleCard(_("Blue to gold"), meaning, rooms("╶┐ .╵", orb=_FIRST, goal=_LAST))]
    if level.movement == "shift":
        rules += shifting_rules(level._fixed_parts(), level.fused, rooms("┌─┐ │.│ └─┘"))
    else:
        meaning = _(
            "Tap a room, then a neighboring room. Rooms never turn, and the orb and the ring stay put."
        )
        exchange = move_emblem(icons.exchange, (0.5, 0.25))
        rules.append(RuleCard(pgettext("a move", "Swap"), meaning, rooms("┐┌ └┘"), (exchange,)))
    if walled:
        name, meaning = _("Doors"), _("Two rooms join only where both have a door.")
    else:
        name = _("Shutter")
        meaning = _("It closes a door that meets no other. Rooms join where two doors meet.")
    rules.append(RuleCard(name, meaning, rooms("╶┐ ╶╴", orb=_FIRST), (Emblem(_circled, (0.75, 0.47), 0.36),)))
    if level.locked and level.movement != "shift":
        meaning = _("It never moves, but the path may run through it.")
        padlock = Emblem(icons.padlock, (0.83, 0.17), 0.2, disc=skin.SHADE)
        rules.append(RuleCard(_("Locked room"), meaning, rooms("╶┐ ╶┘", locked=_SECOND), (padlock,)))
    return rules + _lamplight_rules(level, palette)


def _lamplight_rules(level: MazeLevel, palette: Palette) -> list[RuleCard]:
    rooms, rules = partial(_sample, palette, orb=_FIRST), []
    if level.lamp:
        meaning = _(
            "Only its orange light moves rooms. The orb's blue light moves none, but must reach the ring."
        )
        lamp = Emblem(drawing.lamp_icon, _TOP_LEFT, 0.42)
        rules.append(RuleCard(_("The lamp"), meaning, rooms("╶┐ ╶╴", orb=_BELOW, lamp=_FIRST), (lamp,)))
        meaning = _("Each move needs a room that the lamp lights. Low, grey rooms are out of its reach.")
        dark = Emblem(drawing.unlit, (0.5, 0.75), 0.34)
        rules.append(RuleCard(_("The light"), meaning, rooms("╶╴ ┌┐", orb=None, lamp=_FIRST), (lamp, dark)))
    elif level.powered:
        meaning = _(
            "Each move needs a lit room. "
            "Blue is lit, pale is dark but within reach, and low grey rooms are out of reach."
        )
        dark = Emblem(drawing.unlit, (0.5, 0.75), 0.34)
        rules.append(RuleCard(_("The light"), meaning, rooms("╶╴ ┌┐"), (dark,)))
    if level.stops:
        meaning = _("Light them in order, before the ring. The orb rolls to each, and shines from there.")
        if level.lamp:
            meaning = _("Join the orb to them in order, before the ring. It rolls to each; the lamp stays.")
        stops = Emblem(drawing.stop_icon(1), _TOP_RIGHT), Emblem(drawing.stop_icon(2), _LOW_LEFT)
        rules.append(RuleCard(_("Stops"), meaning, rooms("╶┐ ╶─"), stops[: len(level.stops)]))
    if level.gate_keys:
        meaning = _("A gate keeps the light out. Light the key with its sign, and it opens for good.")
        if level.lamp:
            meaning = _("A gate keeps both lights out. Join the orb to its key, and it opens for good.")
        letter = min(level.gates.values() or level.gate_keys.values())
        key = Emblem(drawing.key_icon(letter), _LOW_LEFT, 0.42)
        gate = Emblem(drawing.gate_icon(letter), _TOP_RIGHT, 0.46)
        rules.append(RuleCard(_("Keys and gates"), meaning, rooms("╶┐ ╶┘", shut=_SECOND), (key, gate)))
    if level.frost:
        meaning = _("It freezes every room that joins it, and those never move again. Light still passes.")
        flake = Emblem(drawing.frost_icon, _TOP_LEFT, 0.36)
        rules.append(RuleCard(_("Frost"), meaning, rooms("╶┐ ┌╵", orb=None, frost=_FIRST), (flake,)))
    return rules


def _sample(palette: Palette, glyphs: str, **marks: Any) -> Callable[[int], Art]:
    return partial(_SampleArt, palette, glyphs, **marks)
