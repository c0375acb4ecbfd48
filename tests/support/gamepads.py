"""Gamepads that SDL itself simulates, so the game reads them as it would real ones."""

from ctypes import c_int16, c_void_p

from mazeblocks.engine.devices import gamepads, sdl

# In the order of SDL's numbers
BUTTONS = (
    *("face_a", "face_b", "face_x", "face_y", "back", "guide", "start", "lstick", "rstick"),
    *("lshoulder", "rshoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right"),
)
AXES = ("left_x", "left_y", "right_x", "right_y", "ltrigger", "rtrigger")
GAMEPAD, FLIGHT_STICK = 1, 4


class SimulatedPad:
    """It is plugged in as it is made. A number stands for a button or an axis as a driver reports it."""

    def __init__(self, sort=GAMEPAD, buttons=15, hats=0):
        self.sdl = sdl.start()
        self.sdl.SDL_JoystickOpen.restype = c_void_p
        place = self.sdl.SDL_JoystickAttachVirtual(sort, len(AXES), buttons, hats)
        self.joystick = c_void_p(self.sdl.SDL_JoystickOpen(place))
        self.id = self.sdl.SDL_JoystickInstanceID(self.joystick)
        self.tilt(ltrigger=0, rtrigger=0)

    def unplug(self):
        ids = map(self.sdl.SDL_JoystickGetDeviceInstanceID, range(self.sdl.SDL_NumJoysticks()))
        self.sdl.SDL_JoystickDetachVirtual(list(ids).index(self.id))

    def push(self, name, down=True):
        if name in AXES:
            self.tilt(**{name: down})
        else:
            self.set("Button", BUTTONS.index(name) if isinstance(name, str) else name, down)

    def let_go(self, name):
        self.push(name, down=False)

    def tilt(self, **axes):
        """A stick from -1 to 1, rightwards and upwards, and a trigger from 0 to 1."""
        for name, reach in axes.items():
            share = 2 * reach - 1 if name.endswith("trigger") else -reach if name.endswith("y") else reach
            self.set("Axis", AXES.index(name), c_int16(round(share * 32767)))

    def set(self, part, number, value):
        assert getattr(self.sdl, f"SDL_JoystickSetVirtual{part}")(self.joystick, number, value) == 0
        self.sdl.SDL_JoystickUpdate()


class Hands:
    """Plays a GameDriver with a pad, which is plugged in after the start."""

    def __init__(self, game, monkeypatch, make_pad=SimulatedPad):
        library = sdl.start()
        for place in reversed(range(library.SDL_NumJoysticks())):
            library.SDL_JoystickDetachVirtual(place)  # those of earlier tests
        plugged_in = gamepads.plugged_in
        monkeypatch.setattr(  # a real pad on the developer's desk takes no part
            gamepads, "plugged_in", lambda _: list(filter(library.SDL_JoystickIsVirtual, plugged_in(library)))
        )
        self.game, self.reader = game, gamepads.Gamepads(game.shell)
        self.pad = make_pad()
        self.wait()

    def wait(self, seconds=0.02):
        """True if the window would have been woken."""
        woken = False
        for _ in range(round(seconds / 0.02)):
            woken |= self.reader.pump(0.02)
            self.game.shell.tick(0.02)
        return woken

    def tap(self, *names):
        for name in names:
            self.pad.push(name)
            self.pad.let_go(name)
            self.wait(0.04)

    def go_to(self, name):
        """Moves the focus there with the D-pad alone, or fails."""
        shell, routes = self.game.shell, {}
        if shell.focused is None:
            self.tap("dpad_down" if shell.top.is_menu else "start")
        routes[start := shell.focused] = []
        frontier = [start]
        while name not in routes:
            here = frontier.pop(0)
            for side in ("dpad_down", "dpad_right", "dpad_up", "dpad_left"):
                shell.focus_by_name(here)
                self.tap(side)
                if shell.focused not in routes:
                    routes[shell.focused] = [*routes[here], side]
                    frontier.append(shell.focused)
        shell.focus_by_name(start)
        self.tap(*routes[name])
        assert shell.focused == name
