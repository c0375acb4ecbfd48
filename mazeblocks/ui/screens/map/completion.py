"""The screens that mark the completion of a world, a region and the campaign."""

from collections.abc import Callable
from functools import partial

from mazeblocks.core.i18n import N_, _, pgettext
from mazeblocks.play.progress import MOST_STARS, CampaignProgress, LevelProgress, WorldProgress, stars_of
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.keymap import GAME_KEYS
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.screens.map.base import theme_of
from mazeblocks.ui.screens.menu_page import play_button
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller, Tip
from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.ornaments import FacetedStar, Haze, Laurel, Sunburst
from mazeblocks.ui.toolkit.rect import Rect, clamp
from mazeblocks.ui.toolkit.skin import TOUCH, Font
from mazeblocks.ui.toolkit.widgets import Handler

_FADE_IN = 1.6  # seconds
_FIGURE_HEIGHT, _CREDIT_HEIGHT, _TITLE_HEIGHT, _FOOTER = 66, 46, 116, 76
_CREDITS = (
    (N_("Made with"), N_("Python, Ursina, Panda3D, Pillow and Pydantic")),
    (N_("Lettering"), N_("Roboto, by Google, under the Apache License 2.0")),
    (N_("Scenery, music and sounds"), N_("Generated for Maze Blocks by its own programs")),
)


class FadeInScreen(Screen):
    """Fades in part by part. Its buttons work at once."""

    keymap = GAME_KEYS

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._age = _FADE_IN if shell.player.settings.reduced_motion else 0.0
        shell.sound("win")

    def tick(self, seconds: float) -> bool:
        before, self._age = self._age, min(_FADE_IN, self._age + seconds)
        return self._age != before

    def shown(self, since: float, until: float = 1) -> float:
        """Rises from 0 to 1 between those shares of the fade's time."""
        return eased(clamp((self._age / _FADE_IN - since) / (until - since), 0, 1))

    def draw_title(self, canvas: Canvas, title: str, line: Rect) -> None:
        font = canvas.fitted(
            title, Font(round(line.height * 0.8), light=True, halo=True), line.width - 130, 20
        )
        shown, reach = self.shown(0.1, 0.6), canvas.text_width(title, font) / 2 + 26
        canvas.label(title, line, font, skin.CREAM.faded(shown))
        for side in (-1, 1):
            spot = line.centre[0] + side * (reach + 30 * (1 - shown)), line.centre[1]
            canvas.picture(partial(Laurel, side), spot, line.height * 1.45, skin.YELLOW.faded(shown))


class CompletionScreen(FadeInScreen):
    """Shown when a world or a whole region has been completed."""

    first_focus = "next"

    def __init__(
        self,
        shell: Shell,
        progress: CampaignProgress,
        world: WorldProgress,
        next_level: LevelProgress,
        begin: Callable[[LevelProgress], object],
        to_map: Handler,
    ) -> None:
        super().__init__(shell)
        region = progress.regions[world.region]
        self._world, self._whole_region = world, all(one.complete for one in region)
        self._stars = stars_of(region if self._whole_region else [world])
        self._continue, self._to_map = partial(begin, next_level), to_map
        self._next_world = (progress.world_of(next_level.entry.path) or world).world.name
        unwon = (level for level in world.levels if level.entry.challenge and level.open and not level.won)
        self._play_challenge = partial(begin, challenge) if (challenge := next(unwon, None)) else None

    def act(self, action: Action) -> bool:
        handlers: dict[str, Handler] = {"next level": self._continue, "back": self._to_map}
        handler = handlers.get(action.name)
        if handler and not action.held:
            handler()
        return handler is not None

    def draw(self, canvas: Canvas) -> None:
        window, world, theme = canvas.window, self._world, theme_of(self._world)
        tall = clamp(window.height - 290, 110, 380 if self._whole_region else 200)
        column = Rect.around(window.centre, min(window.width - 24, 720), tall + 264)
        emblem = column._replace(height=tall)
        if self._whole_region:
            look = art.REGION_LOOKS[world.region]
            art.draw_sky(
                canvas, [(Rect.around(emblem.centre, window.width * 1.6, window.height * 1.9), look.glow)]
            )
        else:
            art.draw_scenery(canvas, theme)
            canvas.stretched(Haze(1.2), column.inset(-220, -160), theme.palette.corners.faded(0.85))
        self._draw_emblem(canvas, emblem)
        line = Rect(column.x, emblem.bottom, column.width, 20)
        caption = _("Region complete") if self._whole_region else _("World complete")
        canvas.label(caption, line, skin.CAPITALS._replace(size=14, halo=True), skin.YELLOW)
        name = _(art.REGION_LOOKS[world.region].title) if self._whole_region else world.world.name
        self.draw_title(canvas, name, line._replace(y=line.bottom + 6, height=64))
        counted = round(self._stars[0] * self.shown(0.3)), self._stars[1]
        art.draw_star_count(canvas, (line.centre[0], line.y + 112), counted, Font(20), skin.CREAM)
        self._draw_buttons(canvas, Rect.around((line.centre[0], line.y + 176), min(320, column.width), 56))

    def _draw_emblem(self, canvas: Canvas, emblem: Rect) -> None:
        (x, y), risen = emblem.centre, self.shown(0, 0.7)
        canvas.stretched(
            Sunburst(384),
            Rect.around((x, y), *[emblem.height * (1 + 0.7 * risen)] * 2),
            skin.YELLOW.faded(0.5 * risen),
        )
        y += 26 * (1 - risen)
        if self._whole_region:
            island = art.REGION_LOOKS[self._world.region].island
            art.draw_cutout(canvas, island, (x, y), emblem.height / 15, skin.WHITE.faded(risen))
        else:
            canvas.picture(
                partial(FacetedStar, 0, False), (x, y), emblem.height * 0.66, skin.WHITE.faded(risen)
            )

    def _draw_buttons(self, canvas: Canvas, pill: Rect) -> None:
        play_button(canvas, "next", pill, self._continue, _("On to {world}").format(world=self._next_world))
        row = Rect(pill.x, pill.bottom + 12, pill.width, TOUCH)
        to_map = row._replace(width=110) if self._play_challenge else row.inset((row.width - 110) / 2, 0)
        widgets.button(
            canvas,
            "leave",
            to_map,
            self._to_map,
            _("Map"),
            icons.levels,
            widgets.QUIET,
            tip=Tip(_("Map"), "back"),
        )
        if self._play_challenge:
            place = Rect.between(to_map.right + 8, row.y, row.right, row.bottom)
            widgets.button(
                canvas,
                "challenge",
                place,
                self._play_challenge,
                _("Try a challenge"),
                icons.peak,
                widgets.QUIET,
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
