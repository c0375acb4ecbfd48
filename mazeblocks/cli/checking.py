"""What `mazeblocks check` finds in levels and worlds."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from mazeblocks.cli.verdicts import board_lines, progress_bar, solve_with_bar, verdict
from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import nearest, shown
from mazeblocks.core.history import History
from mazeblocks.core.inspection import Inspection, inspections
from mazeblocks.core.level import Level
from mazeblocks.core.solution import Solution
from mazeblocks.play.checking import check_level, find_twins
from mazeblocks.play.solving import budget_of, warnings_of
from mazeblocks.store.files import read_level
from mazeblocks.store.library import find_level_file
from mazeblocks.store.packs.members import is_pack_file
from mazeblocks.store.share import read_share_code
from mazeblocks.store.world_files import (
    folders_to_test,
    is_folder,
    is_world_file,
    list_world,
    read_world_file,
    require_listed_levels,
    strays_in,
    toml_files,
)
from mazeblocks.themes.theme import theme_names

_SHARE_FOR_IDLE = 0.1  # of the time limit, where they cannot fail a level: each piece takes a search
_NEARLY = 0.5  # of the time limit, some of which goes on loading the solver


@dataclass
class Finding:
    file: str
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    summary: str = ""
    drawing: list[str] = field(default_factory=list)
    strict: bool = False  # a warning fails it too

    @property
    def ok(self) -> bool:
        return not (self.errors or (self.strict and self.warnings))

    @property
    def messages(self) -> list[str]:
        return [*self.errors, *(f"warning: {warning}" for warning in self.warnings)]

    def as_json(self) -> dict[str, object]:
        return {"file": self.file, "ok": self.ok, "errors": self.errors, "warnings": self.warnings}


Subject = Path | str | Finding


class _WorldNamed(NamedTuple):
    file: Path


def check(targets: Sequence[str], time_limit: float, *, strict: bool = False) -> Iterator[Finding]:
    """A finding for each level. A folder's world file gets one only if there is something to say."""
    named = [_subjects(target) for target in targets]
    # With `check *.toml`, the world file would bring in each level a second time.
    listed = {subject for subjects in named for subject in subjects if isinstance(subject, Path)}
    subjects: list[Subject] = []
    for subject in (subject for group in named for subject in group):
        if isinstance(subject, _WorldNamed):
            levels = list_world(subject.file.parent).files
            subjects += [_world_finding(subject.file), *(file for file in levels if file not in listed)]
        else:
            subjects.append(subject)
    findings = _findings(subjects, time_limit, 1.0 if strict else _SHARE_FOR_IDLE)
    return (replace(finding, strict=strict) for finding in findings)


def check_world(folder: Path, time_limit: float) -> Iterator[Finding]:
    """As `check`, for one folder or pack without what lies under it."""
    return _findings(list(_world_contents(folder)), time_limit, _SHARE_FOR_IDLE)


def _findings(subjects: Sequence[Subject], time_limit: float, share_for_idle: float) -> Iterator[Finding]:
    read = list(map(_read, subjects))
    twins = _twin_warnings(
        {file: one for file, one in zip(subjects, read, strict=True) if isinstance(file, Path)}
    )
    for number, (subject, level) in enumerate(zip(subjects, read, strict=True), 1):
        if isinstance(level, Finding):
            yield level
            continue
        label = f"Checking {number} of {len(subjects)}"
        answer = solve_with_bar(level, time_limit, label)
        finding = _judged(str(subject), level, answer, time_limit)
        finding.warnings += [f"{subject}: {warning}" for warning in warnings_of(level, time_limit)]
        if answer.par:  # in a level that cannot be won or starts won, nearly every piece is idle
            _add_idle_pieces(finding, level, share_for_idle * time_limit, label)
        if isinstance(subject, Path) and subject in twins:
            finding.warnings.append(twins[subject])
        yield finding


def _read(subject: Subject) -> Level | Finding:
    if isinstance(subject, Finding):
        return subject
    try:
        return read_level(subject) if isinstance(subject, Path) else read_share_code(subject)
    except LevelError as fault:
        return Finding(str(subject), [str(fault)])


