"""The calendar: a month of daily puzzles, the chosen day's maze, and the streak."""

from collections.abc import Callable
from datetime import date
from functools import lru_cache, partial

from mazeblocks.core.i18n import _
from mazeblocks.store.daily.boards import WEEKDAYS, board_of, daily_level
from mazeblocks.store.daily.record import DailyRecord, streaks_of
from mazeblocks.themes.theme import Palette, theme_named
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.keymap import GAME_KEYS
from mazeblocks.ui.screens.daily import texts
from mazeblocks.ui.screens.daily.look import CALENDAR_THEME, WEEKDAY_THEMES
from mazeblocks.ui.screens.daily.month import MonthSheet, control_name, days_of
from mazeblocks.ui.screens.menu_page import draw_page
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Tip
from mazeblocks.ui.toolkit.input.keys import Action, Keymap
from mazeblocks.ui.toolkit.ornaments import CutStar, Haze
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp
from mazeblocks.ui.toolkit.skin import GAP, TOUCH, Font

_COUNT = Font(36, light=True, halo=True)
_PLAY = Font(19, bold=True)
_SIDE_BY_SIDE = 730  # from this width on
_CARD_WIDTH, _BETWEEN = 236, 10
_LOW_CARD, _LOWEST_CARD, _LEAST_FOR_LOW_CARD = 164, 104, 570  # heights, with the card under the month
_MONTH_WIDTH, _MONTH_HEIGHT = 464, 496
_RULE_HEIGHT = 30
_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7}
_TURNS = {"page up": -1, "page down": 1}

_level_of = lru_cache(maxsize=1)(daily_level)


