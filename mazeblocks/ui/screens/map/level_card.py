"""What is told of a level that is pointed at: its thumbnail, its par and the best that it has had."""

from functools import partial

from mazeblocks.core.i18n import _
from mazeblocks.play.progress import LevelStanding
from mazeblocks.themes.theme import Palette
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.screens.map.base import facts_of
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect, clamp

_CARD_WIDTH, _CARD_HEIGHT, _THUMBNAIL = 312, 120, 96


def draw_level_card(
    canvas: Canvas, stone: Rect, standing: LevelStanding, palette: Palette, lock: str | None
) -> None:
    """A level's thumbnail, par and best result, over or under its stone. `lock` says why it is locked."""
    if (level := standing.entry.level) is None:
        return
    room = canvas.window.inset(skin.GAP)
    left = clamp(stone.centre[0] - _CARD_WIDTH / 2, room.x, room.right - _CARD_WIDTH)
    places = [
        Rect(left, top, _CARD_WIDTH, _CARD_HEIGHT) for top in (stone.y - _CARD_HEIGHT - 6, stone.bottom + 10)
    ]

    def penalty(place: Rect) -> tuple[bool, int]:
        outside = place.y < room.y or place.bottom > room.bottom
        return outside, sum(place.holds(control.rect.centre) for control in canvas.controls)

    card = min(places, key=penalty)
    canvas.panel(card, palette.corners.faded(0.97), palette.rim.faded(0.6), radius=18)
    canvas.picture(
        partial(Thumbnail, level, palette), (card.x + _CARD_HEIGHT / 2, card.centre[1]), _THUMBNAIL
    )
    line = Rect.between(card.x + _CARD_HEIGHT, card.y + 13, card.right - 10, card.y + 39)
    canvas.label(level.name, line, canvas.fitted(level.name, skin.Font(20), line.width), skin.CREAM, "left")
    facts = facts_of(level, standing.score, in_hand=standing.in_hand)
    canvas.label(
        facts, line.moved(0, 23), canvas.fitted(facts, skin.SMALL, line.width), palette.label, "left"
    )
    foot = Rect.between(line.x, line.y + 48, line.right, card.bottom - 8)
    if lock:
        canvas.paragraph(lock, foot, skin.Font(12), skin.YELLOW, "left")
        return
    widgets.stars(canvas, (foot.x + 30, foot.bottom - 15), standing.stars, 19, palette.label.faded(0.5))
    if standing.entry.challenge:
        canvas.label(_("Optional challenge"), foot._replace(height=18), skin.SMALL, skin.YELLOW, "left")
