"""The end of the campaign: the lighthouse is lit, and then come the player's figures and the credits."""

import math

from mazeblocks.core.i18n import N_, _, pgettext, with_separators
from mazeblocks.play.progress import MOST_STARS, ROAD, CampaignProgress, stars_of
from mazeblocks.themes.colour import rgb
from mazeblocks.themes.cutouts import LANTERN, projected
from mazeblocks.themes.sounds import Sound
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.keymap import GAME_KEYS
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.screens.map.completion import draw_laurelled
from mazeblocks.ui.screens.map.islands import draw_islands, draw_map_sky
from mazeblocks.ui.screens.map.light import MapLight, flowed
from mazeblocks.ui.screens.map.map_layout import MapLayout
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.input.keys import Action, Button
from mazeblocks.ui.toolkit.ornaments import Haze
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp
from mazeblocks.ui.toolkit.skin import TOUCH, Font

# Seconds from the start
_RUNS, _ARRIVES, _CATCHES, _SETTLES, _FIGURES, _ENDS = 0.4, 3.4, 4.1, 5.9, 8.6, 10.0
_STILL_FROM = 5.9  # with reduced motion, which shows the burning lighthouse from then until the figures
_CLOSE_UP, _SWEEP = 1.9, 240  # how much nearer the view is at first, and the degrees that the beams turn
_FIGURE_HEIGHT, _CREDIT_HEIGHT, _TITLE_HEIGHT, _FOOTER = 66, 46, 108, 76
_CREDITS = (
    (N_("Made with"), N_("Python, Ursina, Panda3D, Pillow and Pydantic")),
    (N_("Lettering"), N_("Roboto, by Google, under the Apache License 2.0")),
    (N_("Scenery, music and sounds"), N_("Generated for Maze Blocks by its own programs")),
)


