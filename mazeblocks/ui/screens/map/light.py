"""How much of the map is lit, and how the light gets from one state to the next."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazeblocks.play.progress import ROAD, CampaignProgress, WorldProgress
from mazeblocks.ui.toolkit.rect import clamp

_WINDOWS_LAG = 0.7  # a world's windows are on when the light has run this many worlds further


class WorldLight(NamedTuple):
    """Each from 0 to 1."""

    road: float = 0
    windows: float = 0

    @classmethod
    def of(cls, world: WorldProgress) -> "WorldLight":
        levels = world.main_levels
        return cls(sum(level.won for level in levels) / len(levels) if levels else 1, world.complete)


class MapLight(NamedTuple):
    regions: dict[str, list[WorldLight]]
    beacon: float = 0  # the lighthouse's fire, from 0 to 1
    gold: float = 0  # how far down from it the road has turned gold
    turn: float = 0  # of its beams, in degrees from where they rest

    @classmethod
    def of(cls, progress: CampaignProgress) -> "MapLight":
        regions = {region: list(map(WorldLight.of, worlds)) for region, worlds in progress.regions.items()}
        if not progress.complete:
            return cls(regions)
        # The light has come all the way, even past levels that were skipped.
        return cls(regions | {ROAD: [light._replace(road=1) for light in regions[ROAD]]}, 1, 1)

    def darkened(self) -> "MapLight":
        return MapLight({region: [WorldLight()] * len(lights) for region, lights in self.regions.items()})

    def towards(self, later: "MapLight", share: float) -> "MapLight":
        """The lighthouse stays as it is."""
        return self._replace(
            regions={
                name: flowed(lights, later.regions[name], share) for name, lights in self.regions.items()
            }
        )


def flowed(before: Sequence[WorldLight], after: Sequence[WorldLight], share: float) -> list[WorldLight]:
    """The light runs through the worlds in order, and each one's windows come on behind it."""
    pairs = list(zip(before, after, strict=True))
    lag = _WINDOWS_LAG if any(old.windows != new.windows for old, new in pairs) else 0
    run = share * (sum(new.road - old.road for old, new in pairs) + lag)
    lights = []
    for old, new in pairs:
        road = clamp(old.road + run, old.road, new.road)
        run -= new.road - old.road
        lights.append(WorldLight(road, clamp(run / _WINDOWS_LAG, old.windows, new.windows)))
    return lights if share < 1 else list(after)


def brightness(lights: Sequence[WorldLight]) -> float:
    return sum(light.road for light in lights) / max(1, len(lights))


def lit_stretches(shares: Sequence[float]) -> Iterator[tuple[float, float]]:
    """From and to where a row of things is lit, from 0 to 1, when each is lit for its share."""
    start = None
    for place, share in enumerate([*shares, 0]):
        if start is None and share:
            start = place
        if start is not None and share < 1:
            yield start / len(shares), (place + share) / len(shares)
            start = None
