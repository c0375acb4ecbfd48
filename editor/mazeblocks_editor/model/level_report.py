"""What all the players' results say about one level."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from statistics import median
from typing import Literal

from mazeblocks.core.attempt import Attempt, read_steps
from mazeblocks.core.distinct import same_solution
from mazeblocks.core.level import Level, fingerprint, rules_of
from mazeblocks.core.win import Win
from mazeblocks.store.results import LevelResult, Mark, PlayerResults, WonAt

Trouble = Literal["dead end", "hint"]


@dataclass
class Group:
    """The players who made one solution, or met trouble after the same moves. The first of each is kept."""

    moves: tuple[str, ...]
    players: dict[str, int | None] = field(default_factory=dict)  # each with the step of their attempt


class LevelReport:
    def __init__(self, level: Level, players: Mapping[str, PlayerResults]) -> None:
        self.level, puzzle = level, fingerprint(level)
        self.played = {name: one.levels[puzzle] for name, one in players.items() if puzzle in one.levels}
        self.winners = {name: result for name, result in self.played.items() if result.stars}

    @cached_property
    def median_moves(self) -> float | None:
        """Of the winners' best."""
        counts = [len(win.moves) for win in map(best_win, self.winners.values()) if win]
        return median(counts) if counts else None

    @cached_property
    def median_seconds(self) -> float | None:
        """To a first win."""
        times = [seconds for seconds in map(seconds_to_win, self.winners.values()) if seconds]
        return median(times) if times else None

    @cached_property
    def troubles(self) -> dict[Trouble, list[Group]]:
        """Where the most players met it first."""
        return {
            "dead end": _by_line((name, result.dead_ends) for name, result in self.played.items()),
            "hint": _by_line((name, result.hints) for name, result in self.played.items()),
        }

    def players_with(self, trouble: Trouble) -> int:
        return len({name for group in self.troubles[trouble] for name in group.players})

    @cached_property
    def solutions(self) -> list[Group]:
        """The really different ones: the intended one first, if there is one, and then the shortest."""
        puzzle, intended = rules_of(self.level), self.level.solution
        groups = [Group(intended)] if intended else []
        known: dict[tuple[str, ...], Group] = {}
        # Only the same moves can be one solution, so no others are compared.
        alike = {tuple(sorted(_spelt(self.level, group.moves))): [group] for group in groups}
        for name, result in self.winners.items():
            for win in result.wins:
                if win.moves not in known:
                    rivals = alike.setdefault(tuple(sorted(win.moves)), [])
                    same = next((one for one in rivals if same_solution(puzzle, one.moves, win.moves)), None)
                    if same is None:
                        rivals.append(same := Group(win.moves))
                        groups.append(same)
                    known[win.moves] = same
                known[win.moves].players.setdefault(name, win.step)
        return sorted(groups, key=lambda one: (one.moves != intended, len(one.moves), -len(one.players)))

    @cached_property
    def other_solutions(self) -> int:
        """How many differ from the intended one, or else from the shortest, by more than a detour."""
        return sum(not self.is_detour(group) for group in self.solutions[1:])

    def is_detour(self, group: Group) -> bool:
        """It has every move of the first solution, and more."""
        return Counter(group.moves) > self._first_moves

    @cached_property
    def _first_moves(self) -> Counter[str]:
        return Counter(_spelt(self.level, self.solutions[0].moves))

    def attempt_of(self, player: str) -> Attempt:
        """Raises LevelError. One who won only in an earlier version has no more than those moves."""
        result = self.played[player]
        if not result.log and (win := best_win(result)):
            return Attempt.untimed(self.level, win.moves)
        return Attempt(self.level, read_steps(result.log))


def best_win(result: LevelResult) -> WonAt | None:
    return min(result.wins, key=lambda win: len(win.moves), default=None)


def seconds_to_win(result: LevelResult) -> float | None:
    return result.seconds if any(win.step for win in result.wins) else None


def _by_line(marks_of_players: Iterable[tuple[str, Iterable[Mark]]]) -> list[Group]:
    groups: dict[tuple[str, ...], Group] = {}
    for name, marks in marks_of_players:
        for mark in marks:
            groups.setdefault(mark.line, Group(mark.line)).players.setdefault(name, mark.step)
    return sorted(groups.values(), key=lambda group: (-len(group.players), len(group.moves)))


def _spelt(level: Level, moves: tuple[str, ...]) -> tuple[str, ...]:
    """As a win spells them: a file may say 1,0:W where the game says 0,0:E."""
    history = Win(moves).replayed_on(level)
    return tuple(history.line()) if history else moves
