"""The pack's title, author, description and theme, as the pack panel shows them."""

from collections.abc import Callable
from functools import partial

from mazeblocks.core.i18n import N_, _
from mazeblocks.themes.classic import STANDARD
from mazeblocks.themes.theme import theme_named, theme_names
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import TOUCH
from mazeblocks.ui.toolkit.text.field import TextField
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.screens.form import CAPTION_HEIGHT, draw_caption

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
