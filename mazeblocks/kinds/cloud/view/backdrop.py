"""The sky, the land and the body of the cloud, coloured by the weather."""

from typing import NamedTuple

from mazeblocks.core.dice import Dice
from mazeblocks.engine.backdrop import BackdropLayout, Layer, Layers
from mazeblocks.engine.entities import ShaderInputs
from mazeblocks.kinds.cloud.play.picture import CloudPicture, Weather
from mazeblocks.kinds.cloud.play.screen_layout import HORIZON, SQUARE, ScreenLayout
from mazeblocks.kinds.cloud.view import SHADERS
from mazeblocks.kinds.cloud.view.places import CLOUDLET, LAND, Baked, Countryside, Ramp, cumulus_in, place_for
from mazeblocks.themes.colour import rgb
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp
from mazeblocks.ui.toolkit.viewpoint import Viewpoint

_LARGEST_HALVED = 1.15  # pixels to a unit
# What each weather draws the ramps of the sky and of the cloud towards, and how far
_CASTS = {
    "smog": (0.8, (0x23201C, 0x453C30, 0x75674A, 0xA8945E)),
    "swelter": (0.7, (0x4A0812, 0xA01C16, 0xF05416, 0xFFB040)),
    "drought": (0.7, (0x3A1C14, 0x804420, 0xD08C40, 0xFFDC98)),
    "flood": (0.85, (0x0A1020, 0x1A2640, 0x384C6A, 0x7890A8)),
    "poison": (0.85, (0x101A0C, 0x2A4414, 0x648020, 0xC4D444)),
}
_CLEARED = (0x1C3C8C, 0x3C6CC0, 0xA0A0D8, 0xFFDCA8)
_GOLDEN = (0x30306C, 0x7A62A0, 0xFFB89C, 0xFFF6D8)
_DICE = Dice(4)
_STARS = [(_DICE.below(1000) / 1000, (_DICE.below(1000) / 1000) ** 1.5) for _ in range(56)]


class _Outdoors(NamedTuple):
    """Measured in pixels."""

    place: Countryside
    weather: Weather
    sky: Ramp
    window: Rect
    horizon: Point  # its middle
    unit: float

    def at(self, x: float, y: float) -> Point:
        return self.horizon[0] + x * self.unit, self.horizon[1] + y * self.unit

    @property
    def inputs(self) -> ShaderInputs:
        return *_ramp_inputs(self.sky), ("horizon", (*self.horizon, self.unit))


def cloud_backdrop(picture: CloudPicture, layout: BackdropLayout) -> Layers:
    window, viewpoint, scale, _ = layout
    if viewpoint is None:
        return []
    place, weather, screen_layout = place_for(picture.theme), picture.weather, picture.screen_layout
    if screen_layout is None:
        unit = window.height / 720
        horizon = viewpoint.area.centre[0] * scale, HORIZON * unit
    else:
        unit, horizon = (
            screen_layout.unit * scale,
            (screen_layout.fields.centre[0] * scale, screen_layout.horizon * scale),
        )
    sky = _mixed(_weathered(place.sky, weather, 1), _CLEARED, 0.3 * eased(weather.glory))
    vapour = _mixed(_weathered(place.vapour, weather, 0.6), _GOLDEN, 0.35 * eased(weather.glory))
    if screen_layout is None:  # the editor writes over the cloud
        vapour = tuple(colour.mixed(sky[1], 0.68) for colour in vapour)
    outdoors = _Outdoors(place, weather, sky, window, horizon, unit)
    viewpoint = Viewpoint.fitting(viewpoint.size, viewpoint.area, viewpoint.pitch)  # only the board zooms
    x, y = (along * scale for along in viewpoint.project(picture.placement.middle))
    size = picture.placement.span * viewpoint.cell_size * scale / SQUARE
    return [
        *_sky(outdoors),
        *_cloudlets(outdoors, vapour),
        *_rainbow(outdoors, apex=y - 310 * size),
        *_land(outdoors),
        _vapour("cumulus", cumulus_in(screen_layout), (x, y), size, vapour),
        *(_fields(outdoors, screen_layout, scale) if screen_layout else ()),
    ]


def _mixed(ramp: Ramp, codes: tuple[int, ...], fraction: float) -> Ramp:
    return (
        tuple(colour.mixed(rgb(code), fraction) for colour, code in zip(ramp, codes, strict=True))
        if fraction
        else ramp
    )


def _weathered(ramp: Ramp, weather: Weather, strength: float) -> Ramp:
    for name, (most, codes) in _CASTS.items():
        ramp = _mixed(ramp, codes, most * strength * getattr(weather, name))
    return ramp


