"""Holds the stack of screens, draws them with the notice, and is where every input event arrives."""

from collections.abc import Callable

from mazeblocks.store.player import PlayerData
from mazeblocks.ui import overlays, texts, theme
from mazeblocks.ui.keyboard import Keyboard
from mazeblocks.ui.keys import Button, Key
from mazeblocks.ui.notices import Notices
from mazeblocks.ui.pointer import Pointer
from mazeblocks.ui.rect import Point
from mazeblocks.ui.screen import Desktop, Screen, Sound
from mazeblocks.ui.sheet import Attention, Control, Sheet
from mazeblocks.ui.tips import TipTimer


def scale_for(width: int, height: int, least: tuple[int, int] = Screen.least_size) -> float:
    """Pixels to a point: more than 1 in a large window, and less only in one too small for the HUD."""
    return min(max(1.0, min(width / 1100, height / 820)), width / least[0], height / least[1])


class Shell:
    """Its input methods take pixels, and hand points on."""

    def __init__(self, pixels: tuple[int, int], player: PlayerData, desktop: Desktop | None = None) -> None:
        self.player = player
        self.desktop = desktop or Desktop()
        self.screens: list[Screen] = []
        self.running = True
        self.active = True  # the window has the keyboard
        self._pixels = pixels
        self._sheet: Sheet | None = None
        self._notices, self._tips = Notices(), TipTimer()
        self._keyboard = Keyboard(self)
        self._pointer = Pointer(self, self._keyboard, self._tips)

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def title(self) -> str:
        return next((screen.title for screen in reversed(self.screens) if screen.title), texts.TITLE)

    @property
    def focused(self) -> str | None:
        return self._keyboard.focused

    @focused.setter
    def focused(self, name: str | None) -> None:
        self._keyboard.focus(name)

    @property
    def typing(self) -> bool:
        """A text field has the keyboard."""
        return self._keyboard.field is not None

    @property
    def notice(self) -> str | None:
        return self._notices.shown

    @property
    def sheet(self) -> Sheet:
        if self._sheet is None:
            self._sheet = self._draw()
        return self._sheet

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._screens_changed()

    def close(self, screen: Screen) -> None:
        self.screens.remove(screen)
        screen.closed()
        self._screens_changed()

    def show(self, screen: Screen) -> None:
        """Replaces every screen with this one."""
        while self.screens:
            self.close(self.top)
        self.open(screen)

    def notify(
        self, text: str, seconds: float = theme.NOTICE, holds: Callable[[], bool] | None = None
    ) -> None:
        """Shows a notice at once, in place of the present one. It goes early when `holds` turns false."""
        self._notices.show(text, seconds, holds)
        self._sheet = None

    def dismiss_notice(self) -> None:
        self._notices.dismiss()
        self._sheet = None

    def redraw(self) -> None:
        """For a change that no event or tick has announced."""
        self._sheet = None

    def sound(self, sound: Sound) -> None:
        if self.player.settings.sound:
            self.desktop.play_sound(sound)

    def ask_to_quit(self) -> None:
        self.running = not all(screen.may_quit() for screen in reversed(self.screens.copy()))
        self._sheet = None

    def resize(self, pixels: tuple[int, int]) -> None:
        self._pixels, self._sheet = pixels, None

    def tick(self, seconds: float) -> None:
        changed = [screen.tick(seconds) for screen in self.screens.copy()]
        self._pointer.guard.tick(seconds)
        # A notice waits until it can be seen.
        changed.append(self._notices.tick(seconds * self.active, self.player.take_notices()))
        if self._tips.tick(seconds) or any(changed):
            self._sheet = None

    def pointer_moved(self, pixel: Point | None) -> None:
        self._pointer.moved(None if pixel is None else self._point(pixel))
        self._sheet = None

    def pointer_down(self, pixel: Point, button: Button = "left", *, by_hand: bool = False) -> None:
        """Only a press `by_hand` can be half of a double click: a script means every one of its own."""
        self._pointer.down(self._point(pixel), button, by_hand=by_hand)
        self._sheet = None

    def pointer_up(self, pixel: Point, button: Button = "left") -> None:
        self._pointer.up(self._point(pixel), button)
        self._sheet = None

    def wheel(self, pixel: Point, steps: int) -> None:
        self._pointer.wheel(self._point(pixel), steps)
        self._sheet = None

    def key(self, key: Key) -> None:
        self._pointer.guard.forget()
        if key.chord != "f11":
            self._keyboard.key(key)
        elif not key.repeat:
            self.desktop.toggle_full_screen()
        self._sheet = None

    def typed(self, character: str) -> None:
        self._keyboard.typed(character)
        self._sheet = None

    def focus_on(self, control: Control | None) -> None:
        if control is not None:
            self._keyboard.give_focus(control)
            self._pointer.hovered = None
            self._tips.restart(wanted=control.field is None)
            if control.scroller is not None:
                control.scroller.reveal(control.rect)

    def focus_by_name(self, name: str) -> None:
        self._sheet = None
        self.focus_on(self._keyboard.control_named(name))
        self._sheet = None

    def _draw(self) -> Sheet:
        pointer = self._pointer
        sheet = Sheet(self._pixels, self._scale(), Attention())
        for screen in self._on_show():
            sheet.controls.clear()  # only the top screen takes input
            sheet.scrollers.clear()
            if screen is self.top:
                sheet.attention = Attention(pointer.hovered, pointer.pressed, self.focused)
            screen.draw(sheet)
        for control in sheet.controls:
            if control.name == (pointer.hovered or self.focused) and self._tips.due:
                overlays.draw_tip(sheet, control)
        pointer.notice_place = self.top.draw_notice(sheet, self.notice) if self.notice else None
        return sheet

    def _on_show(self) -> list[Screen]:
        solid = (place for place, screen in enumerate(self.screens) if not screen.sees_through)
        return self.screens[max(solid, default=0) :]

    def _scale(self) -> float:
        return scale_for(*self._pixels, self._on_show()[0].least_size)

    def _screens_changed(self) -> None:
        self.focused = self._pointer.hovered = self._sheet = None

    def _point(self, pixel: Point) -> Point:
        scale = self._scale()
        return pixel[0] / scale, pixel[1] / scale
