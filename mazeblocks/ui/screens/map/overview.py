"""The four regions as floating places, over the doors to everything else."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from mazeblocks.core.grid import Side
from mazeblocks.core.i18n import _
from mazeblocks.play.progress import CampaignProgress, WorldStanding, stars_of
from mazeblocks.themes.colour import rgb
from mazeblocks.themes.cutouts import TOWER_GAP, TOWER_SIDE
from mazeblocks.ui import texts as game_texts
from mazeblocks.ui.screens.map import art, texts
from mazeblocks.ui.screens.map.archipelago import BRIDGE, MapLayout
from mazeblocks.ui.screens.map.base import MapActions, MapScreen
from mazeblocks.ui.screens.map.ending import EndingScreen
from mazeblocks.ui.screens.map.region_page import RegionPage
from mazeblocks.ui.screens.settings import SettingsDialog
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Tip
from mazeblocks.ui.toolkit.ornaments import Haze, Laurel
from mazeblocks.ui.toolkit.rect import Rect, clamp
from mazeblocks.ui.toolkit.skin import TOUCH, Font

_DOORS_HEIGHT, _DOOR_WIDTH = 100, 140
_TITLE = Font(20, light=True, capitals=True, tracking=0.24)
_BRIDGE_STONE, _DOOR_INK = rgb(0x9484B4), rgb(0xD8D0F0)
_TOWERS = (-5.6, 10.4, 0.5), (6.4, 9.6, 0.36), (-7.6, 7.4, 0.3)  # lone ones: across, down and size


def region_button(region: str) -> str:
    return f"jump:{region.title()}"


class MapOverview(MapScreen):
    def __init__(self, shell: Shell, map_actions: MapActions, progress: CampaignProgress) -> None:
        super().__init__(shell, map_actions)
        self._progress = progress
        self._upright = False  # as last drawn
        self._here = map_actions.present
        if progress.world_of(self._here) is None and (onward := progress.next_after(None)):
            self._here = onward.entry.path
        world = progress.world_of(self._here)
        self.first_focus = region_button(world.region) if world else "daily"

    @property
    def progress(self) -> CampaignProgress:
        everything = bool(self.shell.player.settings.open_everything)
        if everything != self._progress.open_everything:
            self._progress = replace(self._progress, open_everything=everything)
        return self._progress

    def open_region(self, region: str) -> RegionPage:
        page = RegionPage(self.shell, self.map_actions, self.progress.regions[region], self._here)
        self.shell.open(page)
        return page

    def neighbour_of(self, control: str, side: Side) -> str | None:
        """Along the chain of islands, past any nearer button."""
        names = [region_button(region) for region in self.progress.regions]
        if control not in names or not (step := side.offset[self._upright]):
            return None
        return dict(enumerate(names)).get(names.index(control) + step)

    def draw(self, canvas: Canvas) -> None:
        window, regions = canvas.window, self.progress.regions
        top = 14 if window.width > 1.5 * window.height else 62
        room = Rect.between(6, top, window.right - 6, window.bottom - _DOORS_HEIGHT - 10)
        isles = MapLayout.within(room, max(1, len(regions)))
        self._upright = isles.upright
        self._draw_air(canvas, isles, list(regions))
        self._draw_islands(canvas, isles)
        for island, (region, worlds) in enumerate(regions.items()):
            self._draw_name(canvas, isles, island, region, worlds)
        self._draw_doors(canvas)
        self._draw_header(canvas)

    def _draw_air(self, canvas: Canvas, isles: MapLayout, regions: list[str]) -> None:
        unit, banks = isles.unit, []
        for island, region in enumerate(regions):
            glow = art.REGION_LOOKS[region].glow
            banks.append((Rect.around(isles.at(island, 0, 2), 30 * unit, 27 * unit), glow.faded(0.62)))
            outwards = 5 if island % 2 else -2
            banks.append((Rect.around(isles.at(island, outwards, 7), 26 * unit, 8 * unit), glow.faded(0.5)))
        art.draw_sky(canvas, banks)
        for island, mirror in ((0, 1), (len(isles.centres) - 1, -1)):
            tint = art.REGION_LOOKS[regions[island]].label.faded(0.22) if regions else skin.CLEAR
            for across, down, size in _TOWERS[:: 1 if mirror < 0 else 2]:
                spot = isles.at(island, across * mirror * 0.8, down - 1.5 * (mirror > 0))
                art.draw_cutout(canvas, "tower", spot, unit * size * 1.4, tint)

    def _draw_islands(self, canvas: Canvas, isles: MapLayout) -> None:
        """From the back, each bridge between its two islands."""
        regions, centres = list(self.progress.regions.items()), isles.centres
        bridges = [
            ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (b[0] - a[0]) * (b[1] - a[1]))
            for a, b in pairwise(centres)
            if not isles.upright
        ]
        for island in sorted(range(len(regions)), key=lambda island: centres[island][1]):
            while bridges and (bridge := min(bridges, key=lambda one: one[1]))[1] < centres[island][1]:
                bridges.remove(bridge)
                unit = isles.unit * BRIDGE / (TOWER_GAP - TOWER_SIDE)
                art.draw_cutout(
                    canvas, "falling" if bridge[2] > 0 else "rising", bridge[:2], unit, _BRIDGE_STONE
                )
            region, worlds = regions[island]
            look = art.REGION_LOOKS[region]
            if region_button(region) in canvas.attention:
                halo = Rect.around(isles.at(island, 0, -0.5), 21 * isles.unit, 17 * isles.unit)
                canvas.stretched(Haze(), halo, look.label.faded(0.4))
            art.draw_cutout(canvas, look.island, centres[island], isles.unit)
            self._draw_worlds(canvas, isles, island, worlds)

    def _draw_worlds(
        self, canvas: Canvas, isles: MapLayout, island: int, worlds: list[WorldStanding]
    ) -> None:
        stops, here = isles.stops(island, len(worlds)), self.progress.world_of(self._here)
        size = isles.unit * clamp(8 / len(worlds), 0.4, 1.15)
        for (start, end), world in zip(pairwise(stops), worlds[1:], strict=True):
            art.draw_road(canvas, start, end, isles.unit * 0.26, lit=world.open)
        for stop, world in zip(stops, worlds, strict=True):
            art.draw_stone(canvas, stop, size, won=world.open, locked=not world.open)
            if world.complete:
                canvas.icon(icons.star, (stop[0], stop[1] - size * 0.3), size * 0.9, skin.YELLOW)
        if here in worlds:
            art.draw_orb(canvas, stops[worlds.index(here)], isles.unit * 0.9)

    def _draw_name(
        self, canvas: Canvas, isles: MapLayout, island: int, region: str, worlds: list[WorldStanding]
    ) -> None:
        name, title = region_button(region), texts.REGION_NAMES[region]
        font = Font(round(clamp(isles.unit * 0.86, 15, 26)), light=isles.unit > 22, halo=True)
        plate = Rect.around(
            isles.name_place(island), max(84, canvas.text_width(title, font)) + 40, font.size + 34
        )
        under_header = canvas.window._replace(y=116 if self.progress.complete else 62)
        canvas.control(name, isles.target(island).cut_to(under_header), partial(self.open_region, region))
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

    def _draw_doors(self, canvas: Canvas) -> None:
        window, to = canvas.window, self.map_actions
        doors = (
            ("daily", _("Daily"), _("A new puzzle every day"), to.daily),
            ("endless", _("Endless"), _("Fresh puzzles, for as long as you like"), to.endless),
            ("library", _("My Levels"), _("Your own levels, packs and share codes"), to.library),
            ("editor", _("Editor"), _("Make levels, in a window of its own"), to.editor),
        )
        width = min(window.width - 12, _DOOR_WIDTH * len(doors))
        row = Rect(window.centre[0] - width / 2, window.bottom - _DOORS_HEIGHT - 8, width, _DOORS_HEIGHT)
        for (name, title, tip, handler), place in zip(doors, row.columns(len(doors), 4), strict=True):
            widgets.plate(canvas, name, place, handler, widgets.BARE, tip=tip)
            art.draw_cutout(canvas, name, (place.centre[0], place.y + 35), 26)
            line = Rect(place.x, place.bottom - 22, place.width, 16)
            canvas.label(title, line, skin.CAPITALS, _DOOR_INK)

    def _draw_header(self, canvas: Canvas) -> None:
        window, to = canvas.window, self.map_actions
        corner = Rect(14, 14, TOUCH, TOUCH)
        widgets.round_button(
            canvas, "back", corner, self.close, icons.back, widgets.QUIET, Tip(_("Back to the game"), "back")
        )
        buttons: tuple[tuple[str, widgets.Handler, icons.Icon, Tip | str], ...] = (
            ("copy", to.copy, icons.copy, Tip(_("Copy the present level's share code"), "copy")),
            ("paste", to.paste, icons.paste, Tip(_("Play the share code on the clipboard"), "paste")),
            ("settings", self._open_settings, icons.settings, _("Settings")),
        )
        # In a wide window the last island's landmark takes the top right corner.
        roomy = window.width >= 2 * (len(buttons) * (TOUCH + 6) + 14) + 4 * _DOOR_WIDTH
        row = corner._replace(y=window.bottom - 14 - TOUCH) if roomy else corner
        for number, (name, handler, icon, tip) in enumerate(buttons):
            x = window.right - 8 - (len(buttons) - number) * (TOUCH + 6)
            widgets.round_button(canvas, name, row._replace(x=x), handler, icon, widgets.QUIET, tip)
        line = Rect(corner.right + 14, 14, 190, 26)
        canvas.label(game_texts.TITLE, line, _TITLE, skin.CREAM, "left")
        stars = stars_of(self.progress.worlds)
        middle = line.x + 9 + canvas.text_width(texts.out_of(*stars), skin.SMALL) / 2, line.bottom + 10
        art.draw_star_count(canvas, middle, stars, skin.SMALL, _DOOR_INK)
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
