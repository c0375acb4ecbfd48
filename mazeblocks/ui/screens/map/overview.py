"""The map's first page: each region as a floating island, above a row of buttons for the other modes."""

import math
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from mazeblocks.core.grid import Side
from mazeblocks.core.i18n import _
from mazeblocks.play.progress import CampaignProgress, WorldProgress, stars_of
from mazeblocks.themes.colour import rgb
from mazeblocks.themes.cutouts import FORESHORTENING, ISLAND_SIDE, TOWER_GAP, TOWER_SIDE
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.screens.map.base import MapActions, MapScreen
from mazeblocks.ui.screens.map.completion import EndingScreen
from mazeblocks.ui.screens.map.region_page import RegionPage
from mazeblocks.ui.screens.settings import SettingsDialog
from mazeblocks.ui.shell import TITLE, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Tip
from mazeblocks.ui.toolkit.ornaments import Haze, Laurel
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp
from mazeblocks.ui.toolkit.skin import TOUCH, Font

_MODES_HEIGHT, _MODE_WIDTH = 100, 140
_TITLE_FONT = Font(20, light=True, capitals=True, tracking=0.24)
_BRIDGE_TINT, _LABEL_INK = rgb(0x9484B4), rgb(0xD8D0F0)
_TOWERS = (-5.6, 10.4, 0.5), (6.4, 9.6, 0.36), (-7.6, 7.4, 0.3)  # in the background: across, down and size

# In the units of the cutouts' models
_BRIDGE_LENGTH = 4.4
_SPACING = (ISLAND_SIDE + _BRIDGE_LENGTH) * math.sqrt(0.5)  # across, from one island to the next
_RISE = _SPACING * FORESHORTENING
_DROP = 6.9  # down a tall window, where no bridges hold them together
_ISLAND_WIDTH = ISLAND_SIDE * math.sqrt(2) + 0.5
_ABOVE, _BELOW = 7.4, 7.5  # an island's middle: for its landmark, and for its name
_ROAD = (ISLAND_SIDE - 1.9) * math.sqrt(0.5)  # across, from the road's bend to either end
_LONGEST_STEP = 0.5  # from world to world, as a share of that


class MapLayout(NamedTuple):
    """Where the islands are, and where the worlds stand on each."""

    centres: list[Point]
    unit: float  # in points
    vertical: bool  # the islands go down the window, not across it

    @classmethod
    def within(cls, room: Rect, count: int) -> "MapLayout":
        across = [(place * _SPACING, -(place % 2) * _RISE) for place in range(count)]
        down = [(place % 2 * _SPACING, place * _DROP) for place in range(count)]
        layouts = cls._fitted(across, room, vertical=False), cls._fitted(down, room, vertical=True)
        return max(layouts, key=lambda layout: layout.unit)

    @classmethod
    def _fitted(cls, spots: list[Point], room: Rect, *, vertical: bool) -> "MapLayout":
        span = Rect.holding(spots)
        span = Rect.between(
            span.x - _ISLAND_WIDTH / 2, span.y - _ABOVE, span.right + _ISLAND_WIDTH / 2, span.bottom + _BELOW
        )
        unit = max(1, min(room.width / span.width, room.height / span.height))
        left, top = (room.centre[axis] - span.centre[axis] * unit for axis in (0, 1))
        return cls([(left + x * unit, top + y * unit) for x, y in spots], unit, vertical)

    def at(self, island: int, across: float, down: float) -> Point:
        x, y = self.centres[island]
        return x + across * self.unit, y + down * self.unit

    def click_area(self, island: int) -> Rect:
        """The island's click area, name included. They line up, so that the arrows visit them in order."""
        (x, y), unit = self.centres[island], self.unit
        if self.vertical:
            left = x + (-_SPACING / 2 if island % 2 else -_ISLAND_WIDTH / 2) * unit
            return Rect(
                left + 1,
                y - _DROP * unit + 1,
                (_SPACING + _ISLAND_WIDTH) / 2 * unit - 2,
                2 * _DROP * unit - 2,
            )
        foot = self.centres[0][1] + _BELOW * unit
        top = foot - (_BELOW + _RISE + _ABOVE) * unit
        return Rect.between(x - _SPACING * unit / 2 + 1, top, x + _SPACING * unit / 2 - 1, foot)

    def label_centre(self, island: int) -> Point:
        return self.at(island, 3.1 if island % 2 else -3.1, 4.7) if self.vertical else self.at(island, 0, 6.1)

    def world_spots(self, island: int, count: int) -> list[Point]:
        """Where its worlds stand: along its two front edges, with one on the corner."""
        before = (count - 1) // 2
        step = _ROAD * min(_LONGEST_STEP, 1 / max(1, count - 1 - before))
        along = [(place - before) * step for place in range(count)]
        return [self.at(island, x, (_ROAD - abs(x)) * FORESHORTENING) for x in along]


def region_button(region: str) -> str:
    return f"jump:{region.title()}"


