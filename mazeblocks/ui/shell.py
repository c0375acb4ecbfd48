"""Holds the stack of screens, and hands each input event to a control or to the screen on top."""

import math
from dataclasses import dataclass

from mazeblocks.store.player import PlayerData
from mazeblocks.ui import focus, overlays, texts, theme
from mazeblocks.ui.errors import NoClipboard
from mazeblocks.ui.keys import ARROWS, CONFIRM, Button, Key
from mazeblocks.ui.notices import Notices
from mazeblocks.ui.rect import Point, Rect
from mazeblocks.ui.screen import Desktop, Screen, Sound
from mazeblocks.ui.sheet import Attention, Control, Field, Scroller, Sheet

_TIP_DELAY = 0.5
_WHEEL_STEP = 80
_SLIP = 10  # points that a finger may wander before a tap on a list turns into scrolling


def scale_for(width: int, height: int, least: tuple[int, int] = Screen.least_size) -> float:
    """Pixels to a point: more than 1 in a large window, and less only in one too small for the HUD."""
    return min(max(1.0, min(width / 1100, height / 820)), width / least[0], height / least[1])


@dataclass
class _Press:
    button: Button
    screen: Screen
    last: Point
    control: str | None
    scroller: Scroller | None
    scrolling: bool = False
    on_bar: bool = False


