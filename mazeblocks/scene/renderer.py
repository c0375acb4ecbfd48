"""Draws a shell's sheet into the window, or into a picture."""

import io
from typing import Any

from PIL import Image

from mazeblocks.scene import engine
from mazeblocks.scene.canvas import Canvas
from mazeblocks.scene.stage import Stage
from mazeblocks.ui.sheet import Sheet
from mazeblocks.ui.shell import Shell


class Renderer:
    def __init__(self, app: Any, shell: Shell) -> None:
        self._app = app
        self._shell = shell
        self.stage = Stage(app, sort=100)
        self._canvas = Canvas(app.win, sort=110)
        self._sheet: Sheet | None = None
        self.frames = 0
        engine.when_drawn(self._canvas.layer.region, self._count_frame)
        self.stage.set_clock(0)
        app.win.set_active(False)
        app.win.disable_clears()  # the backdrop covers every pixel

    def update(self) -> bool:
        """Brings the scene into line with the shell. True if it looks different."""
        sheet = self._shell.sheet
        if sheet is self._sheet:
            return False
        self._sheet, pixels = sheet, sheet.pixels
        self._canvas.layer.resize(pixels)
        fine = self._shell.player.settings.quality == "high"
        return self.stage.show(sheet.board, pixels, sheet.scale, fine=fine) | self._canvas.show(sheet.shapes)

    def draw(self) -> None:
        self._app.win.set_active(True)
        self.stage.begin_frame()
        self._app.graphicsEngine.render_frame()
        self.stage.end_frame()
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
