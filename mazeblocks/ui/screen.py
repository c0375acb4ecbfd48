"""What a screen or dialog answers to, and what the desktop does for it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from mazeblocks.ui import overlays
from mazeblocks.ui.keys import Button, Key
from mazeblocks.ui.rect import Point, Rect
from mazeblocks.ui.sheet import Sheet

if TYPE_CHECKING:
    from mazeblocks.ui.shell import Shell

Sound = Literal["select", "move", "refuse", "undo", "hint", "scramble", "win", "lose", "strike", "drip"]


class Desktop:
    """The services of a real window. As it stands it is the lack of one, which tests and screenshots use."""

    def play_sound(self, sound: Sound) -> None:
        """Without a window there is silence."""

    def toggle_full_screen(self) -> None:
        """Without a window there is no screen to fill."""


class Screen:
    """Each handler does nothing until a screen overrides it. Points are in the sheet's units."""

    sees_through = False  # the screen under it is drawn too
    is_menu = True  # the arrows move the focus among its controls, and Escape closes it
    first_focus: str | None = None  # the control that the keyboard starts on
    least_size = (420, 420)  # in points; a smaller window shows it scaled down

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @property
    def title(self) -> str | None:
        """For the window's frame. None leaves it to the screen underneath."""
        return None

    def draw(self, sheet: Sheet) -> None:
        """Describes the whole screen afresh."""

    def draw_notice(self, sheet: Sheet, text: str) -> Rect:
        """Gives its place, where a click dismisses it."""
        return overlays.draw_notice(sheet, text)

    def close(self) -> None:
        self.shell.close(self)

    def closed(self) -> None:
        """It has left the shell."""

    def may_quit(self) -> bool:
        """The window is about to close. False keeps it open."""
        return True

    def tick(self, seconds: float) -> bool:
        """Time has passed. True if the screen now looks different."""
        return False

    def key(self, key: Key) -> bool:
        """True if the key was used."""
        return False

    def typed(self, character: str) -> None:
        """A printable character, after the keyboard's layout and dead keys."""

    def hover(self, point: Point | None) -> None:
        """The pointer moved with no button down. None when it is on a control or outside the window."""

    def press(self, point: Point, button: Button) -> None:
        """A button went down away from every control. Drags and the release follow."""

    def drag(self, point: Point) -> None: ...

    def release(self, point: Point) -> None: ...

    def wheel(self, point: Point, steps: int) -> None:
        """Steps count up, away from the player."""
