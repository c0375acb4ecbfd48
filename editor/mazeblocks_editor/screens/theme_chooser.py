"""Chooses a pack's theme from pictures of its own levels in each theme that suits them."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level
from mazeblocks.themes.classic import STANDARD
from mazeblocks.themes.plates import SceneryPlate
from mazeblocks.themes.theme import Theme, theme_for, theme_named, theme_names
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import GAP
from mazeblocks_editor.model.kind_editor import kind_named
from mazeblocks_editor.screens.form import CAPTION_HEIGHT, draw_caption

_CARD_WIDTH, _WORDS_HEIGHT, _MARGIN = 200, 32, 5
_MOST_COLUMNS = 5
_ALIASES = {"night"}  # the same as `first-light`


@dataclass(frozen=True)
class ThemePicture:
    """A level on the theme's scenery, with rounded corners."""

    theme: Theme
    level: Level | None
    size: tuple[int, int]

    def paint(self) -> Image.Image:
        theme, level, (width, height) = self.theme, self.level, self.size
        scenery = kind_named(level.kind).scenery(level, theme) if level else None
        if scenery is None and theme.scenery is not None:
            scenery = SceneryPlate.covering(theme.scenery, 16 * height / 9, height).paint()
        if scenery is None:
            scenery = Image.new("RGB", self.size, theme.palette.mist.as_bytes[:3])
        image = ImageOps.fit(scenery.convert("RGB"), self.size, Image.Resampling.LANCZOS).convert("RGBA")
        if level is not None:
            side = round(0.66 * height)
            board = Image.new("RGBA", self.size)
            board.paste(
                Thumbnail(level, theme.palette, side).paint(), ((width - side) // 2, (height - side) // 2)
            )
            shadow = board.getchannel("A").filter(ImageFilter.GaussianBlur(height / 25))
            image.paste(skin.SHADE.as_bytes, mask=shadow.point(lambda alpha: min(220, 2 * alpha)))
            image.alpha_composite(board)
        mask = Image.new("L", (4 * width, 4 * height))
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 16 + height // 7, 255)
        image.putalpha(ImageChops.darker(image.getchannel("A"), mask.reduce(4)))
        return image


def draw_theme_picture(canvas: Canvas, rect: Rect, name: str | None, level: Level | None) -> None:
    theme = theme_for(level, name) if level else theme_named(name if name in theme_names() else "first-steps")
    pixels = rect.in_pixels(canvas.scale)
    size = max(1, round(pixels.width)), max(1, round(pixels.height))
    canvas.stretched(ThemePicture(theme, level, size), rect, smooth=False)


def title_of(theme: str | None) -> str:
    return theme.replace("-", " ").title().replace(" And ", " and ") if theme else _("Each level's own")


class ThemeOption(NamedTuple):
    name: str | None
    level: Level | None  # one of the pack's that it suits
    suited: int  # how many of them
    made_for: bool = True  # and does not merely suit them


def _is_made_for(theme: Theme, level: Level) -> bool:
    """The themes of a region share its music."""
    return theme.music == theme_for(level).music


def _suits(theme: Theme, level: Level) -> bool:
    return _is_made_for(theme, level) or (theme.scenery is not None and kind_named(level.kind).takes_scenery)


def theme_options(levels: Iterable[Level], chosen: str | None) -> list[ThemeOption]:
    """No theme comes first, and the chosen one is there whether it suits or not. No levels allow them all."""
    families: dict[tuple[str, str], Level] = {}
    counts = Counter[tuple[str, str]]()
    for level in levels:
        families.setdefault(family := (level.kind, theme_for(level).name), level)
        counts[family] += 1
    samples = [(families[family], count) for family, count in counts.most_common()]
    first, options = samples[0][0] if samples else None, []
    for theme in map(theme_named, theme_names()):
        suited = [(level, count) for level, count in samples if _suits(theme, level)]
        own = [level for level, _count in suited if _is_made_for(theme, level)]
        offered = (suited or not samples) and theme.presentation is STANDARD and theme.name not in _ALIASES
        if offered or theme.name == chosen:
            sample = next(iter([*own, *(level for level, _count in suited)]), first)
            total = sum(count for _level, count in suited)
            options.append(ThemeOption(theme.name, sample, total, bool(own) or not samples))
    options.sort(
        key=lambda option: (not option.made_for, -option.suited, theme_named(str(option.name)).music)
    )
    return [ThemeOption(None, first, counts.total()), *options]


class ThemeChooser(Screen):
    is_overlay = True

    def __init__(
        self,
        shell: Shell,
        levels: Iterable[Level],
        chosen: str | None,
        choose: Callable[[str | None], object],
    ) -> None:
        super().__init__(shell)
        self._options, self._choose = theme_options(levels, chosen), choose
        self._chosen = chosen if chosen in theme_names() else None
        self._scroller, self._revealed = Scroller(), False
        self.first_focus = _name_of(self._chosen)

    def draw(self, canvas: Canvas) -> None:
        columns = max(1, min(_MOST_COLUMNS, int((canvas.window.width - 70) // (_CARD_WIDTH + GAP))))
        card = Rect(0, 0, _CARD_WIDTH, round(_CARD_WIDTH * 9 / 16) + _WORDS_HEIGHT)
        groups = {
            _("Made for levels like these"): [one for one in self._options if one.made_for],
            _("Others"): [one for one in self._options if not one.made_for],
        }
        heights = {
            title: CAPTION_HEIGHT + -(-len(options) // columns) * (card.height + GAP)
            for title, options in groups.items()
            if options
        }
        width, height = columns * (card.width + GAP) - GAP, sum(heights.values())
        inside = widgets.dialog(canvas, _("The pack's theme"), width, height, self.close)
        with canvas.scrolling(self._scroller, inside.inset(-14, 0), height - 0.01) as top:
            for title, group_height in heights.items():
                below = draw_caption(canvas, title, inside._replace(y=top))
                for number, option in enumerate(groups[title]):
                    row, column = divmod(number, columns)
                    x, y = below.x + column * (card.width + GAP), below.y + row * (card.height + GAP)
                    self._draw_card(canvas, card.moved(x, y), option)
                top += group_height

    def tick(self, seconds: float) -> bool:
        """Scrolls to the chosen one, once the cards have their places."""
        if self._revealed or self.shell.top is not self:
            return False
        self._revealed = True
        for control in self.shell.canvas.controls:
            if control.name == self.first_focus:
                self._scroller.reveal(control.rect)
        return True

    def _draw_card(self, canvas: Canvas, rect: Rect, option: ThemeOption) -> None:
        chosen, total = option.name == self._chosen, self._options[0].suited
        style = (widgets.CHOSEN if chosen else widgets.PLAIN)._replace(radius=skin.RADIUS)
        ink = widgets.plate(canvas, _name_of(option.name), rect, partial(self._take, option.name), style)
        if not canvas.shows(rect):
            return
        picture = rect._replace(height=rect.height - _WORDS_HEIGHT + _MARGIN).inset(_MARGIN)
        draw_theme_picture(canvas, picture, option.name, option.level)
        line = Rect.between(rect.x + 10, picture.bottom, rect.right - 10, rect.bottom)
        canvas.label(title_of(option.name), line, skin.STRONG, ink, "left")
        if chosen:
            canvas.icon(icons.tick, (line.right - 8, line.centre[1]), colour=ink)
        if option.suited < total:
            text = _("Suits {count} of {total}").format(count=option.suited, total=total)
            tag = Rect(picture.x + 4, picture.bottom - 22, canvas.text_width(text, skin.Font(11)) + 14, 18)
            canvas.panel(tag, skin.SHADE.faded(0.8), skin.CLEAR)
            canvas.label(text, tag, skin.Font(11), skin.YELLOW)

    def _take(self, name: str | None) -> None:
        self.close()
        self._choose(name)


def _name_of(theme: str | None) -> str:
    return f"theme:{theme or 'none'}"
