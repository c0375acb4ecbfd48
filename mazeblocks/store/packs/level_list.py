"""The list that `load_pack` gives, and the files that any list of levels is saved as."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from mazeblocks.core.level import Level, fingerprint, require_level
from mazeblocks.store.disk import stem_for
from mazeblocks.store.files import level_bytes, level_text
from mazeblocks.store.packs import WORLD_FILE
from mazeblocks.store.world_files import WorldFile, stem_of
from mazeblocks.store.world_writing import with_only, world_with

T = TypeVar("T")


class Loaded(NamedTuple):
    """A pack as it was read."""

    world: WorldFile
    levels: Mapping[str, Level]  # by their files' names
    files: Mapping[str, bytes]


class LevelList(list[Level]):
    """A pack's levels in playing order, with its labels. Both may be changed before `save_pack`."""

    def __init__(self, levels: Iterable[Level] = (), loaded: Loaded | None = None) -> None:
        super().__init__(levels)
        self._loaded = loaded or Loaded(WorldFile(), {}, {})
        world = self._loaded.world
        self.name, self.author, self.theme, self.version = (
            world.name,
            world.author,
            world.theme,
            world.version,
        )
        self.about = world.about or None


def contents_of(levels: Iterable[Level]) -> tuple[WorldFile, dict[str, bytes], bytes | None]:
    """The world and the level files to save, and the world.toml that was there before."""
    listed = levels if isinstance(levels, LevelList) else LevelList(levels)
    loaded, files = listed._loaded, {}
    clues: list[Callable[[Level], Hashable]] = [id, lambda one: one, fingerprint, lambda one: one.name]
    old_names = pair_up(loaded.levels, list(map(require_level, listed)), clues)
    # Nor does a new level take a removed one's name, or an update would take it for that one.
    taken = {WORLD_FILE, *(f"{stem_of(Path(name)).lower()}.toml" for name in loaded.levels)}
    stems = []
    for place, level in enumerate(listed):
        if (name := old_names.get(place)) is None:
            taken.add(name := _free_name(stem_for(level.name), taken))
            files[name] = level_text(level).encode()
        else:
            files[name] = level_bytes(level, loaded.files[name], name)
        stems.append(stem_of(Path(name)) if place in old_names else name.removesuffix(".toml"))
    world = world_with(with_only(loaded.world, stems), levels=stems)
    return world, files, loaded.files.get(WORLD_FILE)


def pair_up(
    old: Mapping[str, T], new: Sequence[T], clues: Iterable[Callable[[T], Hashable]]
) -> dict[int, str]:
    """By its place, the old file that each new item comes from. The surest clue goes first."""
    names: dict[int, str] = {}
    for clue in clues:
        used = set(names.values())
        free: dict[Hashable, list[str]] = {}
        for name in (name for name in old if name not in used):
            free.setdefault(clue(old[name]), []).append(name)
        for place, item in enumerate(new if free else ()):
            if place not in names and (alike := free.get(clue(item))):
                names[place] = alike.pop(0)
    return names


def _free_name(stem: str, taken: set[str]) -> str:
    name, number = f"{stem}.toml", 1
    while name in taken:
        number += 1
        name = f"{stem}-{number}.toml"
    return name
