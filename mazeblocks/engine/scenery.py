"""A theme's place, as layers of the backdrop."""

from mazeblocks.engine.drawing.shading import COMMON_SHADERS
from mazeblocks.engine.layers import Framed, Layer, Layers
from mazeblocks.themes.plates import SceneryPlate, fold_for
from mazeblocks.themes.theme import Theme
from mazeblocks.ui.toolkit.rect import Rect, clamp

_PLINTH = 0.14  # of the board's height
_HUD_CORNER = (400, 190)  # points from a corner, within which the scenery dims


def scenery_of(theme: Theme, framed: Framed) -> Layers:
    if theme.scenery is None:
        return [_plain(theme, framed)]
    window, palette = framed.window, theme.palette
    plate = SceneryPlate.covering(theme.scenery, window.width, window.height)
    board = _covered(framed)
    spare, emptiness = _spare_side(framed)
    inputs = (
        ("plate", plate.size_over(window.width, window.height)),
        ("fold", (fold_for(window.width, window.height) if framed.viewpoint else 0.0, 0.0)),
        ("board", (*board.centre, board.width / 2, board.height / 2)),
        ("spare", (*spare.centre, max(1, spare.width / 2), max(1, spare.height / 2))),
        ("veils", (0.88 if framed.viewpoint else 0.5, emptiness)),
        ("hudCorner", tuple(length * framed.scale for length in _HUD_CORNER)),
        ("corners", palette.corners[:3]),
        ("mist", palette.mist[:3]),
        ("glow", palette.glow[:3]),
    )
    return [Layer(COMMON_SHADERS / "scenery.frag", window, inputs, plate)]


def _covered(framed: Framed) -> Rect:
    """By the board and its plinth. It stays the same while a zoomed board is panned."""
    if framed.viewpoint is None:
        return framed.window
    top = framed.viewpoint.bounds().cut_to(framed.viewpoint.area).in_pixels(framed.scale)
    return top._replace(height=top.height * (1 + _PLINTH))


def _spare_side(framed: Framed) -> tuple[Rect, float]:
    """A board moves left only to make way for words. Where they go, and how far it has moved, up to 1."""
    window = framed.window
    if framed.viewpoint is None:
        return window, 0.0
    area = framed.viewpoint.area.in_pixels(framed.scale)
    side = Rect.between(area.right, 0, window.right, window.bottom).inset(0, 0.12 * window.height)
    return side, clamp((0.47 - area.centre[0] / window.width) / 0.06, 0.0, 1.0)


def _plain(theme: Theme, framed: Framed) -> Layer:
    window, palette = framed.window, theme.palette
    centre = (framed.viewpoint.area.in_pixels(framed.scale) if framed.viewpoint else window).centre
    glow = (*centre, max(0.55 * window.width, 0.5 * window.height), 0.72 * window.height)
    inputs = (("glow", glow), ("night", palette.corners[:3]), ("haze", palette.glow[:3]))
    return Layer(COMMON_SHADERS / "backdrop.frag", window, inputs)
