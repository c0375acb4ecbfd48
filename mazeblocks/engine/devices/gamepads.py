"""Reads every gamepad that is plugged in, whenever that happens. SDL knows each model's layout."""

from ctypes import CDLL, byref

from mazeblocks.core.i18n import _
from mazeblocks.engine.devices import sdl
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.input.pad import PadReader, PadState

# By the numbers that SDL gives them on every pad. Button 5, the maker's logo, belongs to the system.
_BUTTONS = {
    **dict(enumerate(("A", "B", "X", "Y", "Back"))),
    **dict(enumerate(("Start", "L3", "R3", "LB", "RB"), 6)),
    **dict(enumerate(("D-pad up", "D-pad down", "D-pad left", "D-pad right"), 11)),
}
_TRIGGERS = {4: "LT", 5: "RT"}  # the axes after the sticks'
_REACH = 32767
_PULLED, _LET_GO = 0.6, 0.3


def plugged_in(library: CDLL) -> list[int]:
    """Their places among SDL's joysticks, which include wheels and flight sticks."""
    return list(filter(library.SDL_IsGameController, range(library.SDL_NumJoysticks())))


class _Gamepad:
    def __init__(self, library: CDLL, handle: int, shell: Shell) -> None:
        self._sdl, self.handle = library, handle
        self._pulled: set[str] = set()
        self._tapped: set[str] = set()
        library.SDL_GameControllerUpdate()  # or it would not know yet what is down already
        self.reader = PadReader(self.state(), shell.repeats)

    def note(self, event: sdl.Event) -> None:
        """A tap may be over before the next look."""
        if event.type == sdl.BUTTON_DOWN and event.control in _BUTTONS:
            self._tapped.add(_BUTTONS[event.control])
        elif event.type == sdl.AXIS_MOVED and event.control in _TRIGGERS and event.value > _PULLED * _REACH:
            self._tapped.add(_TRIGGERS[event.control])

    def state(self) -> PadState:
        is_down = self._sdl.SDL_GameControllerGetButton
        down = {name for number, name in _BUTTONS.items() if is_down(self.handle, number)}
        axes = [self._sdl.SDL_GameControllerGetAxis(self.handle, axis) / _REACH for axis in range(6)]
        self._pulled = {
            name
            for axis, name in _TRIGGERS.items()
            if axes[axis] > (_LET_GO if name in self._pulled else _PULLED)
        }
        tapped, self._tapped = self._tapped, set()
        return PadState(frozenset(down | self._pulled | tapped), (axes[0], -axes[1]), (axes[2], -axes[3]))


class Gamepads:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._sdl = sdl.start()
        self._pads: dict[int, _Gamepad] = {}  # by SDL's id
        if self._sdl is not None:
            self._follow_plugs(self._sdl)

    def pump(self, seconds: float) -> bool:
        """True if the player did anything."""
        if self._sdl is None:
            return False
        before, event = set(self._pads), sdl.Event()
        while self._sdl.SDL_PollEvent(byref(event)):
            if event.type in (sdl.PLUGGED_IN, sdl.UNPLUGGED):
                self._follow_plugs(self._sdl)
            elif event.pad in self._pads:
                self._pads[event.pad].note(event)
        if touched := self._pads.keys() != before:
            self._announce(connected=bool(self._pads.keys() - before))
        for pad in self._pads.values():
            if not self._shell.active:  # a pad has no focus of its own, and may be playing another game
                pad.reader = PadReader(pad.state(), self._shell.repeats)
                continue
            for press in pad.reader.read(pad.state(), seconds):
                self._shell.pad(press)
                touched = True
        return touched

    def _follow_plugs(self, library: CDLL) -> None:
        places = {library.SDL_JoystickGetDeviceInstanceID(place): place for place in plugged_in(library)}
        for gone in self._pads.keys() - places.keys():
            library.SDL_GameControllerClose(self._pads.pop(gone).handle)
        for new in places.keys() - self._pads.keys():
            if handle := library.SDL_GameControllerOpen(places[new]):
                self._pads[new] = _Gamepad(library, handle, self._shell)

    def _announce(self, *, connected: bool) -> None:
        self._shell.prompt_for_pad(connected)
        if not connected:
            self._shell.notify(_("Gamepad disconnected."))
            return
        button, bindings = self._shell.prompts.key, self._shell.player.settings.own_buttons
        notice = _(
            "Gamepad connected. {confirm} selects, {back} goes back, {buttons} goes to the buttons, "
            "{help} lists the rest."
        ).format(
            confirm=button("confirm"),
            back=button("back"),
            buttons=button("next control"),
            help=button("help"),
        )
        self._shell.notify(notice, holds=lambda: self._shell.player.settings.own_buttons == bindings)