class MapOverview(MapScreen):
    def __init__(self, shell: Shell, map_actions: MapActions, progress: CampaignProgress) -> None:
        super().__init__(shell, map_actions)
        self._progress = progress
        self._vertical = False  # as last drawn
        self._here = map_actions.present
        if progress.world_of(self._here) is None and (next_level := progress.next_after(None)):
            self._here = next_level.entry.path
        world = progress.world_of(self._here)
        self.first_focus = region_button(world.region) if world else "daily"

    @property
    def progress(self) -> CampaignProgress:
        everything = bool(self.shell.player.settings.open_everything)
        if everything != self._progress.open_everything:
            self._progress = replace(self._progress, open_everything=everything)
        return self._progress

    def close(self) -> None:
        super().close()
        self.map_actions.back_to_game()

    def open_region(self, region: str) -> RegionPage:
        page = RegionPage(self.shell, self.map_actions, self.progress.regions[region], self._here)
        self.shell.open(page)
        return page

    def neighbour_of(self, control: str, side: Side) -> str | None:
        """Along the chain of islands, past any nearer button."""
        names = [region_button(region) for region in self.progress.regions]
        across, down = side.offset
        step = down if self._vertical else across
        if control not in names or not step:
            return None
        return dict(enumerate(names)).get(names.index(control) + step)

    def draw(self, canvas: Canvas) -> None:
        window, regions = canvas.window, self.progress.regions
        top = 14 if window.width > 1.5 * window.height else 62
        room = Rect.between(6, top, window.right - 6, window.bottom - _MODES_HEIGHT - 10)
        layout = MapLayout.within(room, max(1, len(regions)))
        self._vertical = layout.vertical
        self._draw_sky(canvas, layout, list(regions))
        self._draw_islands(canvas, layout)
        for island, (region, worlds) in enumerate(regions.items()):
            self._draw_name(canvas, layout, island, region, worlds)
        self._draw_modes(canvas)
        self._draw_header(canvas)

    def _draw_sky(self, canvas: Canvas, layout: MapLayout, regions: list[str]) -> None:
        unit, banks = layout.unit, []
        for island, region in enumerate(regions):
            glow = art.REGION_LOOKS[region].glow
            banks.append((Rect.around(layout.at(island, 0, 2), 30 * unit, 27 * unit), glow.faded(0.62)))
            outwards = 5 if island % 2 else -2
            banks.append((Rect.around(layout.at(island, outwards, 7), 26 * unit, 8 * unit), glow.faded(0.5)))
        art.draw_sky(canvas, banks)
        for island, mirror, lift, towers in (
            (0, 1, 1.5, _TOWERS[::2]),
            (len(layout.centres) - 1, -1, 0, _TOWERS),
        ):
            tint = art.REGION_LOOKS[regions[island]].label.faded(0.22) if regions else skin.CLEAR
            for across, down, size in towers:
                spot = layout.at(island, across * mirror * 0.8, down - lift)
                art.draw_cutout(canvas, "tower", spot, unit * size * 1.4, tint)

    def _draw_islands(self, canvas: Canvas, layout: MapLayout) -> None:
        """From the back, each bridge between its two islands."""
        regions, centres = list(self.progress.regions.items()), layout.centres
        bridges = [
            ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (b[0] - a[0]) * (b[1] - a[1]))
            for a, b in pairwise(centres)
            if not layout.vertical
        ]
        for island in sorted(range(len(regions)), key=lambda island: centres[island][1]):
            while bridges and (bridge := min(bridges, key=lambda one: one[1]))[1] < centres[island][1]:
                bridges.remove(bridge)
                unit = layout.unit * _BRIDGE_LENGTH / (TOWER_GAP - TOWER_SIDE)
                art.draw_cutout(
                    canvas, "falling" if bridge[2] > 0 else "rising", bridge[:2], unit, _BRIDGE_TINT
                )
            region, worlds = regions[island]
            look = art.REGION_LOOKS[region]
            if region_button(region) in canvas.attention:
                halo = Rect.around(layout.at(island, 0, -0.5), 21 * layout.unit, 17 * layout.unit)
                canvas.stretched(Haze(), halo, look.label.faded(0.4))
            art.draw_cutout(canvas, look.island, centres[island], layout.unit)
            self._draw_worlds(canvas, layout, island, worlds)

    def _draw_worlds(
        self, canvas: Canvas, layout: MapLayout, island: int, worlds: list[WorldProgress]
    ) -> None:
        spots, here = layout.world_spots(island, len(worlds)), self.progress.world_of(self._here)
        size = layout.unit * clamp(8 / len(worlds), 0.4, 1.15)
        for (start, end), world in zip(pairwise(spots), worlds[1:], strict=True):
            art.draw_road(canvas, start, end, layout.unit * 0.26, lit=world.open)
        for spot, world in zip(spots, worlds, strict=True):
            art.draw_stone(canvas, spot, size, won=world.open, locked=not world.open)
            if world.complete:
                canvas.icon(icons.star, (spot[0], spot[1] - size * 0.3), size * 0.9, skin.YELLOW)
        if here in worlds:
            art.draw_player_marker(canvas, spots[worlds.index(here)], layout.unit * 0.9)

    def _draw_name(
        self, canvas: Canvas, layout: MapLayout, island: int, region: str, worlds: list[WorldProgress]
    ) -> None:
        name, title = region_button(region), _(art.REGION_LOOKS[region].title)
        font = Font(round(clamp(layout.unit * 0.86, 15, 26)), light=layout.unit > 22, halo=True)
        plate = Rect.around(
            layout.label_centre(island), max(84, canvas.text_width(title, font)) + 40, font.size + 34
        )
        under_header = canvas.window._replace(y=116 if self.progress.complete else 62)
        canvas.control(
            name, layout.click_area(island).cut_to(under_header), partial(self.open_region, region)
        )
        if name in canvas.attention:
            ring = skin.WHITE.faded(1 if name == canvas.attention.focused else 0.3)
            canvas.panel(plate, skin.SHADE.faded(0.6), ring, radius=20, outline_width=2)
        else:
            canvas.stretched(Haze(1.2), plate.inset(-34, -20), skin.SHADE.faded(0.62))
        canvas.label(title, plate.moved(0, -9), font, skin.CREAM)
        under = plate.centre[0], plate.bottom - 15
        art.draw_star_count(canvas, under, stars_of(worlds), skin.SMALL, art.REGION_LOOKS[region].label)
        if all(world.complete for world in worlds):
            for side, x in ((-1, plate.x + 6), (1, plate.right - 6)):
                canvas.picture(partial(Laurel, side), (x, plate.centre[1]), 50, skin.YELLOW)

    def _draw_modes(self, canvas: Canvas) -> None:
        window, actions = canvas.window, self.map_actions
        modes = (
            ("daily", _("Daily"), _("A new puzzle every day"), actions.daily),
            ("endless", _("Endless"), _("Fresh puzzles, for as long as you like"), actions.endless),
            ("library", _("My Levels"), _("Your own levels, packs and share codes"), actions.library),
            ("editor", _("Editor"), _("Make levels, in a window of its own"), actions.editor),
        )
        width = min(window.width - 12, _MODE_WIDTH * len(modes))
        row = Rect(window.centre[0] - width / 2, window.bottom - _MODES_HEIGHT - 8, width, _MODES_HEIGHT)
        for (name, title, tip, handler), place in zip(modes, row.columns(len(modes), 4), strict=True):
            widgets.plate(canvas, name, place, handler, widgets.BARE, tip=tip)
            art.draw_cutout(canvas, name, (place.centre[0], place.y + 35), 26)
            line = Rect(place.x, place.bottom - 22, place.width, 16)
            canvas.label(title, line, skin.CAPITALS, _LABEL_INK)

    def _draw_header(self, canvas: Canvas) -> None:
        window, actions = canvas.window, self.map_actions
        corner = Rect(14, 14, TOUCH, TOUCH)
        widgets.round_button(
            canvas, "back", corner, self.close, icons.back, widgets.QUIET, Tip(_("Back to the game"), "back")
        )
        buttons: tuple[tuple[str, widgets.Handler, icons.Icon, Tip | str], ...] = (
            ("copy", actions.copy, icons.copy, Tip(_("Copy the present level's share code"), "copy")),
            ("paste", actions.paste, icons.paste, Tip(_("Open the code on the clipboard"), "paste")),
            ("settings", self._open_settings, icons.settings, _("Settings")),
        )
        # In a wide window the last island's landmark takes the top right corner.
        roomy = window.width >= 2 * (len(buttons) * (TOUCH + 6) + 14) + 4 * _MODE_WIDTH
        row = corner._replace(y=window.bottom - 14 - TOUCH) if roomy else corner
        for number, (name, handler, icon, tip) in enumerate(buttons):
            x = window.right - 8 - (len(buttons) - number) * (TOUCH + 6)
            widgets.round_button(canvas, name, row._replace(x=x), handler, icon, widgets.QUIET, tip)
        line = Rect(corner.right + 14, 14, 190, 26)
        canvas.label(TITLE, line, _TITLE_FONT, skin.CREAM, "left")
        stars = stars_of(self.progress.worlds)
        middle = line.x + 9 + canvas.text_width(art.out_of(*stars), skin.SMALL) / 2, line.bottom + 10
        art.draw_star_count(canvas, middle, stars, skin.SMALL, _LABEL_INK)
        if self.progress.complete:
            place = row._replace(y=row.y if roomy else corner.bottom + 8, width=112)
            place = place if roomy else place._replace(x=window.right - 14 - place.width)
            widgets.button(
                canvas, "ending", place, self._open_ending, _("Credits"), icons.star, widgets.CHOSEN
            )

    def _open_settings(self) -> None:
        self.shell.open(SettingsDialog(self.shell))

    def _open_ending(self) -> None:
        self.shell.open(EndingScreen(self.shell, self.progress))
