"""The screen that marks the completion of a world or a region, whose island lights up."""

from collections.abc import Callable
from functools import partial

from mazeblocks.core.i18n import _
from mazeblocks.play.progress import CampaignProgress, LevelProgress, WorldProgress, stars_of
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.keymap import GAME_KEYS
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.screens.map.base import theme_of
from mazeblocks.ui.screens.map.islands import draw_island
from mazeblocks.ui.screens.map.light import MapLight, WorldLight
from mazeblocks.ui.screens.map.map_layout import Island
from mazeblocks.ui.screens.menu_page import play_button
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Tip
from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.ornaments import Laurel, Sunburst
from mazeblocks.ui.toolkit.rect import Rect, clamp
from mazeblocks.ui.toolkit.skin import TOUCH, Font
from mazeblocks.ui.toolkit.widgets import Handler

_FADE_IN = 2.0  # seconds


class CompletionScreen(Screen):
    """Fades in part by part. Its buttons work at once."""

    keymap = GAME_KEYS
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
        self._age = _FADE_IN if shell.player.settings.reduced_motion else 0.0
        shell.sound("win")
        region = self._worlds = progress.regions[world.region]
        light = self._light = MapLight.of(progress)
        before = [
            WorldLight() if one is world else lit
            for one, lit in zip(region, light.regions[world.region], strict=True)
        ]
        self._light_before = light._replace(regions=light.regions | {world.region: before})
        self._world, self._whole_region = world, all(one.complete for one in region)
        self._stars = stars_of(region if self._whole_region else [world])
        self._continue, self._to_map = partial(begin, next_level), to_map
        self._next_world = (progress.world_of(next_level.entry.path) or world).world.title
        unwon = (level for level in world.levels if level.entry.optional and level.open and not level.won)
        self._side_level = max(unwon, key=lambda level: level.entry.challenge, default=None)
        self._begin = begin

    def tick(self, seconds: float) -> bool:
        before, self._age = self._age, min(_FADE_IN, self._age + seconds)
        return self._age != before

    def _shown(self, since: float, until: float = 1) -> float:
        """Rises from 0 to 1 between those shares of the fade's time."""
        return eased(clamp((self._age / _FADE_IN - since) / (until - since), 0, 1))

    def act(self, action: Action) -> bool:
        handlers: dict[str, Handler] = {"next level": self._continue, "back": self._to_map}
        handler = handlers.get(action.name)
        if handler and not action.held:
            handler()
        return handler is not None

    def draw(self, canvas: Canvas) -> None:
        window, world = canvas.window, self._world
        tall = clamp(window.height - 290, 110, min(480, window.width))
        column = Rect.around(window.centre, min(window.width - 24, 720), tall + 264)
        emblem = column._replace(height=tall)
        glow = Rect.around(emblem.centre, window.width * 1.5, window.height * 1.7)
        art.draw_sky(canvas, [(glow, theme_of(world).palette.glow.faded(0.7))])
        risen = self._shown(0.3)
        rays = Rect.around(emblem.centre, *[tall * (1.1 + 0.7 * risen)] * 2)
        canvas.stretched(Sunburst(384), rays, skin.YELLOW.faded(0.45 * risen))
        light = self._light_before.towards(self._light, self._shown(0.05))
        draw_island(canvas, Island.filling(world.region, emblem.centre, tall), self._worlds, light)
        line = Rect(column.x, emblem.bottom, column.width, 20)
        caption = _("Region complete") if self._whole_region else _("World complete")
        canvas.label(caption, line, skin.CAPITALS._replace(size=14, halo=True), skin.YELLOW)
        name = _(art.REGION_LOOKS[world.region].title) if self._whole_region else world.world.title
        draw_laurelled(canvas, name, line._replace(y=line.bottom + 6, height=64), self._shown(0.1, 0.6))
        counted = round(self._stars[0] * self._shown(0.3)), self._stars[1]
        art.draw_star_count(canvas, (line.centre[0], line.y + 112), counted, Font(20), skin.CREAM)
        self._draw_buttons(canvas, Rect.around((line.centre[0], line.y + 176), min(320, column.width), 56))

    def _draw_buttons(self, canvas: Canvas, pill: Rect) -> None:
        play_button(canvas, "next", pill, self._continue, _("On to {world}").format(world=self._next_world))
        row = Rect(pill.x, pill.bottom + 12, pill.width, TOUCH)
        to_map = row._replace(width=110) if self._side_level else row.inset((row.width - 110) / 2, 0)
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
        if level := self._side_level:
            place = Rect.between(to_map.right + 8, row.y, row.right, row.bottom)
            widgets.button(
                canvas,
                "challenge",
                place,
                partial(self._begin, level),
                _("Try a challenge") if level.entry.challenge else _("Try a side path"),
                art.branch_icon(level),
                widgets.QUIET,
            )


def draw_laurelled(canvas: Canvas, title: str, line: Rect, shown: float) -> None:
    font = canvas.fitted(title, Font(round(line.height * 0.8), light=True, halo=True), line.width - 130, 20)
    reach = canvas.text_width(title, font) / 2 + 26
    canvas.label(title, line, font, skin.CREAM.faded(shown))
    for side in (-1, 1):
        spot = line.centre[0] + side * (reach + 30 * (1 - shown)), line.centre[1]
        canvas.picture(partial(Laurel, side), spot, line.height * 1.45, skin.YELLOW.faded(shown))
