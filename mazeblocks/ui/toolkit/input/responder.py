"""The events that a screen or dialog can handle, and what the keyboard and pointer need of the shell."""

from typing import Protocol

from mazeblocks.core.grid import Side
from mazeblocks.ui.toolkit import overlays
from mazeblocks.ui.toolkit.canvas import Canvas, Control
from mazeblocks.ui.toolkit.input.keys import MENU_KEYS, Action, Button, Key, Keymap
from mazeblocks.ui.toolkit.input.pad import PadPress
from mazeblocks.ui.toolkit.rect import Point, Rect


class Responder:
    """Each handler does nothing until a screen overrides it. Points are in the canvas's units."""

    is_overlay = False  # the screen under it is drawn too
    hides_dialogs = False  # but not another dialog that lies between
    is_menu = True  # the arrows move the focus among its controls, and Escape closes it
    first_focus: str | None = None  # the control that the keyboard starts on
    held_interface_size: int | None = None  # while it is open, in place of the player's setting
    least_size = (420, 420)  # in points; a smaller window shows it scaled down

    @property
    def keymap(self) -> Keymap:
        return MENU_KEYS

    @property
    def title(self) -> str | None:
        """For the window's frame. None leaves it to the screen underneath."""
        return None

    def draw(self, canvas: Canvas) -> None:
        """Describes the whole screen afresh."""

    def draw_notice(self, canvas: Canvas, text: str) -> Rect:
        """Returns its rect, where a click dismisses it."""
        return overlays.draw_notice(canvas, text)

    def close(self) -> None:
        """The player wants it gone."""

    def closed(self) -> None:
        """It has left the shell."""

    def may_quit(self) -> bool:
        """The window is about to close. False keeps it open."""
        return True

    def tick(self, seconds: float) -> bool:
        """Time has passed. True if the screen now looks different."""
        return False

    def key(self, key: Key) -> bool:
        """True keeps the key from being looked up in the keymap."""
        return False

    def pad(self, press: PadPress) -> bool:
        """True keeps the gamepad's button from being looked up."""
        return False

    def neighbour_of(self, control: str, side: Side) -> str | None:
        """Where an arrow leads from that control, if not simply to the nearest one."""
        return None

    def keeps_caret(self, control: str) -> bool:
        """Whether a click on that button leaves the keyboard with the field that has it."""
        return False

    def act(self, action: Action) -> bool:
        """True if the action was taken."""
        return False

    def typed(self, character: str) -> None:
        """A printable character, after the keyboard's layout and dead keys, that no action took."""

    def hover(self, point: Point | None) -> None:
        """The pointer moved with no button down. None when it is on a control or outside the window."""

    def press(self, point: Point, button: Button) -> None:
        """A button went down away from every control. Drags and the release follow."""

    def grab(self, control: str, point: Point) -> bool:
        """A drag has begun on that control. True takes it, in place of a click or a scroll."""
        return False

    def drag(self, point: Point) -> None: ...

    def release(self, point: Point) -> None: ...

    def wheel(self, point: Point, steps: float) -> None:
        """Steps count up, away from the player. A trackpad gives parts of one."""


class ScreenStack(Protocol):
    @property
    def top(self) -> Responder: ...

    @property
    def keymap(self) -> Keymap: ...

    @property
    def canvas(self) -> Canvas: ...

    def redraw(self) -> None: ...

    def focus_on(self, control: Control | None) -> None: ...

    def notify(self, text: str) -> None: ...

    def dismiss_notice(self) -> None: ...
