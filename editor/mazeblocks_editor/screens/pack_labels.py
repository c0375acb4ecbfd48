"""The pack's title, author, description and theme, as the pack panel shows them."""

from collections.abc import Callable, Iterator
from functools import partial

from mazeblocks.core.i18n import N_, _
from mazeblocks.core.level import Level
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import TOUCH
from mazeblocks.ui.toolkit.text.field import TextField
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.model.kind_editor import listings
from mazeblocks_editor.screens.form import CAPTION_HEIGHT, draw_caption
from mazeblocks_editor.screens.theme_chooser import ThemeChooser, draw_theme_picture, title_of

_FIELDS = (("name", N_("Title"), TOUCH), ("author", N_("Author"), TOUCH), ("about", N_("About"), 76))


class PackLabels:
    """What is typed into a field counts once the keyboard leaves it."""

    def __init__(self, shell: Shell, pack: PackFolder, relabel: Callable[[str, str | None], object]) -> None:
        self._shell, self._pack, self._relabel = shell, pack, relabel
        self._fields = {key: TextField(multiline=height > TOUCH) for key, _title, height in _FIELDS}
        for key, field in self._fields.items():
            field.finished = partial(self._finished, key)
        self._shown: dict[str, str] = {}

    def draw(self, canvas: Canvas, rect: Rect) -> Rect:
        """Returns the rest of the rect."""
        listing = self._pack.listing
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
        style, tip = widgets.PLAIN._replace(radius=skin.RADIUS), _("Choose from pictures of the themes")
        ink = widgets.plate(canvas, "theme", row, partial(self._choose_theme, chosen), style, tip=tip)
        picture = row._replace(width=72).inset(4)
        draw_theme_picture(canvas, picture, chosen, next(self._levels(), None))
        words = Rect.between(picture.right + 10, row.y, row.right - 32, row.bottom)
        canvas.label(title_of(chosen), words, skin.BODY, ink, "left")
        canvas.icon(icons.onward, (row.right - 20, row.centre[1]), colour=skin.SOFT)

    def _levels(self) -> Iterator[Level]:
        return (one.level for one in self._pack.levels if one.level and one.level.kind in listings())

    def _choose_theme(self, chosen: str | None) -> None:
        chooser = ThemeChooser(self._shell, self._levels(), chosen, partial(self._relabel, "theme"))
        self._shell.open(chooser)
