"""The pack panel's grid of cards, which a drag reorders."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from mazeblocks.core.i18n import _
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller, Tip
from mazeblocks.ui.toolkit.rect import NOWHERE, Point, Rect, clamp
from mazeblocks.ui.toolkit.skin import GAP
from mazeblocks_editor.files.pack_contents import LevelKey, PackLevel
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.screens.pack_widgets import (
    WORDS_HEIGHT,
    LevelCard,
    control_name,
    draw_card,
    draw_roles,
    draw_thumbnail,
)

_LEAST_CARD = 190
_CARDS_NEARBY = 30  # out of sight, but Tab reaches them; a pack may hold a thousand
_EDGE = 56  # points from the top or the foot, within which a drag scrolls
_SCROLL_SPEED = 700  # points a second at the edge; it grows the longer the card is held there
_LIFTED = 92


class GridHost(Protocol):
    def card(self, place: int) -> LevelCard: ...

    def clicked(self, key: LevelKey) -> None: ...

    def toggle_role(self, key: LevelKey, role: str) -> None: ...

    def add(self) -> None: ...


@dataclass
class _Drag:
    entry: PackLevel
    point: Point
    seconds_at_edge: float = 0.0


class CardGrid:
    def __init__(self, pack: PackFolder, host: GridHost) -> None:
        self.columns, self.in_view = 1, range(0)
        self.to_reveal = True  # the chosen card, at the next draw
        self._pack, self._host, self._scroller = pack, host, Scroller()
        self._first = NOWHERE  # the first card's place, before any scrolling
        self._grips: dict[str, PackLevel] = {}  # by the names of the cards' controls
        self._drag: _Drag | None = None

    def grab(self, control: str, point: Point) -> LevelKey | None:
        entry = self._grips.get(control)
        self._drag = entry and _Drag(entry, point)
        return entry and entry.key

    def drag(self, point: Point) -> None:
        if self._drag is not None:
            self._drag.point = point

    def drop(self, point: Point) -> tuple[LevelKey, int] | None:
        """The level and its new place, if it has one."""
        drag, self._drag, order = self._drag, None, self._pack.order
        if drag is None or drag.entry.key not in order or (mark := self._mark_at(point)) is None:
            return None
        gap, was = mark[0], order.index(drag.entry.key)
        return None if gap in (was, was + 1) else (drag.entry.key, gap - 1 if gap > was else gap)

    def cancel_drag(self) -> bool:
        drag, self._drag = self._drag, None
        return drag is not None

    def tick(self, seconds: float) -> bool:
        """Scrolls under a card that is held at the top or the foot."""
        if (drag := self._drag) is None:
            return False
        window, y = self._scroller.window, drag.point[1]
        depth = min(0, y - window.y - _EDGE) or max(0, y - window.bottom + _EDGE)
        drag.seconds_at_edge = drag.seconds_at_edge + seconds if depth else 0
        speed = _SCROLL_SPEED * clamp(depth / _EDGE, -2, 2) * min(20, 1 + drag.seconds_at_edge**2)
        self._scroller.scroll(speed * min(seconds, 0.1))
        return bool(depth)

    def draw(self, canvas: Canvas, window: Rect, chosen: int) -> None:
        levels, scroller = self._pack.levels, self._scroller
        self.columns = columns = max(1, int(window.width // _LEAST_CARD))
        width = (window.width - 10) / columns - GAP
        self._first = Rect(window.x + 4, window.y + 4, width, min(150, 0.7 * width) + WORDS_HEIGHT)
        pitch = self._first.height + GAP
        content = (len(levels) // columns + 1) * pitch
        if self.to_reveal:
            scroller.window, scroller.most = window, max(0, content - window.height)
            scroller.reveal(self._rect_of(chosen))
            self.to_reveal = False
        with canvas.scrolling(scroller, window, content):
            first, last = (int((scroller.offset + down) // pitch) for down in (0, window.height))
            self.in_view = range(first * columns, min(len(levels), (last + 1) * columns))
            self._draw_cards(canvas, levels, chosen)
            style = widgets.QUIET._replace(radius=16)
            tip = Tip(_("A new level, a shipped one, a file or a share code"), "new")
            rect = self._rect_of(len(levels))
            widgets.button(canvas, "add", rect, self._host.add, _("Add a level"), icons.plus, style, tip=tip)
            if self._drag is not None and (mark := self._mark_at(self._drag.point)):
                canvas.panel(mark[1], skin.YELLOW, skin.CLEAR)
        if self._drag is not None:  # beside the pointer, so that it hides no mark
            lifted = Rect(self._drag.point[0] + 14, self._drag.point[1] + 10, _LIFTED, _LIFTED)
            canvas.panel(lifted, skin.SOLID_PANEL, skin.YELLOW, radius=14)
            theme = self._pack.listing.described.theme
            draw_thumbnail(canvas, self._drag.entry, theme, lifted.centre, _LIFTED - 16)

    def _draw_cards(self, canvas: Canvas, levels: Sequence[PackLevel], chosen: int) -> None:
        theme, self._grips = self._pack.listing.described.theme, {}
        start, stop = self.in_view.start - _CARDS_NEARBY, self.in_view.stop + _CARDS_NEARBY
        for place in range(max(0, start), min(len(levels), stop)):
            entry, rect = levels[place], self._rect_of(place)
            name, click = control_name(entry.key, place + 1), partial(self._host.clicked, entry.key)
            if place not in self.in_view:
                canvas.control(name, rect, click)
                continue
            draw_card(canvas, rect, place + 1, self._host.card(place), theme, click, chosen=place == chosen)
            roles, toggle = self._pack.roles_of(entry.key), partial(self._host.toggle_role, entry.key)
            switches = draw_roles(canvas, rect, name, roles, toggle, chosen=place == chosen)
            self._grips |= dict.fromkeys([name, *switches], entry)
            if self._drag is not None and self._drag.entry.key == entry.key:
                canvas.panel(rect, skin.SHADE.faded(0.65), skin.CLEAR, radius=16)

    def _rect_of(self, place: int) -> Rect:
        (row, column), first = divmod(place, self.columns), self._first
        return first.moved(column * (first.width + GAP), row * (first.height + GAP) - self._scroller.offset)

    def _mark_at(self, point: Point) -> tuple[int, Rect] | None:
        """How many cards come before a drop there, and the bar that shows it. None beside the grid."""
        window, first, count = self._scroller.window, self._first, len(self._pack.levels)
        if point[0] < window.x - 2 * GAP or not count:
            return None
        y = clamp(point[1], window.y + 6, window.bottom - 6) + self._scroller.offset
        row = max(0, int((y - first.y) // (first.height + GAP)))
        column = int(clamp(round((point[0] - first.x) / (first.width + GAP)), 0, self.columns))
        gap = min(count, row * self.columns + column)
        after = gap == count or column == self.columns
        card = self._rect_of(gap - 1 if after else gap)
        x = card.right + GAP / 2 if after else max(window.x + 2, card.x - GAP / 2)
        return gap, Rect.around((x, card.centre[1]), 4, card.height)
