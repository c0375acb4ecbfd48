"""The two lights and the fog, and what the board's shaders are told of them.

They are ordinary Ursina lights, and the fog is Ursina's `scene.fog_color` and `scene.fog_density`. A theme
sets them once. After that they are only read, before each frame, so anyone may change them.
"""

import math
import time
from typing import NamedTuple

from ursina import Color, DirectionalLight, PointLight, Vec3, camera, scene

from mazeblocks.themes.theme import Lighting
from mazeblocks.ui.board import motion
from mazeblocks.ui.toolkit.rect import clamp
from mazeblocks.ui.toolkit.viewpoint import BASE_RIM, WALL_TOP, Viewpoint

Vector = tuple[float, ...]

_AMBIENT = 0.34  # the light on a board with both lights off, where 1 shows a palette's colours as they are
_KEY_POWER = 0.72
_LONGEST_SHADOW = 1.6  # times the height of what casts it; a longer one would fill a corridor
_ACCENT_HEIGHT = 0.3  # in board sizes; lighting.glsl gives it a strength of 1 from there
_PULSE_DEPTH = 0.35
_DARK = (0.0, 0.0, 0.0)


class KeyLight(DirectionalLight):
    """The sun, the moon or a lamp overhead."""

    def __init__(self) -> None:
        super().__init__(shadows=False)  # no shadow map: the shaders work shadows out from outlines
        self.name, self.eternal = "key_light", True


class AccentLight(PointLight):
    """Hangs over the board, and pulses about whatever colour it was last given."""

    def __init__(self) -> None:
        super().__init__(name="accent_light", eternal=True)
        self.speed = 1.0  # 0 holds the pulse still
        self._phase = 0.0
        self._steady: Vector = tuple(self.color)
        self._pulsed = self._steady

    @property
    def steady_color(self) -> Vector:
        """Its colour without the pulse."""
        if tuple(self.color) != self._pulsed:  # someone has set it since the last update
            self._steady = self._pulsed = tuple(self.color)
        return self._steady

    def update(self) -> None:
        if not (seconds := time.dt * self.speed):  # type: ignore[attr-defined]  # Ursina adds `dt`
            return
        self._phase = (self._phase + seconds / motion.PULSE) % 1
        *parts, alpha = self.steady_color
        gain = 1 + _PULSE_DEPTH * math.sin(math.tau * self._phase)
        self.color = Color(*(part * gain for part in parts), alpha)
        self._pulsed = tuple(self.color)


class LightInputs(NamedTuple):
    """Uniforms, by their names in lighting.glsl and board.vert. A change redraws the cached board."""

    keyLight: Vector  # noqa: N815
    keyColour: Vector  # noqa: N815
    evenLight: Vector  # noqa: N815
    shadowFall: Vector  # noqa: N815
    accent: Vector
    accentColour: Vector  # noqa: N815
    fogColour: Vector  # noqa: N815
    fogPlane: Vector  # noqa: N815


class Lights:
    def __init__(self) -> None:
        self.key, self.accent = KeyLight(), AccentLight()

    def set_up(self, lighting: Lighting, viewpoint: Viewpoint) -> None:
        (x, y), (width, height) = viewpoint.middle, viewpoint.size
        self.key.color = Color(*lighting.key)
        self.key.rotation = lighting.key_elevation, lighting.key_bearing + 180, 0
        self.accent.color = Color(*lighting.accent)
        right, nearer = lighting.accent_place
        above = WALL_TOP + _ACCENT_HEIGHT * max(width, height)
        self.accent.position = x + right * width, above, -(y + nearer * height)
        scene.fog_color = Color(*lighting.fog)
        scene.fog_density = lighting.fog_thickness / (height + 2 * BASE_RIM)

    def inputs(self, viewpoint: Viewpoint) -> LightInputs:
        towards, key = _DARK, _DARK
        if self.key.enabled:
            towards = tuple(self.key.back.normalized())
            # A low sun lights the board nearly as well as a high one, until it sets.
            strength = clamp(3 * towards[1], 0, 1) * (0.85 + 0.15 * towards[1])
            key = tuple(part * strength for part in tuple(self.key.color)[:3])
        *fog, opacity = scene.fog_color
        x, up, z = towards
        up = max(up, math.hypot(x, z) / _LONGEST_SHADOW, 0.001)
        return LightInputs(
            keyLight=towards,
            keyColour=key,
            evenLight=tuple(_AMBIENT + _KEY_POWER * part for part in key),
            shadowFall=(-x / up, -z / up),
            accent=(*self.accent.world_position, 1 / max(viewpoint.size)),
            accentColour=self.accent.steady_color[:3] if self.accent.enabled else _DARK,
            fogColour=tuple(fog),
            fogPlane=tuple(part * opacity for part in _fog_plane(viewpoint)),
        )

    def pulse(self) -> Vector:
        """How far the accent light's colour is from its steady one, which the cached board is lit with."""
        if not self.accent.enabled:
            return _DARK
        steady = self.accent.steady_color
        return tuple(self.accent.color[part] - steady[part] for part in range(3))


def _fog_plane(viewpoint: Viewpoint) -> Vector:
    """Its dot product with (x, y, z, 1) is 0 where the fog starts, and 1 where it hides everything."""
    density = scene.fog_density
    if isinstance(density, tuple | list):  # Ursina's other form: those two distances from the camera
        start, end = density
        slope = camera.forward / max(end - start, 0.001)
        return *slope, -slope.dot(camera.world_position + camera.forward * start)
    # A bank that begins at the board's near edge, so that it looks alike from any distance.
    # The shader's curve is close to 1 - exp(-density * cells) with half the density for its slope.
    slope = Vec3(0, -1, 1) * density / 2
    return *slope, -slope.dot(Vec3(0, WALL_TOP, 0.5 - viewpoint.size[1] - BASE_RIM))
