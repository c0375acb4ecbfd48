"""The parts of the pack panel: the levels' cards and the chart of pars."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from mazeblocks.core.i18n import _
from mazeblocks.store.files import name_from
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.plates import SceneryPlate
from mazeblocks.themes.theme import theme_for, theme_named, theme_names
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor import texts
from mazeblocks_editor.files.pack_folder import PackLevel
from mazeblocks_editor.model.pack_checker import LevelStatus, PackChecker

WORDS_HEIGHT = 48
_CARD = widgets.Style(skin.SHADE.faded(0.72), skin.WHITE.faded(0.1), skin.CREAM, radius=16)
_CHOSEN_CARD = _CARD._replace(fill=skin.SHADE.faded(0.85), outline=skin.YELLOW, ink=skin.YELLOW)


class LevelCard(NamedTuple):
    entry: PackLevel
    status: LevelStatus | None  # until it has been checked

    @classmethod
    def of(cls, entry: PackLevel, checker: PackChecker) -> "LevelCard":
        broken = LevelStatus(error=_("Cannot be read"), detail=entry.fault)
        return cls(entry, broken if entry.level is None else checker.of(entry.level))

    @property
    def name(self) -> str:
        return self.entry.level.name if self.entry.level else name_from(self.entry.path.name)

    @property
    def par(self) -> int | None:
        known = self.status or self.entry.level
        return None if known is None else known.par

    @property
    def fault(self) -> str:
        return (self.status.error or self.status.warning) if self.status else ""

    @property
    def colour(self) -> Colour:
        return skin.RED if self.status and self.status.error else skin.YELLOW if self.fault else skin.SOFT


def draw_backdrop(canvas: Canvas, wanted: str | None) -> None:
    theme, window = theme_named(wanted if wanted in theme_names() else "night"), canvas.window
    canvas.panel(window, theme.palette.corners, skin.CLEAR, radius=0, lower_fill=theme.palette.mist)
    if theme.scenery is not None:
        plate = SceneryPlate.covering(theme.scenery, *canvas.pixels)
        canvas.stretched(plate, Rect.around(window.centre, *plate.size_over(window.width, window.height)))
        canvas.panel(window, theme.palette.corners.faded(0.4), skin.CLEAR, radius=0)


def draw_card(
    canvas: Canvas,
    rect: Rect,
    number: int,
    card: LevelCard,
    theme: str | None,
    click: Handler,
    *,
    chosen: bool,
) -> None:
    name, level = f"level:{card.entry.path.stem}", card.entry.level
    if not canvas.shows(rect):
        canvas.control(name, rect, click)
        return
    ink = widgets.plate(canvas, name, rect, click, _CHOSEN_CARD if chosen else _CARD)
    side = rect.height - WORDS_HEIGHT - 20
    centre = rect.centre[0], rect.y + 14 + side / 2
    if level is None:
        canvas.icon(icons.warning, centre, 40, skin.RED)
    else:
        canvas.picture(partial(Thumbnail, level, theme_for(level, theme).palette), centre, side)
    line = Rect(rect.x + 12, rect.bottom - WORDS_HEIGHT, rect.width - 24, 20)
    canvas.label(f"{number}  {card.name}", line, skin.STRONG, ink, "left")
    par = texts.par(card.par) if card.par is not None else "" if card.fault else _("Scored")
    facts = " · ".join(filter(None, [par, card.fault])) if card.status or card.par else _("Checking…")
    canvas.label(facts, line.moved(0, 20), canvas.fitted(facts, skin.SMALL, line.width), card.colour, "left")


def draw_chart(canvas: Canvas, rect: Rect, cards: Sequence[LevelCard], chosen: int) -> None:
    """A bar for each level. One with no par has only a stub."""
    canvas.panel(Rect(rect.x, rect.bottom, rect.width, 1), skin.WHITE.faded(0.2), skin.CLEAR, radius=0)
    highest, pitch = max([1, *(card.par or 0 for card in cards)]), min(40, rect.width / max(1, len(cards)))
    for number, card in enumerate(cards):
        height = max(2, (rect.height - 18) * (card.par or 0) / highest)
        bar = Rect(rect.x + number * pitch, rect.bottom - height, max(1, 0.76 * pitch), height)
        usual = skin.RED if card.colour == skin.RED else skin.SOFT.faded(0.45)
        canvas.panel(bar, skin.YELLOW if number == chosen else usual, skin.CLEAR, radius=3)
        if card.par is not None and (pitch >= 16 or number == chosen):
            canvas.label(
                str(card.par), Rect.around((bar.centre[0], bar.y - 9), 30, 16), skin.Font(11), skin.SOFT
            )
