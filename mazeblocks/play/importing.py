"""Jobs that add to the player's levels: a pack, a folder, one level, or pasted share codes."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _, ngettext, paragraph_of, with_commas, with_separators
from mazeblocks.core.level import Level
from mazeblocks.play.updating import PackUpdate, update_for_player
from mazeblocks.store.disk import own_levels_folder
from mazeblocks.store.files import name_from, read_level
from mazeblocks.store.packs import MAX_LEVELS
from mazeblocks.store.packs.installing import Installed, Namesake, has_namesake, has_own_copy, install_pack
from mazeblocks.store.packs.pack import Report, read_pack
from mazeblocks.store.player import PlayerData
from mazeblocks.store.share import read_share_code
from mazeblocks.store.world_files import is_world_file
from mazeblocks.store.world_writing import keep_levels

_MOST_NAMES = 5


class Imported(NamedTuple):
    path: Path | None  # the new folder or file; None if nothing could be added
    notice: str


class SameName(NamedTuple):
    """Nothing was done, as the player must first say what becomes of another pack of this name."""

    name: str
    is_own_copy: bool  # it is this very pack, in a folder that no install made


def import_file_job(
    file: Path, namesake: Namesake, agreed: bool, *, report: Report, cancelled: Callable[[], bool]
) -> Imported | SameName | PackUpdate:
    """Gives an `PackUpdate` between versions in place of making it, until the player has `agreed` to it."""
    try:
        if file.suffix.lower() == ".toml" and not is_world_file(file):
            new = keep_levels([read_level(file)], own_levels_folder())
            return Imported(new[0] if new else own_levels_folder(), _kept_notice(len(new), 1 - len(new), ()))
        pack = read_pack(file, lambda done: report(done / 2))
        if namesake == "update" and has_namesake(pack):
            return SameName(pack.name, has_own_copy(pack))
        player = PlayerData.open()
        if update := None if namesake == "keep" else update_for_player(player, pack):
            if not agreed and (update.old_version, update.new_version) != (None, None):
                return update
            update.carry_wins(player)  # first, so that a kill cannot part a pack from its stars
        installed = install_pack(pack, namesake, lambda done: report((1 + done) / 2))
    except LevelError as refusal:
        return Imported(None, str(refusal))
    notice = _installed_notice(installed, pack.source, is_older=bool(update and update.is_older))
    if update and not agreed:
        notice = paragraph_of([notice, *update.in_brief()])
    return Imported(installed.folder, notice)


def keep_codes_job(codes: list[str], *, report: Report, cancelled: Callable[[], bool]) -> Imported:
    folder, problems, read = own_levels_folder() / "Pasted", [], 0
    if len(codes) > MAX_LEVELS:
        problems.append(_("only the first {most} codes were read").format(most=with_separators(MAX_LEVELS)))
        codes = codes[:MAX_LEVELS]

    def levels() -> Iterator[Level]:
        nonlocal read
        for number, code in enumerate(codes, 1):
            report(number / len(codes))
            try:
                yield read_share_code(code)
                read += 1
            except LevelError as fault:
                text = _("code {number} cannot be opened: {problem}")
                problems.append(text.format(number=number, problem=fault.problem))

    try:
        new = len(keep_levels(levels(), folder))
    except LevelError as refusal:
        return Imported(None, str(refusal))
    return Imported(folder, _kept_notice(new, read - new, problems))


def _installed_notice(done: Installed, source: Path, *, is_older: bool) -> str:
    count = len(done.levels)
    if done.outcome == "unchanged":
        text = _("{name} is installed already.")
    elif is_older:
        text = _("Went back to the older {name}.")
    elif done.outcome == "updated":
        text = ngettext("Updated {name}: {count} level.", "Updated {name}: {count} levels.", count)
    else:
        text = ngettext("Installed {name}: {count} level.", "Installed {name}: {count} levels.", count)
    sentences = [text.format(name=done.name, count=with_separators(count))]
    if done.aside:
        text = _("So that no level is lost, what was there before is kept in {folder}.")
        sentences.append(text.format(folder=done.aside))
    return paragraph_of([*sentences, *faults_told(done.faults, source)])


def faults_told(faults: Sequence[LevelError], source: Path) -> list[str]:
    """Sentences that name what a pack loses, and the first cause."""
    files = (Path(fault.file or source) for fault in faults)
    names = [name_from(file.name) for file in files if file != source and not is_world_file(file)]
    listed = with_commas(names[:_MOST_NAMES] + ["…"] * (len(names) > _MOST_NAMES))
    sentences = [_("Left out: {files}.").format(files=listed)] if names else []
    return sentences + [f"{fault}.".replace(f"{source}{os.sep}", "") for fault in faults[:1]]


def _kept_notice(new: int, known: int, problems: Sequence[str]) -> str:
    text = ngettext("Added {count} level to My Levels.", "Added {count} levels to My Levels.", new)
    sentences = [text.format(count=with_separators(new))]
    if known:
        sentences.append(_("You had {count} already.").format(count=with_separators(known)))
    if not problems:
        return paragraph_of(sentences)
    text = _("But {problem} (and {more} more).") if len(problems) > 1 else _("But {problem}.")
    return paragraph_of([*sentences, text.format(problem=problems[0], more=len(problems) - 1)])
