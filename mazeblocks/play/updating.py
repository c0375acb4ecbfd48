"""What a pack's new version does to its players' stars. Export and Install both tell it from here."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from mazeblocks.core.errors import LevelError
from mazeblocks.core.history import History
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level, fingerprint
from mazeblocks.core.win import Win
from mazeblocks.play import texts
from mazeblocks.play.jobs import InlineRunner
from mazeblocks.play.solutions import SolutionCache
from mazeblocks.play.texts import Note, listed
from mazeblocks.store.packs.changes import Changes, Revision, changes_between
from mazeblocks.store.packs.installing import folder_to_update
from mazeblocks.store.packs.pack import Pack, Report, no_report, read_pack
from mazeblocks.store.places import file_at
from mazeblocks.store.player import PlayerData, WinRecord
from mazeblocks.store.results import PlayerResults

_SECONDS_FOR_PAR = 2.0
YOU = ""  # in place of a player's name


class Stars(NamedTuple):
    before: int
    after: int  # 0 if the win is lost
    has_moves: bool = True  # release 0.2.0 kept none with a score


class Effect(NamedTuple):
    """Of a changed puzzle, or of one that was removed."""

    old: Level
    new: Level | None
    players: dict[Stars, list[str]]
    by_old_solution: int | None = None  # for a designer: the stars that the old level's solution now earns

    @property
    def costs_stars(self) -> bool:
        return any(stars.after < stars.before for stars in self.players) or self.by_old_solution in (0, 1, 2)


@dataclass(frozen=True)
class PackUpdate:
    name: str
    old_version: int | None
    new_version: int | None
    changes: Changes
    effects: list[Effect]

    @property
    def is_older(self) -> bool:
        """A pack with no version is from before it had one."""
        return self.old_version is not None and (
            self.new_version is None or self.new_version < self.old_version
        )

    @property
    def versions_told(self) -> str:
        """For a player who is about to install it."""
        if self.new_version is None:
            text = _("This “{name}” has no version, so it is probably older than your version {old}.")
        elif self.is_older:
            text = _("This is version {new} of “{name}”, which is older than your version {old}.")
        elif self.old_version is None:
            text = _("This is version {new} of “{name}”. You have an earlier one.")
        elif self.old_version == self.new_version:
            text = _("This is version {new} of “{name}”, as yours is, but the files differ.")
        else:
            text = _("This is version {new} of “{name}”. You have version {old}.")
        return text.format(name=self.name, old=self.old_version, new=self.new_version)

    def carry_wins(self, player: PlayerData) -> None:
        for revision in self.changes.changed:
            _carry_wins(player, revision)

    def in_brief(self) -> Iterator[str]:
        """Sentences for a notice, which has no room for all the `notes`."""
        changes = self.changes
        lost = [one.old for one in self.effects if one.costs_stars]
        for text, levels in (
            (_("Changed: {levels}."), [revision.new for revision in changes.changed]),
            (_("Added: {levels}."), changes.added),
            (_("Removed: {levels}."), changes.removed),
            (_("You lose stars in {levels}."), lost),
        ):
            if levels:
                yield text.format(levels=listed([level.name for level in levels]))
        if not lost and any(effect.players for effect in self.effects):
            yield _("You keep all your stars.")

    def notes(self) -> Iterator[Note]:
        """Each change, the costly ones first, and under it whose stars it touches."""
        changes = self.changes
        if losses := list(self._losses()):
            yield from (Note(_("In all"), is_heading=True), *losses)
        for effect in sorted(self.effects, key=lambda effect: not effect.costs_stars):
            yield Note(_heading(effect), is_heading=True)
            for stars, names in sorted(effect.players.items(), key=lambda item: item[0].after):
                yield Note(_fate(effect, stars, names), is_loss=stars.after < stars.before)
            if (left := effect.by_old_solution) is not None:
                yield Note(_fate_of_others(effect, left), is_loss=left < 3)
        others = [_("Added “{name}”").format(name=level.name) for level in changes.added]
        others += map(_relabelling, changes.relabelled)
        if changes.reordered:
            others.append(_("Changed the order of the levels"))
        if changes.details:
            others.append(_("Changed the pack’s title, author, description, theme or marks"))
        yield from (Note(text, is_heading=True) for text in others)

    def _losses(self) -> Iterator[Note]:
        """Over all the levels, where there is more than one to add up."""
        lost, touched = Counter[str](), [effect for effect in self.effects if effect.players]
        for effect in touched if touched[1:] else ():
            for stars, names in effect.players.items():
                lost.update(dict.fromkeys(names, stars.before - stars.after))
        for count in sorted({count for count in lost.values() if count > 0}, reverse=True):
            names = [name for name in lost if lost[name] == count]
            text = _("You lose {stars}.") if names == [YOU] else _("{players}: {stars} lost.")
            yield Note(text.format(players=listed(names), stars=texts.stars(count)), is_loss=True)


def _update_between(
    old: Pack, new: Pack, records: Callable[[Level], Mapping[str, WinRecord]], report: Report = no_report
) -> PackUpdate:
    """`records` gives each player who has won a level of the old pack."""
    changes = changes_between(old, new)
    touched: list[tuple[Level, Level | None]] = [*changes.changed, *((one, None) for one in changes.removed)]
    effects: list[Effect] = []
    for before, after in touched:
        report(len(effects) / len(touched))
        players = defaultdict(list)
        for name, record in records(before).items():
            players[Stars(record.stars, stars_kept(record.wins, after), bool(record.wins))].append(name)
        effects.append(Effect(before, after, dict(players)))
    return PackUpdate(new.name, old.world.version, new.world.version, changes, effects)


def update_for_designer(
    old: Pack, new: Pack, players: Mapping[str, PlayerResults], report: Report = no_report
) -> PackUpdate:
    """For those players by name, and for anyone else by the old level's solution."""

    def records(level: Level) -> dict[str, WinRecord]:
        puzzle = fingerprint(level)
        played = {name: results.levels.get(puzzle) for name, results in players.items()}
        return {name: result.win_record for name, result in played.items() if result and result.stars}

    def with_old_solution(effect: Effect) -> Effect:
        moves = () if effect.new is None else effect.old.solution or _shortest(effect.old)
        return effect._replace(by_old_solution=stars_kept([Win(moves, timed=True)], effect.new))

    update = _update_between(old, new, records, report)
    return replace(update, effects=list(map(with_old_solution, update.effects)))


