"""Changes the scene's lights and fog as an Ursina programmer would, and prints what that did to the pixels.

A process can start Ursina only once, so test_lights.py runs this once for all of its tests.
"""

import io
import json
from contextlib import contextmanager

from PIL import Image, ImageChops, ImageStat

from mazeblocks import load_level
from mazeblocks.engine import startup
from mazeblocks.engine.renderer import Renderer
from mazeblocks.store.files import parse_level
from mazeblocks.ui.board.motion import PULSE
from tests.support.screens import GameDriver

SIZE = (480, 420)
LEVELS = ("classic", "staircase", "conveyor", "first-blow", "copper-cross", "first-drops")

ursina = startup.ursina
scene, color = ursina.scene, ursina.color


@contextmanager
def changed(owner, name, value):
    old = getattr(owner, name)
    if name == "fog_color":
        old = color.Color(*old)  # Ursina 7 gives a view of it, which would change too
    setattr(owner, name, value)
    yield
    setattr(owner, name, old)


def only(base):
    (found,) = (entity for entity in scene.entities if isinstance(entity, base))
    return found


def difference(first, second):
    """The mean change of each of red, green and blue."""
    return ImageStat.Stat(ImageChops.difference(first, second)).mean


class Trial:
    def __init__(self):
        self.app = startup.start("test", SIZE, on_screen=False)
        self.game = GameDriver("classic", SIZE)
        self.renderer = Renderer(self.app, self.game.shell)
        self.key, self.accent = only(ursina.DirectionalLight), only(ursina.PointLight)

    def picture(self):
        """Of the board alone."""
        whole, canvas = Image.open(io.BytesIO(self.renderer.png())), self.game.shell.canvas
        area = canvas.board.viewpoint.bounds().in_pixels(canvas.scale)
        return whole.crop((area.x, area.y, area.right, area.bottom))

    def open(self, level):
        self.game.navigator.start(load_level(level) if isinstance(level, str) else level)
        self.game.shell.redraw()
        return self.picture()

    def changes(self, level):
        usual, key, accent = self.open(level), self.key, self.accent
        changes = {
            "key colour": (key, "color", color.red),
            "key direction": (key, "rotation_y", key.rotation_y + 180),
            "key off": (key, "enabled", False),
            "accent colour": (accent, "color", color.green),
            "accent position": (accent, "x", accent.x + 2),
            "accent off": (accent, "enabled", False),
            "fog colour": (scene, "fog_color", color.white),
            "fog density": (scene, "fog_density", 0.9),
            "linear fog": (scene, "fog_density", (0, 30)),
        }
        seen = {}
        for name, change in changes.items():
            with changed(*change):
                noticed, picture = self.renderer.update(), self.picture()
            seen[name] = {
                "noticed": noticed,
                "pixels": sum(ImageChops.difference(usual, picture).convert("L").histogram()[2:]),
                "shift": [new - old for old, new in zip(*map(mean, (usual, picture)), strict=True)],
            }
        return seen | {"put back": max(difference(usual, self.picture()))}

    def pulse(self, level):
        usual, cache = self.open(level), self.renderer.stage.board.cache
        redraws, colour = cache.redraws, tuple(self.accent.color)
        with changed(self.renderer.stage.board, "ignore", True):  # or the goal would turn too
            self.renderer.draw(PULSE / 4)
            seen = {"brighter": self.accent.color[0] > colour[0], "asks for a frame": self.renderer.update()}
            seen |= {"change": max(difference(usual, self.picture())), "redraws": cache.redraws - redraws}
            self.renderer.draw(PULSE * 3 / 4)
        return seen

    def pulses(self):
        colour = tuple(self.accent.color)
        self.renderer.update()
        self.renderer.draw(PULSE / 4)
        moved = tuple(self.accent.color) != colour
        self.renderer.draw(PULSE * 3 / 4)
        return moved

    def stillness(self):
        seen = {"usually": self.pulses()}
        with changed(self.renderer, "idle_speed", 0):
            seen["at rest"] = self.pulses()
        self.game.shell.player.change_settings(reduced_motion=True)
        seen["reduced motion"] = self.pulses()
        self.game.shell.player.change_settings(reduced_motion=False)
        self.renderer.update()
        colour, frames = tuple(self.accent.color), self.renderer.frames
        for _ in range(3):
            self.app.step()
        return seen | {"app.step": tuple(self.accent.color) != colour and self.renderer.frames == frames + 3}

    def shadows(self):
        """How much lighter the left half of an upright corridor is than its right half."""
        self.open(parse_level('rooms = "E NS W"'))
        seen = {}
        for side, heading in (("left", 90), ("right", -90)):
            with changed(self.key, "rotation", (30, heading, 0)):
                seen[side] = self.brightness((0.89, 0)) - self.brightness((1.11, 0))
        return seen

    def brightness(self, spot):
        canvas, grey = self.game.shell.canvas, Image.open(io.BytesIO(self.renderer.png())).convert("L")
        pixel = [round(along * canvas.scale) for along in canvas.board.viewpoint.project(spot, 0.185)]
        return grey.getpixel(pixel)

    def legibility(self):
        def gain(spot):
            with changed(self.accent, "position", (spot[0], 1.2, 0)):
                lit = self.brightness(spot)
            with changed(self.accent, "enabled", False):
                return lit - self.brightness(spot)

        self.open(parse_level('rooms = "E NS W"'))
        with changed(self.accent, "color", color.Color(2, 2, 2, 1)):
            floor = self.brightness((1, 0))
        self.open(parse_level('powered = true\nrooms = "E NS NS W"'))
        return {
            "brightest floor": floor,
            "lamp on a powered room": gain((1.32, 0)),
            "lamp on an unpowered room": gain((2.32, 0)),
        }

    def keeping(self):
        def state():
            accent = tuple(part > 0.3 for part in self.accent.color)[:3]
            return self.key.color == color.red, accent == (False, True, False), scene.fog_density == 0.75

        self.open("classic")
        self.key.color, self.accent.color, scene.fog_density = color.red, color.green, 0.75
        self.game.press("space", "right")
        self.game.shell.resize((SIZE[0] - 20, SIZE[1]))
        self.pulses()
        kept = state()
        self.game.shell.resize(SIZE)
        self.open("staircase")
        return {"after a move, a resize and a pulse": kept, "in another theme": state()}

    def entities(self):
        def under(root):
            return [type(node.get_python_tag("Entity")).__name__ for node in root.find_all_matches("**")]

        usual = self.open("classic")
        with changed(self.renderer.stage.board, "enabled", False):
            without_board = max(difference(usual, self.picture()))
        return {
            "listed": [type(entity).__name__ for entity in scene.entities],
            "scene": under(scene),
            "ui": under(ursina.camera.ui),
            "pitch": round(ursina.camera.rotation_x),
            "without the board": without_board,
        }


def mean(picture):
    return ImageStat.Stat(picture).mean


if __name__ == "__main__":
    trial = Trial()
    report = {level: trial.changes(level) | {"pulse": trial.pulse(level)} for level in LEVELS}
    report |= {
        part: getattr(trial, part)() for part in ("entities", "shadows", "legibility", "keeping", "stillness")
    }
    print(json.dumps(report | {"faults": trial.renderer.faults}))
