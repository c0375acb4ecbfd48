"""The two side panels: the toolbox, and the level's settings."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import Any

from mazeblocks.core.grid import MAX_SIDE, Side
from mazeblocks.core.i18n import _
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import icons as game_icons
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import TOUCH
from mazeblocks_editor import icons, texts
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.model.faults import lesson_fault, name_fault
from mazeblocks_editor.model.hand import Hand
from mazeblocks_editor.model.remap import Remap
from mazeblocks_editor.model.rows import Row, Text
from mazeblocks_editor.model.tools import Coverage, Tool
from mazeblocks_editor.model.workbench import Workbench
from mazeblocks_editor.screens.form import CAPTION_HEIGHT, Form, draw_caption, height_of

_PADDING = 10
_COLUMNS = 4
_SLOT, _SLOT_GAP = 48, 4
_TOOL_HEIGHT = 56
_INNER_WIDTH = _COLUMNS * (_SLOT + _SLOT_GAP) - _SLOT_GAP
PANEL_WIDTH = _INNER_WIDTH + 2 * _PADDING
_PAD_HEIGHT = CAPTION_HEIGHT + 4 * (TOUCH + _SLOT_GAP) + 6
_TOOL_FONT = skin.Font(skin.SMALLEST_FONT)
_REACH_HEIGHT = TOUCH + 10
_REACH_ICONS = icons.pencil, icons.box, icons.bucket, icons.marquee
_SIDES = range(1, MAX_SIDE + 1)

# The board's pad is four buttons by four: each side of it resizes that side of the board.
_RESIZERS = (
    (Side.N, (1, 0), (2, 0)),
    (Side.W, (0, 2), (0, 1)),
    (Side.E, (3, 2), (3, 1)),
    (Side.S, (1, 3), (2, 3)),
)
_TURNS = (
    (
        "rotate:left",
        (0, 0),
        icons.rotate_left,
        _("Rotate the level left (Ctrl+Shift+R)"),
        partial(Remap.rotated, clockwise=False),
    ),
    (
        "rotate:right",
        (3, 0),
        icons.rotate_right,
        _("Rotate the level right (Ctrl+R)"),
        partial(Remap.rotated, clockwise=True),
    ),
    (
        "mirror:across",
        (0, 3),
        icons.mirror_left_right,
        _("Mirror the level left to right (M)"),
        partial(Remap.mirrored, left_right=True),
    ),
    (
        "mirror:down",
        (3, 3),
        icons.mirror_up_down,
        _("Mirror the level top to bottom (Shift+M)"),
        partial(Remap.mirrored, left_right=False),
    ),
)


class Toolbox:
    def __init__(self, take: Callable[[str], object], reach_for: Callable[[Coverage], object]) -> None:
        self._take, self._reach_for = take, reach_for
        self.scroller = Scroller()

    def draw(self, canvas: Canvas, rect: Rect, hand: Hand) -> None:
        tools, in_hand = hand.tools, None if hand.reach is Coverage.SELECT else hand.tool.name
        groups = [(title, list(group)) for title, group in groupby(tools, lambda tool: tool.group)]
        pitches = [(_SLOT if group[0].is_piece else _TOOL_HEIGHT) + _SLOT_GAP for _, group in groups]
        heights = [
            CAPTION_HEIGHT + -(-len(group) // _COLUMNS) * pitch + 4
            for (_, group), pitch in zip(groups, pitches, strict=True)
        ]
        widgets.sheet(canvas, rect)
        with canvas.scrolling(self.scroller, rect.inset(0, 4), sum(heights) + _REACH_HEIGHT + 4) as y:
            self._draw_reaches(canvas, Rect(rect.x + _PADDING, y + 6, _INNER_WIDTH, TOUCH), hand.reach)
            y += _REACH_HEIGHT
            for (title, group), pitch, height in zip(groups, pitches, heights, strict=True):
                inside = draw_caption(canvas, title, Rect(rect.x + _PADDING, y + 2, _INNER_WIDTH, height))
                for number, tool in enumerate(group):
                    row, column = divmod(number, _COLUMNS)
                    slot = Rect(inside.x, inside.y, _SLOT, pitch - _SLOT_GAP)
                    slot = slot.moved(column * (_SLOT + _SLOT_GAP), row * pitch)
                    self._draw_tool(canvas, slot, tool, chosen=tool.name == in_hand)
                y += height

    def _draw_reaches(self, canvas: Canvas, row: Rect, chosen: Coverage) -> None:
        canvas.panel(row, skin.WHITE.faded(0.06), skin.CLEAR)
        for reach, icon, slot in zip(Coverage, _REACH_ICONS, row.columns(_COLUMNS, _SLOT_GAP), strict=True):
            title, key, _ = texts.REACHES[reach.value]
            style = (widgets.CHOSEN if reach is chosen else widgets.BARE)._replace(radius=skin.RADIUS)
            take = partial(self._reach_for, reach)
            ink = widgets.plate(canvas, f"reach:{reach.value}", slot, take, style, tip=f"{title} ({key})")
            canvas.icon(icon, (slot.centre[0], slot.y + 15), 17, ink)
            canvas.label(title, Rect(slot.x + 1, slot.bottom - 18, slot.width - 2, 14), _TOOL_FONT, ink)

    def _draw_tool(self, canvas: Canvas, slot: Rect, tool: Tool[Any], *, chosen: bool) -> None:
        tip = f"{tool.title} ({tool.key.title()})" if tool.key else tool.title
        style = (widgets.CHOSEN if chosen else widgets.BARE)._replace(radius=skin.RADIUS)
        ink = widgets.plate(canvas, f"tool:{tool.name}", slot, partial(self._take, tool.name), style, tip=tip)
        if tool.is_piece:
            canvas.icon(tool.icon, slot.centre, _SLOT - 12)
        else:
            canvas.icon(tool.icon, (slot.centre[0], slot.y + 21), 22)
            canvas.label(tool.title, Rect(slot.x + 1, slot.bottom - 20, slot.width - 2, 14), _TOOL_FONT, ink)


def _label_rows(draft: Draft) -> list[Row]:
    return [
        Text("name", _("Name"), draft.name, lambda text: {"name": text}, fault=name_fault(draft.name)),
        Text("author", _("Author"), draft.author, lambda text: {"author": text}, _("Optional")),
        Text(
            "lesson",
            _("Lesson"),
            draft.lesson,
            lambda text: {"lesson": text},
            _("Optional"),
            tip=_("One line, shown in play until the level is won"),
            fault=lesson_fault(draft.lesson),
        ),
        Text("notes", _("Notes"), draft.notes, lambda text: {"notes": text}, _("Optional"), lines=3),
    ]


class SettingsPanel:
    """The name first, then what shapes the puzzle, and last what is optional."""

    def __init__(self, shell: Shell, workbench: Workbench) -> None:
        self._workbench = workbench
        self._form = Form(shell)
        self.scroller = Scroller()

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        workbench, draft = self._workbench, self._workbench.draft
        name, *others = ((row, workbench.relabel) for row in _label_rows(draft))
        rows = [name, *((row, workbench.reshape) for row in draft.kind.settings(draft.layout)), *others]
        content = sum(height_of(row) for row, _change in rows) + _PAD_HEIGHT + 6
        widgets.sheet(canvas, rect)
        with canvas.scrolling(self.scroller, rect.inset(0, 4), content) as top:
            place = Rect(rect.x + _PADDING, top + 2, _INNER_WIDTH, _PAD_HEIGHT)
            for row, edit in rows:
                self._form.draw(canvas, row, place._replace(height=height_of(row)), edit)
                place = place.moved(0, height_of(row))
                if row is name[0]:
                    self._draw_pad(canvas, draw_caption(canvas, _("Board"), place))
                    place = place.moved(0, _PAD_HEIGHT)

    def _draw_pad(self, canvas: Canvas, rect: Rect) -> None:
        def slot(column: int, row: int) -> Rect:
            return Rect(
                rect.x + column * (_SLOT + _SLOT_GAP), rect.y + row * (TOUCH + _SLOT_GAP), _SLOT, TOUCH
            )

        workbench, size = self._workbench, self._workbench.draft.size
        board = Rect.between(*slot(1, 1)[:2], slot(2, 2).right, slot(2, 2).bottom)
        canvas.panel(board, skin.WHITE.faded(0.05), skin.WHITE.faded(0.2), radius=14)
        places = Rect(board.x + 4, board.y + 16, board.width - 8, TOUCH).columns(2, 4)
        for axis, title in enumerate((_("Width"), _("Height"))):
            name = title.lower()
            field = self._form.number_field(
                name, title, size[axis], _SIDES, partial(workbench.set_length, axis)
            )
            field.draw(canvas, name, places[axis])
            canvas.label(title, places[axis]._replace(height=20).moved(0, TOUCH), _TOOL_FONT, skin.SOFT)
        for side, less, more in _RESIZERS:
            for end, count, at, icon in (
                ("less", -1, less, game_icons.minus),
                ("more", 1, more, game_icons.plus),
            ):
                grow, tip = partial(workbench.grow, side, count), texts.resize_tip(side, count)
                widgets.button(canvas, f"{side.name}:{end}", slot(*at).inset(2, 0), grow, icon=icon, tip=tip)
        for name, at, icon, tip, remap in _TURNS:
            turn = partial(workbench.remap, remap)
            widgets.button(canvas, name, slot(*at).inset(2, 0), turn, icon=icon, style=widgets.BARE, tip=tip)
