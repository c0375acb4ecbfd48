"""Steps through the draft's different solutions, their orders or their endings, or the intended solution."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from mazeblocks.core.i18n import N_, _
from mazeblocks.ui.board.walkthrough import Walkthrough
from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor import texts
from mazeblocks_editor.keymap import key_name


def walkthrough_message(walkthrough: Walkthrough) -> str:
    if walkthrough.next_move:
        text = _("Next: {move}. {key} playtests from here.") if walkthrough.position else _("Next: {move}.")
        move = walkthrough.controller.hint_text(walkthrough.next_move)
        return text.format(move=move, key=key_name(walkthrough.prompts, "playtest"))
    text = _("Solved. {key} goes back to the draft, which is unchanged.")
    return text.format(key=key_name(walkthrough.prompts, "back"))


class ListKind(Enum):
    SOLUTIONS = auto()  # one order of each
    WAYS = auto()  # every order
    ENDINGS = auto()  # one solution for each ending
    INTENDED = auto()


class SolutionList(NamedTuple):
    solutions: list[list[str]]
    total: int | None  # there may be more than are listed, or they may not be counted yet


_WORDS = {  # the list's title; and a place in it, of a total that is unknown, known, or millions
    ListKind.SOLUTIONS: (
        N_("Solutions"),
        N_("Solution {number}"),
        N_("Solution {number} of {total}"),
        N_("Solution {number} of millions"),
    ),
    ListKind.WAYS: (
        N_("Ways"),
        N_("Way {number}"),
        N_("Way {number} of {total}"),
        N_("Way {number} of millions"),
    ),
    ListKind.ENDINGS: (
        N_("Endings"),
        N_("Ending {number}"),
        N_("Ending {number} of {total}"),
        N_("Ending {number} of millions"),
    ),
    ListKind.INTENDED: (N_("Intended"), *[N_("Intended {number} of {total}")] * 3),
}


def _place_in_list(kind: ListKind, number: int, total: int | None) -> str:
    _title, uncounted, counted, millions = _WORDS[kind]
    text = uncounted if total is None else counted if total < texts.MILLION else millions
    return _(text).format(number=number, total=f"{total or 0:,}")


class Stepping:
    """`lists` is called afresh each time, since the solutions may be counted meanwhile."""

    def __init__(
        self, lists: Callable[[], dict[ListKind, SolutionList]], begin: Callable[[list[str]], Walkthrough]
    ) -> None:
        self._solution_lists, self._begin = lists, begin
        self._show(ListKind.SOLUTIONS, 0)

    @property
    def captions(self) -> dict[str, str]:
        """By the name of a button or label."""
        done, moves = self.walkthrough.position, len(self.walkthrough.steps)
        return {
            "position": _("Move {number} of {total}").format(number=done, total=moves),
            "next solution": _place_in_list(
                self._kind, self._number + 1, self._solution_lists()[self._kind].total
            ),
            "next list": _(_WORDS[self._next_kind][0]),
        }

    def handlers(self) -> dict[str, Handler | None]:
        walkthrough, lists = self.walkthrough, self._solution_lists()
        return {
            "step back": walkthrough.back if walkthrough.position else None,
            "step on": walkthrough.forward if walkthrough.next_move else None,
            "next solution": (lambda: self._step(1)) if lists[self._kind].solutions[1:] else None,
            "next list": self.next_list if len(lists) > 1 else None,
        }

    @property
    def moves_so_far(self) -> tuple[str, ...]:
        """Those that lead to the position on show. None at the end, where nothing is left to play."""
        walkthrough = self.walkthrough
        return tuple(map(str, walkthrough.steps[: walkthrough.position])) if walkthrough.next_move else ()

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
            self.walkthrough.jump_to(len(self.walkthrough.steps))
