"""The calendar: a month of daily puzzles, the chosen day's maze, and the streak."""

from calendar import monthrange
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import lru_cache, partial

from PIL import Image

from mazeblocks.core.i18n import _, ngettext
from mazeblocks.store.daily import DailyRecord, DayResult, board_of, daily_level, streaks_of
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.theme import FLOOD, Palette, theme_named
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.keymap import GAME_KEYS
from mazeblocks.ui.screens.daily import texts
from mazeblocks.ui.screens.menu_page import draw_page, play_button
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Tip
from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.ornaments import FacetedStar, Haze
from mazeblocks.ui.toolkit.pen import Pen, arc
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp
from mazeblocks.ui.toolkit.skin import GAP, TOUCH, Font

WEEKDAY_THEMES = ("night", "tide-mill", "waystones", "night", "deep-mine", "tide-mill", "observatory")


_PAGE_THEME = "observatory"
_COUNT = Font(36, light=True, halo=True)
_SIDE_BY_SIDE = 730  # from this width on
_CARD_WIDTH, _CARD_GAP = 236, 10
# Heights, when the card is under the month
_CARD_HEIGHT, _COMPACT_CARD_HEIGHT, _COMPACT_BELOW = 164, 104, 570
_MONTH_WIDTH, _MONTH_HEIGHT = 464, 496
_RULE_HEIGHT = 30
_HEADER = 40  # the height of the weekdays' names
_LEAST_ROWS = 5
_FLATNESS, _THICKNESS = 0.68, 0.2  # of a stone, as shares of its radius
_NUMBER = Font(15, bold=True)
_DAY_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7}
_MONTH_STEPS = {"page up": -1, "page down": 1}

_level_of = lru_cache(maxsize=1)(daily_level)