def _twin_warnings(read: Mapping[Path, Level | Finding]) -> dict[Path, str]:
    """Within each folder or pack, the later of two in playing order gets the warning."""
    worlds: dict[str, dict[str, tuple[Path, Level]]] = {}
    for file, level in read.items():
        if isinstance(level, Level):  # by name, as one file may be reached by two paths
            worlds.setdefault(os.path.realpath(file.parent), {}).setdefault(file.name, (file, level))
    warnings = {}
    for named in (named for named in worlds.values() if len(named) > 1):
        folder = next(iter(named.values()))[0].parent
        in_order = [named.pop(file.name) for file in list_world(folder).files if file.name in named]
        files, levels = zip(*in_order, *named.values(), strict=True)
        for place, (first, likeness) in find_twins(levels).items():
            how = "" if likeness == "same" else f", {likeness}"
            other = f"{files[first].name} ({levels[first].name})"
            warnings[files[place]] = f"{files[place]}: the same puzzle as {other}{how}"
    return warnings


def _add_idle_pieces(finding: Finding, level: Level, seconds: float, label: str) -> None:
    known = Inspection()
    with progress_bar(f"{label} for idle pieces", seconds=seconds):
        for known in inspections(level, budget_of(seconds)):
            if known.idle is not None:
                break
    if known.idle is None:
        finding.summary += "; idle pieces not settled in time"
    if pieces := known.idle_so_far:
        what = "an idle piece, which" if len(pieces) == 1 else "idle pieces, any one of which"
        listed = ", ".join(map(str, pieces))
        finding.warnings.append(f"{finding.file}: {what} can go without changing par or ways: {listed}")


def _subjects(target: str) -> list[Subject | _WorldNamed]:
    """The level files or the share code that a target stands for, and what is found without a search."""
    try:
        path = Path(target) if target and is_folder(Path(target)) else find_level_file(target)
    except LevelError as fault:
        return [Finding(target, [str(fault)])]
    if path is None:
        return [target]
    if not (is_folder(path) or is_pack_file(path)):
        return [_WorldNamed(path) if is_world_file(path) else path]
    contents = [subject for folder in folders_to_test(path) for subject in _world_contents(folder)]
    return [*contents] or [Finding(target, [f"{target}: found no level files (*.toml) in this folder"])]


def _world_contents(folder: Path) -> Iterator[Path | Finding]:
    listing = list_world(folder)
    if not is_pack_file(folder) and not os.access(folder, os.R_OK | os.X_OK):
        yield Finding(str(folder), [f"{folder}: cannot be read: permission denied"])
    elif listing.error and not listing.has_world_file:
        yield Finding(str(folder), [str(listing.error)])
    for path in toml_files(folder):
        if not is_world_file(path):
            yield path
        elif not (finding := _world_finding(path)).ok or finding.warnings:
            yield finding
    if is_pack_file(folder):
        yield from (Finding(str(path), [], [str(why)]) for path, why in strays_in(folder).items())


def _world_finding(path: Path) -> Finding:
    try:
        world = read_world_file(path)
        require_listed_levels(world, path)
    except LevelError as fault:
        return Finding(str(path), [str(fault)])
    finding = Finding(str(path), summary="a world")
    if world.theme is not None and world.theme not in theme_names():
        meant = nearest(world.theme, theme_names())
        advice = f"did you mean {shown(meant)}?" if meant else f"the themes are {', '.join(theme_names())}"
        finding.warnings.append(f"{path}: theme: found {shown(world.theme)}, which is no theme; {advice}")
    return finding


def _judged(file: str, level: Level, answer: Solution, time_limit: float) -> Finding:
    search, wrong_par, intended = check_level(level, answer)
    summary = f"{level.name}, {verdict(answer, search.has_par)}"
    finding = Finding(file, summary=summary, drawing=board_lines(History(level)))
    if search.unsolvable:
        finding.errors.append(f"{file}: the level is {verdict(answer)}")
    if wrong_par:
        finding.errors.append(f"{file}: par: found {level.par}, but {wrong_par}")
    if search.starts_won:
        finding.warnings.append(f"{file}: the level starts won")
    if search.undecided:
        cause = (
            "within the time limit"
            if answer.seconds >= _NEARLY * time_limit
            else "as the search ran out of room"
        )
        finding.warnings.append(f"{file}: undecided {cause}: {verdict(answer, search.has_par)}")
    if intended.broken:
        finding.errors.append(f"{file}: solution: {intended.broken}")
    if intended.bypassed:
        finding.warnings.append(f"{file}: solution: {intended.bypassed}")
    return finding
