"""A region's page of the map: one world at a time, with tabs for the others and a card for a level."""

from functools import partial
from pathlib import Path

from mazeblocks.core.grid import Side
from mazeblocks.core.i18n import _, ngettext, pgettext
from mazeblocks.play.progress import ROAD, CampaignProgress, LevelProgress, WorldProgress, stars_of
from mazeblocks.themes.colour import rgb
from mazeblocks.themes.theme import FLOOD, Palette, with_lighthouse_lit
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.names import name_of
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.screens.map.base import MapActions, MapScreen, facts_of, is_open, theme_of
from mazeblocks.ui.screens.map.islands import draw_island
from mazeblocks.ui.screens.map.light import MapLight, WorldLight
from mazeblocks.ui.screens.map.map_layout import Island
from mazeblocks.ui.screens.map.world_layout import FrontDoor, WorldLayout, level_button
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller, Tip
from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.ornaments import Haze
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp
from mazeblocks.ui.toolkit.skin import TOUCH, Font

_NAME, _ABOUT = Font(38, light=True, halo=True), Font(15, halo=True)
_TABS_HEIGHT, _TAB_WIDTHS = 84, (96, 140)
_DUSK = rgb(0x8088A4)  # the tint of the scenery, until a level is won
_FADE, _TAG_HEIGHT = 48, 26
_FLOW = 1.1  # seconds
_WORLD_STEPS = {"page up": -1, "page down": 1}
_CARD_WIDTH, _CARD_HEIGHT, _THUMBNAIL = 312, 120, 96


def world_button(worlds: list[WorldProgress], index: int) -> str:
    """Tests click it, so a world keeps its number of release 0.2.0, where Classic was the first of Mazes."""
    world = worlds[index]
    if world.is_newer or world.is_prologue:
        return f"world:{world.world.name}"
    before = sum(not (one.is_newer or one.is_prologue) for one in worlds[:index])
    return f"world:{before + (2 if world.region == 'maze' else 1)}"