class CalendarScreen(Screen):
    first_focus = "play"
    least_size = (420, 580)
    keymap = GAME_KEYS

    def __init__(
        self,
        shell: Shell,
        record: DailyRecord,
        today: Callable[[], date],
        chosen: date | None,
        play: Callable[[date], object],
        share: Callable[[date], object],
    ) -> None:
        super().__init__(shell)
        self._clock, self._play, self._share = today, play, share
        self._today, self._results = today(), record.results()
        self._theme = theme_named(_PAGE_THEME)
        self._choose(chosen if chosen and self._is_open(chosen) else self._today)

    def tick(self, seconds: float) -> bool:
        was_today, was_chosen = self._today, self._chosen
        self._today = self._clock()
        if self._today != was_today and was_chosen == was_today:  # midnight has passed
            self._choose(self._today)
        for day in days_of(self._chosen):  # the choice follows the focus
            if day_button(day) == self.shell.focused and day != self._chosen:
                self._choose(day)
        return (was_today, was_chosen) != (self._today, self._chosen)

    def act(self, action: Action) -> bool:
        if action.name in _MONTH_STEPS:
            self._go_to(self._in_other_month(_MONTH_STEPS[action.name]))
        elif action.name == "top":
            self._go_to(self._today)
        elif action.name in _DAY_STEPS and self.shell.focused is None:  # the focus starts from the chosen day
            step = self._chosen.toordinal() + _DAY_STEPS[action.name]
            targets = (day for day in days_of(self._chosen) if day.toordinal() == step and self._is_open(day))
            self._choose(next(targets, self._chosen))
            self.shell.focused = day_button(self._chosen)
        elif action.name == "copy" and not action.held:
            self._share(self._chosen)
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        corner = draw_page(canvas, self._theme, _("A maze a day"), _("Daily"), self.close)
        self._draw_streak(canvas, corner)
        window = canvas.window
        room = Rect.between(GAP, corner.bottom + GAP, window.right - GAP, window.bottom - GAP)
        if window.width >= _SIDE_BY_SIDE:
            centre = room.centre[0], room.centre[1] - GAP
            both = Rect.around(centre, _MONTH_WIDTH + _CARD_GAP + _CARD_WIDTH, _MONTH_HEIGHT)
            month = both._replace(width=_MONTH_WIDTH)
            card = Rect.between(month.right + _CARD_GAP, both.y, both.right, both.bottom)
        else:
            card_height = _CARD_HEIGHT if room.height >= _COMPACT_BELOW else _COMPACT_CARD_HEIGHT
            height = min(room.height, _MONTH_HEIGHT + _CARD_GAP + card_height)
            both = Rect.around(room.centre, min(room.width - GAP, _MONTH_WIDTH), height)
            card = Rect.between(both.x, both.bottom - card_height, both.right, both.bottom)
            month = both._replace(height=card.y - _CARD_GAP - both.y)
        self._draw_month(canvas, month)
        self._draw_card(canvas, card)

    def _is_open(self, day: date) -> bool:
        """If the clock is set back, days up to the last one won on time stay open."""
        if day <= self._today or day in self._results:
            return True
        return any(other > day and result.on_its_day for other, result in self._results.items())

    def _in_other_month(self, step: int) -> date | None:
        """The open day of that month which is nearest in number to the chosen one."""
        year, month = divmod(12 * self._chosen.year + self._chosen.month - 1 + step, 12)
        if not date.min.year <= year <= date.max.year:
            return None
        days = filter(self._is_open, days_of(date(year, month + 1, 1)))
        return min(days, key=lambda day: abs(day.day - self._chosen.day), default=None)

    def _go_to(self, day: date | None) -> None:
        if day is not None:
            if self.shell.focused in set(map(day_button, days_of(self._chosen))):
                self.shell.focused = day_button(day)
            self._choose(day)

    def _choose(self, day: date) -> None:
        self._chosen = day
        self._in_play = self.shell.player.has_game_in_progress(_level_of(day))

    def _choose_or_play(self, day: date) -> None:
        if day == self._chosen or self.shell.focused == day_button(day):
            self._play(day)
        else:
            self._go_to(day)

    def _draw_streak(self, canvas: Canvas, corner: Rect) -> None:
        streaks, tint = streaks_of(self._results, self._today), self._theme.palette.label
        unit_text, unit_font = ngettext("day streak", "day streak", streaks.present), Font(16, halo=True)
        width = canvas.text_width(unit_text, unit_font)
        unit = Rect(corner.right - width, corner.y + 16, width, 20)
        count = Rect.between(corner.x, corner.y, unit.x - GAP, corner.y + 38)
        ink = skin.YELLOW if streaks.present else skin.CREAM
        canvas.label(str(streaks.present), count, _COUNT, ink, "right")
        canvas.label(unit_text, unit, unit_font, tint)
        if streaks.longest > streaks.present:
            line = corner._replace(y=unit.bottom + 4, height=16)
            longest = _("Longest {days}").format(days=streaks.longest)
            canvas.label(longest, line, skin.CAPITALS, tint, "right")

    def _draw_month(self, canvas: Canvas, panel: Rect) -> None:
        palette, room = self._theme.palette, panel.inset(GAP, clamp((panel.height - 420) / 4, 2, 12))
        _draw_panel(canvas, panel, palette)
        head = room._replace(height=TOUCH)
        canvas.label(texts.month_and_year(self._chosen), head, skin.HEADING, skin.CREAM)
        for name, step, icon, tip in (
            ("earlier", -1, icons.back, Tip(_("The month before"), "page up")),
            ("later", 1, icons.onward, Tip(_("The month after"), "page down")),
        ):
            place = Rect.around((head.centre[0] + step * 3 * head.width / 7, head.centre[1]), TOUCH, TOUCH)
            turn = partial(self._go_to, day) if (day := self._in_other_month(step)) else None
            widgets.round_button(canvas, f"month:{name}", place, turn, icon, widgets.QUIET, tip)
        rule = Rect.between(room.x, room.bottom - _RULE_HEIGHT, room.right, room.bottom)
        grid = MonthGrid(
            self._chosen, self._today, self._results, self._is_open, self._choose_or_play, palette
        )
        grid.draw(canvas, Rect.between(room.x, head.bottom + 2, room.right, rule.y))
        canvas.label(
            _("Win each day’s maze on that day to keep your streak."), rule, skin.SMALL, palette.label
        )

    def _draw_card(self, canvas: Canvas, card: Rect) -> None:
        day, result = self._chosen, self._results.get(self._chosen)
        palette, roomy = (
            theme_named(WEEKDAY_THEMES[day.weekday()]).palette,
            card.height > _COMPACT_CARD_HEIGHT + 1,
        )
        inside = card.inset(16 if roomy else 10)
        _draw_panel(canvas, card, palette)
        if card.height > card.width:
            picture = inside._replace(height=inside.width)
            words = Rect.between(inside.x, picture.bottom + 30, inside.right, inside.bottom)
        else:
            picture = inside._replace(width=inside.height)
            words = Rect.between(picture.right + 16, inside.y, inside.right, inside.bottom)
        canvas.stretched(Haze(), picture.inset(-16), palette.glow.faded(0.8))
        canvas.picture(partial(Thumbnail, _level_of(day), palette), picture.centre, picture.width)
        line = words._replace(height=16)
        canvas.label(texts.day_and_month(day), line.moved(0, 27 if roomy else 7), skin.HEADING, skin.CREAM)
        if roomy:
            weekday, facts = texts.weekday(day), texts.facts(day, board_of(day).par, result)
            caption = _("Today · {weekday}").format(weekday=weekday) if day == self._today else weekday
            canvas.label(caption, line, skin.CAPITALS, palette.label)
            canvas.label(facts, line.moved(0, 55), skin.BODY, palette.label)
        row = Rect.between(words.x, words.bottom - 48, words.right, words.bottom)
        if card.height > card.width:
            _draw_stars(canvas, (row.centre[0], row.y - 58), result.stars if result else 0, palette)
        if result is None:
            text = _("Continue") if self._in_play else _("Play")
            play_button(canvas, "play", row, partial(self._play, day), text)
            return
        again, share = row.inset(0, 2).columns(2, GAP)
        widgets.button(canvas, "play", again, partial(self._play, day), _("Replay"))
        copy, tip = partial(self._share, day), _("Copy a line with your result")
        widgets.button(canvas, "share", share, copy, _("Share"), icons.copy, widgets.PRIMARY, tip=tip)


