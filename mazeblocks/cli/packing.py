"""The commands that make and install packs, and how `play` and `edit` find a pack's first level."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from mazeblocks.cli import checking
from mazeblocks.cli.options import Output, TimeLimit
from mazeblocks.cli.output import Failure, complain, counted, say
from mazeblocks.core.errors import LevelError
from mazeblocks.core.level import Level
from mazeblocks.play.solving import TIME_LIMIT
from mazeblocks.play.updating import PackUpdate, update_for_designer, update_for_player
from mazeblocks.store.disk import expanded
from mazeblocks.store.library import find_level_file, load_level_and_file
from mazeblocks.store.packs import SUFFIX, is_pack_name
from mazeblocks.store.packs.installing import install_pack, is_already_installed, is_same_pack, unpack
from mazeblocks.store.packs.members import is_in_pack, is_pack_file, read_file
from mazeblocks.store.packs.pack import (
    Pack,
    is_pack_source,
    read_pack,
    save_pack,
    warnings_for_designer,
    warnings_for_player,
)
from mazeblocks.store.places import place_of
from mazeblocks.store.player import PlayerData
from mazeblocks.store.toml_text import faults_of


def pack(
    folder: Annotated[str, typer.Argument(metavar="FOLDER", help="A folder of levels, or its world.toml.")],
    output: Output,
    time_limit: TimeLimit = TIME_LIMIT,
) -> None:
    """Check a folder of levels, and write it as one file to share."""
    found, path = read_pack(expanded(folder)), expanded(output)
    if path.suffix.lower() == ".toml":  # it would most likely replace a level
        raise typer.BadParameter(f"found {path.name}; expected a {SUFFIX} file", param_hint="'-o'")
    failed = 0
    for finding in checking.check_world(found.source, time_limit):
        failed += not finding.ok
        for message in finding.messages:
            complain(message)
    if failed:
        raise Failure(f"{counted(failed, 'file')} failed the check, so no pack was written")
    for warning in warnings_for_designer(found):
        complain(f"warning: {warning}")
    if not is_pack_name(path):
        complain(f"warning: {path}: the game takes it for a pack only if its name ends in {SUFFIX} or .zip")
    update = _update_of_file(path, found)
    save_pack(found.source, path)
    say(f"{path}: {found.name}, {counted(len(found.levels), 'level')}")
    if update and update.changes:
        say(*_lines_of(update))
        if update.old_version is not None and (update.new_version or 0) <= update.old_version:
            complain(f"warning: the file held version {update.old_version}; give world.toml a higher version")


def _update_of_file(path: Path, new: Pack) -> PackUpdate | None:
    """If the file that is about to be replaced is an earlier version of the pack."""
    with suppress(LevelError):
        if is_pack_file(path) and is_same_pack(old := read_pack(path), new):
            return update_for_designer(old, new, {})
    return None


def install(
    source: Annotated[str, typer.Argument(metavar="PACK", help="A .mazepack or .zip file, or a folder.")],
    replace: Annotated[
        bool,
        typer.Option(
            "--replace", help="Take the place of a different pack with the same name, or of a newer version."
        ),
    ] = False,
) -> None:
    """Install a pack among your own levels, or update it."""
    found, player = read_pack(expanded(source)), PlayerData.open()
    if update := update_for_player(player, found):
        if update.is_older and not replace:
            _confirm_older(update)
        update.carry_wins(player)
    done = install_pack(found, "replace" if replace else "update")
    for fault in done.faults:
        complain(f"warning: {fault}")
    if done.beside is not None:
        complain(f"warning: {done.beside} is a different pack with the same name, and is left as it was")
    verb = {"installed": "Installed", "updated": "Updated", "unchanged": "Already installed:"}[done.outcome]
    say(f"{verb} {done.name}, {counted(len(done.levels), 'level')}, in {done.folder}")
    if done.aside is not None:
        say(f"So that no level is lost, what was there before is kept in {done.aside}")
    if update and (lines := _lines_of(update)):
        say(*lines)


def _lines_of(update: PackUpdate) -> list[str]:
    return [note.text if note.is_heading else f"  {note.text}" for note in update.notes()]


def _confirm_older(update: PackUpdate) -> None:
    for line in (update.versions_told, *_lines_of(update)):
        complain(line)
    with suppress(typer.Abort):  # a script has nobody to answer
        if typer.confirm("Go back to it?", err=True):
            return
    raise Failure("nothing was installed; --replace installs an older version without asking")


def level_to_play(name: str) -> tuple[Level, Path | None]:
    """Also returns the path to its world: its file, or the named folder if that has no world.toml."""
    level, file = load_level_and_file(_first_level(name))
    if file is not None and file != find_level_file(name) and place_of(file) is None:
        return level, file.parent
    return level, file


def pack_to_offer(name: str) -> Pack | None:
    """The pack that the name stands for, unless the player has it already."""
    path = find_level_file(name)
    found = read_pack(path) if path and is_pack_source(path) else None
    return None if found is None or is_already_installed(found) else found


def _first_level(name: str) -> str:
    """A pack, a folder or a world.toml stands for its first valid level, and anything else for itself."""
    path = find_level_file(name)
    if path is None or not is_pack_source(path):
        return name
    found = read_pack(path)
    for fault in (*found.faults, *warnings_for_player(found)):
        complain(f"warning: {fault}")
    return str(found.source / next(iter(found.levels)))


def level_to_edit(name: str) -> str:
    """As `_first_level`. Nothing can be saved into a pack's file, so that is unpacked beside itself."""
    if expanded(name).suffix.lower() == ".toml" and not _is_taken(expanded(name)):
        return name  # a new level
    path = find_level_file(name)
    if path is not None and (is_pack_file(path) or is_in_pack(path)):
        file = path if is_pack_file(path) else path.parent
        if file != path:
            with faults_of(name):
                read_file(path)  # a mistyped name must leave no folder behind
        folder = unpack(file)
        complain(f"{file} is unpacked to {folder}")
        name = str(folder if file == path else folder / path.name)
    return _first_level(name)


def _is_taken(path: Path) -> bool:
    return is_pack_source(path) or is_in_pack(path)
