"""The two side panels: the toolbox, and the level's settings."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import Any

from mazeblocks.core.grid import MAX_SIDE, Side
from mazeblocks.core.i18n import N_, _
from mazeblocks.core.level import MAX_NAME_LENGTH
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import icons as game_icons
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller, Tip
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import TOUCH
from mazeblocks_editor import icons
from mazeblocks_editor.model.brush import Brush
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.model.draft_editor import TURNS, DraftEditor
from mazeblocks_editor.model.kind_editor import Coverage, Tool
from mazeblocks_editor.model.rows import Row, Text
from mazeblocks_editor.screens.form import CAPTION_HEIGHT, Form, draw_caption, height_of

_PADDING = 10
_COLUMNS = 4
_SLOT, _SLOT_GAP = 48, 4
_TOOL_HEIGHT = 56
_INNER_WIDTH = _COLUMNS * (_SLOT + _SLOT_GAP) - _SLOT_GAP
PANEL_WIDTH = _INNER_WIDTH + 2 * _PADDING
_PAD_HEIGHT = CAPTION_HEIGHT + 4 * (TOUCH + _SLOT_GAP) + 6
_TOOL_FONT = skin.Font(skin.SMALLEST_FONT)
_COVERAGE_HEIGHT = TOUCH + 10
_SIDES = range(1, MAX_SIDE + 1)

# The board's pad is four buttons by four: each side of it resizes that side of the board.
# Each row has a side, its arrow key, and the places of its minus and plus buttons.
_RESIZERS = (
    (Side.N, "up", (1, 0), (2, 0)),
    (Side.W, "left", (0, 2), (0, 1)),
    (Side.E, "right", (3, 2), (3, 1)),
    (Side.S, "down", (1, 3), (2, 3)),
)
_RESIZE_TIPS = {
    "grow up": N_("Add a row at the top"),
    "grow right": N_("Add a column on the right"),
    "grow down": N_("Add a row at the bottom"),
    "grow left": N_("Add a column on the left"),
    "shrink up": N_("Remove the row at the top"),
    "shrink right": N_("Remove the column on the right"),
    "shrink down": N_("Remove the row at the bottom"),
    "shrink left": N_("Remove the column on the left"),
}
_TURNS = (
    ("rotate left", (0, 0), icons.rotate_left, N_("Rotate the level left")),
    ("rotate right", (3, 0), icons.rotate_right, N_("Rotate the level right")),
    ("mirror across", (0, 3), icons.mirror_left_right, N_("Mirror the level left to right")),
    ("mirror down", (3, 3), icons.mirror_up_down, N_("Mirror the level top to bottom")),
)
_COVERAGES = (
    (Coverage.DRAW, N_("Draw"), icons.pencil),
    (Coverage.BOX, N_("Box"), icons.box),
    (Coverage.FILL, N_("Fill"), icons.bucket),
    (Coverage.SELECT, N_("Select"), icons.marquee),
)


class Toolbox:
    def __init__(self, take: Callable[[str], object], set_coverage: Callable[[Coverage], object]) -> None:
        self._take, self._set_coverage = take, set_coverage
        self.scroller = Scroller()

    def draw(self, canvas: Canvas, rect: Rect, brush: Brush) -> None:
        tools, current = brush.tools, None if brush.coverage is Coverage.SELECT else brush.tool.name
        groups = [(title, list(group)) for title, group in groupby(tools, lambda tool: tool.group)]
        pitches = [(_SLOT if group[0].is_piece else _TOOL_HEIGHT) + _SLOT_GAP for _title, group in groups]
        heights = [
            CAPTION_HEIGHT + -(-len(group) // _COLUMNS) * pitch + 4
            for (_title, group), pitch in zip(groups, pitches, strict=True)
        ]
        widgets.sheet(canvas, rect)
        with canvas.scrolling(self.scroller, rect.inset(0, 4), sum(heights) + _COVERAGE_HEIGHT + 4) as y:
            self._draw_coverages(canvas, Rect(rect.x + _PADDING, y + 6, _INNER_WIDTH, TOUCH), brush.coverage)
            y += _COVERAGE_HEIGHT
            for (title, group), pitch, height in zip(groups, pitches, heights, strict=True):
                inside = draw_caption(canvas, _(title), Rect(rect.x + _PADDING, y + 2, _INNER_WIDTH, height))
                for number, tool in enumerate(group):
                    row, column = divmod(number, _COLUMNS)
                    slot = Rect(inside.x, inside.y, _SLOT, pitch - _SLOT_GAP)
                    slot = slot.moved(column * (_SLOT + _SLOT_GAP), row * pitch)
                    self._draw_tool(canvas, slot, tool, chosen=tool.name == current)
                y += height

    def _draw_coverages(self, canvas: Canvas, row: Rect, chosen: Coverage) -> None:
        canvas.panel(row, skin.WHITE.faded(0.06), skin.CLEAR)
        for (coverage, title, icon), slot in zip(_COVERAGES, row.columns(_COLUMNS, _SLOT_GAP), strict=True):
            style = (widgets.CHOSEN if coverage is chosen else widgets.BARE)._replace(radius=skin.RADIUS)
            take = partial(self._set_coverage, coverage)
            ink = widgets.plate(
                canvas, f"reach:{coverage.value}", slot, take, style, tip=Tip(_(title), coverage.value)
            )
            canvas.icon(icon, (slot.centre[0], slot.y + 15), 17, ink)
            canvas.label(_(title), Rect(slot.x + 1, slot.bottom - 18, slot.width - 2, 14), _TOOL_FONT, ink)

    def _draw_tool(self, canvas: Canvas, slot: Rect, tool: Tool[Any], *, chosen: bool) -> None:
        tip = Tip(tool.title(), f"tool:{tool.name}") if tool.key else tool.title()
        style = (widgets.CHOSEN if chosen else widgets.BARE)._replace(radius=skin.RADIUS)
        ink = widgets.plate(canvas, f"tool:{tool.name}", slot, partial(self._take, tool.name), style, tip=tip)
        if tool.is_piece:
            canvas.icon(tool.icon, slot.centre, _SLOT - 12)
        else:
            canvas.icon(tool.icon, (slot.centre[0], slot.y + 21), 22)
            canvas.label(
                tool.title(), Rect(slot.x + 1, slot.bottom - 20, slot.width - 2, 14), _TOOL_FONT, ink
            )


def _length_fault(text: str) -> str | None:
    if len(text) <= MAX_NAME_LENGTH:
        return None
    return _("{length} of {most} characters").format(length=len(text), most=MAX_NAME_LENGTH)


def _label_rows(draft: Draft) -> list[Row]:
    name_fault = _length_fault(draft.name) or (None if draft.name.strip() else _("Needed"))
    return [
        Text("name", _("Name"), draft.name, lambda text: {"name": text}, fault=name_fault),
        Text("author", _("Author"), draft.author, lambda text: {"author": text}, _("Optional")),
        Text(
            "lesson",
            _("Lesson"),
            draft.lesson,
            lambda text: {"lesson": text},
            _("Optional"),
            tip=_("One line, shown in play until the level is won"),
            fault=_length_fault(draft.lesson),
        ),
        Text("notes", _("Notes"), draft.notes, lambda text: {"notes": text}, _("Optional"), lines=3),
    ]


class SettingsPanel:
    """The name first, then what shapes the puzzle, and last what is optional."""

    def __init__(self, shell: Shell, draft_editor: DraftEditor) -> None:
        self._draft_editor = draft_editor
        self._form = Form(shell)
        self.scroller = Scroller()

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        draft_editor, draft = self._draft_editor, self._draft_editor.draft
        name, *others = ((row, draft_editor.relabel) for row in _label_rows(draft))
        rows = [name, *((row, draft_editor.reshape) for row in draft.kind.settings(draft.layout)), *others]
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

        draft_editor, size = self._draft_editor, self._draft_editor.draft.size
        board = Rect.between(*slot(1, 1)[:2], slot(2, 2).right, slot(2, 2).bottom)
        canvas.panel(board, skin.WHITE.faded(0.05), skin.WHITE.faded(0.2), radius=14)
        places = Rect(board.x + 4, board.y + 16, board.width - 8, TOUCH).columns(2, 4)
        for axis, (name, title) in enumerate((("width", _("Width")), ("height", _("Height")))):
            field = self._form.number_field(
                name, title, size[axis], _SIDES, partial(draft_editor.set_length, axis)
            )
            field.draw(canvas, name, places[axis])
            canvas.label(title, places[axis]._replace(height=20).moved(0, TOUCH), _TOOL_FONT, skin.SOFT)
        for side, arrow, less, more in _RESIZERS:
            for end, action, count, at, icon in (
                ("less", f"shrink {arrow}", -1, less, game_icons.minus),
                ("more", f"grow {arrow}", 1, more, game_icons.plus),
            ):
                grow, tip = partial(draft_editor.grow, side, count), Tip(_(_RESIZE_TIPS[action]), action)
                widgets.button(canvas, f"{side.name}:{end}", slot(*at).inset(2, 0), grow, icon=icon, tip=tip)
        for action, at, icon, text in _TURNS:
            name, place = action.replace(" ", ":"), slot(*at).inset(2, 0)
            turn, tip = partial(draft_editor.remap, TURNS[action]), Tip(_(text), action)
            widgets.button(canvas, name, place, turn, icon=icon, style=widgets.BARE, tip=tip)
