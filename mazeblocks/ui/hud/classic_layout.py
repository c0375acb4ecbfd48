"""Where each part of Classic's HUD goes, for any window."""

from dataclasses import dataclass

from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import GAP, MARGIN, TOUCH
from mazeblocks.ui.toolkit.viewpoint import SMALLEST_CELL, Viewpoint

_WIDE = 780  # from here on, the tools fit in the corners beside the main buttons
_ONE_ROW = 1100  # from here on, the compact HUD's message fits between its buttons
_LEAST_FULL_HEIGHT = 540
_CARD_WIDTH, _CARD_HEIGHT = 120, 48
_SCRAMBLE_WIDTH, _RESET_WIDTH, _NEXT_WIDTH, _HINT_WIDTH = 172, 92, 124, 88
_STARS_WIDTH = 72
_LEAST_CARD_WIDTH = 100  # under this, the cards take the stars' place too, and the stars the level name's


@dataclass(frozen=True)
class ClassicLayout:
    """A part that does not fit a compact HUD is None."""

    board: Rect
    compact: bool
    title: Rect | None
    subtitle: Rect | None
    footer: Rect | None
    level_name: Rect | None
    cards: list[Rect]
    stars: Rect
    message: Rect
    scramble: Rect
    reset: Rect
    undo: Rect
    redo: Rect
    hint: Rect
    next: Rect  # it takes the place of the hint, which a won game does not need
    levels: Rect
    settings: Rect
    keys: Rect
    nudge: Rect


def lay_out(window: Rect, scale: float, board_size: tuple[int, int], cards: int) -> ClassicLayout:
    if window.height >= _LEAST_FULL_HEIGHT:
        full = _full(window, cards)
        if Viewpoint.fitting(board_size, full.board).cell_size * scale >= SMALLEST_CELL:
            return full
    return _compact(window, cards)


def _square(x: float, y: float) -> Rect:
    return Rect(x, y, TOUCH, TOUCH)


def _cards_and_stars(window: Rect, top: float, count: int, room: float) -> tuple[list[Rect], Rect]:
    width = min(room, count * (_CARD_WIDTH + GAP) - GAP)
    row = Rect(window.centre[0] - width / 2, top, width, _CARD_HEIGHT)
    return row.columns(count, GAP), Rect(row.right + 6, top, _STARS_WIDTH, _CARD_HEIGHT)


def _main_buttons(window: Rect, top: float) -> tuple[Rect, Rect]:
    scramble = Rect(
        window.centre[0] - (_SCRAMBLE_WIDTH + GAP + _RESET_WIDTH) / 2, top, _SCRAMBLE_WIDTH, TOUCH
    )
    return scramble, Rect(scramble.right + GAP, top, _RESET_WIDTH, TOUCH)


def _message(window: Rect, bottom: float) -> Rect:
    width = min(620, window.width - 2 * MARGIN)
    height = 36 if width == 620 else TOUCH
    return Rect(window.centre[0] - width / 2, bottom - height, width, height)


