"""The game's screens with no window, driven as a player would drive them."""

from pathlib import Path

from mazeblocks.play.jobs import InlineRunner
from mazeblocks.store.files import parse_level
from mazeblocks.store.places import load_level
from mazeblocks.store.player import PlayerData
from mazeblocks.testing.map_buttons import bring_into_view
from mazeblocks.ui.screens.navigator import Navigator
from mazeblocks.ui.shell import Desktop, Shell
from mazeblocks.ui.toolkit.input.keys import Key


class RecordingDesktop(Desktop):
    def __init__(self):
        self.heard = []

    def play_sound(self, sound, kind, reach):
        self.heard.append(sound)


class GameDriver:
    """`level` is a level, a shipped level's name, a Path, TOML text, or None for the game as it was left."""

    def __init__(self, level="classic", size=(1280, 720), player=None, runner=None):
        self.ears = RecordingDesktop()
        self.shell = Shell(size, player or PlayerData.in_memory(), self.ears)
        self.navigator = Navigator(self.shell, runner or InlineRunner(patience=30))
        if level is None:
            self.navigator.resume()
        elif isinstance(level, Path):
            self.navigator.start(load_level(level), level)
        elif isinstance(level, str):
            self.navigator.start(parse_level(level) if "=" in level else load_level(level))
        else:
            self.navigator.start(level)
        self.shell.tick(0)

    @property
    def screen(self):
        return self.navigator.screen

    @property
    def history(self):
        return self.screen.history

    @property
    def board(self):
        return self.history.puzzle.board(self.history.now.state)

    @property
    def cards(self):
        return {card.name: card.value for card in self.screen.hud.cards}

    @property
    def picture(self):
        return self.shell.canvas.board.picture

    @property
    def text(self):
        return " ".join(self.shell.canvas.texts())

    @property
    def buttons(self):
        return {control.name: control for control in self.shell.canvas.controls if control.enabled}

    def pixel_of(self, target):
        """Of a spot (x, y) on the board, or of a button by its name."""
        target = bring_into_view(self.shell, target) if isinstance(target, str) else target
        if isinstance(target, str) and (scroller := self.buttons[target].scroller):
            scroller.reveal(self.buttons[target].rect)
            self.shell.redraw()
        canvas = self.shell.canvas
        point = (
            self.buttons[target].rect.centre
            if isinstance(target, str)
            else canvas.board.viewpoint.project(target)
        )
        return point[0] * canvas.scale, point[1] * canvas.scale

    def click(self, *targets, button="left"):
        for target in targets:
            self.drag(target, button=button)

    def double_click(self, target, pause=0.15):
        """As a hand does it: the second half is a pixel off, and lands on whatever is there by then."""
        x, y = self.pixel_of(target) if isinstance(target, str) else target
        for pixel in ((x, y), (x + 1, y)):
            self.shell.pointer_moved(pixel)
            self.shell.pointer_down(pixel, from_user=True)
            self.shell.pointer_up(pixel)
            self.wait(pause)

    def drag(self, *targets, button="left", release=True):
        pixels = [self.pixel_of(target) for target in targets]
        self.shell.pointer_down(pixels[0], button)
        for pixel in pixels[1:]:
            self.shell.pointer_moved(pixel)
        if release:
            self.shell.pointer_up(pixels[-1], button)
        self.shell.tick(0)

    def press(self, *chords):
        for chord in chords:
            self.shell.key(Key.parse(chord))
            self.shell.tick(0)

    def hold(self, chord, repeats):
        self.press(chord)
        key = Key.parse(chord)
        for _ in range(repeats):
            self.shell.key(Key(key.name, key.ctrl, key.shift, repeat=True))

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.shell.tick(0.05)