class EndingScreen(Screen):
    """A player who has the credits from release 0.2.0, and has not lit the lighthouse, gets only those."""

    keymap = GAME_KEYS

    def __init__(self, shell: Shell, progress: CampaignProgress) -> None:
        super().__init__(shell)
        levels = [level for world in progress.worlds for level in world.levels]
        challenges = [level for level in levels if level.entry.challenge]
        self._figures = [
            (_("Levels won"), art.out_of(sum(level.won for level in levels), len(levels))),
            (_("Stars"), art.out_of(*stars_of(progress.worlds))),
            (pgettext("count of levels", "Perfect"), str(sum(level.stars == MOST_STARS for level in levels))),
            (_("Challenges"), art.out_of(sum(level.won for level in challenges), len(challenges))),
            (
                _("Moves, at best"),
                with_separators(sum(level.score.best_moves for level in levels if level.score)),
            ),
        ]
        self._regions, self._final = progress.regions, MapLight.of(progress)
        self._scroller = Scroller()
        self._is_still = shell.player.settings.reduced_motion
        self._age = _STILL_FROM if self._is_still else 0.0
        self.first_focus = "skip"
        if not progress.complete:
            self._skip()
        if self._age:
            shell.sound("win")

    def tick(self, seconds: float) -> bool:
        before, self._age = self._age, min(_ENDS, self._age + seconds)
        for moment, sound, pitch in self._sounds():
            if before < moment <= self._age:
                self.shell.sound(sound, "maze", pitch)
        if reached_figures := before < _FIGURES <= self._age:
            self._skip()
        return reached_figures if self._is_still else self._age != before

    def act(self, action: Action) -> bool:
        if action.name != "back" or self._age >= _FIGURES:
            return False
        if not action.held:
            self._skip()
        return True

    def press(self, point: Point, button: Button) -> None:
        self._skip()

    def draw(self, canvas: Canvas) -> None:
        window, light = canvas.window, self._light()
        layout = MapLayout.within(window.inset(6, 14))
        draw_map_sky(canvas, layout, light, self._final)
        along = sum(world.road for world in light.regions.get(ROAD, ()))
        layout = self._seen_from_near(layout, window)
        draw_islands(canvas, layout, self._regions, light)
        lantern, unit = layout.mountain.at(*projected(LANTERN)), layout.mountain.unit
        if fading := self._final.beacon - light.beacon:  # the orb leads the light, and rises to the lantern
            x, y = layout.mountain.road_spot(along, len(self._regions[ROAD]))
            y += (lantern[1] + unit / 2 - y) * eased(self._since(_ARRIVES, _CATCHES))
            art.draw_player_marker(canvas, (x, y), unit * 1.15, fading)
        if 0 < (flash := self._since(_CATCHES, _CATCHES + 1.1)) < 1:
            size = unit * (10 + 70 * flash)
            canvas.stretched(Haze(3), Rect.around(lantern, size, size), rgb(0xFFE0B0, 0.8 * (1 - flash) ** 2))
        if self._age < _FIGURES:
            self._draw_caption(canvas)
        else:
            self._draw_summary(canvas)

    def _skip(self) -> None:
        self._age, self.first_focus = max(self._age, _FIGURES), "next"
        if self.shell.focused == "skip":
            self.shell.focused = "next"

    def _since(self, start: float, end: float) -> float:
        """Rises from 0 to 1 between those moments."""
        return 1 if self._is_still else clamp((self._age - start) / (end - start), 0, 1)

    def _sounds(self) -> list[tuple[float, Sound, float]]:
        """A scale as the light climbs, and then the fanfare."""
        scale: list[tuple[float, Sound, float]] = [
            (_RUNS + (_ARRIVES - _RUNS) * (step + 0.5) / 8.5, "move", step / 7) for step in range(8)
        ]
        chord: list[tuple[float, Sound, float]] = [
            (_CATCHES + 0.9 + 0.3 * n, "star", n / 2) for n in range(3)
        ]
        return [*scale, (_CATCHES, "win", 0), *chord]

    def _light(self) -> MapLight:
        if not self._final.beacon:
            return self._final
        dark = self._final.darkened()
        answered = dark.towards(self._final, self._since(_CATCHES + 0.6, _SETTLES + 0.8))
        road = flowed(dark.regions[ROAD], self._final.regions[ROAD], self._since(_RUNS, _ARRIVES + 0.2))
        return MapLight(
            answered.regions | {ROAD: road},
            beacon=eased(self._since(_CATCHES, _CATCHES + 0.45)),
            gold=self._since(_CATCHES + 0.2, _SETTLES),
            turn=_SWEEP * math.sin(math.pi / 2 * self._since(_CATCHES, _ENDS)),
        )

    def _seen_from_near(self, layout: MapLayout, window: Rect) -> MapLayout:
        """The view rises with the light, and draws back when the lighthouse has caught."""
        if self._is_still or not self._final.beacon:
            return layout
        near = 1 - eased(self._since(_CATCHES + 0.1, _SETTLES))
        spot = layout.mountain.at(0, -4.5 - 14.5 * eased(self._since(_RUNS, _CATCHES)))
        to = spot[0], spot[1] + (window.centre[1] - spot[1]) * near
        roomy = clamp(window.width / (25 * layout.mountain.unit), 1, _CLOSE_UP)
        return layout.zoomed(1 + (roomy - 1) * near, roomy, spot, to)

    def _draw_caption(self, canvas: Canvas) -> None:
        window = canvas.window
        shown = self._since(_SETTLES - 0.5, _SETTLES + 0.3) * (
            self._is_still or 1 - self._since(_FIGURES - 0.4, _FIGURES)
        )
        line = Rect(12, window.bottom - (76 if window.width > 800 else 122), window.width - 24, 56)
        if shown:
            canvas.stretched(Haze(1.3), Rect.around(line.centre, 760, 170), skin.SHADE.faded(0.75 * shown))
            font = canvas.fitted(
                title := _("The lighthouse burns"), Font(40, light=True, halo=True), line.width
            )
            canvas.label(title, line, font, skin.CREAM.faded(shown))
        corner = Rect(14, window.bottom - 14 - TOUCH, 96, TOUCH)
        widgets.button(canvas, "next", corner, self.close, _("Map"), icons.levels, widgets.QUIET)
        corner = corner._replace(x=window.right - 14 - corner.width)
        widgets.button(canvas, "skip", corner, self._skip, _("Skip"), icons.step_on, widgets.QUIET)

    def _draw_summary(self, canvas: Canvas) -> None:
        """At the foot of the window, so that the lighthouse shows above it."""
        window, shown = canvas.window, eased(self._since(_FIGURES, _FIGURES + 0.7))
        room, width = window._replace(height=max(0, window.height - _FOOTER)), min(window.width - 16, 920)
        rows = [self._figures] if width >= 700 else [self._figures[:2], self._figures[2:]]
        height = _TITLE_HEIGHT + len(rows) * _FIGURE_HEIGHT + len(_CREDITS) * _CREDIT_HEIGHT + 12
        top = max(12, room.height - height)
        shade, fringe = art.NIGHT.faded(0.84 * shown), Rect(0, top - 110, window.width, 170)
        canvas.panel(fringe, shade.faded(0), skin.CLEAR, radius=0, lower_fill=shade)
        canvas.panel(Rect.between(0, fringe.bottom, window.right, window.bottom), shade, skin.CLEAR, radius=0)
        with canvas.scrolling(self._scroller, room, top + height) as y:
            line = Rect(window.centre[0] - width / 2, y + top, width, 66)
            draw_laurelled(canvas, _("Journey’s end"), line, shown)
            thanks = line._replace(y=line.bottom, height=28)
            canvas.label(_("Thank you for playing."), thanks, Font(17), skin.SOFT.faded(shown))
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
        shown = self._since(_FIGURES + 0.4, _FIGURES + 1)
        for (title, figure), place in zip(figures, line.columns(len(figures), 0), strict=True):
            canvas.label(figure, place._replace(height=34), skin.HEADING, skin.YELLOW.faded(shown))
            canvas.label(title, place._replace(y=place.y + 34, height=18), skin.SMALL, skin.SOFT.faded(shown))

    def _draw_credits(self, canvas: Canvas, line: Rect) -> None:
        shown = self._since(_FIGURES + 0.8, _ENDS)
        for role, credit in _CREDITS:
            canvas.label(_(role), line, skin.CAPITALS._replace(size=11), skin.QUIET.faded(shown))
            font = canvas.fitted(_(credit), Font(14), line.width)
            canvas.label(_(credit), line.moved(0, 18), font, skin.CREAM.faded(shown))
            line = line.moved(0, _CREDIT_HEIGHT)
