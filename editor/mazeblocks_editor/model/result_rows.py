"""Puts a level's report into words: a row for each player, dead end, hint and solution."""

from typing import Literal, NamedTuple

from mazeblocks.core.i18n import _, ngettext
from mazeblocks.play import texts
from mazeblocks.store.results import LevelResult
from mazeblocks_editor.model.level_report import Group, LevelReport, best_win, seconds_to_win

Tab = Literal["players", "dead ends", "hints", "solutions"]


class Row(NamedTuple):
    title: str
    detail: str
    player: str | None = None  # whose attempt a click opens
    step: int | None = 0  # at which it opens. With None, just the moves of `line` are shown.
    line: tuple[str, ...] = ()  # the moves that lead to the position that the row is about
    stars: int | None = None


def rows_of(report: LevelReport, tab: Tab, everyone: list[str]) -> list[Row]:
    if tab == "players":
        rows = [_player(name, result) for name, result in report.played.items()]
        return rows + [Row(name, _("Has not played it")) for name in everyone if name not in report.played]
    if tab == "solutions":
        return [_solution(report, group) for group in report.solutions]
    groups = report.troubles["hint" if tab == "hints" else "dead end"]
    return [_row(_place(group.moves), group) for group in groups]


def summary_of(report: LevelReport) -> str:
    """What wants the designer's attention."""
    counts = report.other_solutions, len(report.troubles["dead end"]), report.players_with("hint")
    parts = (
        ngettext("{count} other solution", "{count} other solutions", counts[0]),
        ngettext("{count} dead end", "{count} dead ends", counts[1]),
        ngettext("{count} took a hint", "{count} took hints", counts[2]),
    )
    return " · ".join(part.format(count=count) for part, count in zip(parts, counts, strict=True) if count)


def _player(name: str, result: LevelResult) -> Row:
    win, hints, dead_ends = best_win(result), len(result.hints), len(result.dead_ends)
    if win is not None:
        parts = [_("Won in {moves}").format(moves=texts.moves(len(win.moves)))]
    else:
        parts = [_("Won") if result.stars else _("Not won")]
    if seconds := seconds_to_win(result) if result.stars else result.seconds:
        parts.append(texts.clock(seconds))
    if dead_ends:
        parts.append(ngettext("{count} dead end", "{count} dead ends", dead_ends).format(count=dead_ends))
    if hints:
        parts.append(ngettext("{count} hint", "{count} hints", hints).format(count=hints))
    return Row(name, " · ".join(parts), name, 0, win.moves if win else (), result.stars)


def _place(line: tuple[str, ...]) -> str:
    if any(step.startswith("scramble ") for step in line):
        return _("After a scramble")
    if line[-1:] == ("timeout",):
        return _("Time ran out after {moves}").format(moves=texts.moves(len(line) - 1))
    if not line:
        return _("At the start")
    return _("After move {number}: {moves}").format(number=len(line), moves=_last_moves(line))


def _last_moves(line: tuple[str, ...]) -> str:
    return " ".join(("…", *line[-4:]) if len(line) > 4 else line)


def _solution(report: LevelReport, group: Group) -> Row:
    intended = report.level.solution
    if group.moves == intended:
        title = _("Intended, {moves}")
    elif report.is_detour(group):
        title = _("With a detour, {moves}: {spelling}")
    elif intended is None:
        title = "{moves}: {spelling}"
    elif len(group.moves) < len(intended):
        title = _("A shortcut, {moves}: {spelling}")
    else:
        title = _("Different, {moves}: {spelling}")
    row = _row(title.format(moves=texts.moves(len(group.moves)), spelling=" ".join(group.moves)), group)
    return row._replace(step=None)


def _row(title: str, group: Group) -> Row:
    if not group.players:
        return Row(title, _("Nobody found it"), "", None, group.moves)
    player, step = next(iter(group.players.items()))
    return Row(title, texts.listed(list(group.players)), player, step, group.moves)
