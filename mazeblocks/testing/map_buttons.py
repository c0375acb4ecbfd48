"""Lets a test click any level, region or button of the map by name, whichever page it is on.

Release 0.1 had them all in one list, and programs that were written for it rely on that.
"""

from collections.abc import Callable
from functools import partial

from mazeblocks.core.level import family_of
from mazeblocks.play.progress import ROAD
from mazeblocks.ui.screens.library.my_levels import MyLevels
from mazeblocks.ui.screens.map.overview import MapOverview, region_button
from mazeblocks.ui.screens.map.region_page import RegionPage, world_button
from mazeblocks.ui.screens.map.world_layout import level_button
from mazeblocks.ui.shell import Shell

_ON_THE_OVERVIEW = "back", "copy", "paste", "endless", "daily", "library", "editor", "settings"


def names_on_the_map(shell: Shell) -> list[str]:
    """The names of the campaign's levels and the overview's buttons. Empty unless the map is on top."""
    return list(_routes(shell))


def bring_into_view(shell: Shell, name: str) -> str:
    """Opens the page that has the button, and returns the name of its control there."""
    if (
        any(control.name == name for control in shell.canvas.controls)
        or (overview := _overview(shell)) is None
    ):
        return name
    route = _routes(shell).get(name)
    if name == "world:1" and isinstance(shell.top, RegionPage):  # from Mazes, which Classic has left
        route = partial(_turn_to, overview, ROAD, 0, "world:Classic")
    if route is None and not name.startswith(("level:", "remove:")):
        return name
    if route is not None or not isinstance(shell.top, MyLevels):
        while shell.top is not overview:
            shell.top.close()
    found = route() if route else _find_in_my_levels(overview, name)
    shell.redraw()
    return found


def _overview(shell: Shell) -> MapOverview | None:
    on_the_map = not shell.top.is_overlay  # Back from a game may lead to any page above the overview
    return next((one for one in shell.screens if on_the_map and isinstance(one, MapOverview)), None)


def _routes(shell: Shell) -> dict[str, Callable[[], str]]:
    """For each name, a function that goes from the overview to its page and returns its control's name."""
    if (overview := _overview(shell)) is None:
        return {}

    regions = overview.progress.regions
    routes: dict[str, Callable[[], str]] = {
        name: partial(str, name) for name in (*_ON_THE_OVERVIEW, *map(region_button, regions))
    }
    routes["jump:Mine"] = routes["jump:Recent"] = routes["library"]
    for region, worlds in regions.items():
        for index, world in enumerate(worlds):
            for level in world.levels:
                routes[level_button(level)] = partial(_turn_to, overview, region, index, level_button(level))
                family = region_button(family_of(level.entry.level) if level.entry.level else region)
                routes.setdefault(
                    family, partial(_turn_to, overview, region, index, world_button(worlds, index))
                )
    return routes


def _turn_to(overview: MapOverview, region: str, index: int, name: str) -> str:
    overview.open_region(region).turn_to(index)
    return name


def _find_in_my_levels(overview: MapOverview, name: str) -> str:
    shell = overview.shell
    if shell.top is overview:
        overview.map_actions.library()
    if isinstance(listing := shell.top, MyLevels):
        listing.find_all()
        for number, section in enumerate(listing.sections):
            if (level_id := name.removeprefix("level:")) in section.ids:
                listing.reveal(number, section.ids.index(level_id))
    return name