def _full(window: Rect, count: int) -> ClassicLayout:
    inner, wide = window.inset(MARGIN), window.width >= _WIDE
    levels, settings = _square(inner.x, inner.y), _square(inner.right - TOUCH, inner.y)
    keys = settings.moved(-TOUCH - GAP / 2, 0)
    title = Rect.around((window.centre[0], 26 if wide else levels.centre[1]), 200, 40)
    subtitle = Rect(inner.x, title.bottom if wide else levels.bottom + 4, inner.width, 20)
    if wide:
        subtitle = subtitle.inset(2 * TOUCH + GAP, 0)
    cards, stars = _cards_and_stars(
        window, subtitle.bottom + 6, count, window.width - 2 * (_STARS_WIDTH + GAP + 6)
    )
    crowded = cards[0].width < _LEAST_CARD_WIDTH
    if crowded:
        cards = Rect(inner.x, cards[0].y, inner.width, _CARD_HEIGHT).columns(count, GAP / 2)
    footer = Rect(inner.x, window.bottom - 25, inner.width, 18)
    scramble, reset = _main_buttons(window, footer.y - 5 - TOUCH)
    message = _message(window, scramble.y - GAP)
    undo = _square(inner.x, scramble.y if wide else message.y - GAP - TOUCH)
    redo = undo.moved(TOUCH + GAP / 2, 0)
    hint = Rect(inner.right - _HINT_WIDTH, undo.y, _HINT_WIDTH, TOUCH)
    next_level = Rect(reset.right + GAP if wide else inner.right - _NEXT_WIDTH, undo.y, _NEXT_WIDTH, TOUCH)
    nudge = _square(hint.x - TOUCH - GAP / 2, hint.y)
    if wide:
        level_name = Rect.between(levels.right + 10, levels.y, window.centre[0] - 215, levels.bottom)
    else:
        level_name = Rect.between(redo.right + 10, undo.y, nudge.x - GAP / 2, undo.bottom)
    board = Rect.between(GAP / 2, cards[0].bottom + 6, window.right - GAP / 2, min(message.y, undo.y) - 6)
    return ClassicLayout(
        board=board,
        compact=False,
        title=title,
        subtitle=subtitle,
        footer=footer,
        level_name=level_name,
        cards=cards,
        stars=level_name if crowded else stars,
        message=message,
        scramble=scramble,
        reset=reset,
        undo=undo,
        redo=redo,
        hint=hint,
        next=next_level,
        levels=levels,
        settings=settings,
        keys=keys,
        nudge=nudge,
    )


def _compact(window: Rect, count: int) -> ClassicLayout:
    inner, wide = window.inset(GAP), window.width >= _WIDE
    levels, settings = _square(inner.x, inner.y), _square(inner.right - TOUCH, inner.y)
    room = inner.width - 2 * (2 * TOUCH + _STARS_WIDTH + 2 * GAP if wide else TOUCH + GAP + _STARS_WIDTH / 2)
    cards, stars = _cards_and_stars(window, inner.y - 2, count, room)
    if not wide and count > 2:
        stars = Rect.around((window.centre[0], levels.centre[1]), _STARS_WIDTH, TOUCH)
        cards = Rect(inner.x, levels.bottom + 4, inner.width, _CARD_HEIGHT).columns(count, GAP / 2)
    elif not wide:
        *cards, stars = (rect.moved(-_STARS_WIDTH / 2, 0) for rect in (*cards, stars))
    undo = _square(inner.x, inner.bottom - TOUCH)
    redo = undo.moved(TOUCH + GAP / 2, 0)
    hint = Rect(inner.right - TOUCH, undo.y, TOUCH, TOUCH)
    reset = Rect(hint.x - GAP - 72, undo.y, 72, TOUCH)
    scramble = Rect(reset.x - GAP - 150, undo.y, 150, TOUCH)
    between = Rect.between(redo.right + GAP, undo.y, scramble.x - GAP, undo.bottom)
    message = _message(window, undo.y - 6)
    keys, nudge = settings.moved(-TOUCH - GAP / 2, 0), redo.moved(TOUCH + GAP / 2, 0)
    if not wide:  # the rows of buttons are full, so these two flank the message
        keys, nudge = (_square(button.x, undo.y - 6 - TOUCH) for button in (undo, hint))
        message = Rect.between(keys.right + GAP / 2, keys.y, nudge.x - GAP / 2, keys.bottom)
    elif window.width >= _ONE_ROW:
        message = Rect.around(between.centre, 620, TOUCH)
        message = message._replace(x=min(window.centre[0] - 310, between.right - 620))
    return ClassicLayout(
        board=Rect.between(0, cards[0].bottom + 4, window.right, message.y - 4),
        compact=True,
        title=None,
        subtitle=None,
        footer=None,
        level_name=Rect.between(levels.right + 10, levels.y, cards[0].x - GAP, levels.bottom)
        if wide
        else None,
        cards=cards,
        stars=stars,
        message=message,
        scramble=scramble,
        reset=reset,
        undo=undo,
        redo=redo,
        hint=hint,
        next=hint,
        levels=levels,
        settings=settings,
        keys=keys,
        nudge=nudge,
    )
