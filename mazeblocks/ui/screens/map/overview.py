"""The map's first page: the main road's mountain and the side islands, with buttons for the other modes."""

from dataclasses import replace
from functools import partial

from mazeblocks.core.grid import Side
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.play.progress import ROAD, CampaignProgress, LevelProgress, WorldProgress, stars_of
from mazeblocks.themes.colour import rgb
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.names import name_of
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.screens.map.base import MapActions, MapScreen
from mazeblocks.ui.screens.map.ending import EndingScreen
from mazeblocks.ui.screens.map.islands import draw_islands, draw_map_sky
from mazeblocks.ui.screens.map.light import MapLight
from mazeblocks.ui.screens.map.map_layout import MapLayout
from mazeblocks.ui.screens.map.region_page import RegionPage
from mazeblocks.ui.screens.settings import SettingsDialog
from mazeblocks.ui.shell import TITLE, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Tip
from mazeblocks.ui.toolkit.ornaments import Haze, Laurel
from mazeblocks.ui.toolkit.rect import Rect, clamp
from mazeblocks.ui.toolkit.skin import TOUCH, Font

_MODE_WIDTH, _ONWARD_WIDTH = 104, 250
_TITLE_FONT = Font(20, light=True, capitals=True, tracking=0.24)
_CAPTION = skin.CAPITALS._replace(size=11, halo=True)
_LABEL_INK = rgb(0xD8D0F0)
_PAUSE, _FLOW = 0.3, 1.7  # seconds before new light sets off, and that it takes
# Where the arrows lead among the islands, when those are beside the mountain and when they are below it
_BESIDE = {
    ("maze", Side.E): ROAD,
    (ROAD, Side.W): "maze",
    (ROAD, Side.E): "forge",
    ("forge", Side.W): ROAD,
    ("forge", Side.N): "cloud",
    ("forge", Side.E): "cloud",
    ("cloud", Side.S): "forge",
    ("cloud", Side.W): ROAD,
}
_BELOW = {(ROAD, Side.S): "forge", **{(region, Side.N): ROAD for region in ("maze", "forge", "cloud")}}


def region_button(region: str) -> str:
    return f"jump:{region.title()}"


