"""Night falls on Classic's solved board, which wakes in the game's own look."""

from dataclasses import replace
from typing import cast

from mazeblocks.core.dice import Dice
from mazeblocks.core.i18n import _
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.themes.theme import FLOOD, GOLD, Theme
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.board.picture import Picture
from mazeblocks.ui.hud.classic_arrows import ROUTE
from mazeblocks.ui.screens.play import PlayScreen
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import BoardView, Canvas
from mazeblocks.ui.toolkit.input.keys import Action, Button, Key
from mazeblocks.ui.toolkit.input.pad import PadPress
from mazeblocks.ui.toolkit.ornaments import Haze
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp

# When each part begins and ends, in seconds
_DUSK = 0.0, 1.3  # the dark comes down over Classic
_TITLE = 0.9, 1.6
_CLEARING = 1.7, 2.8
_LIGHT = 2.5, 4.5
_RULE = 2.9, 3.6
_FADE_OUT = 6.0, 6.4
_FADE_IN = 6.4, 6.8  # of the next level
_LONGEST_TICK = 0.1  # the new look takes a while to load, and nothing may be missed for that
_CUES = (0.0, "lamp"), (_LIGHT[0], "roll")

_NIGHT = rgb(0x02040C)
_HEM = 0.6  # the soft edge of the dark, in window heights
_DICE = Dice(3)
_STARS = [[_DICE.below(1000) / 1000 for _axis in range(3)] for _star in range(48)]


class Nightfall(Screen):
    """Any input ends it. With reduced motion it is one still picture."""

    is_menu = False

    def __init__(self, shell: Shell, classic: PlayScreen, night: Theme) -> None:
        super().__init__(shell)
        self._classic, self._night = classic, night
        self._still = not classic.animated
        self._clock = _CLEARING[1] if self._still else 0.0

    def tick(self, seconds: float) -> bool:
        before = self._clock
        self._clock += seconds if self._still else min(seconds, _LONGEST_TICK)
        for moment, cue in _CUES:
            if before <= moment < self._clock:
                self._classic.sound(cue)
        self.is_overlay = not self._still and self._clock >= _FADE_IN[0]
        if self._clock >= _FADE_IN[1]:
            self.close()
        return not self._still

    def key(self, key: Key) -> bool:
        """A key that means "go on" does only that. Any other goes on to the level, as if this had ended."""
        if key.repeat:  # such as the one that pressed Next
            return True
        self.close()
        return key.name in ("escape", "space", "enter", "n")

    def pad(self, press: PadPress) -> bool:
        if not press.held:
            self.close()
        return True

    def act(self, action: Action) -> bool:
        self.close()
        return True

    def press(self, point: Point, button: Button) -> None:
        self.close()

    def wheel(self, point: Point, steps: float) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        if self.is_overlay:
            canvas.panel(canvas.window, _NIGHT.faded(1 - self._through(_FADE_IN)), skin.CLEAR, radius=0)
            return
        self._classic.draw(canvas)
        canvas.controls.clear()
        picture, viewpoint = cast(BoardView, canvas.board)
        if self._clock >= _DUSK[1]:
            canvas.shapes.clear()  # Classic's HUD
            relit = cast(Picture, picture).relit(self._through(_LIGHT))
            canvas.board = BoardView(replace(relit, theme=self._night), viewpoint)
        if dark := 1 - eased(self._through(_CLEARING)):
            self._draw_dark(canvas, dark)
        self._draw_words(canvas, viewpoint.bounds())
        if not self._still and (fade := self._through(_FADE_OUT)):
            canvas.panel(canvas.window, _NIGHT.faded(fade), skin.CLEAR, radius=0)

    def _through(self, part: tuple[float, float]) -> float:
        return 1.0 if self._still else clamp((self._clock - part[0]) / (part[1] - part[0]), 0, 1)

    def _draw_dark(self, canvas: Canvas, strength: float) -> None:
        """It brings the stars with it. The orb and the ring shine through, so the eye keeps its place."""
        window, viewpoint = canvas.window, cast(BoardView, canvas.board).viewpoint
        hem = _HEM * window.height
        edge = (
            round((eased(self._through(_DUSK)) * (window.height + hem) - hem) * canvas.scale) / canvas.scale
        )
        night = _NIGHT.faded(strength)
        canvas.panel(Rect(-2, -2, window.width + 4, max(0, edge + 2)), night, skin.CLEAR, radius=0)
        canvas.panel(
            Rect(-2, edge, window.width + 4, hem), night, skin.CLEAR, radius=0, lower_fill=_NIGHT.faded(0)
        )

        def glow(point: Point, size: float, colour: Colour) -> None:
            covered = clamp(1 - (point[1] - edge) / hem, 0, 1) * strength
            canvas.stretched(Haze(3), Rect.around(point, size, size), colour.faded(covered))

        for across, down, size in _STARS:
            glow((across * window.width, down * window.height), 4 + 6 * size**2, skin.CREAM)
        for cell, colour in ((ROUTE[0], FLOOD), (ROUTE[-1], GOLD)):
            glow(viewpoint.project(cell), 1.3 * viewpoint.cell_size, colour.faded(0.4))
            glow(viewpoint.project(cell), 0.42 * viewpoint.cell_size, colour.mixed(skin.WHITE, 0.4))

    def _draw_words(self, canvas: Canvas, board: Rect) -> None:
        line = canvas.window.inset(16, 0)._replace(height=72)
        above = line._replace(y=max(0, board.y - 92))
        below = line._replace(y=min(canvas.window.bottom - line.height, board.bottom + 20))
        for text, place, font, part in (
            (_("Night falls."), above, skin.TITLE._replace(size=44), _TITLE),
            (_("From here on, only the light can move rooms."), below, skin.HEADING, _RULE),
        ):
            if shown := eased(self._through(part)):
                canvas.stretched(Haze(1.5), place.inset(0, -24), _NIGHT.faded(0.55 * shown))
                canvas.paragraph(text, place, font, skin.CREAM.faded(shown))