class Shell:
    """Its input methods take pixels, and hand points on."""

    def __init__(self, pixels: tuple[int, int], player: PlayerData, desktop: Desktop | None = None) -> None:
        self.player = player
        self.desktop = desktop or Desktop()
        self.screens: list[Screen] = []
        self._focused: str | None = None
        self._field: Field | None = None  # of the focused control
        self.running = True
        self.active = True  # the window has the keyboard
        self._pixels = pixels
        self._sheet: Sheet | None = None
        self._press: _Press | None = None
        self._hovered: str | None = None
        self._tip_wait = math.inf
        self._notices = Notices()
        self._notice_place: Rect | None = None

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def title(self) -> str:
        return next((screen.title for screen in reversed(self.screens) if screen.title), texts.TITLE)

    @property
    def focused(self) -> str | None:
        return self._focused

    @focused.setter
    def focused(self, name: str | None) -> None:
        field, self._field, self._focused = self._field, None, name
        if field is not None:
            field.leave()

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

    def notify(self, text: str, seconds: float = theme.NOTICE) -> None:
        """Shows a notice at once, in place of the present one."""
        self._notices.show(text, seconds)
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
        self._tip_wait -= seconds
        # A notice waits until it can be seen.
        changed.append(self._notices.tick(seconds * self.active, self.player.take_notices()))
        if any(changed) or -seconds < self._tip_wait <= 0:
            self._sheet = None

    def pointer_moved(self, pixel: Point | None) -> None:
        point = None if pixel is None else self._point(pixel)
        press = self._press
        if press is None or (press.control is not None and self._field is None):
            self._hover(point)
        if press is not None and point is not None:
            self._drag(press, point)
        self._sheet = None

    def pointer_down(self, pixel: Point, button: Button = "left") -> None:
        if self._press is not None and self._press.button != button:
            return
        point = self._point(pixel)
        control = self._control_at(point)
        if control is None or control.field is None or control.field is not self._field:
            self.focused = None
        self._tip_wait, self._press = math.inf, None
        if self._notice_place is not None and self._notice_place.holds(point):
            self.dismiss_notice()
        else:
            self._hovered = control.name if control else None
            self._press = _Press(button, self.top, point, self._hovered, self._scroller_at(point))
            if control is None and self._press.scroller is None:
                self.top.press(point, button)
            elif control is None and self._press.scroller and self._press.scroller.bar_holds(point):
                self._press.on_bar = True
                self._drag(self._press, point)
            elif control is not None and control.field is not None:
                self._give_focus(control)
                control.field.press(point)
        self._sheet = None

    def pointer_up(self, pixel: Point, button: Button = "left") -> None:
        press, point = self._press, self._point(pixel)
        if press is None or press.button != button:
            return
        control = self._control_at(point)
        self._press = None
        if press.control is None and press.scroller is None:
            press.screen.release(point)
        elif control and control.name == press.control and control.enabled and button == "left":
            control.action()
        self._sheet = None

    def wheel(self, pixel: Point, steps: int) -> None:
        point = self._point(pixel)
        if scroller := self._scroller_at(point):
            scroller.scroll(-steps * _WHEEL_STEP)
            self._hovered = None
        else:
            self.top.wheel(point, steps)
        self._sheet = None

    def key(self, key: Key) -> None:
        focused = self._control_named(self.focused)
        if key.chord == "f11":
            if not key.repeat:
                self.desktop.toggle_full_screen()
        elif self._field is not None and self._field_takes(self._field, key):
            pass
        elif focused is not None and focused.field is not None and key.name == "enter":
            self.focused = None
            self._unused_key(key)
        elif focused is not None and key.chord in CONFIRM:
            if focused.enabled and not key.repeat:
                focused.action()
        elif focused is not None and key.chord == "escape" and not self.top.is_menu:
            self.focused = None
        elif not (focused is not None and self._move_focus(key)) and not self.top.key(key):
            self._unused_key(key)
        self._sheet = None

    def typed(self, character: str) -> None:
        (self._field or self.top).typed(character)
        self._sheet = None

    def focus_on(self, control: Control | None) -> None:
        if control is not None:
            self._give_focus(control)
            self._hovered, self._tip_wait = None, math.inf if control.field else _TIP_DELAY
            if control.scroller is not None:
                control.scroller.reveal(control.rect)

    def focus_by_name(self, name: str) -> None:
        self._sheet = None
        self.focus_on(self._control_named(name))
        self._sheet = None

    def _give_focus(self, control: Control) -> None:
        if control.name != self.focused:
            self.focused, self._field = control.name, control.field
            if control.field is not None:
                control.field.enter()

    def _field_takes(self, field: Field, key: Key) -> bool:
        try:
            return field.key(key)
        except NoClipboard as lack:
            self.notify(str(lack))
            return True

    def _unused_key(self, key: Key) -> None:
        pages = {"page_up": -0.85, "page_down": 0.85, "home": -math.inf, "end": math.inf}
        if key.chord == "escape" and self.top.is_menu and not key.repeat:
            self.top.close()
        elif key.chord in pages and self.sheet.scrollers:
            scroller = self.sheet.scrollers[0]
            scroller.scroll(pages[key.chord] * max(1, scroller.window.height))
            self._sheet = None
            if (in_view := focus.first_in_view(self.sheet.controls, scroller)) and not in_view.field:
                self._give_focus(in_view)
        elif key.chord in CONFIRM and not key.repeat:
            if (first := self._control_named(self.top.first_focus)) and first.enabled:
                first.action()
        else:
            self._move_focus(key)

    def _move_focus(self, key: Key) -> bool:
        controls, focused = self.sheet.controls, self._control_named(self.focused)
        step = {"tab": 1, "shift+tab": -1}.get(key.chord)
        if step is None and not (key.chord in ARROWS and (self.top.is_menu or focused is not None)):
            return False
        if focused is None and (first := self._control_named(self.top.first_focus)):
            self.focus_on(first)
        elif focused is None or step is not None:
            self.focus_on(focus.next_in_order(controls, focused, step or 1))
        else:
            self.focus_on(focus.next_towards(controls, focused, ARROWS[key.chord]))
        return True

    def _hover(self, point: Point | None) -> None:
        control = None if point is None else self._control_at(point)
        name = control.name if control else None
        if name != self._hovered:
            self._hovered, self._tip_wait = name, _TIP_DELAY if name else math.inf
        self.top.hover(None if control else point)

    def _drag(self, press: _Press, point: Point) -> None:
        if self._field is not None and press.control == self.focused:
            self._field.drag(point)
        elif press.scroller is not None and press.on_bar:
            press.scroller.put_thumb_at(point[1])
        elif press.scroller is not None:
            press.scrolling |= press.scroller.most > 0 and abs(point[1] - press.last[1]) > _SLIP
            if press.scrolling:
                press.scroller.scroll(press.last[1] - point[1])
                press.last, press.control, self._hovered = point, None, None
        elif press.control is None:
            press.screen.drag(point)

    def _draw(self) -> Sheet:
        pressed = self._press.control if self._press and self._press.control == self._hovered else None
        sheet = Sheet(self._pixels, self._scale(), Attention())
        for screen in self._on_show():
            sheet.controls.clear()  # only the top screen takes input
            sheet.scrollers.clear()
            if screen is self.top:
                sheet.attention = Attention(self._hovered, pressed, self.focused)
            screen.draw(sheet)
        for control in sheet.controls:
            if control.name == (self._hovered or self.focused) and self._tip_wait <= 0:
                overlays.draw_tip(sheet, control)
        self._notice_place = self.top.draw_notice(sheet, self.notice) if self.notice else None
        return sheet

    def _on_show(self) -> list[Screen]:
        solid = (place for place, screen in enumerate(self.screens) if not screen.sees_through)
        return self.screens[max(solid, default=0) :]

    def _scale(self) -> float:
        return scale_for(*self._pixels, self._on_show()[0].least_size)

    def _screens_changed(self) -> None:
        self.focused = self._hovered = self._sheet = None

    def _point(self, pixel: Point) -> Point:
        scale = self._scale()
        return pixel[0] / scale, pixel[1] / scale

    def _control_at(self, point: Point) -> Control | None:
        return next((control for control in reversed(self.sheet.controls) if control.holds(point)), None)

    def _control_named(self, name: str | None) -> Control | None:
        return next((control for control in self.sheet.controls if control.name == name), None)

    def _scroller_at(self, point: Point) -> Scroller | None:
        return next((scroller for scroller in self.sheet.scrollers if scroller.window.holds(point)), None)
