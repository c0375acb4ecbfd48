"""A theme's place, as layers of the backdrop."""

from mazeblocks.scene.layers import Framed, Layer, Layers
from mazeblocks.scene.shading import COMMON_SHADERS
from mazeblocks.themes.theme import Theme


def scenery_of(theme: Theme, framed: Framed) -> Layers:
    window, palette = framed.window, theme.palette
    centre = (framed.viewpoint.area.in_pixels(framed.scale) if framed.viewpoint else window).centre
    glow = (*centre, max(0.55 * window.width, 0.5 * window.height), 0.72 * window.height)
    inputs = (("glow", glow), ("night", palette.corners[:3]), ("haze", palette.glow[:3]))
    return [Layer(COMMON_SHADERS / "backdrop.frag", window, inputs)]