class CalendarScreen(Screen):
    first_focus = "play"
    least_size = (420, 580)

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
        self._theme = theme_named(CALENDAR_THEME)
        self._choose(chosen if chosen and self._is_open(chosen) else self._today)

    @property
    def keymap(self) -> Keymap:
        return GAME_KEYS

    def tick(self, seconds: float) -> bool:
        before, self._today = (self._today, self._chosen), self._clock()
        if self._today != before[0] and self._chosen == before[0]:
            self._choose(self._today)
        for day in days_of(self._chosen):  # the choice follows the focus
            if control_name(day) == self.shell.focused and day != self._chosen:
                self._choose(day)
        return before != (self._today, self._chosen)

    def act(self, action: Action) -> bool:
        if action.name in _TURNS:
            self._turn_to(self._in_other_month(_TURNS[action.name]))
        elif action.name == "top":
            self._turn_to(self._today)
        elif action.name in _STEPS and self.shell.focused is None:  # the focus sets out from the chosen day
            step = self._chosen.toordinal() + _STEPS[action.name]
            onward = (day for day in days_of(self._chosen) if day.toordinal() == step and self._is_open(day))
            self._choose(next(onward, self._chosen))
            self.shell.focused = control_name(self._chosen)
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
            both = Rect.around(centre, _MONTH_WIDTH + _BETWEEN + _CARD_WIDTH, _MONTH_HEIGHT)
            month = both._replace(width=_MONTH_WIDTH)
            card = Rect.between(month.right + _BETWEEN, both.y, both.right, both.bottom)
        else:
            low = _LOW_CARD if room.height >= _LEAST_FOR_LOW_CARD else _LOWEST_CARD
            height = min(room.height, _MONTH_HEIGHT + _BETWEEN + low)
            both = Rect.around(room.centre, min(room.width - GAP, _MONTH_WIDTH), height)
            card = Rect.between(both.x, both.bottom - low, both.right, both.bottom)
            month = both._replace(height=card.y - _BETWEEN - both.y)
        self._draw_month(canvas, month)
        self._draw_card(canvas, card)

    def _is_open(self, day: date) -> bool:
        """A clock that is set back closes no day up to the last one that was won on time."""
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

    def _turn_to(self, day: date | None) -> None:
        if day is not None:
            if self.shell.focused in set(map(control_name, days_of(self._chosen))):
                self.shell.focused = control_name(day)
            self._choose(day)

    def _choose(self, day: date) -> None:
        self._chosen = day
        self._in_play = self.shell.player.has_game_in_hand(_level_of(day))

    def _choose_or_play(self, day: date) -> None:
        if day == self._chosen or self.shell.focused == control_name(day):
            self._play(day)
        else:
            self._turn_to(day)

    def _draw_streak(self, canvas: Canvas, corner: Rect) -> None:
        streaks, tint = streaks_of(self._results, self._today), self._theme.palette.label
        unit_font = Font(16, halo=True)
        width = canvas.text_width(_("day streak"), unit_font)
        unit = Rect(corner.right - width, corner.y + 16, width, 20)
        count = Rect.between(corner.x, corner.y, unit.x - GAP, corner.y + 38)
        ink = skin.YELLOW if streaks.present else skin.CREAM
        canvas.label(str(streaks.present), count, _COUNT, ink, "right")
        canvas.label(_("day streak"), unit, unit_font, tint)
        if streaks.longest > streaks.present:
            line = corner._replace(y=unit.bottom + 4, height=16)
            canvas.label(texts.longest(streaks.longest), line, skin.CAPITALS, tint, "right")

    def _draw_month(self, canvas: Canvas, glass: Rect) -> None:
        palette, room = self._theme.palette, glass.inset(GAP, clamp((glass.height - 420) / 4, 2, 12))
        _draw_glass(canvas, glass, palette)
        head = room._replace(height=TOUCH)
        canvas.label(texts.month(self._chosen), head, skin.HEADING, skin.CREAM)
        for name, step, icon, tip in (
            ("earlier", -1, icons.back, Tip(_("The month before"), "page up")),
            ("later", 1, icons.onward, Tip(_("The month after"), "page down")),
        ):
            place = Rect.around((head.centre[0] + step * 3 * head.width / 7, head.centre[1]), TOUCH, TOUCH)
            turn = partial(self._turn_to, day) if (day := self._in_other_month(step)) else None
            widgets.round_button(canvas, f"month:{name}", place, turn, icon, widgets.QUIET, tip)
        rule = Rect.between(room.x, room.bottom - _RULE_HEIGHT, room.right, room.bottom)
        sheet = MonthSheet(
            self._chosen, self._today, self._results, self._is_open, self._choose_or_play, palette
        )
        sheet.draw(canvas, Rect.between(room.x, head.bottom + 2, room.right, rule.y))
        canvas.label(
            _("Win each day’s maze on that day to keep your streak."), rule, skin.SMALL, palette.label
        )

    def _draw_card(self, canvas: Canvas, card: Rect) -> None:
        day, result = self._chosen, self._results.get(self._chosen)
        palette, roomy = theme_named(WEEKDAY_THEMES[day.weekday()]).palette, card.height > _LOWEST_CARD + 1
        inside = card.inset(16 if roomy else 10)
        _draw_glass(canvas, card, palette)
        if card.height > card.width:
            picture = inside._replace(height=inside.width)
            words = Rect.between(inside.x, picture.bottom + 30, inside.right, inside.bottom)
        else:
            picture = inside._replace(width=inside.height)
            words = Rect.between(picture.right + 16, inside.y, inside.right, inside.bottom)
        canvas.stretched(Haze(), picture.inset(-16), palette.glow.faded(0.8))
        canvas.picture(partial(Thumbnail, _level_of(day), palette), picture.centre, picture.width)
        line = words._replace(height=16)
        canvas.label(texts.day_of_month(day), line.moved(0, 27 if roomy else 7), skin.HEADING, skin.CREAM)
        if roomy:
            weekday, facts = WEEKDAYS[day.weekday()], texts.facts(day, board_of(day).par, result)
            caption = f"{_('Today')} · {weekday}" if day == self._today else weekday
            canvas.label(caption, line, canvas.fitted(caption, skin.CAPITALS, line.width), palette.label)
            canvas.label(facts, line.moved(0, 55), skin.BODY, palette.label)
        row = Rect.between(words.x, words.bottom - 48, words.right, words.bottom)
        if card.height > card.width:
            _draw_stars(canvas, (row.centre[0], row.y - 58), result.stars if result else 0, palette)
        if result is None:
            text = _("Continue") if self._in_play else _("Play")
            style = widgets.PRIMARY._replace(radius=row.height)
            widgets.button(canvas, "play", row, partial(self._play, day), text, None, style, font=_PLAY)
            return
        again, share = row.inset(0, 2).columns(2, GAP)
        widgets.button(canvas, "play", again, partial(self._play, day), _("Replay"))
        copy, tip = partial(self._share, day), _("Copy a line with your result")
        widgets.button(canvas, "share", share, copy, _("Share"), icons.copy, widgets.PRIMARY, tip=tip)


def _draw_glass(canvas: Canvas, rect: Rect, palette: Palette) -> None:
    lower = palette.mist.faded(0.92)
    canvas.panel(rect, palette.corners.faded(0.92), palette.rim.faded(0.3), radius=22, lower_fill=lower)


def _draw_stars(canvas: Canvas, centre: Point, earned: int, palette: Palette) -> None:
    for number, side in enumerate((-1, 0, 1)):
        hollow, place = number >= earned, (centre[0] + 50 * side, centre[1] + 12 * abs(side))
        star = partial(CutStar, 12 * side, hollow)
        canvas.picture(star, place, 42 if side else 56, palette.label if hollow else skin.WHITE)
