"""High contrast: makes a finished canvas's text brighter, its panels solid and its buttons outlined."""

from dataclasses import replace

from mazeblocks.themes.colour import Colour
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas, Panel, Sprite
from mazeblocks.ui.toolkit.icons import IconArt
from mazeblocks.ui.toolkit.ornaments import IconDisc, StarRow
from mazeblocks.ui.toolkit.text.lettering import Lettering

_BLACK = Colour(0, 0, 0)
_DARK = 0.25  # ink below this brightness stands on something light
_FAINT = 0.45  # ink below this alpha is disabled or fading, and must stay so


def apply_high_contrast(canvas: Canvas) -> None:
    buttons = {control.rect.in_pixels(canvas.scale): control.enabled for control in canvas.controls}
    line = max(1, round(1.5 * canvas.scale))
    canvas.shapes[:] = [
        _bold_sprite(shape)
        if isinstance(shape, Sprite)
        else _bold_panel(shape, line, enabled=buttons.get(shape.rect))
        for shape in canvas.shapes
    ]


def _bold_sprite(sprite: Sprite) -> Sprite:
    art = sprite.art
    if isinstance(art, Lettering):
        return sprite._replace(tint=_bold_ink(sprite.tint))
    if isinstance(art, IconArt) and _brightness(sprite.tint) >= _DARK:
        return sprite._replace(tint=_bold_ink(sprite.tint))
    if isinstance(art, StarRow):
        return sprite._replace(art=replace(art, unearned=_bold_ink(art.unearned._replace(alpha=1))))
    if isinstance(art, IconDisc) and art.ink.alpha >= _FAINT:
        ink = _bold_ink(art.ink)
        if not art.ring.alpha:  # a bare icon may stand close to words
            return sprite._replace(art=replace(art, ink=ink))
        return sprite._replace(art=replace(art, fill=_BLACK.under(art.fill), ring=skin.WHITE, ink=ink))
    return sprite


def _bold_panel(panel: Panel, line: int, *, enabled: bool | None) -> Panel:
    """`enabled` is None for a panel that is not a button."""
    panel = panel._replace(fill=_solid(panel.fill), lower_fill=_solid(panel.lower_fill))
    if enabled is False or not (panel.outline.alpha or enabled):
        return panel
    coloured = max(panel.outline[:3]) - min(panel.outline[:3]) > 0.4
    neutral = skin.WHITE if enabled or panel.outline.alpha == 1 else skin.QUIET
    outline = panel.outline._replace(alpha=1) if coloured else neutral
    return panel._replace(
        outline=outline, outline_width=max(panel.outline_width, 2 * line if coloured else line)
    )


def _solid(fill: Colour) -> Colour:
    """Makes a dark, translucent fill more opaque."""
    if _brightness(fill) >= _DARK or fill.alpha < _FAINT:
        return fill
    return fill.mixed(_BLACK, 0.6)._replace(alpha=min(1, fill.alpha + 0.3))


def _bold_ink(ink: Colour) -> Colour:
    if ink.alpha < _FAINT:
        return ink
    if _brightness(ink) < _DARK:
        return _BLACK
    means_something = max(ink[:3]) - min(ink[:3]) > 0.4  # as gold, green and red do
    return ink.mixed(skin.WHITE, 0.2 if means_something else 1)._replace(alpha=1)


def _brightness(colour: Colour) -> float:
    return 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue
