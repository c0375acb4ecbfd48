"""Gathers a player's results for a pack, and finds the hints and dead ends in each attempt."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from pathlib import Path

from mazeblocks.core.attempt import Attempt, Log
from mazeblocks.core.errors import IllegalMove, LevelError
from mazeblocks.core.history import History
from mazeblocks.core.level import Level, fingerprint, rules_of
from mazeblocks.core.solution import Budget, OutOfBudget
from mazeblocks.core.win import wins_in
from mazeblocks.play.updating import EarlierBoards
from mazeblocks.store.packs.pack import Report, read_pack
from mazeblocks.store.player import PlayerData, WinRecord
from mazeblocks.store.results import LevelResult, Mark, PlayerResults, WonAt

_WORK_FOR_A_POSITION = 20_000
_WORK_FOR_AN_ATTEMPT = 25 * _WORK_FOR_A_POSITION
_ANY_LENGTH = 10**6


def results_job(folder: Path, *, report: Report, cancelled: Callable[[], bool]) -> PlayerResults | str:
    """Or why the pack cannot be read."""
    try:
        pack = read_pack(folder)
    except LevelError as fault:
        return str(fault)
    player, levels = PlayerData.open(), {}
    earlier = EarlierBoards(player)
    for number, (file, level) in enumerate(pack.levels.items()):
        if cancelled():
            break
        report(number / len(pack.levels))
        earlier.carry_wins_to(level, folder / file)
        attempt, record = _attempt_at(player, level), player.win_record(level)
        if attempt.steps or record:
            levels[fingerprint(level)] = result_of(attempt, record or WinRecord(0, []))
    return PlayerResults(pack=pack.name, id=pack.world.id, version=pack.world.version, levels=levels)


def _attempt_at(player: PlayerData, level: Level) -> Attempt:
    game = player.saved_game(level) or History(level)
    try:
        wins_in(attempt := game.attempt())
    except IllegalMove:  # the log is damaged, but the game's own steps have been replayed
        return Attempt.untimed(level, game.line())
    return attempt


def result_of(attempt: Attempt, record: WinRecord) -> LevelResult:
    steps, logged = attempt.steps, wins_in(attempt)
    last = min(logged.values(), default=len(steps))
    history, hints = History(attempt.level), []
    moves: list[tuple[Hashable, Hashable, Mark]] = []
    timeouts = []
    for number, step in enumerate(steps, 1):
        before = history.now.state
        history.follow(step)
        mark = Mark(step=number, line=tuple(history.line()))
        if step.action == "move":
            moves.append((before, history.now.state, mark))
        elif step.action == "hint":
            hints.append(mark)
        elif step.action == "timeout":
            timeouts.append(mark.model_copy(update={"line": (*mark.line, "timeout")}))
    dead_ends = sorted([*_dead_ends(attempt.level, moves), *timeouts], key=lambda mark: mark.step)
    return LevelResult(
        log=Log.of(steps).text,
        seconds=steps[last - 1].seconds if steps else 0,
        stars=record.stars,
        wins=tuple(WonAt(**win._asdict(), step=logged.get(win)) for win in record.wins),
        hints=tuple(hints),
        dead_ends=tuple(dead_ends),
    )


def _dead_ends(level: Level, moves: list[tuple[Hashable, Hashable, Mark]]) -> Iterator[Mark]:
    """Each first move after which the solver can prove that no win is left."""
    puzzle, spent = rules_of(level), 0
    dead: dict[Hashable, bool] = {}

    def is_dead(state: Hashable) -> bool:
        nonlocal spent
        if state not in dead:
            dead[state] = (status := puzzle.status(state)) == "lost"
            if status == "playing" and puzzle.has_par and spent < _WORK_FOR_AN_ATTEMPT:
                budget = Budget(_WORK_FOR_A_POSITION)
                with suppress(OutOfBudget):
                    dead[state] = not puzzle.wins_within(state, _ANY_LENGTH, budget)
                spent += budget.spent
        return dead[state]

    # From the end, since a position that leads to a live one needs no search.
    for before, after, mark in reversed(moves):
        if not is_dead(after):
            dead[before] = False
        elif not is_dead(before):
            yield mark