def update_for_player(player: PlayerData, new: Pack) -> PackUpdate | None:
    """None unless the player has another version of the pack, which can still be read."""
    try:
        if (folder := folder_to_update(new)) is None:
            return None
        old = read_pack(folder)
    except LevelError:
        return None
    update = _update_between(old, new, lambda level: {YOU: won} if (won := player.win_record(level)) else {})
    for effect in update.effects:
        # A board that comes back brings its own score with it.
        if effect.new and (score := player.score(effect.new)):
            stars = effect.players.popitem()[0] if effect.players else Stars(0, 0)
            effect.players[stars._replace(after=max(stars.after, score.stars))] = [YOU]
    return update


def stars_kept(wins: Sequence[Win], level: Level | None) -> int:
    """The most that any of those wins earns on that level. 0 if none wins it, or it is gone."""
    return max((stars for stars, _win, _history in _still_winning(wins, level)), default=0) if level else 0


def _carry_wins(player: PlayerData, revision: Revision) -> None:
    """Scores the changed level with each of the player's wins that still wins it."""
    if record := player.win_record(revision.old):
        for stars, win, history in _still_winning(record.wins, revision.new):
            player.keep_win(revision.new, win, history, stars)


class EarlierBoards:
    """Carries wins to levels that changed without an install, such as in a folder that was copied over."""

    def __init__(self, player: PlayerData) -> None:
        self._player = player

    def carry_wins_to(self, level: Level, file: Path) -> None:
        if self._player.score(level) is None:
            for puzzle in self._won_in.get(file, ()):
                if puzzle != fingerprint(level) and (old := self._player.level_played(puzzle)):
                    _carry_wins(self._player, Revision(old, level))

    @cached_property
    def _won_in(self) -> dict[Path | None, list[str]]:
        puzzles = defaultdict(list)
        for puzzle, source in self._player.sources_of_wins():
            puzzles[file_at(source)].append(puzzle)
        return puzzles


@lru_cache(256)
def _solved(level: Level) -> SolutionCache:
    """So that par is the one that the game would count stars by."""
    history = History(level)
    solutions = SolutionCache(history, InlineRunner(_SECONDS_FOR_PAR))
    solutions.search_now(history.now.state, _SECONDS_FOR_PAR, for_hint=False)
    return solutions


def _shortest(level: Level) -> tuple[str, ...]:
    known = _solved(level).from_start
    return tuple(known.moves or ()) if known else ()


def _still_winning(wins: Sequence[Win], level: Level) -> Iterator[tuple[int, Win, History]]:
    for win in wins:
        if (history := win.replayed_on(level)) is not None:
            par = _solved(level).par_or_lower_bound if history.puzzle.has_par else None
            stars = history.puzzle.stars(history.now.moves, par, hinted=win.hinted, timed=win.timed)
            yield stars, win, history


def _heading(effect: Effect) -> str:
    old, new = effect.old, effect.new
    if new is None:
        return _("Removed “{name}”").format(name=old.name)
    text = _("Changed “{name}”") if old.name == new.name else _("Changed “{name}”, now called “{new}”")
    parts = [text.format(name=old.name, new=new.name)]
    if None not in (old.par, new.par) and old.par != new.par:
        parts.append(_("par {new}, was {old}").format(old=old.par, new=new.par))
    return " · ".join(parts)


def _relabelling(revision: Revision) -> str:
    old, new = (level.name for level in revision)
    text = (
        _("Changed the details of “{old}”, but not its puzzle")
        if old == new
        else _("Renamed “{old}” to “{new}”")
    )
    return text.format(old=old, new=new)


def _fate(effect: Effect, stars: Stars, names: list[str]) -> str:
    before, after, has_moves = stars
    if names == [YOU]:
        if effect.new is None:
            text = _("It takes your {before} with it.")
        elif not before:
            text = _("You have won this board before, and get back your {after}.")
        elif not (after or has_moves):
            text = _("You lose your {before}: an earlier Maze Blocks did not keep your winning moves.")
        elif not after:
            text = _("You lose your {before}: your moves do not win the new board.")
        elif after == before:
            text = _("Your moves still win, and you keep your {before}.")
        else:
            text = _("Your moves still win, and now earn {after} instead of {before}.")
    elif effect.new is None:
        text = _("{players}: {before} lost with the level.")
    elif not (after or has_moves):
        text = _("{players}: {before} lost, as an earlier Maze Blocks did not keep their winning moves.")
    elif not after:
        text = _("{players}: {before} lost, as their moves do not win the new board.")
    elif after == before:
        text = _("{players}: {before} kept.")
    else:
        text = _("{players}: {after} instead of {before}, by the new par.")
    return text.format(players=listed(names), before=texts.stars(before), after=texts.stars(after))


def _fate_of_others(effect: Effect, stars: int) -> str:
    if effect.new is None:
        return _("Everyone who has won it loses its stars.")
    if not stars:
        return _("Its old solution no longer wins, so anyone who won that way loses their stars.")
    text = _("Its old solution still wins, for {after}.")
    return text.format(after=texts.stars(stars))
