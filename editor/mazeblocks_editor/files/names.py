"""The names that the editor offers for files, and those that it accepts."""

import os
import re
from itertools import takewhile
from pathlib import Path

from mazeblocks.core.i18n import _
from mazeblocks.store.folders import expanded, own_levels_folder
from mazeblocks.store.world_files import is_world_file
from mazeblocks_editor import texts
from mazeblocks_editor.files.document import SUFFIX, is_installed
from mazeblocks_editor.model.tools import Refused

# Barred on some system, and levels travel; or able to disguise a name, as direction characters are
_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069/\\<>:"|?*]')
_DEVICE_NAMES = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)[0-9]")
_LONGEST_FILE_NAME = 240  # bytes


def file_name_for(level_name: str) -> str:
    """Without a tilde, which would be read as a home folder."""
    shown = "".join(character if character.isprintable() else " " for character in level_name.lower())
    words = re.split(r"[\s.~]+", _NOT_IN_FILE_NAMES.sub(" ", shown))
    stem = "-".join(filter(None, words))[:50] or "level"
    return f"{stem}-level" if stem == "world" or _DEVICE_NAMES.fullmatch(stem) else stem


def name_to_offer(level_name: str, path: Path | None) -> str:
    """The file's own, if it has one that Save As would take."""
    if path is None or not path.stem.isprintable() or path.stem.startswith("~"):
        return file_name_for(level_name)
    try:
        _require_good_name(path)
    except Refused:
        return file_name_for(level_name)
    return path.stem


def path_to_save(folder: Path, typed: str, suffix: str = SUFFIX) -> Path:
    """From a file name, or from a path to one. Raises Refused."""
    typed = typed.strip()
    if not typed or typed.endswith(("/", os.sep)):
        raise Refused(_("Type a name for the file."))
    path = Path(os.path.normpath(folder / expanded(typed)))
    if not path.name.lower().endswith(suffix):
        path = path.parent / (path.name + suffix)
    for part in (path, *takewhile(lambda above: not os.path.lexists(above), path.parents)):
        if not own_levels_folder().is_relative_to(part):  # the data folder is hidden on purpose
            _require_good_name(part)
    if is_installed(path):
        raise Refused(_("That folder belongs to the installed game. Save in My levels, or anywhere else."))
    return path


def _require_good_name(path: Path) -> None:
    if sign := _NOT_IN_FILE_NAMES.search(path.name):
        raise Refused(texts.not_in_file_name(sign[0]))
    if path.name.startswith("."):
        raise Refused(_("A name that begins with a dot is hidden from the game. Choose another name."))
    if is_world_file(path) or _DEVICE_NAMES.fullmatch(path.stem):
        raise Refused(texts.reserved_file_name(path.name))
    if len(path.name.encode(errors="replace")) > _LONGEST_FILE_NAME:
        raise Refused(_("That file name is too long. Choose a shorter one."))
