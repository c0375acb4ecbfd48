"""The smithy behind a round, and the foundry floor under a mould."""

import math

from mazeblocks.engine.backdrop import BackdropLayout, Layer, Layers, scenery_of
from mazeblocks.kinds.forge.play.drawing import FileArt
from mazeblocks.kinds.forge.play.picture import ForgePicture
from mazeblocks.kinds.forge.view import SHADERS
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp

_OWN_THEMES = ("smithy", "foundry")
_HEARTH = 1.36  # its picture beside the anvil's
_SHADOW_MARGIN = 0.15  # of a picture's side; `still.frag` has the same
_POUR_STEPS = 3
_OUT_OF_SIGHT = 50.0
_AISLE = 0.87  # from the crucible to the row of small moulds; `foundry.frag` has the same


def forge_backdrop(picture: ForgePicture, layout: BackdropLayout) -> Layers:
    """In a world with a place of its own, only the anvil is brought along."""
    view, window = layout.viewpoint, layout.window
    grid = view.bounds().cut_to(view.area).in_pixels(layout.scale) if view else window
    anvil = picture.anvil.in_pixels(layout.scale) if picture.anvil else None
    if picture.theme.name not in _OWN_THEMES:
        place = scenery_of(picture.theme, layout)
    elif picture.mould is None:
        place = _smithy(picture, window, grid, anvil)
    else:
        place = _foundry(picture, window, grid)
    if anvil is not None:
        light = 0.65 + 0.35 * picture.heat
        place = [*place, _still(picture, "anvil", anvil.centre, anvil.width, light, footing=0.4)]
    return [*place, *_shade(picture, window, grid)]


def _is_upright(window: Rect, grid: Rect) -> bool:
    return window.width - grid.width < window.height - grid.height


def _shade(picture: ForgePicture, window: Rect, grid: Rect) -> Layers:
    """Darkens the room where a win's words would stand on the anvil, the crucible or the small moulds."""
    if picture.triumph < 1 or (picture.mould is None and not _is_upright(window, grid)):
        return []
    if _is_upright(window, grid):
        room, deepens = Rect.between(0, grid.bottom - 20, window.right, window.bottom), (0.0, 1.0, 30.0)
    else:
        room, deepens = (
            Rect.between(grid.right, 0, window.right, window.bottom),
            (1.0, 0.0, 0.1 * grid.width + 1),
        )
    return [Layer(SHADERS / "shade.frag", room, (("shade", deepens),))]


def _still(
    picture: ForgePicture, name: str, centre: Point, side: float, light: float, footing: float = 0
) -> Layer:
    """`footing` is half the width of its shadow on the floor. Without one it is seen from above."""
    side *= 1 + 2 * _SHADOW_MARGIN
    inputs = (("still", (light, picture.chill, footing)),)
    return Layer(SHADERS / "still.frag", Rect.around(centre, side, side), inputs, FileArt(f"{name}.png"))


def _halves(rect: Rect) -> tuple[float, ...]:
    return *rect.centre, rect.width / 2, rect.height / 2


def _smithy(picture: ForgePicture, window: Rect, grid: Rect, anvil: Rect | None) -> Layers:
    heat, warmth = picture.heat, ("warmth", (picture.heat, picture.chill))
    stones = clamp(0.85 * window.height, 480, 1400)
    if anvil is None:
        floor, fire = window.bottom + 0.1 * stones, (*grid.centre, 0.3 * grid.width + 1)
    else:
        floor = anvil.bottom - 0.2 * anvil.width
        fire = anvil.centre[0], anvil.y + 0.1 * anvil.width, max(anvil.width, 0.2 * window.width)
    inputs = (
        ("grid", _halves(grid)),
        ("fire", fire),
        ("room", (floor, stones)),
        ("gloom", picture.palette.mist[:3]),
        warmth,
    )
    layers = [Layer(SHADERS / "smithy.frag", window, inputs, FileArt("stones.jpg"))]
    if anvil is None:
        return layers
    side = _HEARTH * anvil.width
    centre = anvil.centre[0], floor - 0.44 * side
    layers += [
        Layer(SHADERS / "fire.frag", Rect.around(centre, side, side), (warmth,)),
        _still(picture, "hearth", centre, side, 0.25 + 0.6 * heat, footing=0.5),
    ]
    barrel = 0.7 * anvil.width
    for x in (centre[0] - 0.5 * side - 0.3 * barrel, grid.right + 1.9 * anvil.width):
        if 0.3 * barrel < x < window.right - 0.3 * barrel:
            layers.append(
                _still(picture, "barrel", (x, floor - 0.3 * barrel), barrel, 0.3 + 0.35 * heat, 0.3)
            )
    return layers


def _foundry(picture: ForgePicture, window: Rect, grid: Rect) -> Layers:
    """It is laid out along the window's longer side, in units of a crucible's picture."""
    upright = _is_upright(window, grid)
    spare = window.bottom - grid.bottom - 0.09 * window.height if upright else (window.width - grid.width) / 2
    unit = clamp(0.82 * spare, 0.2 * min(window.width, window.height), 0.38 * window.height)
    edge = (grid.height if upright else grid.width) / 2 / unit

    def at(along: float, aside: float) -> Point:
        x, y = (aside, -along) if upright else (along, aside)
        return grid.centre[0] + x * unit, grid.centre[1] + y * unit

    trunk = _OUT_OF_SIGHT if picture.bare else edge + 0.62
    poured = math.ceil(min(1.0, picture.triumph / 0.25) * _POUR_STEPS) / _POUR_STEPS
    inputs = (
        ("grid", _halves(grid)),
        ("yard", (unit, float(upright), trunk, poured)),
        ("gloom", picture.palette.mist[:3]),
    )
    layers = [Layer(SHADERS / "foundry.frag", window, inputs, FileArt("sand.jpg"))]
    tools = [("crucible", at(-trunk, 0), 1.0, 1.0), ("cog", at(-trunk, _AISLE), 0.48, 0.9)]
    if not upright:
        row = enumerate(("key", "shoe", "cog", "key"))
        tools += [(name, at(trunk - 0.2 + 0.54 * place, _AISLE), 0.44, 0.7) for place, name in row]
        tools += [("shoe", at(-trunk - 1.15, 0), 0.6, 0.7), ("key", at(-trunk - 0.85, _AISLE), 0.48, 0.8)]
    stills = (_still(picture, name, centre, size * unit, light) for name, centre, size, light in tools)
    return layers + [still for still in stills if still.rect.overlaps(window)]
