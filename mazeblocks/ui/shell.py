"""Holds the stack of screens, draws them with the notice, and is where every input event arrives."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import cast

from mazeblocks.core.attempt import Attempt
from mazeblocks.core.fields import one_line
from mazeblocks.core.i18n import ENGLISH, _
from mazeblocks.store.languages import LANGUAGES, load_language, system_language
from mazeblocks.store.player import PlayerData
from mazeblocks.themes.sounds import MENU_MUSIC, Sound
from mazeblocks.themes.theme import in_high_contrast
from mazeblocks.ui.board.picture import Picture
from mazeblocks.ui.keymap import GAME_KEYS, PAD_ACTIONS, PAD_BUTTONS, PAD_PROMPTS, REPEATING_ACTIONS
from mazeblocks.ui.toolkit import contrast, overlays, skin
from mazeblocks.ui.toolkit.canvas import Attention, Canvas, Control, Tip
from mazeblocks.ui.toolkit.input.keyboard import Keyboard
from mazeblocks.ui.toolkit.input.keys import (
    MENU_KEYS,
    Action,
    Bindings,
    Button,
    Key,
    KeyboardLayout,
    Keymap,
    actions_for,
)
from mazeblocks.ui.toolkit.input.pad import PadBindings, PadPress
from mazeblocks.ui.toolkit.input.pointer import Pointer
from mazeblocks.ui.toolkit.input.prompts import Prompts
from mazeblocks.ui.toolkit.input.responder import Responder
from mazeblocks.ui.toolkit.overlays import Notices, TipTimer
from mazeblocks.ui.toolkit.rect import Point
from mazeblocks.ui.toolkit.text.font_files import can_show

TITLE = "Maze Blocks"


class Desktop:
    """The services of a real window. This base class does nothing, which suits tests and screenshots."""

    has_player = False  # a person is at it, and not a program
    zoom = 1.0  # the scale that the player has set for the whole display

    @property
    def full_screen(self) -> bool:
        return False

    @property
    def record_job(self) -> Callable[..., object] | None:
        """The job that films an attempt, which takes the engine."""
        return None

    def play_sound(self, sound: Sound, kind: str | None, progress: float) -> None:
        """Without a window there is silence."""

    def toggle_full_screen(self) -> None:
        """Without a window there is no screen to fill."""


def scale_for(
    pixels: tuple[int, int], least: tuple[int, int], display_zoom: float = 1, chosen: float = 1
) -> float:
    """Pixels to a point. It grows with the window, and is never more than leaves room for the screen."""
    width, height = pixels
    wanted = chosen * max(display_zoom, min(width / 1100, height / 820))
    return min(wanted, width / least[0], height / least[1])


class Shell:
    """Its input methods take pixels, and hand points on."""

    def __init__(self, pixels: tuple[int, int], player: PlayerData, desktop: Desktop | None = None) -> None:
        self.player = player
        self.desktop = desktop or Desktop()
        self.screens: list[Responder] = []
        self.running = True
        self.active = True  # the window has the keyboard
        self.resting = False  # the player has gone away, so nothing need move by itself
        self.audible: Callable[[], bool] = lambda: True  # the editor is silent outside playtests
        self.language_changed: Callable[[], object] | None = None  # the editor has none, and stays English
        self.layout = KeyboardLayout()
        self._pad_in_use = False
        self.idle_tasks: Iterator[None] = iter(())  # work that can wait; each tick does one small step
        self._music = MENU_MUSIC
        self._pixels = pixels
        self._canvas: Canvas | None = None
        self._notices, self._tips = Notices(), TipTimer()
        self._keyboard = Keyboard(self)
        self._pointer = Pointer(self, self._keyboard, self._tips)

    @property
    def top(self) -> Responder:
        return self.screens[-1]

    @property
    def title(self) -> str:
        return one_line(next((one.title for one in reversed(self.screens) if one.title), TITLE))

    @property
    def bindings(self) -> Bindings:
        return Bindings(GAME_KEYS, self.player.settings.own_keys)

    @property
    def pad_bindings(self) -> PadBindings:
        return PadBindings(PAD_ACTIONS, self.player.settings.own_buttons)

    @property
    def keymap(self) -> Keymap:
        """The top screen's, with the player's own keys."""
        return self.bindings.applied_to(self.top.keymap)

    @property
    def prompts(self) -> Prompts:
        """A dialog, such as the list of keys, speaks of the screen under it."""
        keys = next((one.keymap for one in reversed(self.screens) if one.keymap is not MENU_KEYS), MENU_KEYS)
        buttons = self.pad_bindings.applied_to(PAD_PROMPTS)
        return Prompts(
            {**GAME_KEYS, **self.bindings.applied_to(keys)}, self.layout, self._pad_in_use, buttons
        )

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
    def canvas(self) -> Canvas:
        if self._canvas is None:
            self._canvas = self._draw()
        return self._canvas

    @property
    def music(self) -> str | None:
        """The piece that should be playing now. A screen with no board keeps that of the last one."""
        if (board := self.canvas.board) is not None and (theme := getattr(board.picture, "theme", None)):
            self._music = theme.music
        return self._music if self.active and self._is_heard(self.player.settings.music_volume) else None

    def open(self, screen: Responder) -> None:
        self.screens.append(screen)
        self._screens_changed()

    def close(self, screen: Responder) -> None:
        self.screens.remove(screen)
        screen.closed()
        self._screens_changed()

    def show(self, screen: Responder) -> None:
        """Replaces every screen with this one."""
        while self.screens:
            self.close(self.top)
        self.open(screen)

    def notify(
        self, text: str, seconds: float = skin.NOTICE, holds: Callable[[], bool] | None = None
    ) -> None:
        """Shows a notice at once, in place of the present one. It goes early when `holds` turns false."""
        self._notices.show(text, seconds, holds)
        self._canvas = None

    def dismiss_notice(self) -> None:
        self._notices.dismiss()
        self._canvas = None

    def redraw(self) -> None:
        """For a change that no event or tick has announced."""
        self._canvas = None

    def sound(self, sound: Sound, kind: str | None = None, progress: float = 0) -> None:
        """In that kind's voice. `progress`, from 0 to 1, raises a move's pitch."""
        if self._is_heard(self.player.settings.effects_volume):
            self.desktop.play_sound(sound, kind, progress)

    def toggle_sound(self) -> None:
        self.player.change_settings(sound=not self.player.settings.sound)
        self.notify(_("Sound on") if self.player.settings.sound else _("Sound off"), seconds=1.5)

    def ask_to_quit(self) -> None:
        self.running = not all(screen.may_quit() for screen in reversed(self.screens.copy()))
        self.player.saves.try_again()
        self._canvas = None

    def resize(self, pixels: tuple[int, int]) -> None:
        self._pixels, self._canvas = pixels, None

    def use_layout(self, layout: KeyboardLayout) -> None:
        if layout != self.layout:
            self.layout, self._canvas = layout, None

    def use_language(self, chosen: str | None) -> None:
        """With None, the system's. One that cannot be shown gives English, and a notice in English."""
        code = chosen or system_language()
        name = LANGUAGES[code].english_name
        self.dismiss_notice()
        if not can_show(code):
            load_language(ENGLISH)
            text = f"No font for {name} is installed, so the game stays in English. Noto Sans CJK is one."
            self.notify(text, skin.LONG_NOTICE)
        elif not load_language(code):
            self.notify(f"The {name} translation is missing or damaged, so the game stays in English.")
        if self.language_changed is not None:
            self.language_changed()

    def prompt_for_pad(self, in_use: bool) -> None:
        self._pad_in_use, self._canvas = in_use, None

    def tick(self, seconds: float) -> None:
        changed = [screen.tick(seconds) for screen in self.screens.copy()]
        next(self.idle_tasks, None)
        self._pointer.guard.tick(seconds)
        # A notice waits until it can be seen.
        changed.append(self._notices.tick(seconds if self.active else 0, self.player.take_notices()))
        if self._tips.tick(seconds) or any(changed):
            self._canvas = None

    def pointer_moved(self, pixel: Point | None) -> None:
        self._pointer.moved(None if pixel is None else self._point(pixel))
        self._canvas = None

    def pointer_down(self, pixel: Point, button: Button = "left", *, from_user: bool = False) -> None:
        """Only a press `from_user` can be half of a double click: a script means every one of its own."""
        self._pad_in_use = False
        self._pointer.down(self._point(pixel), button, from_user=from_user)
        self._canvas = None

    def pointer_up(self, pixel: Point, button: Button = "left") -> None:
        self._pointer.up(self._point(pixel), button)
        self._canvas = None

    def wheel(self, pixel: Point, steps: float) -> None:
        self._pointer.wheel(self._point(pixel), steps)
        self._canvas = None

    def key(self, key: Key) -> None:
        self._pointer.guard.forget()
        self._pad_in_use = False  # first, as the answer to the key may name a key
        if not self.top.key(key):
            self._look_up(key)
        self._canvas = None

    def pad(self, press: PadPress) -> None:
        self._pointer.leave()
        self._pad_in_use = True
        if not self.top.pad(press):
            any(map(self.act, self._pad_actions(press)))
        self._canvas = None

    def repeats(self, button: str) -> bool:
        """Whether a gamepad's button presses again and again while it is held."""
        return any(action.name in REPEATING_ACTIONS for action in self._pad_actions(PadPress(button)))

    def act(self, action: Action) -> bool:
        """For a device that has no keys, and for a key that has been looked up. True if it was taken."""
        taken = action.name == "full screen" or self._keyboard.act(action)
        if action.name == "full screen" and not action.held:
            self.desktop.toggle_full_screen()
        self._canvas = None
        return taken

    def typed(self, character: str) -> None:
        self._keyboard.typed(character)
        self._canvas = None

    def focus_on(self, control: Control | None) -> None:
        if control is not None:
            self._keyboard.give_focus(control)
            self._pointer.hovered = None
            self._tips.restart(wanted=control.field is None)
            if control.scroller is not None:
                control.scroller.reveal(control.rect)

    def focus_by_name(self, name: str) -> None:
        self._canvas = None
        self.focus_on(self._keyboard.control_named(name))
        self._canvas = None

    def _look_up(self, key: Key) -> None:
        in_menu = self.top.is_menu and self.audible() and not self.typing
        if key.chord in self.top.keymap["full screen"]:  # not even a text field keeps this one
            self.act(Action("full screen", key.repeat))
        elif in_menu and key.chord == self.bindings.keys["mute"] and not self._menu_needs(key):
            if not key.repeat:  # the music goes on behind menus, so they take this key too
                self.toggle_sound()
        else:
            self._keyboard.key(key)

    def _pad_actions(self, press: PadPress) -> list[Action]:
        return actions_for(self.pad_bindings.applied_to(PAD_BUTTONS), press.button, held=press.held)

    def _menu_needs(self, key: Key) -> bool:
        return any(action.name != "mute" for action in actions_for(self.keymap, key.chord))

    def _is_heard(self, volume: int) -> bool:
        return volume > 0 and self.player.settings.sound and self.audible()

    def _draw(self) -> Canvas:
        pointer = self._pointer
        canvas = Canvas(self._pixels, self._scale(), Attention())
        canvas.thin_letters = not self.player.settings.high_contrast
        for screen in self._on_show():
            canvas.controls.clear()  # only the top screen takes input
            canvas.scrollers.clear()
            if screen is self.top:
                canvas.attention = Attention(pointer.hovered, pointer.pressed, self.focused)
            screen.draw(canvas)
        self._draw_prompts(canvas)
        pointer.notice_place = self.top.draw_notice(canvas, self.notice) if self.notice else None
        if self.player.settings.high_contrast:
            _raise_contrast(canvas)
        return canvas

    def _draw_prompts(self, canvas: Canvas) -> None:
        for control in canvas.controls if self._pad_in_use else ():
            button = (
                self.prompts.button(control.tip.action, short=True) if isinstance(control.tip, Tip) else None
            )
            if button and control.scroller is None:
                overlays.draw_badge(canvas, control, button)
        for control in canvas.controls if self._tips.due else ():
            if control.tip and control.name == (self._pointer.hovered or self.focused):
                overlays.draw_tip(canvas, control, self.prompts.tip(control.tip))

    def _on_show(self) -> list[Responder]:
        solid = (place for place, screen in enumerate(self.screens) if not screen.is_overlay)
        shown = self.screens[max(solid, default=0) :]
        return [shown[0], self.top] if len(shown) > 2 and self.top.hides_dialogs else shown

    def _scale(self) -> float:
        held = (screen.held_interface_size for screen in self.screens)
        chosen = next(filter(None, held), self.player.settings.interface_size) / 100
        return scale_for(self._pixels, self._on_show()[0].least_size, self.desktop.zoom, chosen)

    def _screens_changed(self) -> None:
        self.focused = self._pointer.hovered = self._canvas = None

    def _point(self, pixel: Point) -> Point:
        scale = self._scale()
        return pixel[0] / scale, pixel[1] / scale


def _raise_contrast(canvas: Canvas) -> None:
    contrast.apply_high_contrast(canvas)
    if canvas.board is not None:
        picture = cast(Picture, canvas.board.picture)
        canvas.board = canvas.board._replace(picture=replace(picture, theme=in_high_contrast(picture.theme)))


class Screen(Responder):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def close(self) -> None:
        self.shell.close(self)

    def attempt_on_show(self) -> Attempt | None:
        """For an error log."""
        return None
