"""Steps through the draft's shortest solutions, their endings, or the intended solution."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from mazeblocks.core.grid import Cell
from mazeblocks.core.history import History
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level
from mazeblocks.themes.sounds import Sound
from mazeblocks.themes.theme import Theme
from mazeblocks.ui.board.controller import controller_for
from mazeblocks.ui.board.framing import Framing
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.input.prompts import Prompts
from mazeblocks.ui.toolkit.viewpoint import Viewpoint
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor import texts
from mazeblocks_editor.keymap import key_name


class Walkthrough:
    """Plays a solution on the kind's own board controller, which animates and describes each move.

    The controller gets no input, so it never plays a move of its own.
    """

    def __init__(self, shell: Shell, framing: Framing, level: Level, moves: list[str], theme: Theme) -> None:
        self._shell, self._framing = shell, framing
        self.history = History(level)
        self.moves = moves
        self.theme = theme
        self.controller = controller_for(self)

    @property
    def position(self) -> int:
        return self.history.now.moves

    @property
    def next_move(self) -> str | None:
        return self.moves[self.position] if self.position < len(self.moves) else None

    @property
    def message(self) -> str:
        if self.next_move:
            return _("Next: {move}.").format(move=self.controller.hint_text(self.next_move))
        text = _("Solved. {key} goes back to the draft, which is unchanged.")
        return text.format(key=key_name(self.prompts, "back"))

    @property
    def animated(self) -> bool:
        return not self._shell.player.settings.reduced_motion

    @property
    def viewpoint(self) -> Viewpoint:
        return self._framing.viewpoint

    @property
    def prompts(self) -> Prompts:
        return self._shell.prompts

    def picture(self) -> Hashable:
        return replace(self.controller.picture(self.next_move), theme=self.theme)

    def forward(self) -> None:
        if self.next_move is not None:
            self.play(self.next_move)

    def jump_to_end(self) -> None:
        while self.next_move is not None:
            self.forward()
        self.controller.skip()

    def back(self) -> None:
        step, self.history.relaxed = self.history.now, True  # a timed level allows no undo otherwise
        if self.history.undo():
            self.controller.changed("undo", step)

    def play(self, move: str) -> bool:
        self.history.play(move)
        self.controller.changed("move", self.history.now)
        return True

    def say(self, message: str | None) -> None:
        """The walkthrough has its own message."""

    def sound(self, sound: Sound) -> None:
        """The editor is silent but for playtests."""

    def follow(self, cell: Cell) -> None:
        self._framing.follow(cell)


class ListKind(Enum):
    SHORTEST = auto()
    ENDINGS = auto()  # one solution for each ending
    INTENDED = auto()


class SolutionList(NamedTuple):
    solutions: list[list[str]]
    total: int | None  # there may be more than are listed, or they may not be counted yet


def _place_in_list(kind: ListKind, number: int, total: int | None) -> str:
    if kind is ListKind.INTENDED:
        text = _("Intended {number} of {total}")
    elif total is None:
        text = _("Ending {number}") if kind is ListKind.ENDINGS else _("Way {number}")
    elif total >= texts.MILLION:
        text = _("Ending {number} of millions") if kind is ListKind.ENDINGS else _("Way {number} of millions")
    else:
        text = _("Ending {number} of {total}") if kind is ListKind.ENDINGS else _("Way {number} of {total}")
    return text.format(number=number, total=f"{total or 0:,}")


class Stepping:
    """`lists` is called afresh each time, since the solutions may be counted meanwhile."""

    def __init__(
        self, lists: Callable[[], dict[ListKind, SolutionList]], begin: Callable[[list[str]], Walkthrough]
    ) -> None:
        self._solution_lists, self._begin = lists, begin
        self._show(ListKind.SHORTEST, 0)

    @property
    def captions(self) -> dict[str, str]:
        """By the name of a button or label."""
        done, moves = self.walkthrough.position, len(self.walkthrough.moves)
        titles = {
            ListKind.SHORTEST: _("Ways"),
            ListKind.ENDINGS: _("Endings"),
            ListKind.INTENDED: _("Intended"),
        }
        return {
            "position": _("Move {number} of {total}").format(number=done, total=moves),
            "next solution": _place_in_list(
                self._kind, self._number + 1, self._solution_lists()[self._kind].total
            ),
            "next list": titles[self._next_kind],
        }

    def handlers(self) -> dict[str, Handler | None]:
        walkthrough, lists = self.walkthrough, self._solution_lists()
        return {
            "step back": walkthrough.back if walkthrough.position else None,
            "step on": walkthrough.forward if walkthrough.next_move else None,
            "next solution": (lambda: self._step(1)) if lists[self._kind].solutions[1:] else None,
            "next list": self.next_list if len(lists) > 1 else None,
        }

    def next_list(self) -> None:
        self._show(self._next_kind, 0)

    def act(self, action: Action) -> bool:
        if action.name in ("right", "confirm"):
            self.walkthrough.forward()
        elif action.name == "left":
            self.walkthrough.back()
        elif action.name in ("up", "down"):
            self._step(1 if action.name == "down" else -1)
        else:
            return False
        return True

    @property
    def _next_kind(self) -> ListKind:
        kinds = list(self._solution_lists())
        return kinds[(kinds.index(self._kind) + 1) % len(kinds)]

    def _step(self, step: int) -> None:
        self._show(self._kind, (self._number + step) % len(self._solution_lists()[self._kind].solutions))

    def _show(self, kind: ListKind, number: int) -> None:
        self._kind, self._number = kind, number
        self.walkthrough: Walkthrough = self._begin(self._solution_lists()[kind].solutions[number])
        if kind is ListKind.ENDINGS:
            self.walkthrough.jump_to_end()
