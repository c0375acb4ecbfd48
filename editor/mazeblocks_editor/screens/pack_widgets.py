"""The parts of the pack panel: the levels' cards, the chart of pars, and the pack's labels."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mazeblocks.core.i18n import N_, _
from mazeblocks.store.files import name_from
from mazeblocks.store.world_files import WorldListing
from mazeblocks.themes.classic import STANDARD
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.plates import SceneryPlate
from mazeblocks.themes.theme import theme_for, theme_named, theme_names
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import TOUCH
from mazeblocks.ui.toolkit.text.field import TextField
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor import texts
from mazeblocks_editor.files.pack_folder import PackLevel
from mazeblocks_editor.model.analysis import LevelStatus, PackChecker
from mazeblocks_editor.screens.form import CAPTION_HEIGHT, draw_caption

WORDS_HEIGHT = 48
_FIELDS = (("name", N_("Title"), TOUCH), ("author", N_("Author"), TOUCH), ("about", N_("About"), 76))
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


class PackLabels:
    """What is typed into a field counts once the keyboard leaves it."""

    def __init__(self, relabel: Callable[[str, str | None], object]) -> None:
        self._relabel = relabel
        self._fields = {key: TextField(multiline=height > TOUCH) for key, _title, height in _FIELDS}
        for key, field in self._fields.items():
            field.finished = partial(self._finished, key)
        self._shown: dict[str, str] = {}

    def draw(self, canvas: Canvas, rect: Rect, listing: WorldListing) -> Rect:
        """Returns the rest of the rect."""
        for key, title, height in _FIELDS:
            name, value = f"pack {key}", getattr(listing.described, key) or ""
            if self._shown.get(key) != value:
                self._shown[key] = value
                self._fields[key].show(value)
            place = draw_caption(canvas, _(title), rect)._replace(height=height)
            self._fields[key].draw(canvas, name, place, listing.name if key == "name" else _("Optional"))
            rect = Rect.between(rect.x, place.bottom + 6, rect.right, rect.bottom)
        row = draw_caption(canvas, _("Theme"), rect)._replace(height=TOUCH)
        self._draw_theme(canvas, row, listing.described.theme)
        return Rect.between(rect.x, rect.y + CAPTION_HEIGHT + TOUCH + 10, rect.right, rect.bottom)

    def _finished(self, key: str, text: str) -> None:
        if text != self._shown.pop(key, text):  # forgotten, so a refused text is replaced by the pack's
            self._relabel(key, text.strip())

    def _draw_theme(self, canvas: Canvas, row: Rect, chosen: str | None) -> None:
        choices = [None, *(name for name in theme_names() if theme_named(name).presentation is STANDARD)]
        place = choices.index(chosen) if chosen in choices else 0
        for name, step, icon, x in (
            ("less", -1, icons.back, row.x),
            ("more", 1, icons.onward, row.right - TOUCH),
        ):
            choose = partial(self._relabel, "theme", choices[(place + step) % len(choices)])
            widgets.button(canvas, f"theme:{name}", Rect(x, row.y, TOUCH, TOUCH), choose, icon=icon)
        title = chosen.replace("-", " ").title() if chosen else _("Each level's own")
        canvas.label(title, row.inset(TOUCH + 4, 0), skin.BODY, skin.CREAM)
