"""Draws a month as stepping stones. Light runs from stone to stone along a streak."""

from calendar import monthrange
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import partial

from mazeblocks.store.daily.boards import WEEKDAYS
from mazeblocks.store.daily.record import DayResult
from mazeblocks.themes.theme import FLOOD, Palette
from mazeblocks.ui.screens.daily.look import DayStone
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.ornaments import Haze
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import Font

HEAD = 40  # the height of the weekdays' names
MOST_WEEKS = 6
_NUMBER = Font(15, bold=True)


def control_name(day: date) -> str:
    return f"day:{day}"


def days_of(month: date) -> list[date]:
    return [month.replace(day=number + 1) for number in range(monthrange(month.year, month.month)[1])]


@dataclass(frozen=True)
class MonthSheet:
    chosen: date  # its month is the one on show
    today: date
    results: Mapping[date, DayResult]
    is_open: Callable[[date], bool]
    choose: Callable[[date], object]
    palette: Palette

    def draw(self, canvas: Canvas, room: Rect) -> None:
        days, columns = days_of(self.chosen), room.columns(len(WEEKDAYS), 0)
        for weekday, column in enumerate(columns):
            self._draw_weekday(canvas, weekday, column._replace(height=HEAD))
        weeks = [(days[0].weekday() + day.day - 1) // len(WEEKDAYS) for day in days]
        pitch = (room.height - HEAD) // max(MOST_WEEKS - 1, weeks[-1] + 1)
        cells = {
            day: columns[day.weekday()]._replace(y=room.y + HEAD + week * pitch, height=pitch)
            for day, week in zip(days, weeks, strict=True)
        }
        kept = {day.toordinal() for day, result in self.results.items() if result.on_its_day}
        for day, cell in cells.items():
            if day.toordinal() in kept:
                self._draw_light(canvas, cell, [side for side in (-1, 1) if day.toordinal() + side in kept])
        # The chosen day comes last, so that the next control after it is Play.
        for day in days[self.chosen.day :] + days[: self.chosen.day]:
            self._draw_day(canvas, day, cells[day])

    def _draw_weekday(self, canvas: Canvas, weekday: int, rect: Rect) -> None:
        """A bar under its name grows with the difficulty."""
        tint = self.palette.label
        canvas.label(WEEKDAYS[weekday][:3], rect._replace(height=22), skin.CAPITALS._replace(size=11), tint)
        bar = Rect.around((rect.centre[0], rect.y + 26), 4 + 4.5 * weekday, 3)
        canvas.panel(
            bar,
            skin.GREEN.mixed(skin.YELLOW, min(1, weekday / 3)).mixed(skin.RED, max(0, weekday / 3 - 1)),
            skin.CLEAR,
        )

    def _draw_light(self, canvas: Canvas, cell: Rect, sides: list[int]) -> None:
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
        widgets.plate(canvas, control_name(day), cell, partial(self.choose, day), style._replace(radius=14))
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


def _stone_centre(cell: Rect) -> tuple[float, float]:
    return cell.centre[0], cell.centre[1] - 7
