"""Where the quiet HUD's corners, its line of news, the board and a win's verdict go, for any window."""

from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.ui.board.controller import BoardController
from mazeblocks.ui.toolkit.rect import Rect, clamp
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks.ui.toolkit.viewpoint import SMALLEST_CELL, Viewpoint

_TALLY_HEIGHT, _WIDEST_NAME = 62, 520
_LEAST_TALLY_WIDTH = 130  # so that the board does not shift as the count grows
VERDICT_HEIGHT = 350  # as a column
SUMMARY_HEIGHT, BUTTONS_HEIGHT = 150, 60  # as bands above and below the board
_VERDICT_WIDTHS = (216, 300)
_LEAST_WON_BOARD = 130  # in height; rather than shrink further, the board lies under the verdict
_NEWS_BETWEEN_BUTTONS = 790  # from this width on
_NEWS_HEIGHT, _WIDEST_NEWS = 60, 760
_LEFT_BUTTONS, _RIGHT_BUTTONS = ("undo", "redo", "reset", "scramble"), ("settings", "hint", "nudge", "keys")


@dataclass(frozen=True)
class Corners:
    caption: Rect  # higher than any board
    name: Rect
    tally: Rect
    buttons: dict[str, Rect]
    news: Rect
    stage: Rect  # all that is clear of the rest
    headroom: float  # how much higher a board may reach, between the title and the tally


class VerdictPlace(NamedTuple):
    summary: Rect  # the stars and the words
    buttons: Rect  # Next and Replay
    beside: bool  # they form one column, and not two bands
    over_board: bool = False  # which is dimmed


def lay_out_corners(window: Rect, name_width: float, tally_width: float) -> Corners:
    roominess = clamp(min((window.width - 420) / 700, (window.height - 480) / 240), 0, 1)
    margin, pitch = round(14 + 16 * roominess), TOUCH + round(6 + 4 * roominess)
    top, foot = round(12 + 12 * roominess), window.bottom - TOUCH - round(14 + 14 * roominess)
    leave = Rect(margin - 14, top + 4, TOUCH, TOUCH)
    buttons = {"leave": leave}
    for place, button in enumerate(_LEFT_BUTTONS):
        buttons[button] = Rect(margin + place * pitch, foot, TOUCH, TOUCH)
    for place, button in enumerate(_RIGHT_BUTTONS):
        buttons[button] = Rect(window.right - margin - TOUCH - place * pitch, foot, TOUCH, TOUCH)
    tally_width = clamp(tally_width, _LEAST_TALLY_WIDTH, window.width * 0.45)
    tally = Rect(window.right - margin - 4 - tally_width, top, tally_width, _TALLY_HEIGHT)
    caption = Rect(leave.right, top, clamp(tally.x - GAP - leave.right, 0, _WIDEST_NAME), 23)
    name = Rect(caption.x - 1, top + 19, min(name_width + 1, caption.width), 32)
    if window.width >= _NEWS_BETWEEN_BUTTONS:
        width = min(_WIDEST_NEWS, window.width - 2 * (buttons["scramble"].right + 4))
        news = Rect.around((window.centre[0], foot + TOUCH / 2 + 4), width, _NEWS_HEIGHT)
    else:
        news = Rect(margin, foot - 4 - _NEWS_HEIGHT, window.width - 2 * margin, _NEWS_HEIGHT)
    stage = Rect.between(GAP, tally.bottom + 2, window.right - GAP, news.y)
    return Corners(
        caption, name, tally, buttons, news, stage, headroom=max(0, stage.y - window.height * 0.075)
    )


def area_for(controller: BoardController, corners: Corners, scale: float) -> Rect:
    """The stage, and the room above it too if the board leaves the corners alone and is never zoomed."""
    stage = corners.stage
    tall = Rect.between(stage.x, stage.y - corners.headroom, stage.right, stage.bottom)
    view = _view_in(controller, tall)
    taken = (corners.name.joined_with(corners.buttons["leave"]), corners.tally)
    footprint = controller.footprint(tall, view.bounds())
    crowded = any(footprint.inset(-GAP, 0).overlaps(corner) for corner in taken)
    if view.cell_size * scale < SMALLEST_CELL:
        return stage
    # A board that is as large between a verdict's bands waits there, and so never has to move.
    between = _between_bands(stage)
    if (
        footprint != tall
        and stage.width < stage.height
        and _view_in(controller, between).cell_size >= view.cell_size
    ):
        return between
    return stage if crowded else tall


def make_room_for_verdict(
    controller: BoardController, corners: Corners, area: Rect
) -> tuple[Rect, VerdictPlace]:
    """The board's area during a win. It changes only if it must, as the whole scene is then drawn anew."""
    stage, view = corners.stage, _view_in(controller, area)
    taken = area if view.cell_size < SMALLEST_CELL else controller.footprint(area, view.bounds())
    narrowest, widest = _VERDICT_WIDTHS
    if stage.right - taken.right >= narrowest and stage.height >= VERDICT_HEIGHT:
        return area, _column(stage, taken.right)
    if taken.y - stage.y >= SUMMARY_HEIGHT and stage.bottom - taken.bottom >= BUTTONS_HEIGHT:
        return area, _bands(stage, taken)
    aside = stage._replace(width=max(0, stage.width - clamp(stage.width * 0.26, narrowest, widest)))
    between = _between_bands(stage)
    fits = stage.height >= VERDICT_HEIGHT
    if fits and _view_in(controller, aside).cell_size >= _view_in(controller, between).cell_size:
        return aside, _column(stage, aside.right)
    if between.height < _LEAST_WON_BOARD:
        return area, _bands(stage, between)._replace(over_board=True)
    return between, _bands(stage, between)


def _view_in(controller: BoardController, area: Rect) -> Viewpoint:
    return Viewpoint.fitting(controller.size, controller.arrange(area), controller.pitch)


def _between_bands(stage: Rect) -> Rect:
    return Rect.between(stage.x, stage.y + SUMMARY_HEIGHT, stage.right, stage.bottom - BUTTONS_HEIGHT)


def _column(stage: Rect, left: float) -> VerdictPlace:
    room = min(stage.right - left, 460)
    width = min(room - 2 * GAP, _VERDICT_WIDTHS[1])
    column = Rect.around((left + room / 2, stage.centre[1]), width, VERDICT_HEIGHT)
    summary = column._replace(height=226)
    return VerdictPlace(summary, Rect.between(column.x, summary.bottom, column.right, column.bottom), True)


def _bands(stage: Rect, board: Rect) -> VerdictPlace:
    above = Rect.around((stage.centre[0], (stage.y + board.y) / 2), stage.width, SUMMARY_HEIGHT)
    below = Rect.around((stage.centre[0], (board.bottom + stage.bottom) / 2), stage.width, BUTTONS_HEIGHT)
    return VerdictPlace(above, below, False)
