"""Draws a shell's canvas into the window, or into a picture."""

import io
from typing import Any

from PIL import Image
from ursina import camera

from mazeblocks.engine import startup
from mazeblocks.engine.drawing.shading import ShaderFault, watching_shaders
from mazeblocks.engine.hud import Hud
from mazeblocks.engine.stage import Stage
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.canvas import Canvas


class Renderer:
    def __init__(self, app: Any, shell: Shell) -> None:
        self._app = app
        self._shell = shell
        self.stage = Stage(app)
        self._hud = Hud()
        self._canvas: Canvas | None = None
        self.frames = 0
        self.faults: list[ShaderFault] = []  # for its owner to take and report
        startup.when_drawn(camera.ui_display_region, self._count_frame)
        self.stage.set_clock(0)
        app.win.set_active(False)
        app.win.disable_clears()  # the backdrop covers every pixel

    def update(self) -> bool:
        """Brings the scene into line with the shell. True if it looks different."""
        canvas = self._shell.canvas
        if canvas is self._canvas:
            return False
        self._canvas, pixels = canvas, canvas.pixels
        self._hud.resize(pixels)
        fine = self._shell.player.settings.quality == "high"
        return self.stage.present(canvas.board, pixels, canvas.scale, fine=fine) | self._hud.present(
            canvas.shapes
        )

    def draw(self) -> None:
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
        from panda3d.core import GraphicsOutput, Texture

        texture = Texture()
        self.update()
        self._app.win.add_render_texture(texture, GraphicsOutput.RTM_copy_ram)
        self.draw()
        self._app.win.clear_render_textures()
        size = texture.get_x_size(), texture.get_y_size()
        image = Image.frombytes("RGB", size, bytes(texture.get_ram_image_as("RGB")), "raw", "RGB", 0, -1)
        image.save(file := io.BytesIO(), "PNG")
        return file.getvalue()