def _draw_panel(canvas: Canvas, rect: Rect, palette: Palette) -> None:
    lower = palette.mist.faded(0.92)
    canvas.panel(rect, palette.corners.faded(0.92), palette.rim.faded(0.3), radius=22, lower_fill=lower)


def _draw_stars(canvas: Canvas, centre: Point, earned: int, palette: Palette) -> None:
    for number, side in enumerate((-1, 0, 1)):
        hollow, place = number >= earned, (centre[0] + 50 * side, centre[1] + 12 * abs(side))
        star = partial(FacetedStar, 12 * side, hollow)
        canvas.picture(star, place, 42 if side else 56, palette.label if hollow else skin.WHITE)


def day_button(day: date) -> str:
    return f"day:{day}"


def days_of(month: date) -> list[date]:
    return [month.replace(day=number + 1) for number in range(monthrange(month.year, month.month)[1])]


@dataclass(frozen=True)
class DayStone:
    """A round stepping stone, seen from above and in front. Its top is centred in the picture."""

    top: Colour
    side: Colour
    rim: Colour
    size: int

    def paint(self) -> Image.Image:
        pen = Pen(self.size, (2, 2))
        pen.shape([*_oval(0.98, 0, 180, 360), *_oval(0.98, _THICKNESS, 0, 180)], self.side)
        for radius, colour in ((0.98, self.rim), (0.9, self.top)):
            pen.shape([*_oval(radius, 0, 0, 180), *_oval(radius, 0, 180, 360)], colour)
        return pen.picture()


def _oval(radius: float, drop: float, start: float, end: float) -> list[Point]:
    return [(1 + x, 1 + drop + y * _FLATNESS) for x, y in arc((0, 0), radius, start, end)]


