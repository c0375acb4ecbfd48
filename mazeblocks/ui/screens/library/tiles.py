"""Draws a shelf's heading, and a level on it."""

from functools import partial

from mazeblocks.core.i18n import _
from mazeblocks.play import texts as session_texts
from mazeblocks.play.progress import MOST_STARS
from mazeblocks.themes.theme import theme_for
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.screens.library import texts
from mazeblocks.ui.screens.library.shelves import LONGEST_TEXT, Shelf, ShelvedLevel
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.screens.map.level_card import facts_of
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.ornaments import Roundel
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import Font

TILE_STYLE = widgets.Style(skin.WHITE.faded(0.05), skin.WHITE.faded(0.07), skin.CREAM, radius=16)
_THUMBNAIL = 92


def draw_heading(canvas: Canvas, shelf: Shelf, rect: Rect) -> None:
    """The stars show once every level has been read."""
    line = Rect(rect.x, rect.y + 16, rect.width - 104, 34)
    canvas.label(
        shelf.name, line, canvas.fitted(shelf.name, skin.HEADING, line.width, 18), skin.CREAM, "left"
    )
    author = shelf.described.author
    facts = " · ".join(
        filter(None, [texts.levels(len(shelf.ids)), author and session_texts.by(author[:LONGEST_TEXT])])
    )
    line = Rect(line.x, line.bottom, max(0, line.width - 80), 18)
    canvas.label(facts, line, skin.SMALL, skin.QUIET, "left")
    if shelf.folder and shelf.ids and len(shelf.read) == len(shelf.ids):
        sound = [level for level in shelf.read.values() if level.entry.level]
        stars = sum(level.score.stars for level in sound if level.score), MOST_STARS * len(sound)
        x = line.x + min(line.width, canvas.text_width(facts, skin.SMALL)) + 44
        art.draw_star_count(canvas, (x, line.centre[1]), stars, skin.SMALL, skin.SOFT)
    about = shelf.fault or " ".join(shelf.described.about[:LONGEST_TEXT].split())
    under = Rect.between(rect.x, line.bottom + 2, rect.right, rect.bottom - 4)
    canvas.paragraph(about, under, skin.SMALL, skin.RED if shelf.fault else skin.SOFT, "left")


def tip_of(shelved: ShelvedLevel) -> str | None:
    if (level := shelved.entry.level) is None:
        return None
    parts = (
        _("An optional challenge, harder than the rest of its world") * shelved.entry.challenge,
        level.author,
        level.notes,
    )
    return " — ".join(part[:LONGEST_TEXT] for part in parts if part) or None


def draw_tile(canvas: Canvas, shelved: ShelvedLevel, rect: Rect, theme: str | None) -> None:
    entry, level = shelved.entry, shelved.entry.level
    middle, line = (
        (rect.centre[0], rect.y + 12 + _THUMBNAIL / 2),
        Rect(rect.x + 6, rect.y + 110, rect.width - 12, 20),
    )
    name = level.name if level else entry.id
    canvas.label(name, line, Font(14), skin.CREAM)
    if level is None:
        canvas.icon(icons.warning, middle, 40, skin.RED)
        canvas.label(_("Cannot be read"), line.moved(0, 18), Font(12), skin.RED)
        return
    palette = theme_for(level, theme).palette
    canvas.picture(partial(Thumbnail, level, palette), middle, _THUMBNAIL)
    canvas.label(
        facts_of(level, shelved.score, in_hand=shelved.in_hand), line.moved(0, 18), Font(12), palette.label
    )
    if shelved.score:
        widgets.stars(canvas, line.moved(0, 37).centre, shelved.score.stars, 15, skin.QUIET)
    if entry.challenge:
        badge = partial(Roundel, icons.peak, palette.corners, skin.YELLOW, skin.YELLOW)
        canvas.picture(badge, (rect.right - 18, rect.y + 18), 26)
