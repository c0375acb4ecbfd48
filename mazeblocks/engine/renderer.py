"""Draws a shell's canvas, as the 3D stage and the HUD over it, into the window or into a picture."""

import io
from itertools import zip_longest
from typing import Any

from panda3d.core import GraphicsOutput, Texture
from PIL import Image
from ursina import camera

from mazeblocks.engine import startup
from mazeblocks.engine.drawing.flat import FlatLayer, FlatQuad
from mazeblocks.engine.drawing.shading import COMMON_SHADERS, ShaderFault, watching_shaders
from mazeblocks.engine.drawing.textures import texture_of
from mazeblocks.engine.stage import Stage
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.canvas import Canvas, Panel, Sprite


class HudShape(FlatQuad):
    """A panel, an icon or a line of text."""

    def paint(self, shape: Panel | Sprite) -> None:
        if isinstance(shape, Sprite):
            self.place(COMMON_SHADERS / "sprite.frag", shape.rect, shape.clip, tint=tuple(shape.tint))
            self.set_shader_input("art", texture_of(shape.art, smooth=shape.smooth))
        else:
            self.place(
                COMMON_SHADERS / "panel.frag",
                shape.rect,
                shape.clip,
                fill=tuple(shape.fill),
                lowerFill=tuple(shape.lower_fill),
                outline=tuple(shape.outline),
                edge=(shape.radius, shape.outline_width),
            )


class HudLayer(FlatLayer):
    """A canvas's flat shapes, on a pool of quads under `camera.ui`."""

    def __init__(self) -> None:
        super().__init__(camera.ui, in_scene_entities=True)
        self.name = "hud"
        self._quads: list[HudShape] = []
        self._shown: list[Panel | Sprite] = []

    def present(self, shapes: list[Panel | Sprite]) -> bool:
        """True if anything changed."""
        if shapes == self._shown:
            return False
        self._quads += [HudShape(self, order) for order in range(len(self._quads), len(shapes))]
        for quad, shape, old in zip_longest(self._quads, shapes, self._shown):
            if shape is None:
                quad.hide()
            elif shape != old:
                quad.show()
                quad.paint(shape)
        self._shown = shapes
        return True


class Renderer:
    def __init__(self, app: Any, shell: Shell) -> None:
        self._app = app
        self._shell = shell
        self.stage = Stage(app)
        self._hud = HudLayer()
        self._canvas: Canvas | None = None
        self.frames = 0
        self.idle_speed = 1.0  # of the pulse and the goal's turning, which slow down when the player is away
        self.faults: list[ShaderFault] = []  # for its owner to take and report
        startup.when_drawn(camera.ui_display_region, self._count_frame)
        startup.on_each_step(app, self._render)
        app.win.set_active(False)
        app.win.disable_clears()  # the backdrop covers every pixel

    def update(self) -> bool:
        """Brings the scene into line with the shell. True if it looks different."""
        canvas, settings, changed = self._shell.canvas, self._shell.player.settings, False
        self.stage.set_speed(0 if settings.reduced_motion else self.idle_speed)
        if canvas is not self._canvas:
            self._canvas = canvas
            self._hud.resize(canvas.pixels)
            detailed = settings.quality == "high"
            changed |= self.stage.present(canvas.board, canvas.pixels, canvas.scale, detailed=detailed)
            changed |= self._hud.present(canvas.shapes)
        return changed | self.stage.follow_lights()

    def draw(self, seconds: float = 0.0) -> None:
        """One turn of Ursina's loop, that long after the last: it updates its entities, and then draws."""
        startup.step(self._app, seconds)

    def _render(self) -> None:
        self._app.win.set_active(True)
        with self.stage.drawing(), watching_shaders(self._app.win, self.faults):
            self._app.graphicsEngine.render_frame()
        self._app.win.set_active(False)

    def poll_engine(self) -> None:
        """Has the engine collect the window's events. Nothing is active, so nothing is drawn."""
        self._app.graphicsEngine.render_frame()

    def _count_frame(self) -> None:
        self.frames += 1

    def png(self) -> bytes:
        self.image().save(file := io.BytesIO(), "PNG")
        return file.getvalue()

    def image(self) -> Image.Image:
        texture = Texture()
        self.update()
        self._app.win.add_render_texture(texture, GraphicsOutput.RTM_copy_ram)
        self.draw()
        self._app.win.clear_render_textures()
        size = texture.get_x_size(), texture.get_y_size()
        return Image.frombytes("RGB", size, bytes(texture.get_ram_image_as("RGB")), "raw", "RGB", 0, -1)