class RegionPage(MapScreen):
    page = "region"

    def __init__(
        self,
        shell: Shell,
        map_actions: MapActions,
        progress: CampaignProgress,
        region: str,
        here: Path | None,
    ) -> None:
        """Opens at the level `here`, or else at the first world with something left to win."""
        super().__init__(shell, map_actions)
        worlds = self.worlds = progress.regions[region]
        self._progress, self._here, self._light = progress, here, MapLight.of(progress)
        new = any(
            level.won and level.entry.puzzle in map_actions.newly_won
            for one in worlds
            for level in one.levels
        )
        self._flowed = 0.0 if new and not shell.player.settings.reduced_motion else 1.0
        self._layout: WorldLayout | None = None  # as last drawn
        current = (world for world in worlds if any(level.entry.path == here for level in world.levels))
        unfinished = (world for world in worlds if is_open(world) and not world.complete)
        self.turn_to(worlds.index(next(current, None) or next(unfinished, worlds[0])))

    def turn_to(self, index: int) -> None:
        self._index, self._scroller, self._revealed = index, Scroller(), False
        levels = self.worlds[index].levels
        current = [level for level in levels if level.entry.path == self._here]
        unwon = [level for level in levels if level.open and not level.won]
        self.first_focus = level_button([*current, *unwon, levels[0]][0])
        self._marked_level = self.first_focus if current else None
        self._refused: str | None = None  # a locked level that was pressed, whose card says why

    def hover(self, point: Point | None) -> None:
        self._refused = None

    def act(self, action: Action) -> bool:
        if action.name not in _WORLD_STEPS:
            return super().act(action)
        self._turn_by(_WORLD_STEPS[action.name])
        if self.shell.focused is not None and self.first_focus:
            self.shell.focus_by_name(self.first_focus)
        return True

    def neighbour_of(self, control: str, side: Side) -> str | None:
        return self._layout.neighbour_of(control, side) if self._layout else None

    def draw(self, canvas: Canvas) -> None:
        window, world = canvas.window, self.worlds[self._index]
        is_door = world.is_prologue and world.region == ROAD
        theme = theme_of(self.worlds[:2][-1] if is_door else world)  # it borrows the scenery that it leads to
        header = Rect(0, 0, window.width, 150 if window.width < 700 < window.height else 126)
        room = Rect.between(0, header.bottom, window.right, window.bottom - _TABS_HEIGHT)
        mountain = partial(draw_island, canvas, worlds=self.worlds, light=self._light)
        layout = FrontDoor(world, theme, room, mountain) if is_door else WorldLayout(world, theme, room)
        self._layout, day = layout, _DUSK.mixed(skin.WHITE, WorldLight.of(world).road)
        if art.draw_scenery(canvas, with_lighthouse_lit(theme) if self._progress.complete else theme, day):
            shade = Rect.around(room.centre, max(1500, room.width * 0.9), room.height * 2)
            canvas.stretched(Haze(1.1), shade, theme.palette.corners.faded(0.62))
        else:
            self._draw_landmark(canvas, room, world)
        with canvas.scrolling(self._scroller, room, layout.height) as y:
            light = art.ROAD_GOLD if world.region == ROAD and self._progress.complete else FLOOD
            layout.draw(
                canvas, y, self._marked_level, self._choose, light, self._lit(world), self._new(world)
            )
        self._draw_mist(canvas, room, theme.palette)
        self._draw_tabs(canvas, Rect.between(0, room.bottom, window.right, window.bottom), theme.palette)
        self._draw_header(canvas, header, world, theme.palette)
        self._draw_card(canvas, world, layout, theme.palette)

    def tick(self, seconds: float) -> bool:
        if self.shell.top is not self:
            return False
        before, self._flowed = self._flowed, min(1, self._flowed + seconds / _FLOW)
        return self._reveal() or self._flowed != before

    def _lit(self, world: WorldProgress) -> list[float]:
        """The light runs through the levels that are newly won, one after another."""
        new = [
            level for level in world.levels if level.won and level.entry.puzzle in self.map_actions.newly_won
        ]
        run = eased(self._flowed) * len(new)
        return [clamp(run - new.index(level), 0, 1) if level in new else level.won for level in world.levels]

    def _new(self, world: WorldProgress) -> list[LevelProgress]:
        return [level for level in self._progress.added_to(world) if not level.won]

    def _reveal(self) -> bool:
        """Scrolls once to where the player is."""
        if self._revealed:
            return False
        self._revealed = True
        for control in self.shell.canvas.controls:
            if control.name == self.first_focus:
                self._scroller.reveal(control.rect)
        return self._scroller.offset > 0

    def _draw_landmark(self, canvas: Canvas, room: Rect, world: WorldProgress) -> None:
        """The region's island, far off."""
        if room.width < 700:
            return
        unit = clamp(room.width / 64, 9, 24)
        spot = room.centre[0] + min(room.width * 0.37, 620), room.y + unit * 6
        draw_island(canvas, Island.filling(world.region, spot, 15 * unit), self.worlds, self._light)

    def _draw_mist(self, canvas: Canvas, room: Rect, palette: Palette) -> None:
        """What is scrolled out of sight fades into it."""
        scroller, clear = self._scroller, palette.corners.faded(0)
        for edge, hidden in ((room.y, scroller.offset), (room.bottom, scroller.most - scroller.offset)):
            if hidden > 0:
                mist, band = palette.corners.faded(min(1, hidden / 12)), room._replace(y=edge, height=_FADE)
                canvas.panel(band.moved(0, -_FADE), clear, skin.CLEAR, radius=0, lower_fill=mist)
                canvas.panel(band, mist, skin.CLEAR, radius=0, lower_fill=clear)

    def _draw_header(self, canvas: Canvas, header: Rect, world: WorldProgress, palette: Palette) -> None:
        canvas.panel(
            header, palette.corners.faded(0.7), skin.CLEAR, radius=0, lower_fill=palette.corners.faded(0)
        )
        corner = Rect(14, 14, TOUCH, TOUCH)
        widgets.round_button(
            canvas, "overview", corner, self.close, icons.back, widgets.QUIET, Tip(_("Map"), "back")
        )
        line = header._replace(y=14, height=18).inset(corner.right + 6, 0)
        caption = _(art.REGION_LOOKS[world.region].title)
        if count := len(self._new(world)):
            caption = ngettext(
                "{standing}  ·  {count} new level", "{standing}  ·  {count} new levels", count
            ).format(standing=_("World complete") if world.complete else caption, count=count)
        elif world.complete:
            caption = _("{region}  ·  World complete").format(region=caption)
        canvas.label(caption, line, skin.CAPITALS._replace(halo=True), art.NEW if count else palette.label)
        line, name = line._replace(y=32, height=46), world.world.title
        canvas.label(name, line, _NAME, skin.CREAM)
        under = Rect.between(0, line.bottom, header.right, header.bottom).inset(
            max(12, header.width / 2 - 360), 0
        )
        if not is_open(world) and (lock := _world_lock(world)):
            canvas.paragraph(lock, under, _ABOUT, skin.YELLOW)
        else:
            canvas.paragraph(pgettext("world", world.world.about), under, _ABOUT, palette.label)

    def _draw_tabs(self, canvas: Canvas, strip: Rect, palette: Palette) -> None:
        """A tab for as many worlds as fit, centred on the one shown."""
        dark, count = palette.corners, len(self.worlds)
        canvas.panel(strip, dark.faded(0.62), skin.CLEAR, radius=0, lower_fill=dark.faded(0.92))
        row, shown = strip.inset(8), count
        names = (canvas.text_width(one.world.title, Font(skin.SMALLEST_FONT)) + 14 for one in self.worlds)
        least = max(_TAB_WIDTHS[0], *names)
        if count * least > row.width:
            row = row.inset(TOUCH + 4, 0)
            shown = max(1, int(row.width / least))
            spelled = self.shell.prompts.spelled
            for name, step, icon, tip in (
                ("earlier", -1, icons.back, _("Earlier worlds ({key})").format(key=spelled("page_up"))),
                ("later", 1, icons.onward, _("Later worlds ({key})").format(key=spelled("page_down"))),
            ):
                place = Rect.around(
                    (row.centre[0] + step * (row.width / 2 + 26), row.centre[1]), TOUCH, TOUCH
                )
                turn = partial(self._turn_by, step) if 0 <= self._index + step < count else None
                widgets.round_button(canvas, name, place, turn, icon, widgets.QUIET, tip)
        first = int(clamp(self._index - shown // 2, 0, count - shown))
        row = row.inset(max(0, row.width - shown * max(least, _TAB_WIDTHS[1])) / 2, 0)
        for index, place in enumerate(row.columns(shown, 4), first):
            self._draw_tab(canvas, place, index, palette)

    def _draw_tab(self, canvas: Canvas, place: Rect, index: int, palette: Palette) -> None:
        world, style = self.worlds[index], widgets.CHOSEN if index == self._index else widgets.BARE
        widgets.plate(
            canvas,
            world_button(self.worlds, index),
            place,
            partial(self.turn_to, index),
            style._replace(radius=16),
        )
        name, x = world.world.title, place.centre[0]
        ink = skin.CREAM if is_open(world) or index == self._index else skin.QUIET
        canvas.label(name, Rect(place.x + 3, place.y + 9, place.width - 6, 20), Font(14), ink)
        if self._new(world):
            art.draw_dot(canvas, (place.right - 11, place.y + 40), 7, art.NEW)
        if not is_open(world):
            canvas.icon(icons.padlock, (x, place.y + 44), 17, skin.QUIET)
            return
        art.draw_star_count(canvas, (x, place.y + 40), stars_of([world]), Font(12), palette.label)
        road = world.main_levels
        bar, won = Rect.around((x, place.y + 56), 60, 3), sum(level.won for level in road)
        canvas.panel(bar, skin.WHITE.faded(0.16), skin.CLEAR)
        if won:
            ink = skin.YELLOW if world.complete else FLOOD
            canvas.panel(bar._replace(width=bar.width * won / len(road)), ink, skin.CLEAR)

    def _draw_card(self, canvas: Canvas, world: WorldProgress, layout: WorldLayout, palette: Palette) -> None:
        """The card of the level that is pointed at, or else a tag with the current level's name."""
        levels = {level_button(level): level for level in world.levels}
        name = canvas.attention.hovered or canvas.attention.focused or self._refused
        room = self._scroller.window.inset(skin.GAP, 0)
        if name in levels:
            if room.height < 3 * _CARD_HEIGHT:  # it may have to lie over the tabs
                room = room._replace(height=room.height + _TABS_HEIGHT - skin.GAP)
            card = layout.beside(name, (_CARD_WIDTH, _CARD_HEIGHT), 22, room)[1]
            _draw_level_card(canvas, card, levels[name], palette, self._lock(world, levels[name]))
        elif (name := self.first_focus) and levels[name].open and (level := levels[name].entry.level):
            size = min(room.width, canvas.text_width(name_of(level), skin.STRONG) + 22), _TAG_HEIGHT
            gap = 16 if name == self._marked_level else 6  # above the orb
            hidden, tag = layout.beside(name, size, gap, room.inset(0, -10))
            if not hidden and room.holds(layout.marks[name][0].centre):
                canvas.panel(tag, skin.YELLOW, skin.CLEAR, radius=14)
                canvas.label(name_of(level), tag, skin.STRONG, skin.INK)

    def _lock(self, world: WorldProgress, level: LevelProgress) -> str | None:
        """What the player must do to unlock the level. None if it is open."""
        if level.open:
            return None
        road = self._progress.road
        if level in road[-1:] and (before := road[-2].entry.level):
            return _("This puzzle lights the lighthouse. Win {level} to open it.").format(
                level=name_of(before)
            )
        return _world_lock(world) or ngettext(
            "Earn {count} more star in this world to open its challenges.",
            "Earn {count} more stars in this world to open its challenges.",
            world.stars_needed,
        ).format(count=world.stars_needed)

    def _turn_by(self, step: int) -> None:
        self.turn_to(int(clamp(self._index + step, 0, len(self.worlds) - 1)))

    def _choose(self, level: LevelProgress) -> None:
        if not level.open:
            self._refused = level_button(level)
            self.shell.sound("refuse")
        elif level.entry.level:
            self.map_actions.begin(level.entry.level, level.entry.path)


def _world_lock(world: WorldProgress) -> str | None:
    if world.open or world.previous is None:
        return None
    return ngettext(
        "Win {count} more level in {world} to open this world.",
        "Win {count} more levels in {world} to open this world.",
        world.wins_needed,
    ).format(count=world.wins_needed, world=world.previous.title)


def _draw_level_card(
    canvas: Canvas, card: Rect, progress: LevelProgress, palette: Palette, lock: str | None
) -> None:
    """A level's thumbnail, par and best result. `lock` says why it is locked."""
    if (level := progress.entry.level) is None:
        return
    canvas.panel(card, palette.corners.faded(0.97), palette.rim.faded(0.6), radius=18)
    canvas.picture(
        partial(Thumbnail, level, palette), (card.x + _CARD_HEIGHT / 2, card.centre[1]), _THUMBNAIL
    )
    line = Rect.between(card.x + _CARD_HEIGHT, card.y + 13, card.right - 10, card.y + 39)
    canvas.label(name_of(level), line, skin.Font(20), skin.CREAM, "left")
    facts = facts_of(level, progress.score, in_progress=progress.in_progress)
    canvas.label(facts, line.moved(0, 23), skin.SMALL, palette.label, "left")
    foot = Rect.between(line.x, line.y + 48, line.right, card.bottom - 8)
    if lock:
        canvas.paragraph(lock, foot, skin.Font(12), skin.YELLOW, "left")
        return
    widgets.stars(canvas, (foot.x + 30, foot.bottom - 15), progress.stars, 19, palette.label.faded(0.5))
    if progress.entry.optional:
        kind = _("Optional challenge") if progress.entry.challenge else _("Optional side path")
        canvas.label(kind, foot._replace(height=18), skin.SMALL, skin.YELLOW, "left")
