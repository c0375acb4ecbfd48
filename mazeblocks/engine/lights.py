"""The lights and the fog. The table's shaders take their light from these, and their fog from the scene."""

from ursina import DirectionalLight, Entity, PointLight, Vec3, color, curve, scene

from mazeblocks.themes.colour import Colour
from mazeblocks.ui.board import motion
from mazeblocks.ui.toolkit.viewpoint import Spot, Viewpoint

_TOWARDS_THE_KEY_LIGHT = (-0.49, 0.78, 0.39)  # far left, and high
_ACCENT_OFFSET = (0.12, -0.1)  # from the middle of the board, in board sizes


class KeyLight(DirectionalLight):
    def __init__(self) -> None:
        super().__init__(shadows=False)  # the shaders work shadows out from the pieces' outlines
        self.lookAt(-Vec3(*_TOWARDS_THE_KEY_LIGHT))

    def shine_on(self, things: Entity) -> None:
        things.set_shader_input("keyLight", tuple(self.back))


class AccentLight(PointLight):
    """It hangs over the board, and pulses gently."""

    spot: Spot = (0, 0)
    reach = 1.0

    def hang_over(self, viewpoint: Viewpoint, colour: Colour) -> None:
        (x, y), (width, height) = viewpoint.middle, viewpoint.size
        self.spot = x + _ACCENT_OFFSET[0] * width, y + _ACCENT_OFFSET[1] * height
        self.reach = max(width, height)
        self.position = self.spot[0], 0.8 + self.reach / 4, -self.spot[1]
        self.color = color.Color(*colour)

    def pulse_at(self, seconds: float) -> float:
        """From -1 to 1."""
        return 2 * float(curve.in_out_sine(2 * seconds / motion.PULSE + 0.5)) - 1

    def shine_on(self, things: Entity) -> None:
        things.set_shader_inputs(
            accent=(*self.world_position, self.reach), accentColour=tuple(self.color)[:3]
        )


class Fog(Entity):
    """It thickens towards the far side of the board. Its colour is the scene's `fog_color`."""

    def __init__(self) -> None:
        super().__init__(add_to_scene_entities=False)

    def tint(self, colour: Colour) -> None:
        scene.fog_color = color.Color(*colour)
        # Shaders are handed a fog's colour only when they meet another fog, so this one becomes another.
        scene.fog = scene.fog.make_copy()
        scene.set_fog(scene.fog)
