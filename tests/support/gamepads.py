"""A simulated gamepad, with as much of the engine's InputDevice as the game reads."""

from types import SimpleNamespace

from panda3d.core import ButtonEvent, GamepadButton, InputDevice

from mazeblocks.engine.devices import gamepads


class SimulatedPad:
    """Buttons and axes are named as the engine names them, and one that it lacks is an error."""

    def __init__(self):
        self._down, self._axes, self._events = set(), {}, []

    def push(self, name):
        self._down.add(handle := getattr(GamepadButton, name)())
        self._events.append(SimpleNamespace(button=handle, type=ButtonEvent.T_down))

    def let_go(self, name):
        self._down.discard(handle := getattr(GamepadButton, name)())
        self._events.append(SimpleNamespace(button=handle, type=ButtonEvent.T_up))

    def tilt(self, **axes):
        self._axes |= {getattr(InputDevice.Axis, name): value for name, value in axes.items()}

    def poll(self):
        pass

    @property
    def buttons(self):
        return [SimpleNamespace(handle=handle, pressed=True) for handle in self._down]

    def has_button_event(self):
        return bool(self._events)

    def get_button_events(self):
        events, self._events = self._events, []
        return SimpleNamespace(events=events)

    def find_axis(self, axis):
        return SimpleNamespace(value=self._axes.get(axis, 0.0))


class Hands:
    """Plays a GameDriver with a pad, which is plugged in after the start."""

    def __init__(self, game, monkeypatch):
        self.game, self.pad, self.plugged = game, SimulatedPad(), []
        monkeypatch.setattr(gamepads, "plugged_in", lambda: list(self.plugged))
        self.reader = gamepads.Gamepads(game.shell)
        self.plugged.append(self.pad)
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
