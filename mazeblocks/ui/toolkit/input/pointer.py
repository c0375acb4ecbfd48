"""Hands each event of the pointer to a control, a list or the screen on top."""

import math
from dataclasses import dataclass

from mazeblocks.ui.toolkit.canvas import Control, Scroller
from mazeblocks.ui.toolkit.input.keyboard import Keyboard
from mazeblocks.ui.toolkit.input.keys import Button
from mazeblocks.ui.toolkit.input.responder import Responder, ScreenStack
from mazeblocks.ui.toolkit.overlays import TipTimer
from mazeblocks.ui.toolkit.rect import Point, Rect

DOUBLE_CLICK_SECONDS = 0.4  # from the first release to the second press
_TREMOR = 5  # points that an unmoved pointer may wander
_WHEEL_STEP = 80
_SLIP = 10  # points that a finger may wander before a tap on a list turns into scrolling
_NOTICE = "the notice"  # as the target of a click


@dataclass
class _Click:
    point: Point
    button: Button
    target: object
    age: float = 0.0


class DoubleClickGuard:
    """Keeps the second half of a double click from hitting whatever the first half brought up."""

    def __init__(self) -> None:
        self._last: _Click | None = None

    def clicked(self, point: Point, button: Button, target: object) -> None:
        self._last = _Click(point, button, target)

    def strays(self, point: Point, button: Button, target: object) -> bool:
        """Whether a press repeats the last click, yet would land on something else."""
        self.moved(point)
        return self._last is not None and self._last.button == button and self._last.target != target

    def moved(self, point: Point) -> None:
        if self._last is not None and math.dist(point, self._last.point) > _TREMOR:
            self.forget()

    def tick(self, seconds: float) -> None:
        if self._last is not None:
            self._last.age += seconds
            if self._last.age > DOUBLE_CLICK_SECONDS:
                self.forget()

    def forget(self) -> None:
        self._last = None


@dataclass
class _Press:
    button: Button
    screen: Responder
    first: Point
    last: Point
    control: str | None
    scroller: Scroller | None
    scrolling: bool = False
    on_bar: bool = False


class Pointer:
    def __init__(self, stack: ScreenStack, keyboard: Keyboard, tips: TipTimer) -> None:
        self.hovered: str | None = None
        self.notice_place: Rect | None = None
        self.guard = DoubleClickGuard()
        self._stack, self._keyboard, self._tips = stack, keyboard, tips
        self._press: _Press | None = None

    @property
    def pressed(self) -> str | None:
        return self.hovered if self._press and self._press.control == self.hovered else None

    def moved(self, point: Point | None) -> None:
        press = self._press
        if press is None or (press.control is not None and self._keyboard.field is None):
            self._hover(point)
        if point is not None:
            self.guard.moved(point)
            if press is not None:
                self._drag(press, point)

    def down(self, point: Point, button: Button, *, from_user: bool) -> None:
        if self._press is not None and self._press.button != button:
            return
        control, self._press = self._control_at(point), None
        on_notice = self.notice_place is not None and self.notice_place.holds(point)
        target = _NOTICE if on_notice else (self._stack.top, control and control.name)
        if from_user and self.guard.strays(point, button, target):
            return
        field, top = self._keyboard.field, self._stack.top
        if not (field and control and (control.field is field or top.keeps_caret(control.name))):
            self._keyboard.focus(None)
        self._tips.restart(wanted=False)
        if on_notice:
            self.guard.clicked(point, button, target)
            self._stack.dismiss_notice()
        else:
            self._begin_press(point, button, control)

    def up(self, point: Point, button: Button) -> None:
        if (press := self._press) is None or press.button != button:
            return
        control, self._press = self._control_at(point), None
        self.guard.clicked(press.first, button, (press.screen, press.control))
        self.guard.moved(point)  # a drag is not a click
        if press.control is None and press.scroller is None:
            press.screen.release(point)
        elif control and control.name == press.control and control.enabled and button == "left":
            control.on_click()

    def leave(self) -> None:
        """Another device has taken over."""
        self.guard.forget()
        if self._press is None:
            self._hover(None)

    def wheel(self, point: Point, steps: float) -> None:
        self.guard.forget()
        if scroller := self._scroller_at(point):
            scroller.scroll(-steps * _WHEEL_STEP)
            self.hovered = None
        else:
            self._stack.top.wheel(point, steps)

    def _begin_press(self, point: Point, button: Button, control: Control | None) -> None:
        self.hovered = control.name if control else None
        press = _Press(button, self._stack.top, point, point, self.hovered, self._scroller_at(point))
        self._press = press
        if control is None and press.scroller is None:
            press.screen.press(point, button)
        elif control is None and press.scroller and press.scroller.bar_holds(point):
            press.on_bar = True
            self._drag(press, point)
        elif control is not None and control.field is not None:
            self._keyboard.give_focus(control)
            control.field.press(point)

    def _hover(self, point: Point | None) -> None:
        control = None if point is None else self._control_at(point)
        name = control.name if control else None
        if name != self.hovered:
            self.hovered = name
            self._tips.restart(wanted=name is not None)
        self._stack.top.hover(None if control else point)

    def _drag(self, press: _Press, point: Point) -> None:
        has_left = press.button == "left" and math.dist(point, press.first) > _SLIP
        if press.control is not None and has_left and press.screen.grab(press.control, press.first):
            press.control = press.scroller = self.hovered = None
        if self._keyboard.field is not None and press.control == self._keyboard.focused:
            self._keyboard.field.drag(point)
        elif press.scroller is not None and press.on_bar:
            press.scroller.put_thumb_at(point[1])
        elif press.scroller is not None:
            press.scrolling |= press.scroller.most > 0 and abs(point[1] - press.last[1]) > _SLIP
            if press.scrolling:
                press.scroller.scroll(press.last[1] - point[1])
                press.last, press.control, self.hovered = point, None, None
        elif press.control is None:
            press.screen.drag(point)

    def _control_at(self, point: Point) -> Control | None:
        return next((one for one in reversed(self._stack.canvas.controls) if one.holds(point)), None)

    def _scroller_at(self, point: Point) -> Scroller | None:
        return next((one for one in self._stack.canvas.scrollers if one.window.holds(point)), None)