class MapOverview(MapScreen):
    def __init__(self, shell: Shell, map_actions: MapActions, progress: CampaignProgress) -> None:
        super().__init__(shell, map_actions)
        self._progress = progress
        self._is_tall = False  # as last drawn
        self._here = map_actions.present
        if progress.world_of(self._here) is None and (next_level := progress.next_after(None)):
            self._here = next_level.entry.path
        world = progress.world_of(self._here)
        self.first_focus = region_button(world.region) if world else "daily"
        seen = {
            puzzle: score for puzzle, score in progress.scores.items() if puzzle not in map_actions.newly_won
        }
        self._light = MapLight.of(progress)
        self._light_before, self._age = self._light, _PAUSE + _FLOW
        if len(seen) < len(progress.scores) and not shell.player.settings.reduced_motion:
            self._light_before, self._age = MapLight.of(replace(progress, scores=seen)), 0.0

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
        page = RegionPage(self.shell, self.map_actions, self.progress, region, self._here)
        self.shell.open(page)
        return page

    def neighbour_of(self, control: str, side: Side) -> str | None:
        """From island to island, past any nearer button."""
        regions = self.progress.regions
        start = next((region for region in regions if region_button(region) == control), "")
        if side == Side.S and start in (ROAD, "maze") and not self._is_tall:
            return "editor" if start == ROAD else "daily"
        region = (_BELOW if self._is_tall else _BESIDE).get((start, side))
        return region_button(region) if region in regions else None

    def tick(self, seconds: float) -> bool:
        """New light waits until it can be seen."""
        if self.shell.top is not self:
            return False
        if self._age == _PAUSE + _FLOW or self._light_before == self._light:
            self.map_actions.newly_won.difference_update(self._progress.scores)
            return False
        before = self._windows_lit()
        self._age = min(_PAUSE + _FLOW, self._age + seconds)
        if self._windows_lit() > before:
            self.shell.sound("star")
        return True

    def draw(self, canvas: Canvas) -> None:
        window, regions, light = canvas.window, self.progress.regions, self._light_now()
        bar = Rect(6, 0, window.width - 12, 96 if window.height > 640 else 70)
        bar = bar._replace(y=window.bottom - 6 - bar.height)
        # In a wide window the mountain's foot stands between the buttons.
        is_wide = window.width > 1.4 * window.height and window.width > 2 * (4 * _MODE_WIDTH + 110)
        # The names do not shrink with the islands, so a low window keeps more room for them.
        top, bottom = (
            (8, window.bottom - max(6, 0.2 * (730 - window.height))) if is_wide else (48, bar.y - 20)
        )
        layout = MapLayout.within(Rect.between(4, top, window.right - 4, bottom))
        self._is_tall = layout.is_tall
        draw_map_sky(canvas, layout, light, self._light)
        for region in regions:
            if region_button(region) in canvas.attention:
                halo = layout.click_area(region)
                halo = halo.inset(-halo.width * 0.3, -halo.height * 0.1)
                canvas.stretched(Haze(), halo, art.REGION_LOOKS[region].label.faded(0.3))
        draw_islands(canvas, layout, regions, light)
        onward = self._onward()
        self._draw_markers(canvas, layout, light, onward)
        free = Rect.between(0, 116 if self.progress.has_credits else 62, window.right, bar.y - 1)
        for region, worlds in regions.items():
            area = layout.click_area(region).cut_to(free)
            canvas.control(region_button(region), area, partial(self.open_region, region))
            self._draw_name(canvas, layout, region, worlds, free)
        self._draw_bar(canvas, bar, onward, is_wide=is_wide)
        self._draw_header(canvas)
        self._draw_news(canvas)

    def _light_now(self) -> MapLight:
        flowing = self._light_before.towards(self._light, eased(clamp((self._age - _PAUSE) / _FLOW, 0, 1)))
        return self._light._replace(regions=flowing.regions)

    def _windows_lit(self) -> int:
        return sum(light.windows > 0 for lights in self._light_now().regions.values() for light in lights)

    def _onward(self) -> LevelProgress | None:
        """The level of the main road to play next: the present one, or else the first after it to be won."""
        road = self.progress.road
        here = next((place for place, level in enumerate(road) if level.entry.path == self._here), 0)
        return next((level for level in road[here:] + road[:here] if level.open and not level.won), None)

    def _draw_markers(
        self, canvas: Canvas, layout: MapLayout, light: MapLight, onward: LevelProgress | None
    ) -> None:
        """The orb leads the light up the main road. A smaller one marks the side island in play."""
        progress, unit = self.progress, layout.mountain.unit
        if (world := progress.world_of(self._here)) and world.region != ROAD:
            worlds = progress.regions[world.region]
            spot = layout.sides[world.region].road_spot(worlds.index(world), len(worlds))
            art.draw_player_marker(canvas, spot, unit * 0.7)
        if progress.complete or not (world := progress.world_of(onward.entry.path if onward else None)):
            return
        lights, final = light.regions[ROAD], self._light.regions[ROAD]
        number = progress.regions[ROAD].index(world)
        number = next((at for at in range(number) if lights[at].road < final[at].road), number)
        art.draw_player_marker(
            canvas, layout.mountain.road_spot(number + lights[number].road, len(lights)), unit * 1.15
        )

    def _draw_name(
        self, canvas: Canvas, layout: MapLayout, region: str, worlds: list[WorldProgress], free: Rect
    ) -> None:
        name, look, unit = region_button(region), art.REGION_LOOKS[region], layout.mountain.unit
        size = clamp(unit * (1.05 if region == ROAD else 0.82), 14, 26)
        title, font = _(look.title), Font(round(size), light=size > 20, halo=True)
        width = max(76, canvas.text_width(title, font))
        plate = Rect.around(layout.label_centre(region), width + 26, font.size + 30)
        plate = plate._replace(x=clamp(plate.x, 14, free.right - 14 - plate.width))
        plate = plate._replace(y=min(plate.y, canvas.window.bottom - 2 - plate.height))
        if plate.bottom > free.bottom + TOUCH:  # between the buttons
            canvas.control(
                name,
                plate._replace(y=free.bottom, height=plate.bottom - free.bottom),
                partial(self.open_region, region),
            )
        if name in canvas.attention:
            ring = skin.WHITE.faded(1 if name == canvas.attention.focused else 0.3)
            canvas.panel(plate, skin.SHADE.faded(0.6), ring, radius=20, outline_width=2)
        else:
            canvas.stretched(Haze(1.2), plate.inset(-30, -18), skin.SHADE.faded(0.66))
        canvas.label(title, plate.moved(0, -9), font, skin.CREAM)
        art.draw_star_count(
            canvas, (plate.centre[0], plate.bottom - 13), stars_of(worlds), skin.SMALL, look.label
        )
        if region != ROAD and unit > 12:
            canvas.label(
                _("Optional"),
                Rect(plate.x - 30, plate.bottom + 3, plate.width + 60, 12),
                _CAPTION,
                skin.QUIET,
            )
        if self.progress.has_laurels(region):
            for side, x in ((-1, plate.x - 1), (1, plate.right + 1)):
                canvas.picture(partial(Laurel, side), (x, plate.centre[1]), 48, skin.YELLOW)

    def _draw_bar(self, canvas: Canvas, bar: Rect, onward: LevelProgress | None, *, is_wide: bool) -> None:
        actions = self.map_actions
        modes = (
            ("daily", _("Daily"), _("A new puzzle every day"), actions.daily),
            ("endless", _("Endless"), _("Fresh puzzles, for as long as you like"), actions.endless),
            ("library", _("My Levels"), _("Your own levels, packs and share codes"), actions.library),
            ("editor", _("Editor"), _("Make levels, in a window of its own"), actions.editor),
        )
        room = _ONWARD_WIDTH + 16 if bar.width > 4 * _MODE_WIDTH + _ONWARD_WIDTH + 16 else 64
        row = bar._replace(width=min(bar.width - (room if onward else 0), _MODE_WIDTH * len(modes)))
        if not (is_wide or onward):
            row = Rect.around(bar.centre, row.width, row.height)
        for (name, title, tip, handler), place in zip(modes, row.columns(len(modes), 2), strict=True):
            widgets.plate(canvas, name, place, handler, widgets.BARE._replace(radius=16), tip=tip)
            art.draw_cutout(
                canvas,
                name,
                (place.centre[0], place.y + place.height * 0.36),
                min(place.height / 4.2, place.width / 4),
            )
            line = Rect(place.x, place.bottom - 28, place.width, 30).inset(4, 0)
            font = skin.CAPITALS if place.width > 95 else Font(12)
            canvas.label(title, line, font, _LABEL_INK)
        if onward:
            self._draw_onward(canvas, Rect(bar.right - room, bar.bottom - 62, room - 8, 56), onward)

    def _draw_onward(self, canvas: Canvas, place: Rect, onward: LevelProgress) -> None:
        level, world = onward.entry.level, self.progress.world_of(onward.entry.path)
        if level is None or world is None:
            return
        begin = partial(self.map_actions.begin, level, onward.entry.path)
        tip = _("Go on along the main road, with {level}").format(level=name_of(level))
        ink = widgets.plate(canvas, "onward", place, begin, widgets.PRIMARY._replace(radius=28), tip=tip)
        canvas.icon(icons.play, (place.x + 29, place.centre[1]), 24, ink)
        if place.width > place.height:
            caption = world.world.title if len(world.levels) > 1 else _("The main road")
            line = Rect.between(place.x + 52, place.y + 10, place.right - 16, place.y + 24)
            canvas.label(caption, line, skin.CAPTION._replace(capitals=True), ink.faded(0.75), "left")
            font = Font(18, bold=True)
            canvas.label(name_of(level), line._replace(y=line.bottom, height=24), font, ink, "left")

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
        for number, (name, handler, icon, tip) in enumerate(buttons):
            x = window.right - 8 - (len(buttons) - number) * (TOUCH + 6)
            widgets.round_button(canvas, name, corner._replace(x=x), handler, icon, widgets.QUIET, tip)
        line = Rect(corner.right + 14, 14, 190, 26)
        canvas.label(TITLE, line, _TITLE_FONT, skin.CREAM, "left")
        stars = stars_of(self.progress.worlds)
        middle = line.x + 9 + canvas.text_width(art.out_of(*stars), skin.SMALL) / 2, line.bottom + 10
        art.draw_star_count(canvas, middle, stars, skin.SMALL, _LABEL_INK)
        if self.progress.has_credits:
            place = Rect(corner.x, corner.bottom + 10, 104, TOUCH)
            widgets.button(
                canvas, "ending", place, self._open_ending, _("Credits"), icons.star, widgets.CHOSEN
            )

    def _draw_news(self, canvas: Canvas) -> None:
        """Tells an earlier player that the road has grown, until they win one of its new levels."""
        added = [level for world in self.progress.worlds for level in self.progress.added_to(world)]
        if not added or any(level.won for level in added):
            return
        place = Rect(14, 68, 136, TOUCH)
        if self.progress.has_credits:
            place = place.moved(0, TOUCH + 8) if self._is_tall else place.moved(112, 0)
        news = ngettext(
            "The road has grown by {count} new level.",
            "The road has grown by {count} new levels.",
            len(added),
        )
        canvas.panel(place, skin.SHADE.faded(0.7), skin.CLEAR, radius=12)
        canvas.paragraph(news.format(count=len(added)), place.inset(6, 2), skin.SMALL, art.NEW)

    def _open_settings(self) -> None:
        self.shell.open(SettingsDialog(self.shell))

    def _open_ending(self) -> None:
        self.shell.open(EndingScreen(self.shell, self.progress))
