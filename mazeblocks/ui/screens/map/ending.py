"""The end of the campaign: the player's figures, and the credits."""

from mazeblocks.core.i18n import N_, _, pgettext
from mazeblocks.play.progress import MOST_STARS, CampaignProgress, stars_of
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.screens.map.moment import FadeInScreen
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import Font

_FIGURE_HEIGHT, _CREDIT_HEIGHT, _TITLE_HEIGHT, _FOOTER = 66, 46, 116, 76
_CREDITS = (
    (N_("Made with"), N_("Python, Ursina, Panda3D, Pillow and Pydantic")),
    (N_("Lettering"), N_("Roboto, by Google, under the Apache License 2.0")),
    (N_("Scenery, music and sounds"), N_("Generated for Maze Blocks by its own programs")),
)


class EndingScreen(FadeInScreen):
    """The end of the campaign: the player's figures, and the credits."""

    first_focus = "next"

    def __init__(self, shell: Shell, progress: CampaignProgress) -> None:
        super().__init__(shell)
        levels = [level for world in progress.worlds for level in world.levels]
        challenges = [level for level in levels if level.entry.challenge]
        self._figures = [
            (_("Levels won"), art.out_of(sum(level.won for level in levels), len(levels))),
            (_("Stars"), art.out_of(*stars_of(progress.worlds))),
            (pgettext("count of levels", "Perfect"), str(sum(level.stars == MOST_STARS for level in levels))),
            (_("Challenges"), art.out_of(sum(level.won for level in challenges), len(challenges))),
            (_("Moves, at best"), f"{sum(level.score.best_moves for level in levels if level.score):,}"),
        ]
        self._looks = [art.REGION_LOOKS[region] for region in progress.regions]
        self._scroller = Scroller()

    def draw(self, canvas: Canvas) -> None:
        window = canvas.window
        room, width = window._replace(height=max(0, window.height - _FOOTER)), min(window.width - 16, 920)
        rows = [self._figures] if width >= 700 else [self._figures[:2], self._figures[2:]]
        unit = max(1, width / (13.4 * max(1, len(self._looks))))
        height = 14 * unit + _TITLE_HEIGHT + len(rows) * _FIGURE_HEIGHT + len(_CREDITS) * _CREDIT_HEIGHT + 16
        spare = max(0, room.height - height) / 2
        band = Rect(window.centre[0] - width / 2, spare, width, 14 * unit)
        places = band.columns(len(self._looks), 0)
        art.draw_sky(
            canvas,
            [
                (place.inset(-26 * unit / 2, -window.height * 0.5), look.glow.faded(0.75))
                for place, look in zip(places, self._looks, strict=True)
            ],
        )
        with canvas.scrolling(self._scroller, room, height) as y:
            for number, (place, look) in enumerate(zip(places, self._looks, strict=True)):
                risen = self.shown(0.12 * number, 0.12 * number + 0.5)
                spot = place.centre[0], y + place.y + unit * (8.2 + 2 * (1 - risen))
                art.draw_cutout(canvas, look.island, spot, unit, skin.WHITE.faded(risen))
            line = band._replace(y=y + band.bottom, height=66)
            self.draw_title(canvas, _("Journey’s end"), line)
            canvas.label(
                _("Thank you for playing."), line._replace(y=line.bottom, height=28), Font(17), skin.SOFT
            )
            line = line._replace(y=line.y + _TITLE_HEIGHT, height=_FIGURE_HEIGHT).inset(width * 0.04, 0)
            for row in rows:
                self._draw_figures(canvas, line, row)
                line = line.moved(0, _FIGURE_HEIGHT)
            self._draw_credits(canvas, line._replace(y=line.y + 12, height=18))
        pill = Rect.around((window.centre[0], window.bottom - _FOOTER / 2), 180, 50)
        widgets.button(
            canvas, "next", pill, self.close, _("Map"), icons.levels, widgets.PRIMARY._replace(radius=25)
        )

    def _draw_figures(self, canvas: Canvas, line: Rect, figures: list[tuple[str, str]]) -> None:
        shown = self.shown(0.4, 0.9)
        for (title, figure), place in zip(figures, line.columns(len(figures), 0), strict=True):
            canvas.label(figure, place._replace(height=34), skin.HEADING, skin.YELLOW.faded(shown))
            canvas.label(title, place._replace(y=place.y + 34, height=18), skin.SMALL, skin.SOFT.faded(shown))

    def _draw_credits(self, canvas: Canvas, line: Rect) -> None:
        shown = self.shown(0.6)
        for role, credit in _CREDITS:
            canvas.label(_(role), line, skin.CAPITALS._replace(size=11), skin.QUIET.faded(shown))
            font = canvas.fitted(_(credit), Font(14), line.width)
            canvas.label(_(credit), line.moved(0, 18), font, skin.CREAM.faded(shown))
            line = line.moved(0, _CREDIT_HEIGHT)