@dataclass(frozen=True)
class MonthGrid:
    """Draws a month as stepping stones. Light runs from stone to stone along a streak."""

    chosen: date  # its month is the one shown
    today: date
    results: Mapping[date, DayResult]
    is_open: Callable[[date], bool]
    choose: Callable[[date], object]
    palette: Palette

    def draw(self, canvas: Canvas, room: Rect) -> None:
        days, columns = days_of(self.chosen), room.columns(7, 0)
        for weekday, column in enumerate(columns):
            self._draw_weekday(canvas, weekday, column._replace(height=_HEADER))
        weeks = [(days[0].weekday() + day.day - 1) // 7 for day in days]
        pitch = (room.height - _HEADER) // max(_LEAST_ROWS, weeks[-1] + 1)
        cells = {
            day: columns[day.weekday()]._replace(y=room.y + _HEADER + week * pitch, height=pitch)
            for day, week in zip(days, weeks, strict=True)
        }
        won_on_time = {day.toordinal() for day, result in self.results.items() if result.on_its_day}
        for day, cell in cells.items():
            if day.toordinal() in won_on_time:
                self._draw_streak_glow(
                    canvas, cell, [side for side in (-1, 1) if day.toordinal() + side in won_on_time]
                )
        # The chosen day comes last, so that the next control after it is Play.
        for day in days[self.chosen.day :] + days[: self.chosen.day]:
            self._draw_day(canvas, day, cells[day])

    def _draw_weekday(self, canvas: Canvas, weekday: int, rect: Rect) -> None:
        """A bar under its name grows with the difficulty."""
        tint = self.palette.label
        canvas.label(
            texts.short_weekday(weekday), rect._replace(height=22), skin.CAPITALS._replace(size=11), tint
        )
        bar = Rect.around((rect.centre[0], rect.y + 26), 4 + 4.5 * weekday, 3)
        colour = skin.GREEN.mixed(skin.YELLOW, min(1, weekday / 3)).mixed(skin.RED, max(0, weekday / 3 - 1))
        canvas.panel(bar, colour, skin.CLEAR)

    def _draw_streak_glow(self, canvas: Canvas, cell: Rect, sides: list[int]) -> None:
        x, y = _stone_centre(cell)
        canvas.stretched(Haze(), Rect.around((x, y + 3), 1.6 * cell.width, cell.width), FLOOD.faded(0.5))
        for side in sides:
            path = Rect.around((x + side * cell.width / 4, y + 2), cell.width / 2, 8)
            canvas.panel(path, FLOOD, skin.CLEAR, radius=0)
            canvas.panel(path.inset(0, 3), skin.WHITE, skin.CLEAR, radius=0)

    def _draw_day(self, canvas: Canvas, day: date, cell: Rect) -> None:
        palette, result, centre = self.palette, self.results.get(day), _stone_centre(cell)
        size = min(48, cell.width * 0.76, cell.height * 0.84)
        number = Rect.around(centre, size, 20)
        if not self.is_open(day):
            canvas.label(str(day.day), number, skin.BODY, palette.label.faded(0.55))
            return
        style = widgets.CHOSEN if day == self.chosen else widgets.BARE
        widgets.plate(canvas, day_button(day), cell, partial(self.choose, day), style._replace(radius=14))
        if result is not None:
            top, ink = (skin.WHITE if result.on_its_day else palette.floor.mixed(palette.rim, 0.5)), skin.INK
        elif day == self.today:
            top, ink = skin.YELLOW, skin.INK
        else:
            top, ink = palette.block.mixed(palette.rim, 0.24), skin.CREAM
        side = top.mixed(FLOOD if result and result.on_its_day else palette.corners, 0.5)
        rim = skin.YELLOW if day == self.today else top.mixed(skin.WHITE, 0.14)
        canvas.picture(partial(DayStone, top, side, rim), centre, size)
        canvas.label(str(day.day), number, _NUMBER, ink)
        if result is not None:
            place = centre[0], centre[1] + size * 0.44 + 7
            widgets.stars(canvas, place, result.stars, 11, palette.label.faded(0.7))


def _stone_centre(cell: Rect) -> Point:
    return cell.centre[0], cell.centre[1] - 7