def _ramp_inputs(ramp: Ramp) -> ShaderInputs:
    return tuple((f"ramp{number}", colour[:3]) for number, colour in enumerate(ramp))


def _placed(rect: Rect, origin: Point, unit: float) -> Rect:
    return Rect(origin[0] + rect.x * unit, origin[1] + rect.y * unit, rect.width * unit, rect.height * unit)


def _orb(centre: Point, radius: float, strength: float) -> Layer:
    return Layer(
        SHADERS / "orb.frag",
        Rect.around(centre, 2 * radius + 2, 2 * radius + 2),
        (("strength", (strength,)),),
    )


def _sky(outdoors: _Outdoors) -> Layers:
    place, weather, _, window, horizon, unit = outdoors
    clear = 1 - 0.9 * max(weather.flood, weather.poison, 0.6 * weather.smog)
    swollen = 1 + 0.6 * max(weather.swelter, weather.drought)
    sunlight = tuple(part * clear * (swollen + 0.5 * weather.glory) for part in place.sunlight[:3])
    inputs = (*outdoors.inputs, ("sun", place.sun), ("sunlight", sunlight))
    starry = place.stars * clear * (1 - weather.drought)
    stars = (
        _orb(
            (across * window.width, 0.5 * down * horizon[1]),
            (0.5 + 0.2 * (number % 4)) * unit,
            starry * (0.7 - 0.6 * down),
        )
        for number, (across, down) in enumerate(_STARS if place.stars else ())
    )
    return [
        Layer(SHADERS / "sky.frag", window._replace(height=horizon[1] + 12 * unit), inputs),
        *stars,
        _orb(outdoors.at(*place.sun), place.sun_radius * swollen * unit, clear),
    ]


def _vapour(name: str, frame: Rect, origin: Point, unit: float, ramp: Ramp) -> Layer:
    art = Baked(name, halved=unit <= _LARGEST_HALVED)
    return Layer(SHADERS / "cumulus.frag", _placed(frame, origin, unit), _ramp_inputs(ramp), art)


def _cloudlets(outdoors: _Outdoors, vapour: Ramp) -> Layers:
    layers = []
    for x, y, size in outdoors.place.cloudlets:
        hazy = tuple(colour.mixed(outdoors.sky[1 + (y > -240)], 0.5) for colour in vapour)
        layers.append(_vapour("cloudlet", CLOUDLET, outdoors.at(x, y), size * outdoors.unit, hazy))
    return layers


def _rainbow(outdoors: _Outdoors, apex: float) -> Layers:
    glory, (x, y) = outdoors.weather.glory, outdoors.horizon
    radius = max(1, y - apex)
    rect = Rect(x - radius, apex, 2 * radius, radius)
    return [Layer(SHADERS / "rainbow.frag", rect, (("drawn", (eased(glory),)),))] if glory else []


def _land(outdoors: _Outdoors) -> Layers:
    place, weather, _, window, horizon, unit = outdoors
    shown = _placed(LAND, horizon, unit)
    cast = max(weather.flood, weather.poison, weather.drought, 0.7 * weather.smog, 0.6 * weather.swelter)
    inputs = (*outdoors.inputs, ("picture", tuple(shown)), ("weather", (0.7 * cast, eased(weather.glory))))
    rect = Rect.between(window.x, shown.y, window.right, window.bottom)
    layers = [Layer(SHADERS / "land.frag", rect, inputs, Baked(place.name, halved=unit <= _LARGEST_HALVED))]
    if weather.flood:
        rect = Rect.between(window.x, horizon[1], window.right, window.bottom)
        layers.append(Layer(SHADERS / "flood.frag", rect, (*outdoors.inputs, ("flood", (weather.flood,)))))
    return layers


def _fields(outdoors: _Outdoors, screen_layout: ScreenLayout, scale: float) -> Layers:
    weather, unit, layers = outdoors.weather, outdoors.unit, []
    count = len(weather.fields)
    for number, green in enumerate(weather.fields):
        field = Rect(*(measure * scale for measure in screen_layout.field(number, count)))
        off_middle = (number - (count - 1) / 2) * field.width
        bloom = clamp(
            2.2 * weather.glory - abs(2 * number + 1 - count) / count, 0, 1
        )  # from the middle outwards
        inputs = (
            ("field", (*field.centre, field.width, field.height)),
            ("row", (off_middle, unit, float(number))),
            ("soil", outdoors.place.soil[:3]),
            ("mirrored", outdoors.sky[2][:3]),
            ("state", (green, bloom, weather.flood, weather.drought)),
        )
        far = field.inset(0.09 * field.width, 0).moved(-0.18 * off_middle, -15 * unit)
        layers.append(Layer(SHADERS / "field.frag", field.joined_with(far).inset(-12 * unit), inputs))
    return layers
